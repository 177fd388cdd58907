// The dialog behind the Files button: the list of the user's own arenas, and the export and import of all data.
import { ask, element, make, makeButton } from "../dom.js";
import { canvas } from "../screen.js";
import { fileName } from "../storage/paths.js";
import { downloadOwnArena } from "../storage/transfer.js";

export class FilesDialog {
  #dialog = element("files", HTMLDialogElement);
  #list = element("arenas", HTMLElement);

  /**
   * @param {Game} game
   * @param {import("./library.js").Library} library
   * @param {import("../editor/editor.js").Editor} editor
   */
  constructor(game, library, editor) {
    this.game = game;
    this.library = library;
    this.editor = editor;
  }

  open() {
    this.game._page_pause();
    canvas.focus(); // The focus returns here when the dialog closes.
    this.#dialog.showModal();
    this.refresh();
  }

  close() {
    this.#dialog.close();
  }

  /** Draws the list again, and leaves the keyboard's focus at the same place in it. */
  refresh() {
    if (!this.#dialog.open) return;
    const buttons = () => [...this.#list.querySelectorAll("button")];
    const focused = buttons().findIndex((button) => button === document.activeElement);
    this.#list.replaceChildren(...this.library.labels().map(({ path, label }) => this.#row(path, label)));
    if (focused >= 0) (buttons()[focused] ?? element("export", HTMLButtonElement)).focus();
  }

  /** @param {string} path @param {string} label */
  #row(path, label) {
    const { library, editor } = this;
    const files = [fileName(path), ...library.mediaNames(path)].join(", ");
    const button = (/** @type {string} */ text, /** @type {() => unknown} */ action) => makeButton(text, action, `${text} ${label}`);
    return make(
      "li",
      make("span", make("b", label), make("small", files)),
      button("Play", () => (this.close(), editor.playOrEdit(path))),
      button("Edit", () => (this.close(), editor.edit(path))),
      button("Rename", async () => library.rename(path, (await ask(`A new name for ${label}:`, "Rename", library.title(path))) ?? "")),
      button("Download", () => downloadOwnArena(library, path)),
      button("Delete", async () => {
        if ((await ask(`Delete ${label} (${files})? This cannot be undone.`, "Delete")) === null) return;
        if (editor.path === path) editor.close();
        library.remove(path);
      }),
    );
  }
}
