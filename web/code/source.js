// Finds the parts of a learner's code by their look. It is no parser, so it suits advice and nothing more.

const OPENING = "([{";
const CLOSING = ")]}";

/** Returns the code with blanks in place of its comments, and with quotes in place of its quoted texts. @param {string} code */
export function bareCode(code) {
  return code.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|"[^"\n]*"|'[^'\n]*'|`[^`]*`/g, (text) => text.replace(/./g, text[0] === "/" ? " " : '"'));
}

/** Returns the numbers of the lines that match. @param {string} code @param {RegExp} pattern */
export function linesWith(code, pattern) {
  return bareCode(code).split("\n").flatMap((line, i) => (pattern.test(line) ? [i + 1] : []));
}

/** Returns the line on which the code defines a function, or 0. @param {string} code @param {"turn" | "fly"} name */
export function lineOfFunction(code, name) {
  return linesWith(code, new RegExp(`function\\s+${name}\\b|^(const|let|var)\\s+${name}\\s*=`))[0] ?? 0;
}

/**
 * Reads from just inside a bracket to the one that closes it. `items` are the parts between commas, less what is in inner brackets.
 * @param {string} bare @param {number} start
 */
export function readBrackets(bare, start) {
  let [end, depth, outer] = [start, 0, ""];
  for (; end < bare.length; end++) {
    const sign = bare.charAt(end);
    if (CLOSING.includes(sign) && --depth < 0) break;
    if (depth === 0) outer += sign;
    if (OPENING.includes(sign)) depth++;
  }
  return { items: outer.split(",").map((item) => item.trim()).filter(Boolean), end: end + 1 };
}

/**
 * Returns the line of a { that has lost its }, or 0. It is the last that seems to be closed by a } with less indentation,
 * or else the last that is never closed.
 * @param {string} code
 */
export function lineOfOpenBrace(code) {
  const bare = bareCode(code);
  const lineAt = (/** @type {number} */ index) => bare.slice(0, index).split("\n").length;
  const indentAt = (/** @type {number} */ index) => bare.split("\n")[lineAt(index) - 1]?.search(/\S/) ?? 0;
  const braces = [...bare.matchAll(/\{/g)].map(({ index }) => ({ index, end: readBrackets(bare, index + 1).end - 1 }));
  const open = braces.findLast(({ index, end }) => end < bare.length && indentAt(end) < indentAt(index)) ?? braces.findLast(({ end }) => end >= bare.length);
  return open ? lineAt(open.index) : 0;
}

/** Returns the functions that have a name. @param {string} bare */
export function findFunctions(bare) {
  return [...bare.matchAll(/\bfunction\s+(\w+)\s*\(|\b(\w+)\s*=\s*(?:function\s*)?\(/g)].flatMap((match) => {
    const { items: parameters, end } = readBrackets(bare, match.index + match[0].length);
    const [opening] = /^\s*(=>\s*\{?|\{)/.exec(bare.slice(end)) ?? [];
    if (!opening) return [];
    const last = opening.endsWith("{") ? readBrackets(bare, end + opening.length).end : end;
    return [{ name: match[1] ?? match[2] ?? "", parameters, text: bare.slice(match.index, last) }];
  });
}

/** Returns the names of the code's variables, functions and parameters. @param {string} bare @returns {string[]} */
export function declaredNames(bare) {
  const lists = [...bare.matchAll(/\b(?:const|let|var)\b((?:,\s*|[^;\n])*)/g)].map(([, list = ""]) => list.replace(/=[^,]*/g, ""));
  const heads = bare.match(/\bfunction\b[^)]*|\([^()]*\)\s*=>|\w+\s*=>/g) ?? [];
  return [...lists, ...heads].join(" ").match(/[A-Za-z_]\w*/g) ?? [];
}
