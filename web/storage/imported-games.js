// Decides what an import does with unfinished games, so that no run is ranked twice.
//
// A game's id is the time at which it began, as 16 hexadecimal digits. It names both the game's save,
// which is deleted when the game ends, and its recent replay, which stays until newer ones push it out.
// A score's id is the time at which its game ended.
import { REPLAYS, STORE, UNFINISHED, fileName } from "./paths.js";

/** @typedef {import("./store.js").Store} Store */

/** It takes this many newer games to push out a recent replay. See src/store/replay_folder.h. */
const RECENT_OF_EACH_LENGTH = 20;

const savePath = (/** @type {string} */ id) => `${UNFINISHED}/game-${id}.txt`;
const recentPath = (/** @type {string} */ id) => `${REPLAYS}/recent-${id}.txt`;
const textOf = (/** @type {Bytes | null} */ bytes) => new TextDecoder().decode(bytes ?? undefined);
const seedOf = (/** @type {string} */ replay) => /--seed[ =](\d+)/.exec(replay)?.[1];

/** Returns the id in the name of a save or a replay, or "" if there is none. @param {string} path */
function idOf(path) {
  return /-([0-9a-f]{16})\.txt$/.exec(fileName(path))?.[1] ?? "";
}

/** Whether a file is the save of an unfinished game. @param {string} path */
export function isSave(path) {
  return path === savePath(idOf(path));
}

/** Whether a game may have ended in this browser, although its recent replay is not here. @param {Store} store @param {string} id @param {string} save */
function mayHaveEnded(store, id, save) {
  const newerGames = store.list(REPLAYS).filter((path) => path === recentPath(idOf(path)) && idOf(path) > id);
  const scores = [...textOf(store.read(`${STORE}/scores.ini`)).matchAll(/\b[0-9a-f]{16} ([0-9a-f]{16})\b/g)].map(([, score = ""]) => score);
  const mayBeItsScore = (/** @type {string} */ score) => {
    const seed = seedOf(textOf(store.read(`${REPLAYS}/score-${score}.txt`)));
    return score > id && (seed === undefined || seed === seedOf(save));
  };
  return newerGames.length >= RECENT_OF_EACH_LENGTH || scores.some(mayBeItsScore);
}

/** Marks a save as practice, unless it already is. @param {string} save */
function asPractice(save) {
  return save.replace(/^# practice =[ \t]*$/m, "# practice = it may have ended before");
}

/**
 * Adds the saves that this browser lacks, and returns how many games met each fate. Call it before the
 * export's scores and replays are added, because it must see which of those were here already.
 * @param {Store} store @param {{ path: string, bytes: Bytes }[]} files all the files of the export
 */
export function importGames(store, files) {
  const counts = { restored: 0, demoted: 0, ended: 0 };
  /** @param {string} path @param {string} save */
  const demote = (path, save) => {
    if (asPractice(save) !== save) counts.demoted++;
    store.write(path, asPractice(save));
  };
  // A game that is unfinished here may have ended in the browser that made the export.
  const exported = new Set(files.map(({ path }) => path));
  for (const path of store.list().filter(isSave)) {
    if (!exported.has(path) && exported.has(recentPath(idOf(path)))) demote(path, textOf(store.read(path)));
  }
  for (const { path, bytes } of files.filter(({ path }) => isSave(path) && !store.read(path))) {
    if (store.read(recentPath(idOf(path)))) {
      counts.ended++;
      continue;
    }
    counts.restored++;
    if (mayHaveEnded(store, idOf(path), textOf(bytes))) demote(path, textOf(bytes));
    else store.write(path, bytes);
  }
  return counts;
}
