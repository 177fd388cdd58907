// The panel that shows an arena's text beside the game. The game starts again after each change.
//
// The panel follows the game, and holds whatever arena is being played. Only the user's own arenas are
// changed in place. The first change to any other makes a copy of it in the Library. Every change is
// stored at once, whether or not the arena still works, and so is the undo history.
import { remember } from "../address.js";
import { namesFile, stemOf } from "../arenas/library.js";
import { ask, element, makeButton } from "../dom.js";
import { OPENED } from "../link.js";
import { canvas } from "../screen.js";
import { BUILT_IN_ARENAS, isOwnArena } from "../storage/paths.js";
import { downloadArena, downloadOwnArena } from "../storage/transfer.js";
import { reword } from "../wording.js";
import { arenaLanguage, readKeyTable } from "./language.js";
import { Sheet } from "./sheet.js";

/** @typedef {import("./sheet.js").Mistake} Mistake */

/** The text is checked once the typing has stopped for this long. */
const MILLISECONDS_OF_QUIET = 350;
/** The path that stands for an arena that came inside a replay, and so has no file. */
const IN_A_REPLAY = "/replay/replay.ini";

export class Editor {
  #panel = element("editor", HTMLElement);
  #sheet;
  /** The arena that the game showed at the last look. Its text is null if it is built in. @type {{ path: string, text: string | null }} */
  #played = { path: "", text: null };
  /** The text as it was loaded, before any change. */
  #original = "";
  /** Whether the panel holds an arena that was asked for, and not the one that the game shows. */
  #isChosen = false;
  /** @type {Mistake[]} */
  #mistakes = [];
  #timer = 0;
  /** @type {ReturnType<typeof readKeyTable> | null} */
  #keyTable = null;
  /** The arena in the panel, or "" if there has been none. */
  path = "";
  /** Is called when the panel opens. */
  onOpen = () => {};

  /** @param {Game} game @param {import("../arenas/library.js").Library} library */
  constructor(game, library) {
    this.game = game;
    this.library = library;
    const language = arenaLanguage({
      table: () => (this.#keyTable ??= readKeyTable(game.ccall("page_keys", "string"))),
      mediaNames: () => library.mediaNames(this.path),
      builtInNames: () => game.FS.readdir(BUILT_IN_ARENAS).filter((name) => name.endsWith(".ini")).map(stemOf),
      builtInText: (name) => new TextDecoder().decode(library.store.read(`${BUILT_IN_ARENAS}/${name}.ini`) ?? undefined),
    });
    this.#sheet = new Sheet(element("sheet", HTMLElement), language, {
      label: "The arena's text",
      edited: () => this.#save(),
      download: () => this.#download(),
    });
    const onClick = (/** @type {string} */ id, /** @type {() => void} */ action) => element(id, HTMLButtonElement).addEventListener("click", action);
    for (const command of /** @type {const} */ (["undo", "redo", "find"])) onClick(command, () => this.#sheet.run(command));
    onClick("download", () => this.#download());
    onClick("close", () => this.close());
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  get isBroken() {
    return this.isOpen && this.#mistakes.some(({ isWarning }) => !isWarning);
  }

  /** Whether the arena in the panel is one of the user's own, and has not been deleted. */
  get #isKept() {
    return this.library.text(this.path) !== null;
  }

  /** Opens the panel on the arena that it holds. If that has a mistake, the cursor goes there. */
  open() {
    // Another tab may have edited the arena while this panel was closed, and its changes must be undoable here.
    if (!this.isOpen && this.#isKept) this.#sheet.load(this.library.text(this.path) ?? "", this.library.undoHistory(this.path));
    this.onOpen();
    this.#panel.hidden = false;
    this.refresh();
    this.#check();
    this.#remember();
    if (this.isBroken) this.#sheet.goTo(this.#mistakes[0]?.line ?? 1);
  }

  close() {
    this.#panel.hidden = true;
    this.#remember();
    if (this.#isChosen && this.#played.path && this.#played.path !== this.path) this.#load(this.#played.path, this.#played.text);
    canvas.focus();
  }

  /** Opens the panel on one of the user's arenas. @param {string} path */
  show(path) {
    if (path !== this.path) this.#load(path, null);
    this.#isChosen = true;
    this.open();
  }

  /** Like `show`, but the game plays the arena too, if it can. @param {string} path */
  edit(path) {
    this.show(path);
    this.#playIfMended();
  }

  /** Plays one of the user's arenas, or opens the panel at its mistake. @param {string} path */
  playOrEdit(path) {
    if (this.canPlay(path)) this.#play(path);
    else this.show(path);
  }

  /** @param {string} path */
  canPlay(path) {
    return this.#mistakesIn(path).every(({ isWarning }) => isWarning);
  }

  /** Takes up the arena that the game shows, if that has become another. Call it at each look. @param {Shown} shown */
  follow({ path, text }) {
    const played = { path: path || (text === null ? "" : IN_A_REPLAY), text };
    const isSame = played.path === this.#played.path && (isOwnArena(path) || text === this.#played.text);
    this.#played = played;
    this.#remember();
    if (isSame || !played.path || (played.path === this.path && this.#isKept)) return;
    this.#load(played.path, text);
    if (this.isOpen) this.#check();
  }

  /** Takes in any change that another tab, or the Files dialog, has made to the arena. */
  refresh() {
    if (!this.isOpen) return;
    const text = this.library.text(this.path);
    if (text !== null && this.#sheet.takeIn(text)) this.#whenQuiet(() => this.#check());
    this.#showFiles();
  }

  /** Makes the arena in the panel one of the user's own, if it is not yet, and returns its path. */
  makeOwn() {
    if (this.#isKept) return this.path;
    const media = this.#originalMedia();
    // A link to one of the user's own arenas may have been opened again, from a bookmark for example.
    const same = this.path.startsWith(`${OPENED}/`) ? this.library.find(this.#original, media) : undefined;
    const { text } = this.#sheet;
    if (same) this.library.store.write(same, text);
    const name = isOwnArena(this.path) ? stemOf(this.path) : `my-${stemOf(this.path)}`;
    this.path = same ?? this.library.add(name, text, media);
    this.#remember();
    this.#showFiles();
    return this.path;
  }

  /** Adds files to the arena, or removes those whose bytes are null. @param {Map<string, Bytes | null>} media */
  changeMedia(media) {
    this.library.putMedia(this.makeOwn(), media);
    for (const name of media.keys()) this.library.store.write(`${OPENED}/${name}`, null);
    this.#save(); // The game loads an arena again when its text is written.
  }

  /** Returns the sprites and sounds that came with an arena that is not the user's own, such as an example. */
  #originalMedia() {
    return this.library.media(this.path, this.library.mediaNames(this.path).filter((name) => namesFile(this.#original, name)));
  }

  /**
   * Returns the sprites and sounds that a text names, among those that were linked or opened without an arena.
   * @param {string} text @param {string[]} present the names to leave out
   */
  waitingMedia(text, present) {
    const isMissing = (/** @type {string} */ name) => !present.some((other) => other.toLowerCase() === name.toLowerCase());
    return this.library.media(`${OPENED}/`, this.library.mediaNames(`${OPENED}/`).filter((name) => isMissing(name) && namesFile(text, name)));
  }

  /** @param {string} path @param {string | null} text to use if the arena is not the user's own; null reads its file */
  #load(path, text) {
    clearTimeout(this.#timer);
    this.path = path;
    this.#isChosen = false;
    this.#original = this.library.text(path) ?? text ?? new TextDecoder().decode(this.game.FS.readFile(path));
    this.#sheet.load(this.#original, this.library.undoHistory(path));
    this.#remember();
    this.#showFiles();
  }

  /** The browser's history entry notes what is being edited, so that a reload can open it again, unless the game has left it. */
  #remember() {
    const editing = this.isOpen && this.#isKept && (this.isBroken || this.#played.path) ? this.path : undefined;
    if (editing !== history.state?.editing) remember({ editing });
  }

  #save() {
    this.library.saveEdit(this.makeOwn(), this.#sheet.text, this.#sheet.undoHistory);
    this.#whenQuiet(() => {
      const media = this.waitingMedia(this.#sheet.text, this.library.mediaNames(this.path));
      if (media.size > 0 && this.#isKept) this.changeMedia(media);
      this.#check();
      this.#playIfMended();
    });
  }

  /** @param {() => void} action */
  #whenQuiet(action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, MILLISECONDS_OF_QUIET);
  }

  /** Starts the arena, unless it has a mistake. If the game already plays it, the game notices each change by itself. */
  #playIfMended() {
    if (this.isOpen && this.#isKept && !this.isBroken && this.#played.path !== this.path) this.#play(this.path);
  }

  /** @param {string} path */
  #play(path) {
    this.game.ccall("page_open", null, ["string"], [path]);
  }

  /** @param {string} path @returns {Mistake[]} */
  #mistakesIn(path) {
    const lines = this.game.ccall("page_check", "string", ["string"], [path]).split("\n").filter(Boolean);
    return lines.map((text) => {
      const [, line = "0", words = ""] = /^(?:(\d+):)?\s*(.*)/s.exec(text) ?? [];
      return { line: Number(line), isWarning: words.startsWith("warning:"), words: reword(words) };
    });
  }

  #check() {
    this.#mistakes = this.library.store.read(this.path) ? this.#mistakesIn(this.path) : [];
    this.#sheet.mark(this.#mistakes, element("mistakes", HTMLElement));
  }

  #showFiles() {
    const name = `${stemOf(this.path)}.ini`;
    const notKept = isOwnArena(this.path) ? "was deleted; a change keeps it again" : "is copied when you change it";
    element("file", HTMLElement).textContent = this.#isKept ? `${name}, in Your arenas` : `${name} ${notKept}`;
    const remove = async (/** @type {string} */ file) => {
      if ((await ask(`Remove ${file} from this arena?`, "Remove")) !== null) this.changeMedia(new Map([[file, null]]));
    };
    const files = this.#isKept ? this.library.mediaNames(this.path) : [];
    element("media", HTMLElement).replaceChildren(...files.map((file) => makeButton(`${file} ×`, () => remove(file), `Remove ${file}`)));
  }

  #download() {
    if (this.#isKept) downloadOwnArena(this.library, this.path);
    else downloadArena(stemOf(this.path), this.#sheet.text, this.#originalMedia());
  }
}
