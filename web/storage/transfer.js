// Moves the user's data out of the browser and into it, as the files that archive.js reads and writes.
import { safeName, stemOf } from "../arenas/library.js";
import { keepOtherVersion } from "../code/drafts.js";
import { download } from "../dom.js";
import { writeArchive, writeExport } from "./archive.js";
import { importGames, isSave } from "./imported-games.js";
import { merge } from "./merge.js";
import { ARENAS, STORE, UNDO, describeFile, fileName, folderOf, isCode, isMedia, isReplay } from "./paths.js";

/** @typedef {import("../arenas/library.js").Library} Library */

/**
 * Downloads an arena: its text alone, or a zip if it has sprites or sounds.
 * @param {string} title @param {string} text @param {import("../arenas/library.js").Media} media
 */
export function downloadArena(title, text, media) {
  const name = safeName(title);
  const files = new Map([[`${name}.ini`, new TextEncoder().encode(text)], ...media]);
  if (media.size === 0) download(text, `${name}.ini`);
  else download(writeArchive(new Map([...files].map(([file, bytes]) => [`${name}/${file}`, bytes]))), `${name}.zip`);
}

/** @param {Library} library @param {string} path */
export function downloadOwnArena(library, path) {
  downloadArena(library.title(path), library.text(path) ?? "", library.media(path));
}

/** Downloads every stored file but the undo histories, even one that the browser has refused to save. @param {import("./store.js").Store} store */
export function exportAll(store) {
  const paths = store.list().filter((path) => folderOf(path) !== UNDO);
  const entries = new Map(paths.map((path) => [path.slice(STORE.length + 1), store.files.readFile(path)]));
  download(writeExport(entries), `shortarc-${new Date().toLocaleDateString("sv")}.zip`); // The Swedish format of a date is 2027-01-31.
}

/** The game never saves over a file that claims a newer format, so an import must not bring such a claim. @param {Bytes} bytes */
function withoutVersion(bytes) {
  return new TextEncoder().encode(new TextDecoder().decode(bytes).replace(/^\W*version\W*[=:].*\n?/gim, ""));
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {ReturnType<typeof importGames>} counts */
function describeGames({ restored, demoted, ended }) {
  return [
    restored > 0 && ` Restored ${counted(restored, "unfinished game")}.`,
    demoted > 0 && ` ${counted(demoted, "game")} may have ended before, and can go on only as practice.`,
    ended > 0 && ` Left out ${counted(ended, "game")} that you have since finished or given up.`,
  ].filter(Boolean).join("");
}

/** Returns what happened, in words. @param {import("./store.js").Store} store @param {{ path: string, bytes: Bytes }[]} files */
function importCode(store, files) {
  let [added, differing] = [0, 0];
  for (const { path, bytes } of files) {
    if (!store.read(path)) {
      store.write(path, bytes);
      added++;
    } else if (keepOtherVersion(store, path, bytes)) {
      differing++;
    }
  }
  return [
    added > 0 && ` Added ${counted(added, "file")} of code.`,
    differing > 0 && ` The code for ${counted(differing, "arena")} differs from yours, and is beside yours in the code panel, under Other version.`,
  ].filter(Boolean).join("");
}

/**
 * Adds an export to what this browser has, and returns a message that says what happened. Scores and
 * progress are merged. An arena that differs from one here becomes a second arena, and code that differs
 * becomes another version. Of any other file that both have, such as the settings, this browser's stays.
 * @param {Library} library
 * @param {import("./archive.js").Entries} entries
 */
export function importAll(library, entries) {
  const { store } = library;
  const files = [...entries].map(([name, bytes]) => ({ path: `${STORE}/${name}`, bytes }));
  const inArenas = files.filter(({ path }) => path.startsWith(`${ARENAS}/`));
  const count = () => ({ arenas: library.list().length, replays: store.list().filter(isReplay).length });
  const before = count();
  const newSaves = new Set(files.map(({ path }) => path).filter((path) => isSave(path) && !store.read(path)));
  const games = importGames(store, files);

  for (const arena of inArenas.filter(({ path }) => path.endsWith(".ini"))) {
    const beside = inArenas.filter(({ path }) => folderOf(path) === folderOf(arena.path) && isMedia(path));
    library.keep(stemOf(arena.path), new TextDecoder().decode(arena.bytes), new Map(beside.map(({ path, bytes }) => [fileName(path), bytes])));
  }
  const aboutCode = importCode(store, files.filter(({ path }) => isCode(path)));
  const unchanged = new Set();
  for (const { path, bytes } of files.filter(({ path }) => !path.startsWith(`${ARENAS}/`) && !isCode(path) && !newSaves.has(path))) {
    const tidy = (/** @type {Bytes} */ contents) => (path.endsWith(".ini") ? withoutVersion(contents) : contents);
    const present = store.read(path);
    const merged = present ? merge(path, present, tidy(bytes)) : tidy(bytes);
    if (merged && merged !== present) store.write(path, merged);
    else if (present && !merged && !merge(path, tidy(present), tidy(bytes))) unchanged.add(describeFile(path));
  }

  library.onChange();
  const after = count();
  const kept = unchanged.size > 0 ? ` This browser keeps its own version of ${[...unchanged].slice(0, 5).join(", ")}.` : "";
  return `Imported ${counted(after.arenas - before.arenas, "new arena")} and ${counted(after.replays - before.replays, "new replay")}. ` +
    `Scores and progress are added to those that were here.${describeGames(games)}${aboutCode}${kept}`;
}
