// The game's files are in memory. This keeps its stored ones and the browser's storage alike.

const STORE = "/libsdl/shortarc"; // where SDL puts a user's files
const KEY_PREFIX = "shortarc:";
const MILLISECONDS_BETWEEN_TRIES = 2000;

class Store {
  /** The stamp of each file, as it was last saved or loaded. @type {Map<string, string>} */
  #stamps = new Map();
  /** What storage then held, for all but replays, which no other tab changes. @type {Map<string, string>} */
  #texts = new Map();
  /** The files that storage would not take, and the stamp that each then had. @type {Map<string, string>} */
  #refused = new Map();
  #nextTry = 0; // for those; in milliseconds
  #hasComplained = false;

  /**
   * @param {Files} files
   * @param {(words: string) => void} tell
   */
  constructor(files, tell) {
    this.files = files;
    this.tell = tell;
    files.mkdirTree(`${STORE}/arenas`);
    files.mkdirTree(`${STORE}/replays`);
  }

  /** Saves what has changed here, and then loads what another tab has changed. */
  synchronise() {
    try {
      this.#save();
      this.#load();
    } catch {
      this.#complain();
    }
  }

  #complain() {
    if (this.#hasComplained) return;
    this.tell("This browser refuses storage, or it is full. You can play, but settings and scores may be gone after a reload.");
    this.#hasComplained = true;
  }

  /** @param {string} folder @returns {string[]} */
  #list(folder) {
    return this.files
      .readdir(folder)
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.#list(path) : [path]));
  }

  /** @param {string} path */
  #stamp(path) {
    const { ino, size, mtime } = this.files.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  /** @param {string} path @param {string} text */
  #note(path, text) {
    this.#stamps.set(path, this.#stamp(path));
    if (!isReplay(path)) this.#texts.set(path, text);
  }

  #save() {
    const paths = this.#list(STORE);
    for (const path of this.#stamps.keys()) {
      if (paths.includes(path)) continue;
      localStorage.removeItem(KEY_PREFIX + path.slice(STORE.length));
      this.#stamps.delete(path);
    }
    if (performance.now() >= this.#nextTry) this.#refused.clear();
    // If room is short, the replays go without.
    for (const path of paths.sort((a, b) => Number(isReplay(a)) - Number(isReplay(b)))) {
      if (![this.#stamps.get(path), this.#refused.get(path)].includes(this.#stamp(path))) this.#saveFile(path);
    }
  }

  /** @param {string} path */
  #saveFile(path) {
    const bytes = this.files.readFile(path);
    const text = isMedia(path) ? toBase64(bytes) : new TextDecoder().decode(bytes);
    try {
      localStorage.setItem(KEY_PREFIX + path.slice(STORE.length), text);
      this.#note(path, text);
      this.#refused.delete(path);
    } catch {
      if (this.#refused.size === 0) this.#nextTry = performance.now() + MILLISECONDS_BETWEEN_TRIES;
      this.#refused.set(path, this.#stamp(path));
      this.#complain();
    }
  }

  #load() {
    for (const key of Object.keys(localStorage)) {
      const path = STORE + key.slice(KEY_PREFIX.length);
      const isOurs = /^shortarc:(\/arenas|\/replays)?\/[^./][^/]*$/.test(key);
      if (!isOurs || (isReplay(path) && this.#stamps.has(path))) continue;
      const text = localStorage.getItem(key) ?? "";
      if (this.#texts.get(path) === text || this.#refused.has(path)) continue;
      this.files.writeFile(path, isMedia(path) ? fromBase64(text) : text);
      this.#note(path, text);
    }
  }
}

/** @param {string} path */
function isReplay(path) {
  return path.startsWith(`${STORE}/replays/`);
}

/** Whether it is a sprite or a sound, and so not text. @param {string} path */
function isMedia(path) {
  return /\.(png|svg|wav|ogg|oga|mp3)$/i.test(path);
}
