// Continue in a browser: a closed tab, a reload, and two tabs.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, beforeEach, describe, it } from "node:test";
import { STORE, openTab, untilRead } from "./storage-support.js";
import { PAGE, launch, linkTo, native, scratch, serve, until } from "./support.js";

// A target stands dead ahead, and the game is won after eight seconds.
const RANGE = "[arena]\ngoal=survive\ntime-limit=480\n[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=120\nspeed=0\nscore=70\n";
const host = await serve();

/** Returns the texts of the files in one of the game's folders whose names start with `start`. */
function texts(tab, folder, start) {
  return tab.page.evaluate((folder, start) => {
    const names = window.files.analyzePath(folder).exists ? window.files.readdir(folder) : [];
    return names.filter((name) => name.startsWith(start)).map((name) => window.files.readFile(`${folder}/${name}`, { encoding: "utf8" }));
  }, `${STORE}/${folder}`, start);
}

async function savedTicks(tab) {
  const [save = ""] = await texts(tab, "unfinished", "game-");
  return Number(/^# length = (\d+)/m.exec(save)?.[1] ?? 0);
}

const heldLocks = (tab) => tab.page.evaluate(async () => (await navigator.locks.query()).held.length);

/** Lets the title play for long enough to look for unfinished games again. */
const letTitleLook = (tab) => tab.page.evaluate(async () => {
  await new Promise((done) => setTimeout(done, 500));
  for (let i = 0; i < 45; i++) await new Promise(requestAnimationFrame);
});

async function startAndShoot(tab) {
  await tab.go(linkTo(RANGE));
  await tab.page.keyboard.down("z");
  await until("a save", () => savedTicks(tab));
  await tab.page.keyboard.up("z");
}

/** The game's options have no arena's name only if it is the range, and not Sortie. */
async function chooseContinue(tab) {
  await until("the lock to be free", async () => (await heldLocks(tab)) === 0);
  await letTitleLook(tab);
  await tab.press("Enter");
  await tab.shows(/^still seed=/);
}

for (const [name, place, address] of [["chrome", "a host", host.address], ["chrome", "a disk", PAGE.href], ["firefox", "a host", host.address]]) {
  describe(`Continue in ${name}, from ${place}`, () => {
    let browser, context;
    before(async () => (browser = await launch(name)));
    beforeEach(async () => (context = await browser.createBrowserContext()));
    after(() => browser.close());

    it("goes on after a closed tab and a reload, and is ranked", async () => {
      const first = await openTab(context, address);
      await startAndShoot(first);
      const beforeClosing = await savedTicks(first);
      await first.close();

      const tab = await openTab(context, address);
      await tab.go();
      await chooseContinue(tab);
      assert.ok((await savedTicks(tab)) >= beforeClosing);

      // No save is due so soon after a pause, so only the reload itself can have made the next one.
      const beforePlaying = await savedTicks(tab);
      await tab.press("Enter", "z", "z", "z", "z");
      await tab.page.reload();
      await until("the title", () => tab.page.evaluate(() => document.body.dataset.shows));
      await chooseContinue(tab);
      assert.ok((await savedTicks(tab)) > beforePlaying);

      await tab.press("Enter");
      await untilRead(tab, "scores.ini", /^score = 70 /m);
      const [replay] = await texts(tab, "replays", "score-");
      writeFileSync(join(scratch, "continued.txt"), replay);
      assert.match(native("--verify", join(scratch, "continued.txt")), /,480,70,won,no,ok/);
      await until("the initials to be done", async () => (await tab.press("Escape"), (await savedTicks(tab)) === 0));
      await tab.close();
    });

    it("is played in one tab at a time", async () => {
      const first = await openTab(context, address);
      await startAndShoot(first);
      await first.press("Escape");
      const ticks = await savedTicks(first);

      // The first row of the second tab's title is Play, because the game is open in the first tab.
      const second = await openTab(context, address);
      await second.go();
      await until("the second tab to have the file", async () => (await savedTicks(second)) === ticks);
      await letTitleLook(second);
      await second.press("Enter");
      await second.shows(/^playing arena=sortie/);
      await second.go();

      await first.page.bringToFront();
      await first.press("ArrowUp", "Enter");
      await second.page.bringToFront();
      await chooseContinue(second);
      assert.equal(await savedTicks(second), ticks);
      assert.equal(await heldLocks(second), 1);
      await first.close();
      await second.close();
    });
  });
}
