// Joins the user's own arenas, the editor, the code panel and the Files dialog to each other, to the store and to the page's buttons.
import { LASTING_OPTIONS } from "../address.js";
import { keepOtherVersion } from "../code/drafts.js";
import { CodePanel } from "../code/panel.js";
import { element } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { droppedFiles } from "../hand-ins.js";
import { LINKED_ARENA } from "../link.js";
import { tell, tellOf } from "../messages.js";
import { canvas, onClick } from "../screen.js";
import { migrate } from "../storage/migration.js";
import { isCode, isOwnArena } from "../storage/paths.js";
import { exportAll } from "../storage/transfer.js";
import { FilesDialog } from "./files-dialog.js";
import { Library } from "./library.js";
import { Opener } from "./opener.js";

/** @param {string} id a file chooser @param {(files: File[]) => Promise<unknown> | undefined} action */
function onChoice(id, action) {
  const chooser = element(id, HTMLInputElement);
  chooser.addEventListener("change", () => {
    canvas.focus();
    action([...(chooser.files ?? [])])?.catch(tellOf);
    chooser.value = "";
  });
}

/** Holds the store, the library of arenas, the editor, the code panel and the Files dialog. page.js makes one. */
export class Workshop {
  /** @param {Game} game @param {import("../storage/store.js").Store} store */
  constructor(game, store) {
    this.store = store;
    this.library = new Library(store);
    this.editor = new Editor(game, this.library);
    this.dialog = new FilesDialog(game, this.library, this.editor);
    this.code = new CodePanel(game, store);
    this.opener = new Opener(game, this.library, this.editor, this.code, tell);
    // There is room for only one of the two panels.
    this.editor.onOpen = () => this.code.close();
    this.code.onOpen = () => this.editor.isOpen && this.editor.close();
    store.onConflict = (path, bytes) => (isCode(path) ? keepOtherVersion(store, path, bytes) : this.library.keepRival(path, bytes));
    store.onLoad = this.library.onChange = () => {
      this.editor.refresh();
      this.code.desk.refresh();
      this.dialog.refresh();
    };
  }

  /** Loads the stored files. Call it before the game starts. */
  async load() {
    await this.store.open();
    await migrate(this.library);
  }

  /**
   * Starts the game, and then the buttons. After a reload, the editor opens again on the arena that it had.
   * @param {string[]} commandLine
   * @param {(commandLine: string[]) => void} startGame
   */
  start(commandLine, startGame) {
    const wasEditing = this.library.text(history.state?.editing ?? "") !== null;
    const arena = wasEditing ? history.state.editing : commandLine.find(isOwnArena);
    // A broken arena on the command line would end the game, so the user's own is opened once the game runs.
    const lasting = commandLine.filter((option) => LASTING_OPTIONS.some((name) => option.startsWith(`--${name}`)));
    startGame(arena ? lasting : commandLine);
    if (wasEditing) this.editor.edit(arena);
    else if (arena) this.editor.playOrEdit(arena);
    else if (commandLine.includes(LINKED_ARENA)) this.#mentionOtherVersion();
    this.code.openLink().catch(tellOf);
    this.#connectButtons();
  }

  /** A bookmark holds an arena's text as it was, so the user may think that later edits are lost. */
  #mentionOtherVersion() {
    const own = this.library.otherVersion(new TextDecoder().decode(this.store.read(LINKED_ARENA) ?? undefined));
    if (own) tell(`This link holds its own version of ${this.library.title(own)}. Yours is different, and is under Files.`);
  }

  #connectButtons() {
    const { editor, code, dialog, opener } = this;
    const choose = (/** @type {string} */ id) => element(id, HTMLInputElement).click();
    onClick("open", () => choose("chooser"));
    onClick("attach", () => choose("chooser"));
    onClick("edit", () => (editor.isOpen ? editor.close() : editor.open()));
    onClick("code", () => (code.isOpen ? code.close() : code.openToWrite()));
    onClick("manage", () => dialog.open());
    onClick("export", () => exportAll(this.store));
    onClick("import", () => choose("importer"));
    onClick("no", () => element("question", HTMLDialogElement).close());
    onChoice("chooser", (files) => opener.open(files));
    onChoice("importer", ([file]) => (dialog.close(), file && opener.import(file)));
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      dialog.close();
      droppedFiles(event.dataTransfer).then((files) => opener.open(files)).catch(tellOf);
    });
  }
}
