// The parts of the page's storage that need no browser. page/storage.js and page/arenas.js test the rest.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { crc32 } from "node:zlib";
import { strFromU8, strToU8, zipSync } from "fflate";
import { Library, namesFile, safeName } from "../arenas/library.js";
import { readArchive, writeExport } from "../storage/archive.js";
import { merge } from "../storage/merge.js";
import { ARENAS, STORE, fileName, folderOf } from "../storage/paths.js";
import { importAll } from "../storage/transfer.js";

/** Returns a Library on a stand-in for the Store, and that stand-in's files by path. */
function emptyLibrary() {
  const contents = new Map();
  const files = {
    readFile: (path) => contents.get(path),
    readdir: (folder) => [...contents.keys()].filter((path) => folderOf(path) === folder).map(fileName),
    analyzePath: () => ({ exists: true }),
  };
  const library = new Library({
    files,
    tell: () => {},
    list: (folder = STORE) => [...contents.keys()].filter((path) => path.startsWith(`${folder}/`)),
    read: (path) => contents.get(path) ?? null,
    write: (path, data) => (data === null ? contents.delete(path) : contents.set(path, typeof data === "string" ? strToU8(data) : data)),
  });
  return { library, contents };
}

const entriesOf = (texts) => new Map(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
const merged = (name, first, second) => strFromU8(merge(`${STORE}/${name}`, strToU8(first), strToU8(second)));

describe("merging two versions of a file", () => {
  it("puts the larger count of the lab last, where the game reads it", () => {
    assert.equal(merged("lab.ini", "arc.tried = 9\npage = dot\n", "arc.tried = 12\npage = arc\n"), "page = arc\npage = dot\narc.tried = 9\narc.tried = 12\n");
  });

  it("keeps this browser's answer to a quiz as the first try, and its place as the last", () => {
    assert.equal(merged("quiz.ini", "set = a\nanswer = a\n", "set = b\nanswer = b\n"), "set = b\nset = a\nanswer = a\nanswer = b\n");
  });

  it("keeps the longer replay of one game", () => {
    assert.equal(merged("replays/recent-1.txt", "1..9 fire", "1..900 fire"), "1..900 fire");
  });
});

describe("the user's own arenas", () => {
  it("get safe names, and never each other's", () => {
    assert.deepEqual(["../../x", "", "__proto__", "größer: 2/3"].map(safeName), ["x", "arena", "proto__", "größer-2-3"]);
    const { library } = emptyLibrary();
    assert.deepEqual(["Pond", "pond"].map((name) => library.add(name, "", new Map())), [`${ARENAS}/pond/Pond.ini`, `${ARENAS}/pond-2/pond-2.ini`]);
  });

  it("name a file only by its whole name", () => {
    assert.deepEqual(["Ship (1).png", "hip (1).png", "Ship (1).pn"].map((name) => namesFile('sprite = "ship (1).PNG"', name)), [true, false, false]);
  });

  it("are renamed in their own [arena] section", () => {
    const { library } = emptyLibrary();
    const path = library.add("a", "[arena]\nwidth = 99\n[chaser c]\ntitle = a dart\n", new Map());
    for (const title of ['Say "go"; #1', "Plain"]) {
      library.rename(path, title);
      assert.equal(library.title(path), title);
    }
    assert.equal(library.text(path), "[arena]\ntitle = Plain\nwidth = 99\n[chaser c]\ntitle = a dart\n");
  });

  it("are told apart when two have one title", () => {
    const { library } = emptyLibrary();
    for (const [name, title] of [["pond", "Pond"], ["my-linked", "Pond"], ["sea", "Sea"]]) library.add(name, `[arena]\ntitle = ${title}\n`, new Map());
    assert.deepEqual(library.labels().map(({ label }) => label), ["Pond (my-linked)", "Pond (pond)", "Sea"]);
  });

  it("keep a rival text from another tab once, with the arena's files", () => {
    const { library } = emptyLibrary();
    const path = library.add("a", "; ours", entriesOf({ "ship.png": "picture" }));
    for (let i = 0; i < 2; i++) library.keepRival(path, strToU8("; theirs"));
    assert.deepEqual(library.list().map((each) => [library.text(each), ...library.mediaNames(each)]), [["; ours", "ship.png"], ["; theirs", "ship.png"]]);
  });
});

describe("an export", () => {
  /** Makes an export by hand, with true checksums. */
  const forged = (texts, manifest = {}, folder = "") => {
    const checksums = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, crc32(text)]));
    const all = { ...texts, "shortarc-export.json": JSON.stringify({ format: 1, checksums, ...manifest }) };
    return zipSync(Object.fromEntries(Object.entries(all).map(([name, text]) => [folder + name, strToU8(text)])));
  };

  it("is read back whole, even from inside a folder", () => {
    const texts = { "scores.ini.damaged-1": "a", "unfinished/game-1.txt": "b", "arenas/größer/my ship.png": "c" };
    assert.deepEqual(readArchive(writeExport(entriesOf(texts))), { isExport: true, entries: entriesOf(texts) });
    assert.deepEqual(readArchive(forged(texts, {}, "backup/")).entries, entriesOf(texts));
  });

  it("is refused or read rightly, whichever of its bytes is changed", () => {
    const entries = entriesOf({ "scores.ini": "score = 300\n".repeat(9), "arenas/a/a.png": "picture" });
    const zip = writeExport(entries);
    for (let at = 0; at < zip.length; at++) {
      let archive;
      try {
        archive = readArchive(zip.with(at, zip[at] ^ 4));
      } catch (error) {
        assert.match(error.message, /^its? /);
      }
      if (archive?.isExport) assert.deepEqual(archive.entries, entries, `byte ${at}`);
    }
  });

  it("is refused with its cause", () => {
    const bomb = Buffer.from(zipSync({ "a.txt": strToU8("x") }, { level: 0 }));
    bomb.writeUInt32LE(2e9, bomb.indexOf("PK\x01\x02") + 24); // This is the size that the first file claims.
    for (const [zip, words] of [
      [bomb, /more than the limit/],
      [forged({}, { format: 2 }), /newer version/],
      [forged({}, { checksums: 5 }), /shortarc-export.json is damaged/],
      [forged({}, { checksums: { "lab.ini": 1 } }), /"lab.ini" is missing/],
      ...["../assets/font.ttf", "/x.ini", "replays", "scores.ini/x.txt", "arenas/../x.ini"].map((name) => [forged({ [name]: "" }), /not one of the game's/]),
    ]) {
      assert.throws(() => readArchive(zip), words);
    }
  });

  it("changes no settings that are here, and cannot lock a file with a newer version", () => {
    const { library, contents } = emptyLibrary();
    library.store.write(`${STORE}/settings.ini`, "ghost = off\n");
    const words = importAll(library, entriesOf({ "settings.ini": "ghost = on\n", "medals.ini": "Version: 99\ngates = gold\n" }));
    assert.match(words, /keeps its own version of your settings\.$/);
    assert.deepEqual([...contents.values()].map((bytes) => strFromU8(bytes)), ["ghost = off\n", "gates = gold\n"]);
  });
});

describe("an imported unfinished game", () => {
  const id = (time) => `${time}`.padStart(16, "0");
  const [SAVE, RECENT] = [`unfinished/game-${id(50)}.txt`, `replays/recent-${id(50)}.txt`];
  const RANKED = "# practice = \n# shortarc sortie --seed 7\n";
  const EXPORT = { [RECENT]: "replay", [SAVE]: RANKED };
  const score = (time, seed) => ({
    "scores.ini": `score = 700 ADA 1 2027-01-02 hard 00000000000000aa/00000000000000bb ${id(time)} Arcade\n`,
    ...(seed && { [`replays/score-${id(time)}.txt`]: `# shortarc sortie --seed ${seed}\n` }),
  });
  const newerGames = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`replays/recent-${id(60 + i)}.txt`, "replay"]));

  for (const [situation, here, exported, fate, words] of [
    ["in a new browser", {}, EXPORT, "ranked", /Restored 1 unfinished game\.$/],
    ["beside an older score", score(40), EXPORT, "ranked", /Restored 1/],
    ["beside other games", { ...score(70, 8), ...newerGames(19) }, EXPORT, "ranked", /Restored 1/],
    ["if it is still unfinished here", EXPORT, EXPORT, "ranked", /were here\.$/],
    ["if it ended here", { [RECENT]: "longer replay" }, EXPORT, "left out", /Left out 1 game/],
    ["beside a later score with its seed", score(70, 7), EXPORT, "practice", /Restored 1.* only as practice/],
    ["beside a later score with no replay", score(70), EXPORT, "practice", /only as practice/],
    ["if its replay may have been pushed out", newerGames(20), EXPORT, "practice", /only as practice/],
    ["if it ended in the other browser", EXPORT, { [RECENT]: "longer replay" }, "practice", /only as practice/],
  ]) {
    it(`is ${fate} ${situation}`, () => {
      const { library, contents } = emptyLibrary();
      for (const [name, text] of Object.entries(here)) library.store.write(`${STORE}/${name}`, text);
      assert.match(importAll(library, entriesOf(exported)), words);
      const save = contents.get(`${STORE}/${SAVE}`);
      assert.equal(!save ? "left out" : /^# practice = \w/m.test(strFromU8(save)) ? "practice" : "ranked", fate);
    });
  }
});
