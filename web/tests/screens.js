// npm run screens: both renderers draw every screen of the game alike, in Chromium and in Firefox.
// It takes some minutes. Set SHOW_DIFFERENCES to see the figures for each picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { SMALL, assertAgree, picturesOf, takeOverTime } from "./pictures.js";
import { PAGE, Tab, launch } from "./support.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** The keys that choose a row of a menu. The first row is 0, and the last is -1. */
const row = (index) => `${(index < 0 ? "ArrowUp " : "ArrowDown ").repeat(Math.abs(index))}Enter`;
const [TOGETHER, HANGAR, TIDE, LEARN, MORE, SETTINGS] = [1, 2, 3, 5, 6, 7].map(row);
/** From a screen that a menu has opened, these keys open the screen of that menu's next row. */
const NEXT = "Escape ArrowDown Enter";

const SCENES = [
  ["", 2, TOGETHER],
  ["", 2, HANGAR],
  ["", 2, TIDE],
  ["", 2, SETTINGS, row(-3)],
  ["", 2, MORE, row(0), `Escape ${row(3)}`, NEXT, NEXT, NEXT],
  ["", 2, LEARN, row(0), NEXT, NEXT, NEXT, NEXT],
  ["arena=lab", 2, "n", "n", "n", "n", "n", "l", "Escape"],
  ["arena=lab&ticks=100", 2],
  ["arena=duel", 3, "k"],
  ["arena=arcade&set=arena.time-limit=30", 12, 30],
  ["arena=trial-slalom&set=arena.time-limit=30", 12, 30],
  ["arena=sortie&set=arena.time-limit=30&set=arena.goal=survive&set=first-break.training=no&set=first-loop.training=no", 12, 30],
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
