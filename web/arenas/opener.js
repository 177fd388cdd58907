// Opens the files that the user drops on the page or chooses: arenas, sprites, sounds, hand-ins, code and zips.
import { ask } from "../dom.js";
import { openHandIns, usableName } from "../hand-ins.js";
import { OPENED } from "../link.js";
import { look } from "../shown.js";
import { MAX_ARCHIVE_MEGABYTES, isArchive, readArchive } from "../storage/archive.js";
import { sameBytes } from "../storage/merge.js";
import { fileName, folderOf, isMedia } from "../storage/paths.js";
import { importAll } from "../storage/transfer.js";
import { namesFile, stemOf } from "./library.js";

/** @typedef {import("./library.js").Media} Media */
/** @typedef {import("../storage/archive.js").Entries} Entries */
/** @typedef {ReturnType<typeof readArchive>} Archive */
/** A file that has been read. If that failed, it has a `fault` and only its first bytes. @typedef {{ path: string, bytes: Bytes, archive: Archive | null, fault?: unknown }} Given */

const MAX_MEDIA_MEGABYTES = 16;
const MAX_CODE_MEGABYTES = 1;
const MAX_REPLAY_MEGABYTES = 72;
const MAX_ARENAS_AT_ONCE = 500;
/** This much of a file is enough for the game to say what kind of file it is. */
const TELLING_BYTES = 4096;
/** The folder in which the game tries a file before the page accepts it. */
const TRIAL = "/trial";

/** An office program's document is a zip too, but it has another ending. @param {string} name */
function isZip(name) {
  return /\.zip$/i.test(name);
}

/** @param {string} name */
function isCode(name) {
  return /\.js$/i.test(name);
}

/** @param {string} name @param {number} size */
function checkSize(name, size) {
  const textLimit = isCode(name) ? MAX_CODE_MEGABYTES : MAX_REPLAY_MEGABYTES;
  const limit = isMedia(name) ? MAX_MEDIA_MEGABYTES : isZip(name) ? MAX_ARCHIVE_MEGABYTES : textLimit;
  if (size > limit * 2 ** 20) throw new Error(`${name} is larger than the limit of ${limit} MB.`);
}

/** @param {string} name @param {Bytes} bytes */
function unzip(name, bytes) {
  try {
    return readArchive(bytes);
  } catch (cause) {
    throw new Error(`${name} cannot be opened: ${Object(cause).message}. Nothing was changed.`, { cause });
  }
}

export class Opener {
  /**
   * @param {Game} game
   * @param {import("./library.js").Library} library
   * @param {import("../editor/editor.js").Editor} editor
   * @param {import("../code/panel.js").CodePanel} code
   * @param {(words: string) => void} tell
   */
  constructor(game, library, editor, code, tell) {
    this.game = game;
    this.library = library;
    this.editor = editor;
    this.code = code;
    this.tell = tell;
  }

  /**
   * Opens files that came together. It throws an Error for the user if one is wrong, unless they are a class's
   * hand-ins. Then a wrong file gets a row in the table, which says what is wrong with it.
   * @param {import("../hand-ins.js").GivenFile[]} files
   */
  async open(files) {
    /** @type {Given[]} */
    const given = [];
    for (const file of files) given.push(await this.#unpack(file));
    /** @type {[string, Bytes][]} */
    const all = given.flatMap(({ path, bytes, archive }) => (archive && isZip(path) ? [...archive.entries] : [[path, bytes]]));
    const hasExport = given.some(({ archive }) => archive?.isExport);
    if (all.length > 0 && !hasExport && (look(this.game).marking || all.some(([path, bytes]) => this.#isHandIn(path, bytes)))) {
      if (given.length === 1 && given[0]?.fault) throw given[0].fault;
      openHandIns(this.game, all);
      return;
    }
    for (const { fault } of given) if (fault) throw fault;
    /** @type {Entries} */
    const loose = new Map();
    for (const { path, bytes, archive } of given) {
      if (archive) this.#openZip(fileName(path), archive);
      else if (isCode(path)) this.code.openCode(fileName(path), new TextDecoder().decode(bytes));
      else loose.set(`/${usableName(path)}`, bytes);
    }
    if (loose.size > 0) await this.#openLoose(loose);
  }

  /** @param {import("../hand-ins.js").GivenFile} file @returns {Promise<Given>} */
  async #unpack(file) {
    const path = file.path ?? file.name;
    try {
      checkSize(file.name, file.size);
      const bytes = await this.#read(file);
      return { path, bytes, archive: isArchive(bytes) || isZip(path) ? unzip(file.name, bytes) : null };
    } catch (fault) {
      const start = await file.slice(0, TELLING_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
      return { path, bytes: new Uint8Array(start), archive: null, fault };
    }
  }

  /** Imports an export, and refuses any other file. @param {File} file */
  async import(file) {
    checkSize(file.name, file.size);
    const bytes = await this.#read(file);
    const archive = isArchive(bytes) ? unzip(file.name, bytes) : null;
    if (!archive?.isExport) throw new Error(`${file.name} is not a file that Export made. To open an arena or a replay, choose Open.`);
    this.tell(importAll(this.library, archive.entries));
  }

  /** @param {File} file */
  async #read(file) {
    const contents = await file.arrayBuffer().catch((cause) => {
      throw new Error(`${file.name} cannot be read. If it is a folder, open the files in it, or zip it.`, { cause });
    });
    return new Uint8Array(contents);
  }

  /** @param {string} name @param {Archive} archive */
  #openZip(name, { isExport, entries }) {
    if (isExport) this.tell(importAll(this.library, entries));
    else if (!this.#keepArenas(new Map([...entries].map(([path, contents]) => [`/${path}`, contents])))) {
      throw new Error(`${name} holds no arena or hand-in, and is not a file that Export made. Nothing was changed.`);
    }
  }

  /** @param {Entries} files */
  async #openLoose(files) {
    if (this.#keepArenas(files)) return;
    for (const [path, bytes] of files) {
      if (isMedia(path)) this.#checkMedia(fileName(path), bytes);
      else throw new Error(`${fileName(path)} is not an arena, a replay, a hand-in or an export. Nothing was changed.`);
    }
    // A sprite waits here for its arena.
    for (const [path, bytes] of files) this.game.FS.writeFile(OPENED + path, bytes);
    await this.#offerMedia(new Map([...files].map(([path, bytes]) => [fileName(path), bytes])));
  }

  /**
   * Puts files in a folder of their own, and returns what the game says about the first.
   * @param {"page_check" | "page_read_arena" | "page_is_hand_in"} question @param {[string, Bytes | string][]} files
   */
  #askGame(question, ...files) {
    this.game.FS.mkdirTree(TRIAL);
    for (const [name, contents] of files) this.game.FS.writeFile(`${TRIAL}/${name}`, contents);
    const answer = this.game.ccall(question, "string", ["string"], [`${TRIAL}/${files[0]?.[0]}`]);
    for (const [name] of files) this.game.FS.unlink(`${TRIAL}/${name}`);
    return answer;
  }

  /** Throws an Error for the user unless the game can load a sprite or a sound. @param {string} name @param {Bytes} bytes */
  #checkMedia(name, bytes) {
    const file = `trial${name.slice(name.lastIndexOf("."))}`;
    const arena = `${/\.(png|svg)$/i.test(name) ? "[player]\nsprite" : "[arena]\nmusic"} = ${file}\n`;
    const lines = this.#askGame("page_check", ["arena.ini", arena], [file, bytes]).split("\n");
    const mistake = lines.find((line) => line && !/^[\d:\s]*warning:/.test(line));
    if (mistake) throw new Error(`${name} cannot be used: ${mistake.split(`${file}: `).at(-1)}. Nothing was changed.`);
  }

  /** Whether a file is a replay or a quiz's hand-in, even a damaged one. @param {string} path @param {Bytes} bytes */
  #isHandIn(path, bytes) {
    return !isMedia(path) && this.#askGame("page_is_hand_in", ["file", bytes]) !== "";
  }

  /** Returns a file's text if it is an arena, even a broken one, and otherwise null. @param {string} path @param {Bytes} bytes */
  #arenaText(path, bytes) {
    if (isMedia(path)) return null;
    const text = this.#askGame("page_read_arena", ["file", bytes]);
    const sections = this.game.ccall("page_keys", "string").split("\n", 1).join().trim().replaceAll(" ", "|");
    return text && (/\.ini$/i.test(path) || new RegExp(`^\\s*\\[\\s*(${sections})\\b`, "im").test(text)) ? text : null;
  }

  /**
   * Makes each arena among the files one of the user's own, and opens the last. Returns false if there is none.
   * @param {Entries} files
   */
  #keepArenas(files) {
    const arenas = [...files].flatMap(([path, bytes]) => {
      const text = this.#arenaText(path, bytes);
      return text === null ? [] : [{ path, text }];
    });
    if (arenas.length > MAX_ARENAS_AT_ONCE) throw new Error(`That is more than the limit of ${MAX_ARENAS_AT_ONCE} arenas. Nothing was changed.`);
    const media = [...files].filter(([path]) => isMedia(path));
    for (const [path, bytes] of media) checkSize(fileName(path), bytes.length);

    const kept = arenas.map(({ path, text }) => {
      // An arena gets the files that came beside it, and those that it names and that were opened earlier.
      const beside = media.filter(([file]) => folderOf(file) === folderOf(path) && (arenas.length === 1 || namesFile(text, fileName(file))));
      const own = new Map(beside.map(([file, bytes]) => [usableName(file), bytes]));
      return this.library.keep(stemOf(path), text, new Map([...this.editor.waitingMedia(text, [...own.keys()]), ...own]));
    });
    const last = kept.at(-1);
    if (last) this.editor.playOrEdit(last);
    if (kept.length > 1) this.tell(`${kept.length} arenas are now under Files, and in More → Your arenas.`);
    return kept.length > 0;
  }

  /** Sprites and sounds that come alone go to the arena in the editor. They replace none of its files without asking. @param {Media} media */
  async #offerMedia(media) {
    if (!this.editor.isOpen) {
      this.tell("That is a picture or a sound. Now open the arena that uses it. To add it to an arena here, choose Edit, and open it again.");
      return;
    }
    const path = this.editor.makeOwn();
    const clashes = [...this.library.media(path)].filter(([name, bytes]) =>
      [...media].some(([other, contents]) => other.toLowerCase() === name.toLowerCase() && !sameBytes(bytes, contents)),
    );
    const question = `Replace ${clashes.map(([name]) => name).join(", ")} in ${this.library.title(path)}?`;
    if (clashes.length === 0 || (await ask(question, "Replace")) !== null) this.editor.changeMedia(media);
  }
}
