// The user's own arenas. Each has a folder under ARENAS, which holds its text and its sprites and sounds.
// An arena is known by the path of its text, such as ARENAS/my-duel/my-duel.ini. That path never changes,
// because progress and the browser's history refer to it. The name that the user sees is the `title` key.
import { sameBytes } from "../storage/merge.js";
import { ARENAS, UNDO, fileName, folderOf, isMedia, isOwnArena } from "../storage/paths.js";

/** Sprites and sounds, by their file names. @typedef {Map<string, Bytes>} Media */

const MAX_STEM_LENGTH = 40;
const TITLE_LINE = /^\s*title\s*[=:]\s*(?:"([^"]*)"|“([^”]*)”|([^;#]*))/i;

/** Turns any text into a name that is safe for a file on every system. @param {string} text */
export function safeName(text) {
  const letters = [...text.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-").replace(/^[_-]+/, "")];
  return letters.slice(0, MAX_STEM_LENGTH).join("").replace(/-+$/, "") || "arena";
}

/** Returns a file's name without its folder and its ending. @param {string} path */
export function stemOf(path) {
  return fileName(path).replace(/\.[^.]*$/, "");
}

/** Whether an arena's text names a sprite or a sound. As in the game, letter case is ignored. @param {string} text @param {string} name */
export function namesFile(text, name) {
  const pattern = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`[=:][ \\t"“„'‘]*${pattern}(?![\\w.])`, "i").test(text);
}

/** Finds the [arena] line and its title, as indices of lines. Either is -1 if it is missing. @param {string[]} lines */
function findTitle(lines) {
  const section = lines.findIndex((line) => /^\s*\[\s*arena\s*\]/i.test(line));
  const next = lines.findIndex((line, i) => i > section && (TITLE_LINE.test(line) || /^\s*\[/.test(line)));
  return { section, title: section >= 0 && TITLE_LINE.test(lines[next] ?? "") ? next : -1 };
}

/** Returns the title that an arena's text gives, or "" if it gives none. @param {string} text */
function titleIn(text) {
  const lines = text.split("\n");
  return TITLE_LINE.exec(lines[findTitle(lines).title] ?? "")?.slice(1).join("").trim() ?? "";
}

/** @param {string} path an arena */
function undoPath(path) {
  return `${UNDO}/${fileName(folderOf(path))}.json`;
}

export class Library {
  /** Is called after an arena or one of its files has been added, renamed or removed. */
  onChange = () => {};

  /** @param {import("../storage/store.js").Store} store */
  constructor(store) {
    this.store = store;
  }

  /** Returns the path of each arena, in the order of their titles. */
  list() {
    const titled = this.#paths().map((path) => ({ path, title: this.title(path) }));
    return titled.sort((a, b) => a.title.localeCompare(b.title) || a.path.localeCompare(b.path)).map(({ path }) => path);
  }

  #paths() {
    return this.store.list(ARENAS).filter(isOwnArena);
  }

  /** Returns an arena's text, or null if there is no such arena. @param {string} path */
  text(path) {
    const bytes = isOwnArena(path) ? this.store.read(path) : null;
    return bytes && new TextDecoder().decode(bytes);
  }

  /** It is read here, and not by the game, so that a broken arena has one too. @param {string} path */
  title(path) {
    return titleIn(this.text(path) ?? "") || stemOf(path);
  }

  /** Returns an arena that has the same title as this text, unless one has the very same text. @param {string} text */
  otherVersion(text) {
    if (!titleIn(text) || this.find(text, new Map())) return undefined;
    return this.list().find((path) => this.title(path) === titleIn(text));
  }

  /** Returns a label for each arena, in the order of `list`. It is the title, with the file's name if another arena has that title too. */
  labels() {
    const titled = this.list().map((path) => ({ path, title: this.title(path) }));
    const isShared = (/** @type {string} */ title) => titled.filter((other) => other.title === title).length > 1;
    return titled.map(({ path, title }) => ({ path, label: isShared(title) ? `${title} (${stemOf(path)})` : title }));
  }

  /** Returns the undo history that was saved with an arena, or null if there is none. @param {string} path */
  undoHistory(path) {
    const bytes = isOwnArena(path) ? this.store.read(undoPath(path)) : null;
    return bytes && new TextDecoder().decode(bytes);
  }

  /** Stores an edited text, and the undo history that leads back from it. @param {string} path @param {string} text @param {string} history */
  saveEdit(path, text, history) {
    this.store.write(undoPath(path), history);
    this.store.write(path, text);
  }

  /** Returns the names of the sprites and sounds that lie beside a file. @param {string} path */
  mediaNames(path) {
    const { files } = this.store;
    return files.analyzePath(folderOf(path)).exists ? files.readdir(folderOf(path)).filter(isMedia).sort() : [];
  }

  /** @param {string} path @param {string[]} names @returns {Media} */
  media(path, names = this.mediaNames(path)) {
    return new Map(names.map((name) => [name, this.store.files.readFile(`${folderOf(path)}/${name}`)]));
  }

  /** Returns the arena that has this text and these files, if there is one. @param {string} text @param {Media} media */
  find(text, media) {
    const has = (/** @type {string} */ path) =>
      [...media].every(([name, bytes]) => {
        const present = this.store.read(`${folderOf(path)}/${name}`);
        return present && sameBytes(present, bytes);
      });
    return this.#paths().find((path) => this.text(path) === text && has(path));
  }

  /**
   * Makes a new arena, and returns its path. If the name is taken, a number is added to it.
   * @param {string} name @param {string} text @param {Media} media
   */
  add(name, text, media) {
    const taken = new Set(this.store.list(ARENAS).map(folderOf));
    const folderFor = (/** @type {string} */ stem) => `${ARENAS}/${stem.toLowerCase()}`;
    let stem = safeName(name);
    for (let number = 2; taken.has(folderFor(stem)); number++) stem = `${safeName(name)}-${number}`;
    const path = `${folderFor(stem)}/${stem}.ini`;
    this.store.write(path, text);
    this.putMedia(path, media);
    return path;
  }

  /** Like `add`, but if the same arena is already here, it returns that. @param {string} name @param {string} text @param {Media} media */
  keep(name, text, media) {
    return this.find(text, media) ?? this.add(name, text, media);
  }

  /** Adds files to an arena, replacing any of the same names. A file whose bytes are null is removed. @param {string} path @param {Map<string, Bytes | null>} media */
  putMedia(path, media) {
    for (const [name, bytes] of media) {
      const others = this.mediaNames(path).filter((other) => other !== name && other.toLowerCase() === name.toLowerCase());
      for (const other of others) this.store.write(`${folderOf(path)}/${other}`, null);
      this.store.write(`${folderOf(path)}/${name}`, bytes);
    }
    this.onChange();
  }

  /** @param {string} path @param {string} title */
  rename(path, title) {
    const lines = this.text(path)?.split("\n");
    const plain = title.replace(/\p{Cc}/gu, " ").trim();
    if (!lines || !plain) return;
    // Quotes keep a ; or a # from starting a comment.
    const quoted = plain.includes('"') ? `“${plain.replaceAll("”", '"')}”` : `"${plain}"`;
    const line = `title = ${/[;#"“„]|^['‘]/.test(plain) ? quoted : plain}`;
    const found = findTitle(lines);
    if (found.title >= 0) lines[found.title] = line;
    else if (found.section >= 0) lines.splice(found.section + 1, 0, line);
    else lines.unshift("[arena]", line, "");
    this.store.write(path, lines.join("\n"));
    this.onChange();
  }

  /** @param {string} path */
  remove(path) {
    this.store.write(path, null);
    this.store.write(undoPath(path), null);
    this.putMedia(path, new Map(this.mediaNames(path).map((name) => [name, null])));
  }

  /** Keeps the text that lost when two tabs changed one arena at the same moment. @param {string} path @param {Bytes} bytes */
  keepRival(path, bytes) {
    if (!isOwnArena(path)) return;
    this.keep(`${stemOf(path)}-other-tab`, new TextDecoder().decode(bytes), this.media(path));
    this.store.tell(`Two tabs changed ${this.title(path)} at the same moment. Both versions are kept, under Files.`);
  }
}
