// Typing, pasting and copying in the lab, and a quiz that outlasts the page.
import assert from "node:assert/strict";
import { writeExport } from "../../storage/archive.js";
import { Tab, until } from "../support.js";
import { reload } from "./stored-files.js";

/** Puts text on the browser's real clipboard, and presses Ctrl+V. */
async function paste(tab, text) {
  await tab.page.evaluate((text) => {
    document.addEventListener("copy", (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault()), { once: true });
    document.execCommand("copy");
  }, text);
  await tab.chord("Control", "v");
}

/** Presses the key at the place `code`, on a layout in which it types `text`. Only Chromium can be asked to. */
async function pressKeyAt(tab, code, text) {
  const browser = await tab.page.createCDPSession();
  const key = { key: text, code };
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", text, ...key });
  await browser.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
}

/** Waits until quiz.ini holds this many first answers, and returns them as they were typed. */
function firstAnswers(tab, count) {
  return until(`${count} answers`, async () => {
    const lines = [...(await tab.stored(/quiz.ini/)).join().matchAll(/^answer = (?:\S+ ){4}(.*)/gm)];
    return lines.length >= count && lines.map(([, typed]) => typed);
  });
}

export function labCases({ inBoth, inChrome }) {
  inBoth("types, pastes and copies in the lab", async (tab) => {
    await tab.go("#arena=lab&set=lab.page=circle&set=lab.convention=compass");
    await tab.page.keyboard.type("left 150\n");
    await tab.shows(/lab.page=circle&set=lab.convention=compass&set=lab.angle=(210|-150)&/);

    await paste(tab, "\n  123°\n");
    await tab.press("Enter");
    await tab.shows(/lab.angle=123&/);

    // Text that is too long for the box is refused whole, and not cut to another number.
    await paste(tab, `${"0".repeat(90)}7`);
    await tab.page.keyboard.type("45\n");
    await tab.shows(/lab.angle=45&/);

    await tab.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
    await tab.chord("Control", "c");
    assert.match(await tab.message(), /would not copy/);
    assert.match(await tab.page.$eval("#link", (box) => box.value), /angle\.h.*\n[^]*45/);
  });

  inChrome("offers an imported quiz on the title at once", async (tab) => {
    await tab.go("#arena=lab&seed=5&set=lab.page=arc&set=lab.quiz=on&mute");
    await tab.press("1", "Enter");
    const quiz = await until("an answer", async () => (await tab.stored(/quiz.ini/)).find((text) => /^answer/m.test(text)));
    const other = await Tab.open(await tab.page.browser().createBrowserContext(), tab.address);
    await other.go("#mute");
    await other.openFile("backup.zip", writeExport(new Map([["quiz.ini", Buffer.from(quiz)]])));
    assert.match(await other.message(), /^Imported/);
    await other.frames(150); // The title looks at the files, and then at what they hold, within this many frames.
    await other.press("Enter");
    assert.equal(await until("a choice", async () => /arena=(\w+)/.exec(await other.nextLook())?.[1]), "lab");
    await other.page.browserContext().close();
  });

  inChrome("goes on with a quiz after a reload, and counts only first answers", async (tab) => {
    const goToNextQuestion = () => tab.press("ArrowRight");
    await tab.go("#arena=lab&seed=31&set=lab.topic=arc");
    await tab.page.keyboard.type("left 150\n");
    await firstAnswers(tab, 1);
    await goToNextQuestion();
    for (const [code, text] of [["IntlBackslash", "−"], ["Numpad3", "3"], ["Numpad0", "0"]]) await pressKeyAt(tab, code, text);
    await tab.press("Enter");
    await firstAnswers(tab, 2);

    // The reload opens the second question, so this answer is a second try.
    await reload(tab);
    await tab.page.keyboard.type("minus 12\n");
    await goToNextQuestion();
    await paste(tab, "¼ turn right");
    await tab.press("Enter");
    assert.deepEqual(await firstAnswers(tab, 3), ["left 150", "-30", "¼ turn right"]);

    await tab.go();
    await tab.press("Enter"); // The title's first row is Continue quiz.
    await tab.shows(/^still arena=lab&.*seed=31&/);
    assert.match((await tab.stored(/lab.ini/)).join(), /^arc.tried = 3$/m);
  });
}
