// Moves what release 2.0 kept in localStorage into the Store.
//
// An old entry is removed only once the database has everything. If the tab is closed sooner, the move
// happens again at the next start, and what was already moved is not doubled.
import { fromBase64 } from "../link.js";
import { withLocalStorage } from "./database.js";
import { merge } from "./merge.js";
import { STORE, isMedia } from "./paths.js";

const OLD_KEY = /^shortarc:((?:\/arenas|\/replays)?\/[^./][^/]*)$/;

/** @param {import("./store.js").Store} store */
export async function migrate(store) {
  /** @type {string[]} */
  let keys = [];
  withLocalStorage((storage) => (keys = Object.keys(storage).filter((key) => OLD_KEY.test(key))));
  for (const key of keys) {
    const path = key.replace(OLD_KEY, `${STORE}$1`);
    const text = localStorage.getItem(key) ?? "";
    const bytes = isMedia(path) ? fromBase64(text) : new TextEncoder().encode(text);
    const present = store.read(path);
    store.write(path, present ? (merge(path, present, bytes) ?? present) : bytes);
  }
  if (keys.length > 0 && (await store.saved())) for (const key of keys) localStorage.removeItem(key);
}
