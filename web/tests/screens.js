// npm run screens: both renderers draw every screen of the game alike, in Chromium and in Firefox.
// It takes some minutes. Set SHOW_DIFFERENCES to see the figures for each picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { SMALL, assertAgree, picturesOf, takeOverTime } from "./pictures.js";
import { PAGE, Tab, launch, until } from "./support.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** The keys that choose a row of a menu. The first row is 0, and the last is -1. */
const row = (index) => `${(index < 0 ? "ArrowUp " : "ArrowDown ").repeat(Math.abs(index))}Enter`;
const [TOGETHER, HANGAR, TIDE, LEARN, MORE, SETTINGS] = [1, 2, 3, 5, 6, 7].map(row);
/** From a screen that a menu has opened, these keys open the screen of that menu's next row. */
const NEXT = "Escape ArrowDown Enter";

/** Runs a challenge's starter until it has failed. A Worker answers in its own time, so the number of frames varies. */
async function runStarter(tab) {
  await tab.page.$eval("#run", (button) => button.click());
  await until("the challenge's result", async () => {
    await tab.page.evaluate(() => void window.playFrames(1));
    return (await tab.page.evaluate(() => document.body.dataset.screen)) === "SCREEN_CHALLENGE_RESULT";
  });
  await tab.page.evaluate(() => void window.playFrames(60));
}

const fly = (tab) => tab.page.keyboard.down("ArrowUp");

const SCENES = [
  ["", 2, TOGETHER],
  ["", 2, HANGAR],
  ["", 2, TIDE],
  ["", 2, SETTINGS, row(3)],
  ["", 2, MORE, row(0), `Escape ${row(3)}`, NEXT, NEXT, NEXT],
  ["", 2, LEARN, row(0), `Escape ${row(3)}`, NEXT, NEXT],
  ["", 2, LEARN, row(2)],
  ["arena=lab&set=lab.topic=distance&set=lab.questions=2", 2, "5 Enter", 40, "Escape", `Escape ${row(-1)}`, "Enter", "5 Enter", 40, "Enter", "F1"],
  ["arena=duel", 30, "Escape", row(-2), "Escape", "ArrowDown Enter", "ArrowUp ArrowUp Enter", row(5), "Enter", "Escape", row(-2)],
  ["arena=classic&set=player.lives=99", "ArrowUp", 110, "Escape", row(1), "Escape", "ArrowUp ArrowUp Enter", "Enter"],
  ["arena=challenge-east", 2, runStarter],
  ["arena=lab", 2, "n", "n", "n", "n", "n", "l", "Escape"],
  ["arena=lab&ticks=100", 2],
  ["arena=duel", 3, "k"],
  ["arena=arcade&set=arena.time-limit=30", 12, 30],
  ["arena=trial-slalom&set=arena.time-limit=30", 2, fly, 60],
  ["arena=sortie&set=arena.time-limit=30&set=arena.goal=survive&set=first-break.training=no&set=first-loop.training=no", 2, fly, 60],
  [`replay=${deflateSync(read("tests/release-2.0/games/trial-left.txt")).toString("base64url")}`, 6, "Escape"],
  ["arena=dogfight&autopilot&players=4", 70],
];

/** Each scene starts with empty storage, so that both renderers have the same things to show. */
async function play(browser, renderer, scene) {
  const context = await browser.createBrowserContext();
  const tab = await Tab.open(context, PAGE.href, SMALL);
  await tab.page.evaluateOnNewDocument(takeOverTime);
  const pictures = await picturesOf(tab, renderer, scene);
  await context.close();
  return pictures;
}

for (const name of ["firefox", "chrome"]) {
  const browser = await launch(name);
  const unseen = new Set(Array.from(`${read("src/screens/screen.h")}`.matchAll(/LINE\((SCREEN_\w+),/g), ([, id]) => id));
  let count = 0;
  try {
    for (const scene of SCENES) {
      const expected = await play(browser, "cpu", scene);
      const drawn = await play(browser, "gpu", scene);
      for (const [i, picture] of expected.entries()) {
        assertAgree(picture, drawn[i]);
        unseen.delete(picture.screen);
        count++;
      }
    }
  } finally {
    await browser.close();
  }
  assert.deepEqual([...unseen], [], "No scene reaches these screens.");
  console.log(`${name}: ${count} pairs of pictures agree`);
}
