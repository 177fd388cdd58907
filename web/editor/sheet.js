// The text area of the editor, which is CodeMirror. It knows nothing of files or of the game.
import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, redo, undo } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers, tooltips } from "@codemirror/view";

/** A mistake or a warning. Its line is 0 if it is about the whole file. @typedef {{ line: number, isWarning: boolean, words: string }} Mistake */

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
   * @param {{ edited: () => void, download: () => void }} handlers `edited` is called after each change by the user
   */
  constructor(parent, language, { edited, download }) {
    const ownKeys = [{ key: "Tab", run: acceptCompletion }, { key: "Mod-s", run: () => (download(), true) }];
    this.#extensions = [
      [lintGutter(), lineNumbers(), history(), search({ top: true }), language, theme],
      [drawSelection(), highlightActiveLine(), highlightSpecialChars(), EditorView.lineWrapping],
      tooltips({ parent: document.body }),
      keymap.of([...ownKeys, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "The arena's text" }),
      // The page opens a dropped file. CodeMirror would paste its contents.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote))) edited();
      }),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Shows another file, with nothing to undo. @param {string} text */
  load(text) {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
  }

  /**
   * Takes in a change that was made elsewhere. Only the part that differs is replaced, so the cursor stays,
   * and undo still takes back only what was typed here. Returns whether anything differed.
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
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
    return true;
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  /** @param {Mistake[]} mistakes */
  mark(mistakes) {
    const diagnostics = mistakes.filter(({ line }) => line > 0).map(({ line, isWarning, words }) => {
      const { from, to } = this.#line(line);
      return { from, to, message: words, severity: /** @type {"warning" | "error"} */ (isWarning ? "warning" : "error") };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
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
