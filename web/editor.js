// The arena's file beside the game, which starts again at each change.
import { element } from "./dom.js";
import { OPENED } from "./link.js";
import { STORE, isMedia } from "./storage/paths.js";

const MILLISECONDS_OF_QUIET = 350;

/** @param {string} path */
function isOwn(path) {
  return path.startsWith(`${STORE}/arenas/`);
}

export class Editor {
  #panel = element("editor", HTMLElement);
  #text = element("text", HTMLTextAreaElement);
  #numbers = element("numbers", HTMLPreElement);
  #followed = ""; // the path that the game was last seen to play
  #followedText = ""; // and its text, unless it is built in
  #plays = true; // what is typed
  #timer = 0;
  path = ""; // of what is being edited

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#text.addEventListener("scroll", () => (this.#numbers.scrollTop = this.#text.scrollTop));
    this.#text.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#apply(), MILLISECONDS_OF_QUIET);
    });
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  get isBroken() {
    return this.isOpen && !this.#plays;
  }

  /** @param {boolean} open */
  setOpen(open) {
    this.#panel.hidden = !open;
    dispatchEvent(new Event("resize"));
  }

  get text() {
    return this.#text.value;
  }

  /**
   * Shows the arena that is being played, if that has become another.
   * @param {Shown} shown
   * @returns {boolean} whether the game has just taken up an edit
   */
  follow(shown) {
    const path = shown.path || (shown.text === null ? "" : "/replay.ini");
    const isOurEdit = path === this.path && isOwn(path);
    if (path === this.#followed && (shown.text ?? "") === this.#followedText) return false;
    this.#followed = path;
    this.#followedText = shown.text ?? "";
    if (!path || isOurEdit) return isOurEdit && this.isOpen;
    this.path = path;
    this.#text.value = shown.text ?? new TextDecoder().decode(this.game.FS.readFile(path));
    this.#text.scrollTop = 0;
    this.#plays = true;
    this.#showMistakes("");
    return false;
  }

  /** Only the user's own arenas are changed in place. Any other is copied there, under a new name. */
  #makeOwn() {
    if (isOwn(this.path)) return;
    const stem = this.path.replace(/^.*\/|\.[^./]*$/g, "");
    for (let number = 1; number === 1 || this.game.FS.analyzePath(this.path).exists; number++) {
      this.path = `${STORE}/arenas/my-${stem}${number > 1 ? `-${number}` : ""}.ini`;
    }
  }

  /** The game looks for a sprite or a sound beside its arena. */
  #bringMedia() {
    const { FS } = this.game;
    const text = this.#text.value.toLowerCase();
    for (const name of FS.readdir(OPENED).filter((name) => isMedia(name) && text.includes(name.toLowerCase()))) {
      FS.writeFile(`${STORE}/arenas/${name}`, FS.readFile(`${OPENED}/${name}`));
    }
  }

  #apply() {
    this.#makeOwn();
    this.#bringMedia();
    this.game.FS.writeFile(this.path, this.#text.value);
    const mistakes = this.game.ccall("page_check", "string", ["string"], [this.path]);
    this.#showMistakes(mistakes);
    this.#plays = mistakes === "" || /^\d*:? ?warning:/.test(mistakes);
    if (this.#plays && this.#followed !== this.path) this.game.ccall("page_open", null, ["string"], [this.path]);
  }

  /** @param {string} mistakes each a line, which starts with its number if it has one */
  #showMistakes(mistakes) {
    const lines = mistakes.split("\n").filter(Boolean);
    const marked = lines.map((line) => parseInt(line));
    element("file", HTMLElement).textContent = this.path.replace(/^.*\//, "") + (isOwn(this.path) ? ", in More → Your arenas" : "");
    element("mistakes", HTMLElement).replaceChildren(...lines.map((line) => this.#mistakeItem(line)));
    this.#numbers.replaceChildren();
    this.#text.value.split("\n").forEach((_, index) => {
      const number = `${index + 1}`;
      const mark = marked.includes(index + 1) && Object.assign(document.createElement("mark"), { textContent: number });
      this.#numbers.append(mark || number, "\n");
    });
    this.#numbers.scrollTop = this.#text.scrollTop;
  }

  /** @param {string} mistake */
  #mistakeItem(mistake) {
    const line = parseInt(mistake);
    const item = document.createElement("li");
    const button = item.appendChild(document.createElement("button"));
    button.textContent = line ? `line ${mistake}` : mistake;
    button.addEventListener("click", () => this.#goTo(line || 1));
    return item;
  }

  /** @param {number} line */
  #goTo(line) {
    const lines = this.#text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.#text.focus();
    this.#text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#text.scrollTop = ((line - 1) / lines.length) * this.#text.scrollHeight - this.#text.clientHeight / 2;
  }
}
