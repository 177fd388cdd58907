// Everything that release 2.0's page left in localStorage opens whole. tests/release-2.0/README.md says what that is.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { Tab, launch, serve, until } from "./support.js";

/** @type {Record<string, string>} */
const STORED = JSON.parse(readFileSync(new URL("../../tests/release-2.0/browser-storage.json", import.meta.url), "utf8"));

/** Returns the keys that choose a row of a menu. Rows are counted from the end, because Continue may be added at the top. */
const fromEnd = (row) => [...Array(row).fill("ArrowUp"), "Enter"];
const [SETTINGS, SCORES, YOUR_ARENAS] = [fromEnd(1), [...fromEnd(2), ...fromEnd(5)], [...fromEnd(2), ...fromEnd(2)]];

describe("what release 2.0 stored in a browser", () => {
  /** @type {import("puppeteer-core").Browser} */
  let browser;
  /** @type {Tab} */
  let tab;

  before(async () => {
    const host = await serve();
    browser = await launch("chrome");
    tab = await Tab.open(browser, host.address, { width: 640, height: 400 });
    // The entries are put in once, before the page's own script first runs. In this first visit, only
    // some of the writes to the new database get through, as if the browser had crashed.
    const { identifier } = await tab.page.evaluateOnNewDocument((entries) => {
      if (location.protocol === "http:") Object.assign(localStorage, entries);
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (/png|settings|recent/.test(key[0])) this.transaction.abort();
        return put.call(this, value, key);
      };
      Storage.prototype.setItem = () => {};
    }, STORED);
    tab.page.once("dialog", (dialog) => dialog.accept()); // The page asks before it is left with work unsaved.
    await tab.go();
    await tab.page.removeScriptToEvaluateOnNewDocument(identifier);
  });
  after(() => tab.close().finally(() => browser.close()));

  it("is removed from localStorage only when all of it has been moved, and is not doubled", async () => {
    const left = () => tab.page.evaluate(() => ({ ...localStorage }));
    assert.deepEqual(await left(), STORED);
    await tab.go("#arena=lab");
    assert.deepEqual(await left(), {});
    const moved = Object.keys(STORED).map((key) => key.replace("shortarc:", "").replace("/arenas/", "/arenas/my-kite/"));
    assert.deepEqual((await tab.storedFiles(/./)).map(([path]) => path).sort(), moved.sort());
  });

  it("keeps the difficulty and the rebound pause key", async () => {
    await tab.go("#arena=arcade");
    await tab.shows(/^playing arena=arcade&seed=\d+&difficulty=hard/);
    await tab.press("o");
    await tab.shows(/^still arena=arcade/);
  });

  it("keeps the score, whose replay plays as it claims", async () => {
    await tab.go();
    await tab.press(...SCORES, "Enter", "Enter");
    await tab.shows(/arena=arcade&seed=503108390&difficulty=hard replay=ok$/);
  });

  it("keeps the lab's page and convention", async () => {
    await tab.go("#arena=lab");
    await tab.shows(/set=lab.page=points&set=lab.convention=maths/);
  });

  // An arena whose sprite is missing does not start.
  it("keeps the edited arena and its sprite", async () => {
    await tab.go();
    await tab.press(...YOUR_ARENAS, "Enter");
    await tab.shows(/^playing seed=1$/);
    assert.deepEqual(await tab.stored(/my-kite.ini/), [STORED["shortarc:/arenas/my-kite.ini"]]);
  });

  // The game draws these values on its canvas, so they are read from its files once it has added to them.
  it("keeps the other values when it saves again", async () => {
    const saved = (/** @type {RegExp} */ file, /** @type {RegExp} */ news) =>
      until(`${news}`, async () => (await tab.stored(file)).find((text) => news.test(text)));

    await tab.go("#arena=lab");
    await tab.press("n");
    assert.match(await saved(/lab.ini/, /^page = (?!points)/m), /^distance.tried = 1$/m);

    await tab.go();
    await tab.press(...SETTINGS, "ArrowLeft");
    const settings = await saved(/settings.ini/, /^difficulty = normal$/m);
    assert.match(settings, /^ghost = off$/m);
    assert.match(settings, /^music-volume = 50$/m);

    await tab.go();
    await tab.press(...YOUR_ARENAS, "Enter");
    await tab.page.keyboard.down(" ");
    const scores = await saved(/scores.ini/, / Kite\n.* Kite\n/s);
    await tab.page.keyboard.up(" ");
    assert.match(scores, /^score = 300 BEN 1 2026-12-30 hard /m);
    assert.match(scores, /^time = 38 --- 0 2026-12-30 /m);
    assert.match((await tab.stored(/medals.ini/)).join(), /= silver$/m);
    assert.equal((await tab.stored(/replays.(score-18f5f01ac1f11780|recent-18f5f01c3471b980)/)).length, 2);
  });
});
