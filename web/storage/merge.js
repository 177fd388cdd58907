// Joins two versions of one stored file. That is needed when two tabs save it at the same moment, and
// when data is imported into a browser that already has some.
import { STORE, isReplay } from "./paths.js";

/** @param {Bytes} a @param {Bytes} b */
export function sameBytes(a, b) {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

/** @typedef {(first: string[], second: string[]) => string[]} LineMerger */

/** The game reads a repeated line of these files by keeping the better result. @type {LineMerger} */
function allLines(first, second) {
  return [...new Set([...second.filter((line) => !first.includes(line)), ...first])];
}

/** A score is saved before its initials are typed, so the copy that has them is the one to keep. @type {LineMerger} */
function allScores(first, second) {
  const lines = allLines(first, second);
  const unsigned = (/** @type {string} */ line) => line.replace(/^(\w+ = \d+) \S+/, "$1 ---");
  const signed = new Set(lines.filter((line) => line !== unsigned(line)).map(unsigned));
  return lines.filter((line) => !signed.has(line));
}

/** The game reads the last of two lines with one name, so the larger count is put last. @type {LineMerger} */
function largerCounts(first, second) {
  const count = (/** @type {string} */ line) => Number(/= (\d+)$/.exec(line)?.[1] ?? 0);
  return allLines(first, second).sort((a, b) => count(a) - count(b));
}

/** The game keeps the first answer to a question, but the last place in a set of questions. @type {LineMerger} */
function allAnswers(first, second) {
  const isAnswer = (/** @type {string} */ line) => line.startsWith("answer");
  return [...allLines(first, second).filter((line) => !isAnswer(line)), ...new Set([...first, ...second].filter(isAnswer))];
}

const LINE_MERGERS = new Map([
  [`${STORE}/scores.ini`, allScores],
  [`${STORE}/progress.ini`, allLines],
  [`${STORE}/medals.ini`, allLines],
  [`${STORE}/lab.ini`, largerCounts],
  [`${STORE}/quiz.ini`, allAnswers],
]);

/**
 * Returns a file that has all that is in both versions, or null if there can be none. Where the two
 * disagree on a choice, such as the hull, `first` wins.
 * @param {string} path
 * @param {Bytes} first
 * @param {Bytes} second
 * @returns {Bytes | null}
 */
export function merge(path, first, second) {
  if (sameBytes(first, second) || path === `${STORE}/name.txt`) return first;
  if (isReplay(path)) return second.length > first.length ? second : first; // Both record the same game, and the longer has more of it.
  const merger = LINE_MERGERS.get(path);
  if (!merger) return null;
  const linesOf = (/** @type {Bytes} */ bytes) => new TextDecoder().decode(bytes).split(/\r?\n/).filter(Boolean);
  return new TextEncoder().encode(`${merger(linesOf(first), linesOf(second)).join("\n")}\n`);
}
