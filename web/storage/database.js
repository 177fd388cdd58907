// The browser's IndexedDB database, which holds versions of files.
//
// The key of a record is [path, id], and its value is the file's bytes. To save a file, a tab adds a
// version with a new id and deletes the versions that it replaces. It need not read first, so the whole
// write is on its way at once. If two tabs replace the same version, both new ones remain, and store.js
// merges them. No tab can overwrite a version that it has not seen.
import { openDB } from "idb";
import { fromBase64, toBase64 } from "../link.js";
import { STORE } from "./paths.js";

/**
 * One change to one file. `bytes` is null if the file was deleted. `replaces` has the ids of its earlier versions.
 * @typedef {{ path: string, id: string, bytes: Bytes | null, replaces: string[] }} Change
 */

const FILES = "files";
const NOTE_PREFIX = "shortarc-unsaved:";

/** Returns an id for a version. Later ids sort after earlier ones. */
export function newId() {
  return `${Date.now().toString(36).padStart(9, "0")}-${Math.random().toString(36).slice(2)}`;
}

/** @param {string} path @param {string} id */
function keyOf(path, id) {
  return [path.slice(STORE.length), id];
}

export class Database {
  /** @type {import("idb").IDBPDatabase | null} */
  #connection = null;

  get isOpen() {
    return this.#connection !== null;
  }

  /** Opens the database, unless it is open. A browser closes it when the user clears the site's data. */
  async open() {
    const close = () => {
      this.#connection?.close();
      this.#connection = null;
    };
    this.#connection ??= await openDB("shortarc", 1, {
      upgrade: (database) => void database.createObjectStore(FILES),
      blocking: close,
      terminated: close,
    });
  }

  /** @template {IDBTransactionMode} Mode @param {Mode} mode */
  #begin(mode) {
    if (!this.#connection) throw new Error("The database is not open.");
    return this.#connection.transaction(FILES, mode);
  }

  /** Stores a change, whole or not at all. @param {Change} change */
  async write({ path, id, bytes, replaces }) {
    const transaction = this.#begin("readwrite");
    // A request may throw at once, and `done` must be awaited then too. The addition comes first, so nothing is deleted without it.
    const send = async () => {
      const addition = bytes && transaction.store.put(bytes, keyOf(path, id));
      const removals = replaces.filter((old) => old !== id).map((old) => transaction.store.delete(keyOf(path, old)));
      transaction.commit();
      await Promise.all([addition, ...removals]);
    };
    await Promise.all([transaction.done, send()]);
  }

  /**
   * Returns the versions of every file, newest first. Their bytes are left out for a file that `isKnown`.
   * @param {(path: string, ids: string[]) => boolean} isKnown
   * @returns {Promise<Map<string, { ids: string[], contents: Bytes[] }>>}
   */
  async read(isKnown) {
    const { store, done } = this.#begin("readonly");
    const readAll = async () => {
      const files = new Map();
      for (const [name, id] of /** @type {string[][]} */ (await store.getAllKeys())) {
        files.set(STORE + name, { ids: [id, ...(files.get(STORE + name)?.ids ?? [])], contents: [] });
      }
      const unknown = [...files].filter(([path, { ids }]) => !isKnown(path, ids));
      await Promise.all(unknown.map(async ([path, file]) => {
        file.contents = await Promise.all(file.ids.map((/** @type {string} */ id) => store.get(keyOf(path, id))));
      }));
      return files;
    };
    return (await Promise.all([readAll(), done]))[0];
  }
}

// A browser may drop the writes of a tab that is closing. So that tab also leaves each unfinished change
// as a note in localStorage, which is written at once. The next tab to look finishes the change.

/** Runs `use`, unless the browser refuses localStorage or it is full. @param {(storage: Storage) => void} use */
export function withLocalStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The database is the real store, and reports its own failures.
  }
}

/** @param {Change} change */
export function leaveNote({ path, id, bytes, replaces }) {
  const mostBytes = 3e6; // A larger file would not fit.
  if (bytes && bytes.length > mostBytes) return;
  withLocalStorage((storage) => storage.setItem(NOTE_PREFIX + path, JSON.stringify([id, replaces, bytes && toBase64(bytes)])));
}

/** @param {string} path */
export function removeNote(path) {
  withLocalStorage((storage) => storage.removeItem(NOTE_PREFIX + path));
}

export function readNotes() {
  /** @type {Change[]} */
  const changes = [];
  withLocalStorage((storage) => {
    for (const key of Object.keys(storage).filter((key) => key.startsWith(NOTE_PREFIX))) {
      const [id, replaces, text] = JSON.parse(storage.getItem(key) ?? "[]");
      if (id) changes.push({ path: key.slice(NOTE_PREFIX.length), id, replaces, bytes: text === null ? null : fromBase64(text) });
    }
  });
  return changes;
}
