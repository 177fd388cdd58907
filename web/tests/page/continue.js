// Continue in a browser: a closed tab, a reload, and two tabs.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { linkTo, native, scratch, until } from "../support.js";
import { reload, tabBeside } from "./stored-files.js";

// Winning takes a shot and then a flight straight ahead, so the game never ends by itself.
const RANGE = "[arena]\ngoal=score\ntarget=100\n[player]\nweapon=w\n[weapon w]\n" +
  "[chaser c]\nx=320\ny=200\nspeed=0\nscore=70\n[pickup p]\nx=320\ny=170\nscore=30\n";

async function savedGame(tab) {
  return (await tab.stored(/unfinished.game-/))[0] ?? "";
}

async function savedTicks(tab) {
  return Number(/^# length = (\d+)/m.exec(await savedGame(tab))?.[1] ?? 0);
}

const heldLocks = (tab) => tab.page.evaluate(async () => (await navigator.locks.query()).held.length);

/** Waits until the page has asked which locks are held, and the title has then looked for unfinished games. */
async function letTitleLook(tab) {
  await tab.page.evaluate(() => new Promise((done) => {
    navigator.locks.query = () => (delete navigator.locks.query, navigator.locks.query().finally(done));
  }));
  await tab.frames(45);
}

async function startAndShoot(tab) {
  await tab.go(`${linkTo(RANGE)}&mute`);
  await tab.page.keyboard.down("z");
  await until("a save with the kill", async () => /score=70/.test(await savedGame(tab)));
  await tab.page.keyboard.up("z");
}

/** The game's options have no arena's name only if it is the range, and not Sortie. */
async function chooseContinue(tab) {
  await until("the lock to be free", async () => (await heldLocks(tab)) === 0);
  await letTitleLook(tab);
  await tab.press("Enter");
  await tab.shows(/^still seed=/);
}

/** Goes on from the pause menu. A continued game ignores keys until it has caught up. */
async function resume(tab) {
  await tab.press("Enter");
  await tab.shows(/^playing seed=/);
}

export function continueCases({ inBoth, inChrome }) {
  inBoth("continues a game after a closed tab and a reload, and ranks it", async (first) => {
    await startAndShoot(first);
    const tab = await tabBeside(first);
    await first.close();
    await tab.go("#mute");
    await chooseContinue(tab);

    // The next regular save is seconds away, so the reload itself has to keep these ticks.
    const beforePlaying = await savedTicks(tab);
    await resume(tab);
    await until("the address", () => tab.page.evaluate(() => history.state?.opensTitle));
    await reload(tab);
    await chooseContinue(tab);
    assert.ok((await savedTicks(tab)) > beforePlaying);

    await resume(tab);
    await tab.page.keyboard.down("ArrowUp");
    writeFileSync(join(scratch, "continued.txt"), await until("the replay of a score", async () => (await tab.stored(/replays.score/))[0]));
    await tab.page.keyboard.up("ArrowUp");
    assert.match(native("--verify", join(scratch, "continued.txt")), /,100,won,no,ok/);
    await tab.shows(/^still/);
    await until("the save to go", async () => (await tab.press("Escape"), (await savedGame(tab)) === ""));
    await tab.close();
  });

  inChrome("lets only one tab at a time play an unfinished game", async (first) => {
    await startAndShoot(first);

    // The first row of the second tab's title is Play, because the game is open in the first tab.
    const second = await tabBeside(first);
    await second.go("#mute");
    await second.press("Enter");
    await second.shows(/^playing arena=sortie/);
    await second.go("#mute");

    await first.close();
    await chooseContinue(second);
    assert.equal(await heldLocks(second), 1);
    await second.close();
  });
}
