// The learner's stored code. Each challenge has one file under CODE, and any other arena has a brain's and a bot's.
//
// Code cannot be merged. So where an import or another tab brings a different text, that is kept beside the file
// as another version, until the learner takes it or discards it.
import CRC32 from "crc-32";
import { CODE, UNDO, fileName } from "../storage/paths.js";

/** @typedef {import("../storage/store.js").Store} Store */

const OTHER_VERSION = /(\.other-\w+)?\.js$/;

/** Returns the path for an arena's code. Its name has only the letters that an export allows. @param {string} arena @param {Role | ""} role */
export function draftPath(arena, role) {
  const plain = arena.replace(/[^\w-]/g, "_").slice(0, 60);
  return `${CODE}/${plain === arena ? arena : `${plain}-${checksum(arena)}`}${role && `.${role}`}.js`;
}

/** @param {string} text */
function checksum(text) {
  return (CRC32.str(text) >>> 0).toString(16);
}

/** @param {string} path */
function undoPath(path) {
  return `${UNDO}/${fileName(path)}.json`;
}

/** Returns null if there is no such file. @param {Store} store @param {string} path */
export function readText(store, path) {
  const bytes = path ? store.read(path) : null;
  return bytes && new TextDecoder().decode(bytes);
}

/** @param {Store} store @param {string} path */
export function readUndoHistory(store, path) {
  return readText(store, undoPath(path));
}

/** @param {Store} store @param {string} path @param {string} text @param {string} undoHistory */
export function saveDraft(store, path, text, undoHistory) {
  store.write(undoPath(path), undoHistory);
  store.write(path, text);
}

/** Keeps a text that differs from the file's, and returns whether it did. @param {Store} store @param {string} path @param {Bytes} bytes */
export function keepOtherVersion(store, path, bytes) {
  const text = new TextDecoder().decode(bytes);
  const other = path.replace(OTHER_VERSION, `.other-${checksum(text)}.js`);
  const isNew = text !== readText(store, path) && !store.read(other);
  if (isNew) store.write(other, bytes);
  return isNew;
}

/** Returns the paths of a file's other versions. @param {Store} store @param {string} path */
export function otherVersions(store, path) {
  store.files.mkdirTree(CODE);
  return store.list(CODE).filter((other) => other !== path && other.replace(OTHER_VERSION, ".js") === path);
}
