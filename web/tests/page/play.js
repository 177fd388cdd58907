// The game starts, plays and keeps its results as it does natively.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { linkTo, native, scratch, until } from "../support.js";

/** One target sits dead ahead, so one shot wins. */
const SITTER = "[arena]\ngoal=clear\n[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=20\nspeed=0\n";

/**
 * Runs in the page. It starts another copy of the game with a command line, and returns its last line of
 * output. This is much quicker than loading the page again, because the WebAssembly is compiled only once.
 */
async function runHeadless(options) {
  if (!window.compiled) {
    const packed = Uint8Array.from(atob(document.getElementById("wasm").text), (letter) => letter.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    window.compiled = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  }
  const { promise, resolve } = Promise.withResolvers();
  let lastLine = "";
  const ended = () => resolve(lastLine);
  const game = await createGame({
    instantiateWasm: (imports, done) => WebAssembly.instantiate(window.compiled, imports).then(done),
    print: (line) => (lastLine = line),
    printErr: (line) => line.includes("no program played this challenge") || console.error(line),
    quit: ended,
    page: { refreshRate: () => 60, refreshed() {}, reword: (message) => message, ended },
  });
  game.callMain(options);
  return promise;
}

export function playCases({ inBoth, inChrome }) {
  inBoth("plays, and keeps its scores over a reload", async (tab) => {
    for (const count of [1, 2]) {
      await tab.go(linkTo(SITTER));
      await tab.page.keyboard.down(" ");
      await until("a new score", async () => (await tab.stored(/scores.ini/)).join().match(/^(score|time) = /gm)?.length === count);
      await tab.page.keyboard.up(" ");
    }
    await until("a picture", async () => (await tab.brightness()) > 0.001);
    const replay = await until("its replay", async () => (await tab.stored(/replays.score/))[0]);
    writeFileSync(join(scratch, "won.txt"), replay);
    assert.match(native("--verify", join(scratch, "won.txt")), /,won,no,ok(,|$)/);
  });

  inChrome("gives the native summary for every arena", async (tab) => {
    await tab.go("#arena=duel&seed=1&headless&ticks=9");
    assert.equal(await tab.message(), native("duel", "--seed=1", "--headless", "--ticks=9"));
    for (const arena of native("--list").match(/^\S+/gm)) {
      const options = [arena, "--seed=1", "--autopilot", "--headless", "--ticks=1000"];
      assert.equal(await tab.page.evaluate(runHeadless, options), native(...options));
    }
  });

  inChrome("plays where the host forbids pads, on the right day in 2041", async (tab) => {
    await tab.page.evaluateOnNewDocument(() => (Date.now = () => Date.UTC(2041, 2, 9, 23, 30) + Math.floor(performance.now())));
    await tab.go("?no-pads#daily&ticks=5");
    assert.equal(await tab.page.evaluate(() => document.featurePolicy.allowsFeature("gamepad")), false);
    assert.match(await tab.message(), /^ticks=5 seed=20410309 /m);
  });

  inChrome("names the cause of a failure at the start", async (tab) => {
    await tab.page.evaluateOnNewDocument(() => {
      window.AudioContext = function () {
        throw new Error("no more contexts");
      };
    });
    await tab.go();
    assert.match(await tab.message(), /stopped.*no more contexts/);
  });

  inChrome("draws a still screen no more often on a faster display", async (tab) => {
    // The test owns the clock and the refreshes. Each frame reads the pads once.
    await tab.page.evaluateOnNewDocument(() => {
      const seen = (window.seen = { now: 0, refreshes: 0, frames: 0 });
      performance.now = () => seen.now;
      const pad = { id: "A pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: [], timestamp: 0 };
      navigator.getGamepads = () => (seen.frames++, [pad]);
      window.requestAnimationFrame = (callback) => setTimeout(() => callback((seen.now = (++seen.refreshes * 1000) / 240)));
    });
    await tab.go("#arena=lab&set=lab.page=points");
    const after = (refreshes) => until("refreshes", () => tab.page.evaluate((least) => window.seen.refreshes > least && window.seen, refreshes));
    const first = await after(100);
    const last = await after(first.refreshes + 100);
    const framesPerSecond = (1000 * (last.frames - first.frames)) / (last.now - first.now);
    assert.ok(Math.abs(framesPerSecond - 60) < 4, `${framesPerSecond} frames a second`);
  });
}
