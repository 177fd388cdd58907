// The address, the Share button, and what the page says about a wrong link.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PAGE, linkTo, native, scratch, until } from "../support.js";

const SPRITE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="red"/></svg>';

/** Presses Share, and returns the part of its link from the #. */
async function share(tab) {
  await tab.page.$eval("#share", (button) => button.click());
  await tab.message();
  return new URL(await tab.page.$eval("#link", (box) => box.value)).hash;
}

const addressIs = (tab, pattern) => until(`the address ${pattern}`, async () => pattern.test(await tab.page.evaluate(() => location.hash)));

export function linkCases({ inBoth, inChrome }) {
  inBoth("plays a replay that was made natively, and shares it", async (tab) => {
    const path = join(scratch, "native.txt");
    native("classic", "--autopilot", "--seed", "4", "--headless", "--ticks", "900", "--record", path);
    const text = readFileSync(path, "utf8");
    await tab.go("#arena=lab");
    await tab.openFile("forged.txt", text.replace("score=20", "score=21"));
    await tab.shows(/replay=differs$/);
    await tab.openFile("native.txt", text);
    await tab.shows(/replay=ok$/);
    await tab.go(await share(tab));
    await tab.shows(/arena=classic&seed=4 replay=ok$/);
  });

  inChrome("shares an arena with its sprite, and says that a link to a disk works only here", async (tab) => {
    tab.address = PAGE.href;
    await tab.go("#arena=lab");
    await tab.openFiles({ "dot.svg": SPRITE, "a.ini": "[chaser c]\nsprite = dot.svg\ncount = 3\n" });
    await tab.shows(/^playing seed=/);
    const link = await share(tab);
    assert.match(await tab.message(), /only on this computer/);
    assert.match(link, /&file=dot.svg\//);
    await tab.go(`${link}&ticks=3`);
    assert.match(await tab.message(), / chasers=3 /);
  });

  inChrome("keeps the address in step with the screen", async (tab) => {
    await tab.go("#arena=lab&set=lab.page=arc&set=lab.from=10&mute");
    await tab.press("ArrowUp");
    await addressIs(tab, /^#arena=lab&set=lab.page=arc&.*&set=lab.from=11&.*&mute$/);
    await tab.openFile("a.ini", "[chaser c]\n");
    await addressIs(tab, /^#text=[\w-]+&mute$/);
    await tab.go("#arena=lab");
    await tab.press("Escape");
    await addressIs(tab, /^$/);
  });

  inChrome("says what is wrong with a link, as text and in a link's words", async (tab) => {
    for (const [hash, words] of [
      ["#arena=<img src=x>", /"<img src=x>", which is not/],
      ["#arena=duel&set=blue.speed=<i>", /: set=blue.speed=<i>: /],
      [linkTo("[player]\nsped = 3\n"), /: the link's arena, line 2: .*"speed"/],
    ]) {
      await tab.go(hash);
      assert.match(await tab.message(), words);
    }
  });
}
