// Teaches CodeMirror the arena format: its colours, its completions, and what each key means.
// The keys and sections come from the game's own table, so a key that is added there appears here too.
import { autocompletion, startCompletion } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { hoverTooltip } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { make } from "../dom.js";

/** @typedef {import("@codemirror/autocomplete").Completion} Completion */
/** @typedef {import("@codemirror/state").Text} Text */
/** One row of the table of keys. `links` are the types of section that its value may name. @typedef {{ name: string, sections: string[], fallback: string, values: string[], links: string[], help: string }} Key */
/** A section that the text or its base has. `line` is Infinity for one that the text does not open. @typedef {{ type: string, name: string, line: number }} Section */
/**
 * What completion needs to know besides the text.
 * @typedef {object} Surroundings
 * @property {() => ReturnType<typeof readKeyTable>} table
 * @property {() => string[]} mediaNames the arena's own sprites and sounds
 * @property {() => string[]} builtInNames
 * @property {(name: string) => string} builtInText is empty if no built-in arena has that name
 */

/** These sections have no name of their own. */
const UNNAMED = ["arena", "player"];
/** These sections may change the keys of others, in lines such as `dog.speed = 4`. */
const OVERRIDING = ["difficulty", "hull", "upgrade"];
/** This key is not in the game's table, because it sets nothing. @type {Key} */
const REMOVE = { name: "remove", sections: [], fallback: "no", values: ["yes", "no"], links: [], help: "Leaves this section of the `base` out of the arena." };

const grammar = StreamLanguage.define({
  startState: () => ({ isColor: false }),
  token(stream, state) {
    const isFirst = !stream.string.slice(0, stream.pos).trim();
    if (stream.eatSpace()) return null;
    if (state.isColor && /[=:]\s*$/.test(stream.string.slice(0, stream.pos)) && stream.match(/#\w+/)) return "number";
    if (stream.match(/[;#].*/)) return "comment";
    if (isFirst && stream.match(/\[[^\];#]*\]?/)) return "heading";
    if (isFirst && stream.match(/[^=:;#]+/)) {
      state.isColor = /colou?r\s*$/i.test(stream.current());
      return "propertyName";
    }
    if (stream.match(/"[^"]*"|“[^”]*”|[a-z][\w-]*/i)) return null;
    if (stream.match(/-?\d[\d.]*/)) return "number";
    stream.next();
    return null;
  },
  languageData: { commentTokens: { line: ";" } },
});

const colors = HighlightStyle.define([
  { tag: tags.heading, color: "#ffc23d" },
  { tag: tags.propertyName, color: "#52d2ff" },
  { tag: tags.number, color: "#62e6a8" },
  { tag: tags.comment, color: "#8fa3cf" },
]);

/** Reads the text that describe_keys in src/app/description.h writes. @param {string} description */
export function readKeyTable(description) {
  const [sections = "", ...rows] = description.trimEnd().split("\n");
  const words = (/** @type {string} */ text) => text.split(" ").filter(Boolean);
  const keys = rows.map((row) => {
    const [name = "", types = "", fallback = "", values = "", links = "", help = ""] = row.split("\t");
    return { name, sections: words(types), fallback, values: words(values), links: words(links), help };
  });
  return { sections: words(sections), keys };
}

/** @param {string[]} lines @returns {Section[]} */
function sectionsOf(lines) {
  return lines.flatMap((text, index) => {
    const [, type, name] = /^\s*\[\s*([\w-]+)\s*([\w-]*)/.exec(text) ?? [];
    return type ? [{ type: type.toLowerCase(), name: name || type, line: index + 1 }] : [];
  });
}

/** Shows a key's description, with its `code` marked. @param {Key} key */
function describe({ help, fallback }) {
  const parts = `${help}${fallback ? ` Default: \`${fallback}\`.` : ""}`.split("`");
  return Object.assign(make("div", ...parts.map((part, i) => (i % 2 ? make("code", part) : part))), { className: "key-help" });
}

/** Returns a completion that types `text`, and then offers what may follow it. @param {string} text @returns {NonNullable<Completion["apply"]>} */
function typeAndGoOn(text) {
  return (view, _completion, from, to) => {
    view.dispatch({ changes: { from, to, insert: text }, selection: { anchor: from + text.length }, userEvent: "input.complete" });
    startCompletion(view);
  };
}

/** Knows which words may stand at each place in an arena's text. */
export class Vocabulary {
  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.surroundings = surroundings;
  }

  /** Returns the sections of the built-in arena that a text names as its `base`. @param {Text} doc */
  #sectionsOfBase(doc) {
    const [, base = ""] = /^\s*base\s*[=:]\s*"?([\w-]+)/im.exec(doc.toString()) ?? [];
    return sectionsOf(this.surroundings.builtInText(base.toLowerCase()).split("\n")).map((section) => ({ ...section, line: Infinity }));
  }

  /** Returns every section that a text may name: its own, its base's, and the two that every arena has. @param {Text} doc */
  #sections(doc) {
    const always = UNNAMED.map((type) => ({ type, name: type, line: Infinity }));
    return [...sectionsOf([...doc.iterLines()]), ...this.#sectionsOfBase(doc), ...always];
  }

  /**
   * Returns the keys that may be set on a line. If `path` is such as "dog.spe", they are those of the section "dog".
   * @param {Text} doc @param {number} line @param {string} path
   */
  #keysAt(doc, line, path) {
    const sections = this.#sections(doc);
    const owner = path.includes(".") ? path.slice(0, path.lastIndexOf(".")).toLowerCase() : null;
    const section = owner ? sections.find(({ name }) => name.toLowerCase() === owner) : sections.findLast((other) => other.line < line);
    const type = section?.type ?? (owner === "weapons" ? "weapon" : "");
    const canRemove = !owner && !UNNAMED.includes(type) && this.#sectionsOfBase(doc).some(({ name }) => name === section?.name);
    return [...this.surroundings.table().keys.filter((key) => key.sections.includes(type)), ...(canRemove ? [REMOVE] : [])];
  }

  /** Returns the key that a line sets. @param {Text} doc @param {import("@codemirror/state").Line} line */
  keyOf(doc, line) {
    const path = /^\s*([\w.-]+)/.exec(line.text)?.[1] ?? "";
    const name = path.slice(path.lastIndexOf(".") + 1).toLowerCase().replaceAll("_", "-");
    return this.#keysAt(doc, line.number, path).find((key) => key.name === name);
  }

  /** @param {string} after the rest of the line @returns {Completion[]} */
  #sectionTypes(after) {
    const ending = (/** @type {string} */ type) => (after.includes("]") ? "" : UNNAMED.includes(type) ? "]" : " ");
    return this.surroundings.table().sections.map((type) => ({ label: type, apply: type + ending(type) }));
  }

  /** @param {Text} doc @param {number} line @param {string} path @param {string} after the rest of the line @returns {Completion[]} */
  #keyNames(doc, line, path, after) {
    const sections = this.#sections(doc);
    const keys = this.#keysAt(doc, line, path).map((key) => ({
      label: key.name,
      info: () => describe(key),
      apply: /^\s*[=:]/.test(after) ? key.name : typeAndGoOn(`${key.name} = `),
    }));
    if (path.includes(".") || !OVERRIDING.includes(sections.findLast((section) => section.line < line)?.type ?? "")) return keys;
    const owners = new Set(sections.filter(({ type }) => !OVERRIDING.includes(type)).map(({ name }) => name));
    return [...keys, ...[...owners].map((name) => ({ label: `${name}.`, apply: typeAndGoOn(`${name}.`) }))];
  }

  /** @param {Section[]} sections @param {Key | undefined} key @returns {Completion[]} */
  #values(sections, key) {
    if (!key) return [];
    const named = sections.filter(({ type }) => key.links.includes(type)).map(({ name }) => name);
    const isPicture = (/** @type {string} */ name) => /\.(png|svg)$/i.test(name);
    const takesFile = ["sprite", "sound", "music"].includes(key.name);
    const files = this.surroundings.mediaNames().filter((name) => takesFile && isPicture(name) === (key.name === "sprite"));
    const bases = key.name === "base" ? this.surroundings.builtInNames() : [];
    return [...new Set([...key.values, ...named, ...files, ...bases])].map((label) => ({ label, info: () => describe(key) }));
  }

  /** @param {import("@codemirror/autocomplete").CompletionContext} context */
  complete({ state: { doc }, pos, explicit }) {
    const line = doc.lineAt(pos);
    const [before, after] = [line.text.slice(0, pos - line.from), line.text.slice(pos - line.from)];
    const isValue = /^[^;#[]*[=:][^;#]*$/.test(before);
    const word = (isValue ? /[\w.-]*$/ : /[\w-]*$/).exec(before.slice(-100))?.[0] ?? "";
    /** @type {Completion[]} */
    let options = [];
    if (/^\s*\[\s*[\w-]*$/.test(before)) options = this.#sectionTypes(after);
    else if (isValue) options = this.#values(this.#sections(doc), this.keyOf(doc, line));
    else if (/^\s*[\w.-]*$/.test(before)) options = this.#keyNames(doc, line.number, before.trim(), after);
    // Unless the list was asked for, it must not take an Enter that was meant to end the line.
    const isDone = isValue ? !/^[a-z]/i.test(word) || options.some(({ label }) => label === word) : !before.trim();
    return options.length === 0 || (isDone && !explicit) ? null : { from: pos - word.length, options };
  }
}

/** Returns the editor's extensions for an arena's text. @param {Surroundings} surroundings */
export function arenaLanguage(surroundings) {
  const vocabulary = new Vocabulary(surroundings);
  const help = hoverTooltip(({ state: { doc } }, pos) => {
    const line = doc.lineAt(pos);
    const key = /[=:;#]/.test(line.text.slice(0, pos - line.from)) ? null : vocabulary.keyOf(doc, line);
    return key ? { pos: line.from, end: line.to, create: () => ({ dom: describe(key) }) } : null;
  });
  return [grammar, syntaxHighlighting(colors), autocompletion({ override: [(context) => vocabulary.complete(context)], icons: false }), help];
}
