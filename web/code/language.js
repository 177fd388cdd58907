// Teaches CodeMirror JavaScript, and the names in the objects that a learner's function is given.
import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { EditorState } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: "#ffc23d" },
  { tag: tags.propertyName, color: "#52d2ff" },
  { tag: [tags.number, tags.atom, tags.bool, tags.string], color: "#62e6a8" },
  { tag: tags.comment, color: "#8fa3cf" },
]);

/** A { is not closed for the learner, who would type the } again on a later line. */
const closedBrackets = EditorState.languageData.of(() => [{ closeBrackets: { brackets: ["(", "[", '"', "'"] } }]);

/** Returns the names that may follow the dot of each object. @param {Role} role @returns {Record<string, string[]>} */
export function knownNames(role) {
  return { ...MANUAL[role].names, Math: Object.getOwnPropertyNames(Math) };
}

/** @param {() => Role} role */
export function codeLanguage(role) {
  /** @param {import("@codemirror/autocomplete").CompletionContext} context */
  function complete(context) {
    const [object = "", start = ""] = context.matchBefore(/[\w.]+\.\w*/)?.text.split(/\.(?=\w*$)/) ?? [];
    const names = new Map(Object.entries(knownNames(role()))).get(object);
    // A whole name is not offered again, so that Enter after it starts a new line.
    if (!names || (names.includes(start) && !names.some((name) => name !== start && name.startsWith(start)))) return null;
    return { from: context.pos - start.length, options: names.map((label) => ({ label })) };
  }
  return [
    [closedBrackets, StreamLanguage.define(javascript), syntaxHighlighting(colors), indentOnInput(), bracketMatching()],
    [closeBrackets(), keymap.of(closeBracketsKeymap), autocompletion({ override: [complete], icons: false })],
  ];
}
