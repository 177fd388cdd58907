// Runs when the page is built. It turns the challenges' pages and the tables of docs/code.md into the HTML that the
// code panel shows, so that the manual and the page have one text. game.d.ts declares the result, as MANUAL.
import { existsSync, readFileSync } from "node:fs";
import { Marked } from "marked";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
const CHALLENGE_LINK = /^([a-z0-9-]+)\.md$/;

const markdown = new Marked({
  renderer: {
    /** The page is one file, so a diagram goes into its own address. */
    image({ href, text }) {
      const svg = read(`docs/challenges/${href}`).replace(/\s+/g, " ").replace(/[%#&"]/g, encodeURIComponent);
      return `<img alt="${text.replaceAll('"', "&quot;")}" src="data:image/svg+xml,${svg}">`;
    },
    /** The rest of the manual is not in the page, so only a link to a challenge or to an arena's file leads anywhere. */
    link({ href, tokens }) {
      const [words, name] = [this.parser.parseInline(tokens), CHALLENGE_LINK.exec(href)?.[1]];
      const arena = name && isChallenge(name) ? `challenge-${name}` : /assets\/arenas\/([a-z-]+)\.ini$/.exec(href)?.[1];
      return arena ? `<button data-arena="${arena}">${words}</button>` : words;
    },
  },
});

function isChallenge(name) {
  return existsSync(new URL(`assets/arenas/challenge-${name}.ini`, ROOT));
}

/** Returns the tokens under a second-level heading, and all the others. */
function takeSection(tokens, title) {
  const isHeading = ({ type, depth }) => type === "heading" && depth === 2;
  const start = tokens.findIndex((token) => isHeading(token) && token.text === title);
  if (start < 0) throw new Error(`The page "${tokens[0].text}" has no section "${title}".`);
  const next = tokens.findIndex((token, i) => i > start && isHeading(token));
  const end = next < 0 ? tokens.length : next;
  return [tokens.slice(start + 1, end), tokens.toSpliced(start, end - start)];
}

function readChallenge(name) {
  const [hints, withoutHints] = takeSection(markdown.lexer(read(`docs/challenges/${name}.md`)), "Hints");
  const [why, [title, ...explanation]] = takeSection(withoutHints, "Solution");
  return {
    arena: `challenge-${name}`,
    title: title.text,
    explanation: markdown.parser(explanation),
    hints: hints.find(({ type }) => type === "list").items.map(({ tokens }) => markdown.parser(tokens)),
    why: markdown.parser(why),
    starter: read(`examples/challenges/${name}/starter.js`),
    solution: read(`examples/challenges/${name}/solution.js`),
  };
}

/** The ladder's order is that of the links in its index. */
function readLadder() {
  const names = new Set();
  markdown.walkTokens(markdown.lexer(read("docs/challenges/README.md")), ({ type, href }) => type === "link" && names.add(CHALLENGE_LINK.exec(href)?.[1]));
  return [...names].filter(isChallenge).map(readChallenge);
}

/** A section's block of code is the starter, and its tables give the names that the editor offers. */
function readRole(tokens, title) {
  const [section] = takeSection(tokens, title);
  const names = {};
  for (const [{ text }] of section.flatMap(({ rows }) => rows ?? [])) {
    for (const [, object, name] of text.matchAll(/`(\w+)\.(\w+)`/g)) (names[object] ??= []).push(name);
  }
  const reference = markdown.parser([...section.filter(({ type }) => type !== "code"), ...takeSection(tokens, "A little JavaScript")[0]]);
  return { starter: `${section.find(({ type }) => type === "code").text}\n`, reference, names };
}

export function readManual() {
  const tokens = markdown.lexer(read("docs/code.md"));
  return { brain: readRole(tokens, "A brain"), bot: readRole(tokens, "A bot"), ladder: readLadder() };
}
