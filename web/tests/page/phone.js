// Playing by touch on a phone. The native tests check the layout of every screen at such sizes.
import assert from "node:assert/strict";
import { until } from "../support.js";

const UPRIGHT = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Waits until the game has its new size and has been drawn at it. */
async function settled(tab, width, height) {
  await until("the whole screen", () => tab.page.$eval("canvas", (canvas, ...size) => `${[canvas.clientWidth, canvas.clientHeight]}` === `${size}`, width, height));
  await tab.frames(4);
}

/** Pushes the stick up the screen until the saved game has the direction that this should be in the arena. */
async function pushUp(tab, direction) {
  const thumb = await tab.page.touchscreen.touchStart(80, 300);
  await thumb.move(80, 250);
  await until(`${direction} in the save`, async () => direction.test((await tab.stored(/unfinished.game-/)).join()));
  await thumb.end();
}

export function phoneCases({ inChrome }) {
  inChrome(
    "turns the arena on an upright phone, and turns it back with the phone",
    async (tab) => {
      await tab.go("#arena=sortie&detail=half-plain");
      await settled(tab, 390, 844);
      await pushUp(tab, /stick 1 -?0\b/);
      await tab.page.setViewport({ ...UPRIGHT, width: 844, height: 390 });
      await settled(tab, 844, 390);
      await pushUp(tab, /stick -?0 -1\b/);

      await tab.page.touchscreen.tap(40, 40); // The button Menu must reach this far from its corner.
      await tab.shows(/^still/);
      const heights = await tab.page.$$eval("#tools button", (buttons) => buttons.map((button) => button.offsetHeight));
      assert.ok(Math.min(...heights) >= 44, `${heights}`);
    },
    UPRIGHT,
  );
}
