// The text area of the editor and of the code panel, which is CodeMirror. It knows nothing of files or of the game.
import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyField, historyKeymap, indentWithTab, isolateHistory, redo, undo } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { make, makeButton } from "../dom.js";

/** A mistake or a warning. Its line is 0 if it is about the whole file. @typedef {{ line: number, isWarning: boolean, words: string }} Mistake */

const UNDO_STEPS = 1000;
/** The most characters of undo steps that are saved, and as many of redo steps. The largest arena fits in one step. */
const MAX_HISTORY_LENGTH = 3e6;

/** Returns as many of the last steps as may be saved. @param {unknown[]} steps */
function lastSteps(steps) {
  let length = 0;
  return steps.slice(steps.findLastIndex((step) => (length += JSON.stringify(step).length) > MAX_HISTORY_LENGTH) + 1);
}

const theme = EditorView.theme(
  {
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit" },
    ".cm-gutters": { background: "none", color: "#6f82b3" },
    ".cm-activeLine": { background: "#52d2ff14" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#2c4a86" },
    ".cm-panels, .cm-tooltip": { background: "#121b36", color: "#dfe8ff" },
    ".cm-tooltip": { border: "1px solid #2c4a86" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "inherit" },
    ".cm-textfield, .cm-button": { background: "#0a1024", border: "1px solid #2c4a86", fontSize: "100%" },
    ".key-help": { maxWidth: "320px", padding: "2px 4px", fontSize: "12px", lineHeight: "17px", whiteSpace: "normal" },
    ".key-help code": { color: "#62e6a8", font: "inherit" },
  },
  { dark: true },
);

export class Sheet {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {import("@codemirror/state").Extension} language
   * @param {object} settings
   * @param {string} settings.label what a screen reader calls the text
   * @param {() => void} [settings.edited] is called after each change by the user; without it, the text cannot be changed
   * @param {() => void} settings.download
   * @param {boolean} [settings.indents] whether Tab indents, and so does not leave the text
   */
  constructor(parent, language, { label, edited, download, indents }) {
    const ownKeys = [{ key: "Tab", run: acceptCompletion }, { key: "Mod-s", run: () => (download(), true) }, ...(indents ? [indentWithTab] : [])];
    this.#extensions = [
      [lintGutter(), lineNumbers(), history({ minDepth: UNDO_STEPS }), search({ top: true }), language, theme],
      [drawSelection(), highlightActiveLine(), highlightSpecialChars(), EditorView.lineWrapping],
      tooltips({ parent: document.body }),
      keymap.of([...ownKeys, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorState.readOnly.of(!edited),
      // The page opens a dropped file. CodeMirror would paste its contents.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote))) edited?.();
      }),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** The text, the cursor and the steps of undo and redo, as JSON for `load`. */
  get undoHistory() {
    const state = this.#view.state.toJSON({ history: historyField });
    return JSON.stringify({ ...state, history: { done: lastSteps(state.history.done), undone: lastSteps(state.history.undone) } });
  }

  /**
   * Shows another file. If its text has changed since the history was saved, as by Rename, that change is the first to be undone.
   * @param {string} text @param {string | null} undoHistory
   */
  load(text, undoHistory) {
    this.#view.setState(this.#restore(undoHistory) ?? EditorState.create({ doc: text, extensions: this.#extensions }));
    this.takeIn(text);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#view.state.selection.main.head, { y: "center" }) });
  }

  /** Returns null if there is no history, or if it is damaged. @param {string | null} undoHistory */
  #restore(undoHistory) {
    if (undoHistory === null) return null;
    try {
      return EditorState.fromJSON(JSON.parse(undoHistory), { extensions: this.#extensions }, { history: historyField });
    } catch {
      return null;
    }
  }

  /**
   * Takes in a change that was made elsewhere. Only the part that differs is replaced, so the cursor stays.
   * The change is one step of undo, since it may have been a slip in another tab. Returns whether anything differed.
   * @param {string} changed
   */
  takeIn(changed) {
    const [old, text] = [this.text, this.#view.state.toText(changed).toString()];
    if (text === old) return false;
    const shortest = Math.min(old.length, text.length);
    let [start, end] = [0, 0];
    while (start < shortest && old[start] === text[start]) start++;
    while (start + end < shortest && old.at(-1 - end) === text.at(-1 - end)) end++;
    this.#view.dispatch({
      changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
    return true;
  }

  /** Replaces the whole text for the user, as one step of undo. @param {string} text */
  replace(text) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text }, annotations: isolateHistory.of("full") });
    this.#view.focus();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  /** Marks mistakes at their lines, and fills a list with buttons that go there. @param {Mistake[]} mistakes @param {HTMLElement} list */
  mark(mistakes, list) {
    const diagnostics = mistakes.filter(({ line }) => line > 0).map(({ line, isWarning, words }) => {
      const { from, to } = this.#line(line);
      return { from, to, message: words, severity: /** @type {"warning" | "error"} */ (isWarning ? "warning" : "error") };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
    const items = mistakes.map(({ line, isWarning, words }) => {
      const item = make("li", makeButton(line ? `line ${line}: ${words}` : words, () => this.goTo(line)));
      return Object.assign(item, { className: isWarning ? "warning" : "" });
    });
    list.replaceChildren(...items);
  }

  /** Scrolls a line into view, and leaves the cursor where it is. @param {number} number */
  reveal(number) {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#line(number).from, { yMargin: 40 }) });
  }

  /** Puts the cursor at the end of a line, and shows it. @param {number} number */
  goTo(number) {
    const { to } = this.#line(number);
    this.#view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
    this.#view.focus();
  }

  /** Does what a key would, for a phone that has no such key. @param {"undo" | "redo" | "find"} command */
  run(command) {
    this.#view.focus();
    ({ undo, redo, find: openSearchPanel })[command](this.#view);
  }
}
