// Several people at one keyboard.
import assert from "node:assert/strict";
import { until } from "../support.js";

/** Holds two keys until the saved game shows that each has turned its own ship, and no other. */
async function turnBoth(tab, firstsRight, secondsLeft) {
  await tab.shows(/^playing .*players=2/);
  for (const key of [firstsRight, secondsLeft]) await tab.page.keyboard.down(key);
  const saved = await until("both ships turning", async () =>
    (await tab.stored(/unfinished/)).find((text) => /^[\d.]+ right thrust/m.test(text) && /^[\d.]+ p2 left thrust/m.test(text)),
  );
  for (const key of [firstsRight, secondsLeft]) await tab.page.keyboard.up(key);
  assert.doesNotMatch(saved, /^[\d.]+ (left|p2 right)/m);
}

export function togetherCases({ inChrome }) {
  inChrome("lets two people join and fly, and gives them the same keys in a game from a link", async (tab) => {
    await tab.go();
    await tab.press("ArrowDown", "Enter", "j", "ArrowRight", "Enter");
    await turnBoth(tab, "l", "ArrowLeft");
    await until("the stored keys", async () => /^people = keys-3, keys-2$/m.test((await tab.stored(/together.ini/)).join()));

    await tab.go("#arena=dogfight&players=2&seed=1");
    await tab.press("l", "ArrowLeft");
    await until("a match that has begun", async () => (await tab.stored(/unfinished/)).some((text) => /dogfight/.test(text) && /^[\d.]+ p2 /m.test(text)));
  });
}
