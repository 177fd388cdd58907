// Keeps the game's stored files in the browser, and keeps all tabs alike.
//
// The game reads and writes ordinary files, which Emscripten holds in memory. A Store watches those under
// STORE, and writes each change to the database as soon as the running script returns. It then tells the
// other tabs, which load the change into their own memory. Call `open` before the game starts.
import { Database, leaveNote, newId, readNotes, removeNote } from "./database.js";
import { merge } from "./merge.js";
import { ARENAS, REPLAYS, STORE, describeFile, fileName, folderOf, isCode, isOwnArena, isReplay, isStored } from "./paths.js";

/** @typedef {import("./database.js").Change} Change */

/** The flags O_WRONLY and O_RDWR of an open file. */
const OPEN_FOR_WRITING = 3;
const MILLISECONDS_BETWEEN_TRIES = 3000;
/** A browser takes a moment to count deleted files as free room. */
const MILLISECONDS_TO_FREE_ROOM = 100;

export class Store {
  #database = new Database();
  #channel = new BroadcastChannel("shortarc");
  /** The version of each file that is in memory. @type {Map<string, string>} */
  #ids = new Map();
  /** The files that have been written to since the last `save`. @type {Set<string>} */
  #touched = new Set();
  /** The last change to each file, until the database has it. @type {Map<string, Change>} */
  #unsaved = new Map();
  /** The files whose last write failed. @type {Set<string>} */
  #refused = new Set();
  /** The files that the user has been told are not saved. @type {Set<string>} */
  #reported = new Set();
  /** The writes that are under way. @type {Set<Promise<unknown>>} */
  #writes = new Set();
  /** A chore is a load, or an attempt to make room. Chores are chained on this promise, so that only one runs at a time. */
  #chores = Promise.resolve();
  /** Whether the database has been read. If it never was, the user has been told that nothing is saved. */
  #hasWorked = false;
  #isWatching = true;
  #isLeaving = false;
  #hasAskedToPersist = false;

  /** Is called after files have come from another tab. */
  onLoad = () => {};
  /** Is given the version of a file that lost to another tab's, if the two cannot be merged. @type {(path: string, bytes: Bytes) => void} */
  onConflict = () => {};

  /**
   * @param {Files} files
   * @param {(words: string) => void} tell shows a message to the user
   */
  constructor(files, tell) {
    this.files = files;
    this.tell = tell;
    files.mkdirTree(ARENAS);
    files.mkdirTree(REPLAYS);
    this.#watchFiles();
  }

  /** Loads the stored files. If the browser refuses, it says so, and the files live only as long as the tab. */
  async open() {
    try {
      await this.#database.open();
      await this.#load();
    } catch {
      this.tell("This browser refuses storage to the page, as some do in a private window. You can play, but scores, " +
        "settings and arenas will be gone when you close or reload the tab. To keep them, choose Files, then Export.");
      return;
    }
    const load = () => this.#doChore(() => this.#load());
    this.#channel.addEventListener("message", load);
    addEventListener("storage", load); // A tab that was closing has left a note.
    document.addEventListener("visibilitychange", () => document.hidden || load()); // A sleeping tab misses messages.
    addEventListener("pageshow", ({ persisted }) => {
      this.#isLeaving = false;
      if (persisted) load();
    });
    addEventListener("pagehide", () => {
      this.#isLeaving = true;
      this.#leaveNotes();
    });
    // A busy browser may end the page before its pagehide event, but it waits for this one. Phones send only pagehide.
    addEventListener("beforeunload", (event) => {
      this.#leaveNotes();
      if (this.#refusedWork().length > 0) event.preventDefault();
    });
    setInterval(() => this.#refused.size > 0 && this.#doChore(() => this.#tryAgain()), MILLISECONDS_BETWEEN_TRIES);
  }

  #leaveNotes() {
    this.save();
    this.#unsaved.forEach(leaveNote);
  }

  /** Lists the stored files under a folder, at any depth. @returns {string[]} */
  list(folder = STORE) {
    const paths = this.files.readdir(folder).map((name) => `${folder}/${name}`).filter(isStored);
    return paths.flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.list(path) : [path]));
  }

  /** Returns a file's bytes, or null if there is no such file. @param {string} path */
  read(path) {
    return this.#isFile(path) ? this.files.readFile(path) : null;
  }

  /** @param {string} path */
  #isFile(path) {
    return this.files.analyzePath(path).exists && !this.files.isDir(this.files.stat(path).mode);
  }

  /** Writes a file and any folders that it needs. With null, it deletes the file. @param {string} path @param {Bytes | string | null} contents */
  write(path, contents) {
    if (contents === null) {
      if (this.files.analyzePath(path).exists) this.files.unlink(path);
      return;
    }
    this.files.mkdirTree(folderOf(path));
    this.files.writeFile(path, contents);
  }

  /** Starts to write every file that has changed. This happens by itself after each change. */
  save() {
    const paths = [...this.#touched];
    this.#touched.clear();
    for (const path of paths) {
      const bytes = this.read(path);
      if (bytes || this.#ids.has(path)) this.#send({ path, bytes, id: newId(), replaces: this.#earlierIds(path) });
    }
  }

  /** Waits for the writes under way, and returns whether the database has every change. */
  async saved() {
    this.save();
    await Promise.all(this.#writes);
    await this.#chores;
    return this.#unsaved.size === 0;
  }

  /** Loads what other tabs have stored, without waiting for them to say so. */
  async refresh() {
    this.#doChore(() => this.#load());
    await this.#chores;
  }

  /** Emscripten's file system has no events, so its functions that change a file are wrapped. */
  #watchFiles() {
    const { files } = this;
    const { close, rename, unlink } = files;
    const touch = (/** @type {string[]} */ ...paths) => {
      if (!this.#isWatching) return;
      for (const path of paths.map((path) => path.replace(/\/+/g, "/")).filter(isStored)) this.#touched.add(path);
      if (this.#isLeaving) this.save(); // A tab that is closing may run nothing later.
      else queueMicrotask(() => this.save());
    };
    files.close = (stream) => (stream.flags & OPEN_FOR_WRITING && touch(stream.path), close(stream));
    files.rename = (from, to) => {
      // Emscripten's rename only hides a file that it replaces, which then comes back when the new one is deleted.
      if (from !== to && files.analyzePath(from).exists && this.#isFile(to)) unlink(to);
      rename(from, to);
      touch(from, to);
    };
    files.unlink = (path) => (unlink(path), touch(path));
  }

  /** Changes a file in memory only. @param {string} path @param {Bytes | null} bytes @param {string} id */
  #take(path, bytes, id) {
    this.#isWatching = false;
    try {
      this.write(path, bytes);
    } finally {
      this.#isWatching = true;
    }
    if (bytes) this.#ids.set(path, id);
    else this.#ids.delete(path);
  }

  /** Returns every version of a file that this tab has seen and that the database may still hold. @param {string} path */
  #earlierIds(path) {
    const id = this.#ids.get(path);
    return [...(this.#unsaved.get(path)?.replaces ?? []), ...(id ? [id] : [])];
  }

  /** @param {() => Promise<void>} chore */
  #doChore(chore) {
    // If the database cannot be read just now, the files in memory stay as they are. Failed writes are reported.
    this.#chores = this.#chores.then(chore).catch(() => {});
  }

  // ---- Writing ----

  /** @param {Change} change */
  #send(change) {
    const { path, id, bytes } = change;
    if (bytes) this.#ids.set(path, id);
    else this.#ids.delete(path);
    this.#unsaved.set(path, change);
    const wasRefused = this.#refused.has(path);
    const write = this.#store(change).then((stored) => {
      this.#writes.delete(write);
      if (!stored && !wasRefused) this.#doChore(() => this.#makeRoom());
    });
    this.#writes.add(write);
    if (this.#isLeaving) leaveNote(change);
  }

  /** Returns whether the database took the change. @param {Change} change */
  async #store(change) {
    const { path } = change;
    const stored = await this.#database.write(change).then(() => true, () => false);
    if (stored) this.#channel.postMessage(path);
    if (this.#unsaved.get(path) !== change) return stored;
    if (!stored) {
      this.#refused.add(path);
      return false;
    }
    this.#unsaved.delete(path);
    this.#refused.delete(path);
    if (this.#reported.delete(path) && this.#reported.size === 0) this.tell("The browser's storage works again, and everything is saved.");
    removeNote(path);
    if (isOwnArena(path) || isCode(path) || fileName(path) === "scores.ini") this.#askToPersist();
    return true;
  }

  /** A browser may clear a site's data unless it is asked not to. Some ask the user, so this waits until there is something to lose. */
  #askToPersist() {
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** Returns the refused changes that are not to replays, smallest first. */
  #refusedWork() {
    const changes = [...this.#unsaved.values()].filter(({ path }) => this.#refused.has(path) && !isReplay(path));
    return changes.sort((a, b) => (a.bytes?.length ?? 0) - (b.bytes?.length ?? 0));
  }

  /** @param {Change[]} changes */
  async #storeEach(changes) {
    for (const change of changes) if (this.#unsaved.get(change.path) === change) await this.#store(change);
  }

  async #tryAgain() {
    await this.#database.open();
    await this.#storeEach(this.#refusedWork());
    await this.#storeEach([...this.#unsaved.values()].filter(({ path }) => this.#refused.has(path) && isReplay(path)));
  }

  /**
   * Takes replays out of the database, twice as many each time, until the other files fit. If a file is
   * too large even then, the replays have been taken out for nothing, and are put back.
   */
  async #makeRoom() {
    await Promise.all(this.#writes);
    // Recent games go before the replays of scores, and old ones before new. Their names sort that way.
    const replays = [...this.#ids.keys()].filter((path) => isReplay(path) && !this.#unsaved.has(path)).sort();
    const needsRoom = () => this.#database.isOpen && this.#refusedWork().some(({ path }) => !this.#reported.has(path));
    let count = 0;
    while (needsRoom() && count < replays.length) {
      for (const path of replays.slice(count, 2 * count + 1)) {
        await this.#database.write({ path, id: "", bytes: null, replaces: this.#earlierIds(path) }).catch(() => {});
      }
      count = Math.min(2 * count + 1, replays.length);
      await new Promise((done) => setTimeout(done, MILLISECONDS_TO_FREE_ROOM));
      await this.#storeEach(this.#refusedWork());
    }
    const wasInVain = needsRoom();
    for (const path of replays.slice(0, count)) {
      if (wasInVain) await this.#putBack(path);
      else this.write(path, null);
    }
    this.#report(wasInVain ? 0 : count);
  }

  /** @param {string} path */
  async #putBack(path) {
    if (this.#unsaved.has(path)) return; // The game has changed it since.
    const change = { path, id: this.#ids.get(path) ?? newId(), bytes: this.read(path), replaces: [] };
    this.#unsaved.set(path, change);
    await this.#store(change);
  }

  /** @param {number} removed the number of replays that gave way */
  #report(removed) {
    const isNews = [...this.#refused].some((path) => !this.#reported.has(path));
    this.#reported = new Set(this.#refused);
    const names = [...new Set([...this.#refused].map(describeFile))];
    if (isNews && this.#hasWorked) {
      this.tell(`The browser's storage is full or has failed. Not saved: ${names.slice(0, 8).join(", ")}${names.length > 8 ? " and more" : ""}. ` +
        "The page keeps trying while this tab is open. Under Files, you can export everything, or delete an arena to make room.");
    } else if (removed > 0) {
      this.tell(`The browser's storage was full, so ${removed > 1 ? `${removed} old replays were` : "an old replay was"} removed. Everything else is saved.`);
    }
  }

  // ---- Loading ----

  /** Brings into memory what other tabs have changed. A file that this tab is changing is looked at again once it is saved. */
  async #load() {
    const before = new Map(this.#ids);
    const busy = new Set(this.#unsaved.keys());
    const isOurs = (/** @type {string} */ path) =>
      busy.has(path) || this.#touched.has(path) || this.#unsaved.has(path) || this.#ids.get(path) !== before.get(path);
    const stored = await this.#database.read((path, ids) => busy.has(path) || ids.join() === before.get(path));
    this.#hasWorked = true;
    const mustReturn = [...busy, ...stored.keys()].some((path) => isOurs(path) && !this.#refused.has(path));

    for (const path of before.keys()) if (!stored.has(path) && !isOurs(path)) this.#take(path, null, "");
    const changed = [...stored].filter(([path, { contents }]) => contents.length > 0 && !isOurs(path));
    for (const [path, { ids, contents }] of changed) this.#take(path, contents[0] ?? null, ids[0] ?? "");
    for (const [path, { ids, contents }] of changed) if (ids.length > 1) this.#resolve(path, ids, contents);
    for (const note of readNotes()) if (!this.#unsaved.has(note.path)) this.#finish(note, stored.get(note.path)?.ids ?? []);
    if (mustReturn) Promise.all(this.#writes).then(() => this.#doChore(() => this.#load()));
    this.onLoad();
  }

  /**
   * Replaces several versions of a file with one. Two tabs that do this at once write the same record.
   * @param {string} path
   * @param {string[]} ids newest first
   * @param {Bytes[]} contents
   */
  #resolve(path, ids, contents) {
    const bytes = contents.reduce((newer, older) => merge(path, newer, older) ?? (this.onConflict(path, older), newer));
    this.#adopt({ path, bytes, id: `${ids[0]}+`, replaces: ids });
  }

  /** Makes the change in a closed tab's note, unless that tab's own write got through. @param {Change} note @param {string[]} ids the stored versions */
  #finish(note, ids) {
    if (ids.length === 0 || ids.some((id) => note.replaces.includes(id))) this.#adopt(note);
    else removeNote(note.path);
  }

  /** @param {Change} change */
  #adopt(change) {
    this.#take(change.path, change.bytes, change.id);
    this.#send(change);
  }
}
