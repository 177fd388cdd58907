// Moves what release 2.0 kept in localStorage into the Store.
//
// An old entry is removed only once the database has everything. If the tab is closed sooner, the move
// happens again at the next start, and what was already moved is not doubled.
import { namesFile, stemOf } from "../arenas/library.js";
import { fromBase64 } from "../link.js";
import { withLocalStorage } from "./database.js";
import { merge } from "./merge.js";
import { STORE, fileName, isMedia, isOwnArena } from "./paths.js";

const OLD_KEY = /^shortarc:((?:\/arenas|\/replays)?\/[^./][^/]*)$/;

/**
 * Release 2.0 had all arenas in one folder. Each now gets its own copy of the files that it names, and
 * the first also gets those that none names.
 * @param {import("../arenas/library.js").Library} library
 * @param {[string, string][]} entries the path and the text of each old file
 */
function moveArenas(library, entries) {
  const arenas = entries.filter(([path]) => isOwnArena(path));
  const media = entries.filter(([path]) => isMedia(path)).map(([path, text]) => /** @type {const} */ ([fileName(path), fromBase64(text)]));
  const isSpare = (/** @type {string} */ name) => !arenas.some(([, text]) => namesFile(text, name));
  arenas.forEach(([path, text], index) => {
    const own = new Map(media.filter(([name]) => namesFile(text, name) || (index === 0 && isSpare(name))));
    // An earlier try may have moved the text, and not all of its files.
    const begun = library.list().find((other) => stemOf(other) === stemOf(path) && library.text(other) === text);
    if (begun) library.putMedia(begun, new Map([...own].filter(([name]) => !library.mediaNames(begun).includes(name))));
    else library.add(stemOf(path), text, own);
  });
}

/** @param {import("../arenas/library.js").Library} library */
export async function migrate(library) {
  const { store } = library;
  /** @type {string[]} */
  let keys = [];
  withLocalStorage((storage) => (keys = Object.keys(storage).filter((key) => OLD_KEY.test(key)).sort()));
  if (keys.length === 0) return;
  /** @type {[string, string][]} */
  const entries = keys.map((key) => [key.replace(OLD_KEY, `${STORE}$1`), localStorage.getItem(key) ?? ""]);
  moveArenas(library, entries);
  for (const [path, text] of entries.filter(([path]) => !isOwnArena(path) && !isMedia(path))) {
    const [present, bytes] = [store.read(path), new TextEncoder().encode(text)];
    store.write(path, present ? (merge(path, present, bytes) ?? present) : bytes);
  }
  if (await store.saved()) for (const key of keys) localStorage.removeItem(key);
}
