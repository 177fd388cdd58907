// Playing by touch on a phone. The native tests check the layout of every screen at such sizes.
import assert from "node:assert/strict";
import { until } from "../support.js";

const UPRIGHT = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Waits until the game has its new size and has been drawn at it. */
async function settled(tab, width, height) {
  await until("the whole screen", () => tab.page.$eval("canvas", (canvas, ...size) => `${[canvas.clientWidth, canvas.clientHeight]}` === `${size}`, width, height));
  await tab.frames(4);
}

async function pushStickUp(tab) {
  const thumb = await tab.page.touchscreen.touchStart(80, 300);
  await thumb.move(80, 250);
  await tab.frames(8);
  await thumb.end();
}

/** Returns the ids of the page's buttons that can be seen, after checking that a finger can tap each. */
async function toolsShown(tab) {
  const all = await tab.page.$$eval("#tools button", (buttons) => buttons.map(({ id, offsetWidth, offsetHeight }) => ({ id, side: Math.min(offsetWidth, offsetHeight) })));
  const shown = all.filter(({ side }) => side > 0);
  assert.ok(shown.every(({ side }) => side >= 44), JSON.stringify(shown));
  return shown.map(({ id }) => id);
}

export function phoneCases({ inChrome }) {
  inChrome(
    "turns the arena on an upright phone, and pauses and turns it back with the phone",
    async (tab) => {
      await tab.go("#arena=arcade&set=player.lives=99&detail=half-plain");
      await settled(tab, 390, 844);
      await pushStickUp(tab);
      await tab.page.setViewport({ ...UPRIGHT, width: 844, height: 390 });
      await tab.shows(/^still/);
      await settled(tab, 844, 390);
      await tab.press("Escape");
      await tab.shows(/^playing/);
      await pushStickUp(tab);

      await tab.page.touchscreen.tap(40, 40); // The button Menu must reach this far from its corner.
      await tab.shows(/^still/);
      const save = await until("the save", async () => (await tab.stored(/unfinished.game-/)).find((text) => /stick[^]*stick/.test(text)));
      assert.match(save, /stick 1\.0 0\.0[^]*stick 0\.0 -1\.0/); // Up the screen was the arena's right, and then its top.
      await settled(tab, 844, 390); // The page's buttons have not come back.
      await tab.page.tap("#reveal");
      await tab.page.waitForSelector("#open", { visible: true });
      assert.deepEqual(await toolsShown(tab), ["open", "edit", "code", "share", "fullscreen", "more"]);
    },
    UPRIGHT,
  );

  inChrome(
    "folds the rare buttons away on a phone, and goes back one screen at its Back button",
    async (tab) => {
      await tab.go("#arena=lab&detail=half-plain");
      await tab.shows(/arena=lab/);
      assert.deepEqual(await toolsShown(tab), ["open", "share", "fullscreen", "more"]);
      await tab.page.tap("#more");
      assert.deepEqual(await toolsShown(tab), ["manage", "about", "more"]);

      // Away from the canvas, Esc is to a desktop's browser what Back is to a phone's.
      await tab.page.focus("#more");
      await tab.page.keyboard.press("Escape");
      await tab.page.waitForSelector("[data-screen=SCREEN_TITLE_AT_LAB]");
    },
    UPRIGHT,
  );
}
