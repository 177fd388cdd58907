// The part of the code panel that is written in. Its first tab has the learner's own code, which is stored at each
// change. Other tabs have guests: code from a link, a file, an import or the solution. A guest can be read
// and run, but not changed, and it replaces the learner's code only when they ask, in a step that can be undone.
import { remember } from "../address.js";
import { ask, element } from "../dom.js";
import { Sheet } from "../editor/sheet.js";
import { otherVersions, readText, readUndoHistory, saveDraft } from "./drafts.js";
import { codeLanguage } from "./language.js";
import { showTabs } from "./tabs.js";

/** `about` is a sentence that says where it came from. @typedef {{ label: string, about: string, text: string }} Guest */

const OWN = "own";
const ABOUT_OTHER_VERSION = "This version of your code came from an import or another tab.";

export class Desk {
  #store;
  #own;
  #guest;
  /** The file of the learner's own code, or "" while no arena is open. */
  #path = "";
  #starter = "";
  /** The guests that are not stored, by key. The browser's history keeps them over a reload. @type {Record<string, Guest>} */
  #visitors = history.state?.visitors ?? {};
  /** The key of the tab that is shown. For a stored version, that is its path. */
  #chosen = OWN;

  /** @param {import("../storage/store.js").Store} store @param {{ role: () => Role, download: () => void }} handlers */
  constructor(store, { role, download }) {
    const common = { download, indents: true };
    this.#store = store;
    this.#own = new Sheet(element("own-code", HTMLElement), codeLanguage(role), { ...common, label: "Your code", edited: () => this.#save() });
    this.#guest = new Sheet(element("guest-code", HTMLElement), codeLanguage(role), { ...common, label: "Code that you cannot change" });
  }

  get #sheet() {
    return this.showsGuest ? this.#guest : this.#own;
  }

  get showsGuest() {
    return this.#chosen !== OWN;
  }

  /** The code in the tab that is shown. */
  get text() {
    return this.#sheet.text;
  }

  /** Takes up the code of an arena. The starter is shown until the learner changes it. @param {string} path @param {string} starter */
  load(path, starter) {
    [this.#path, this.#starter] = [path, starter];
    this.#own.load(readText(this.#store, path) ?? starter, readUndoHistory(this.#store, path));
    this.choose(this.#chosen);
  }

  /** Takes in any change that another tab or an import has made. */
  refresh() {
    const text = readText(this.#store, this.#path);
    if (text !== null) this.#own.takeIn(text);
    this.#showTabs();
  }

  /** Shows a guest, in place of any that had this key. @param {"visitor" | "solution"} key @param {Guest} guest */
  welcome(key, guest) {
    remember({ visitors: (this.#visitors = { ...this.#visitors, [key]: guest }) });
    this.choose(key);
  }

  /** Closes a guest's tab. @param {string} key */
  dismiss(key) {
    remember({ visitors: (this.#visitors = Object.fromEntries(Object.entries(this.#visitors).filter(([other]) => other !== key))) });
    if (this.#path && otherVersions(this.#store, this.#path).includes(key)) this.#store.write(key, null);
    this.#showTabs();
  }

  /** Shows a tab. @param {string} key */
  choose(key = OWN) {
    const guest = this.#guests().get(key);
    this.#chosen = guest ? key : OWN;
    if (guest) this.#guest.load(guest.text, null);
    element("guest-about", HTMLElement).textContent = guest ? `${guest.about} It cannot be changed here, and it runs only if you press Run.` : "";
    element("guest", HTMLElement).hidden = !guest;
    element("own-code", HTMLElement).hidden = Boolean(guest);
    element("adopt", HTMLButtonElement).disabled = !this.#path;
    for (const id of ["code-undo", "code-redo", "start-again"]) element(id, HTMLButtonElement).disabled = Boolean(guest);
    this.mark([]);
    this.#showTabs();
  }

  /** Puts the guest that is shown in place of the learner's code. */
  adopt() {
    const [key, { text }] = [this.#chosen, this.#guest];
    this.choose();
    this.#own.replace(text);
    this.dismiss(key);
  }

  /** Closes the guest that is shown. A stored version would be gone for good, so that is asked first. */
  async discard() {
    const key = this.#chosen;
    if (key in this.#visitors || (await ask("Delete this other version of your code?", "Delete")) !== null) this.dismiss(key);
  }

  startAgain() {
    this.#own.replace(this.#starter);
  }

  /** @param {"undo" | "redo"} command */
  run(command) {
    this.#own.run(command);
  }

  /** Marks mistakes at their lines, and lists them below the code. @param {import("../editor/sheet.js").Mistake[]} mistakes */
  mark(mistakes) {
    this.#sheet.mark(mistakes, element("code-mistakes", HTMLElement));
    const [first] = mistakes;
    if (first?.line) this.#sheet.reveal(first.line);
  }

  #save() {
    saveDraft(this.#store, this.#path, this.#own.text, this.#own.undoHistory);
  }

  #guests() {
    const guests = new Map(Object.entries(this.#visitors));
    for (const path of this.#path ? otherVersions(this.#store, this.#path) : []) {
      guests.set(path, { label: "Other version", about: ABOUT_OTHER_VERSION, text: readText(this.#store, path) ?? "" });
    }
    return guests;
  }

  #showTabs() {
    const guests = this.#guests();
    if (this.showsGuest && !guests.has(this.#chosen)) return this.choose();
    const row = element("versions", HTMLElement);
    /** @type {[string, string][]} */
    const tabs = [...guests].map(([key, { label }]) => [key, label]);
    row.hidden = guests.size === 0;
    showTabs(row, this.#path ? [[OWN, "Your code"], ...tabs] : tabs, this.#chosen, (key) => this.choose(key));
  }
}
