// Handing work in from the page. The desktop game marks what is downloaded.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { native, scratch, until } from "../support.js";
import { catchDownloads, reload } from "./stored-files.js";

/** The first two answers are 9.8 and 6.4, since the points are (9, 4) and (4, 5) apart. */
const QUIZ = "#arena=lab&seed=5&set=lab.topic=distance&set=lab.questions=3&mute";

/** Returns a download's name, and its row from --verify without the first column. */
function marked([name, bytes]) {
  writeFileSync(join(scratch, "hand-in.txt"), bytes);
  return [name, native("--verify", join(scratch, "hand-in.txt")).replace(/^.*\n[^,]*,/, "")];
}

/** Answers a question, goes on, and waits until the next question's number is stored. */
async function answer(tab, text, next) {
  await tab.page.keyboard.type(`${text}\n`);
  await tab.press("ArrowRight");
  await until(`question ${next}`, async () => (await tab.stored(/quiz.ini/)).join().includes(` distance 3 ${next} `));
}

export function handInCases({ inBoth, inChrome }) {
  inBoth("hands in a quiz that was reloaded midway", async (tab) => {
    await tab.go(QUIZ);
    await answer(tab, "9.8", 2);
    await reload(tab);
    await answer(tab, "41", 3);
    await answer(tab, "500", 4);
    const nextDownload = await catchDownloads(tab);
    await tab.press("F1");
    await tab.page.keyboard.type("=1+1 <b>\n");
    assert.deepEqual(marked(await nextDownload()), ["quiz-distance-5-=1+1__b_.txt", "'=1+1 <b>,lab,topic distance,5,,1,,no,ok,,,,3,"]);
    await until("the name to be stored", async () => (await tab.stored(/name.txt/)).join() === "=1+1 <b>\n");
  });

  inChrome("takes a name from a dead key and from an input method", async (tab) => {
    await tab.go(QUIZ);
    await tab.press("ArrowRight", "ArrowRight", "ArrowRight", "Enter");
    await tab.page.waitForSelector("#composer:focus");
    const nextDownload = await catchDownloads(tab);
    const session = await tab.page.createCDPSession();
    await tab.page.keyboard.type("Zo");
    for (const [unfinished, text] of [["¨", "ë"], ["li", "李"]]) {
      await session.send("Input.imeSetComposition", { text: unfinished, selectionStart: 1, selectionEnd: 1 });
      await session.send("Input.insertText", { text });
    }
    await tab.page.keyboard.type("é O'x");
    await tab.press("Backspace", "Enter");
    assert.equal(marked(await nextDownload())[1].split(",")[0], "Zoë李é O'");
    await tab.press("Escape");
    await tab.page.waitForSelector("canvas:focus");
  });

  inChrome(
    "takes a name in any script from a phone's own keyboard",
    async (tab) => {
      await tab.go(QUIZ);
      await tab.press("ArrowRight", "ArrowRight", "ArrowRight", "F1");
      const nextDownload = await catchDownloads(tab);
      const box = await tab.page.$eval("canvas", (canvas) => canvas.getBoundingClientRect().toJSON());
      await until("the browser's box", async () => {
        await tab.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2 + 35);
        await tab.frames(4);
        return tab.page.$eval("#question", (dialog) => dialog.open);
      });
      await tab.page.keyboard.sendCharacter("李明");
      await tab.page.tap("#yes");
      await until("the game's turn", () => tab.page.evaluate(() => document.activeElement.id === "canvas"));
      await tab.frames(4);
      await tab.press("Enter");
      assert.deepEqual(marked(await nextDownload()), ["quiz-distance-5-李明.txt", "李明,lab,topic distance,5,,0,,no,ok,,,,3,"]);
    },
    { width: 390, height: 844, isMobile: true, hasTouch: true },
  );
}
