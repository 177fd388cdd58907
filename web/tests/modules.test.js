// The parts of the page's script that need no browser.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { describe, it } from "node:test";
import { deflateSync } from "node:zlib";
import { makeLink, readLink } from "../link.js";
import { RefreshMeter } from "../refresh.js";
import { reword } from "../wording.js";

/** Stands in for the game's file system. @param {Record<string, Uint8Array>} contents the files, by path */
const filesOf = (contents) => ({
  writeFile: (path, bytes) => (contents[path] = bytes),
  readFile: (path) => contents[path],
  readdir: (folder) => Object.keys(contents).filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1)),
  analyzePath: () => ({ exists: true }),
});

describe("a link", () => {
  const arena = { path: "/mine/a.ini", text: "[player]\nsprite = my ship.png\n; sprite = old.png\n", options: [["set", "a.b=1+2&3"]], watching: null };

  it("carries an arena with the files that it names, and no others", async () => {
    const ship = new Uint8Array(randomBytes(900));
    const link = await makeLink(arena, filesOf({ "/mine/my ship.png": ship, "/mine/old.png": ship }));
    const opened = {};
    assert.deepEqual(await readLink(link, filesOf(opened)), ["/opened/linked.ini", "--set=a.b=1+2&3"]);
    assert.deepEqual(opened, { "/opened/linked.ini": new TextEncoder().encode(arena.text), "/opened/my ship.png": ship });
  });

  it("is not made if it cannot hold a sprite or a replay", async () => {
    for (const size of [60e3, 2e6]) {
      const files = filesOf({ "/mine/my ship.png": randomBytes(size), "/r.txt": randomBytes(size) });
      await assert.rejects(makeLink(arena, files), /this arena with my ship.png/);
      await assert.rejects(makeLink({ watching: "/r.txt" }, files), /replay is too long/);
    }
  });

  it("is refused with its cause", async () => {
    for (const [hash, words] of [
      ["#bot=ls", /the option "bot"/],
      ["#arena=../x", /"..\/x", which is not/],
      ["#seed=%", /stands for nothing/],
      ["#text=AAAA", /arena in this link is damaged/],
      ["#replay=AAAA", /replay in this link is damaged/],
      ["#file=../a.png/AAAA", /not a picture or a sound/],
      [`#text=${deflateSync(";".repeat(3e6)).toString("base64url")}`, /limit of 1 MB/],
      [`#name=${"a".repeat(60000)}`, /limit of 60,000/],
    ]) {
      await assert.rejects(readLink(hash, filesOf({})), words);
    }
  });
});

it("rewords the game's messages for someone who has no command line", () => {
  for (const [message, expected] of [
    ["/opened/linked.ini:3: speed is wrong", "the link's arena, line 3: speed is wrong"],
    ["/libsdl/shortarc/arenas/my kite/a.ini:12: cannot read /opened/b.png: 1/2 of it", "a.ini, line 12: cannot read b.png: 1/2 of it"],
    ["--set blue.speed=x: not a number", "set=blue.speed=x: not a number"],
    ["shortarc: --seed is wrong", "“seed” is wrong"],
    ["zz: no such arena or file; --list names the built-in ones", "zz: there is no such arena"],
    ['art/assets/a.png is "--seed"', 'art/assets/a.png is "--seed"'],
  ]) {
    assert.equal(reword(message), expected);
  }
});

describe("the refresh rate", () => {
  let now = 0;
  /** Calls the meter for three seconds, by a clock that is rounded to a millisecond. */
  function run(meter, callsPerSecond, work) {
    for (let i = 0; i < 3 * callsPerSecond; i++) {
      now += ((i % 25 === 24 ? 3 : 1) * 1000) / callsPerSecond; // Now and then the browser stalls.
      meter.note(Math.round(now), Math.round(now) + work);
    }
    return meter.rate;
  }

  it("is measured", () => {
    for (const rate of [60, 75, 120, 144, 240]) assert.ok(Math.abs(run(new RefreshMeter(), rate, 1) - rate) <= rate / 100, `${rate}`);
  });

  it("falls on a slower screen, but not because the game is busy", () => {
    const meter = new RefreshMeter();
    const fast = run(meter, 144, 1);
    assert.equal(run(meter, 72, 10), fast);
    assert.equal(run(meter, 60, 1), 60);
  });
});
