// Finds, by reading a learner's code, the slips that JavaScript would pass over in silence.
import { bareCode, declaredNames, findFunctions, readBrackets } from "./source.js";

/** @typedef {Record<string, string[]>} Known the names that may follow each object's dot */
/** A place in the code, and what to say of it. @typedef {[number, string]} Finding */

/** It finds a statement that changes a name or one of its parts. The groups are the name and the part. */
const ASSIGNMENT = /\b(?<=(?:^|[;{})]|\belse)\s*)([A-Za-z_]\w*)(\.\w+)?\s*(?:[-+*/%]?=(?![=>])|\+\+|--)/gm;
const TAKES_ANY_NUMBER = ["Math.hypot", "Math.min", "Math.max"];

/** Each warning is given at the last letter of its match. @type {[RegExp, string][]} */
const SIGNS = [
  [/\^/g, "^ does not make a power in JavaScript. To square a, write a * a."],
  [/(?<![<>=])[<>](?![<>])=?(?![^<>\n]*\b(?:and|or)\b)(?:[\w\s.+*/%-]|\([^()]*\))+[<>](?![<>])/g, "Comparisons cannot be chained. In place of a < b < c, write a < b && b < c."],
  [/\) *\/ *2 *\* *[a-z]\b(?![.(])/g, "This divides by 2, and then multiplies. To divide by all of 2 * a, write / (2 * a)."],
  [/\+ *180 *\) *% *360 *- *180/g, "In JavaScript, % leaves a negative number negative, so this fails below -180. It works only in Python."],
  [/\bfor\s*\(\s*(?:(?:const|let|var)\s+)?\w+\s+in\b/g, "To go through a list, write of in place of in. In JavaScript, in gives the positions 0, 1, 2, and not the items."],
  [/\b(?<=(?:[;{})]|\belse)\s*)(?!return\b)[A-Za-z_][\w.]* *[-+] *[\w.][\w. */]*(?=;(?![^(\n]*\))|[}\n])/g, "The result of this sum is thrown away. To change a value, write += or -=, as in a -= 360."],
  [/^( *)(?:if|while|for)\b.*\) *\n(\1 +)(?!if\b|while\b|for\b)\w.*[;\w)\]] *\n\2(?!else\b)[A-Za-z_]/gm, "Only the line above this one belongs to the if or the loop. Indenting does not group lines in JavaScript, so put { } round them."],
  [/\b(?<=\)\s*\{\s*)(?:thrust|left|right|fire|brake)\s*:/g, "This holds no key. Keys count only in what the function returns, as in return { left: arc < 0 }."],
];

/** @param {string} bare @returns {Finding[]} */
function findSigns(bare) {
  return SIGNS.flatMap(([pattern, words]) => [...bare.matchAll(pattern)].map(({ 0: text, index }) => /** @type {Finding} */ ([index + text.length - 1, words])));
}

/** Finds names such as me.Heading or Math.pi, whose value is undefined. @param {string} bare @param {Known} known @returns {Finding[]} */
function findMisspellings(bare, known) {
  const uses = [...bare.matchAll(/(?<![\w.])(\w+)\.([A-Za-z_]\w*)(\s*=(?!=))?/g)];
  const excused = new Set(uses.filter((use) => use[3]).map((use) => `${use[1]}.${use[2]}`));
  return uses.flatMap(({ 1: object = "", 2: name = "", index }) => {
    const names = (Object.hasOwn(known, object) && known[object]) || [name];
    if (names.includes(name) || excused.has(`${object}.${name}`)) return [];
    excused.add(`${object}.${name}`);
    const meant = names.find((other) => [other.toLowerCase(), other.slice(0, -1)].includes(name.toLowerCase()));
    return [[index, `${object} has no ${name}. ${meant ? `Write ${object}.${meant}.` : "Its names are listed under Reference."}`]];
  });
}

/** @param {string} bare @param {Known} known @returns {Finding[]} */
function findAssignments(bare, known) {
  return [...bare.matchAll(ASSIGNMENT)]
    .filter(({ 1: name = "", 2: part }) => part && ["me", "ship"].includes(name) && known[name]?.includes(part.slice(1)))
    .map(({ 1: name, 2: part, index }) => [index, `Changing ${name}${part} does nothing in the game. Only what your function returns can steer.`]);
}

/** All such names share one warning, so that they cannot hide a worse slip. @param {string} bare @returns {Finding[]} */
function findUndeclaredNames(bare) {
  const declared = declaredNames(bare);
  const uses = [...bare.matchAll(ASSIGNMENT)].filter(({ 1: name = "", 2: part }) => !part && !declared.includes(name));
  const [first, ...others] = new Set(uses.map(([, name]) => name));
  if (!uses[0] || /\bclass\b/.test(bare)) return [];
  const more = others.length > 0 ? ` The same goes for ${others.join(", ")}.` : "";
  return [[uses[0].index, `${first} has not been declared. Check its spelling. If it is a new name, write let before it.${more}`]];
}

/** Finds Python's whole-number division, which is a comment here. @param {string} code @returns {Finding[]} */
function findFloorDivisions(code) {
  return [...code.matchAll(/^[^/\n]*[\w)] *\/\/ *\d+[ ;)]*$/gm)].map(({ index }) => [index, "In JavaScript, // begins a comment. To divide, write a single /."]);
}

/** @param {string} bare @returns {Finding[]} */
function findAssignmentsInConditions(bare) {
  return [...bare.matchAll(/\b(if|while)\s*\(/g)]
    .filter(({ 0: opening, index }) => /[^=!<>]=(?![=>])/.test(readBrackets(bare, index + opening.length).items.join()))
    .map(({ index }) => [index, "A single = changes a value. To compare, write ===."]);
}

/** Whether a function does nothing but work out a result. @param {string} text */
function onlyReturns(text) {
  const own = declaredNames(text);
  return /\breturn *[^\s;}]/.test(text) && !/\.(log|push)\(/.test(text) && [...text.matchAll(ASSIGNMENT)].every(([, name = ""]) => own.includes(name));
}

/** Returns how many values each function takes, and whether it does nothing but return. @param {string} bare */
function describeFunctions(bare) {
  /** @type {Map<string, { least: number, most: number, form: string, isPure: boolean }>} */
  const functions = new Map();
  for (const key of Object.getOwnPropertyNames(Math)) {
    const [name, { length }] = [`Math.${key}`, Reflect.get(Math, key)];
    if (length) functions.set(name, { least: length, most: TAKES_ANY_NUMBER.includes(name) ? Infinity : length, form: length > 1 ? "a, b" : "a", isPure: true });
  }
  for (const { name, parameters, text } of findFunctions(bare)) {
    const least = parameters.filter((parameter) => !/=|\.\.\./.test(parameter)).length;
    functions.set(name, { least, most: Infinity, form: parameters.join(", "), isPure: onlyReturns(text) });
  }
  return functions;
}

/** Finds calls with the wrong number of values, and calls whose result is lost. @param {string} bare @returns {Finding[]} */
function findCalls(bare) {
  const functions = describeFunctions(bare);
  return [...bare.matchAll(/\b(?<![\w.]|function\s+)((?:Math\.)?\w+)\s*\(/g)].flatMap(({ 0: opening, 1: name = "", index }) => {
    const called = functions.get(name);
    if (!called) return [];
    const { items, end } = readBrackets(bare, index + opening.length);
    if ((items.length < called.least || items.length > called.most) && !items.join().includes("...")) {
      const needs = `${called.least} ${called.least === 1 ? "value" : "values"}`;
      return [[index, `${name} needs ${needs}, as in ${name}(${called.form}), but here it is given ${items.length}.`]];
    }
    const standsAlone = /(^|[;{})]|\belse)$/.test(bare.slice(0, index).trimEnd().slice(-5)) && /^ *($|[;}\n])/.test(bare.slice(end));
    return called.isPure && standsAlone ? [[index, `The result of ${name} is thrown away here. Write return before it, or give it a name.`]] : [];
  });
}

/** Returns the warnings in the order of the lines. @param {string} code @param {Known} given @returns {import("../editor/sheet.js").Mistake[]} */
export function findWarnings(code, given) {
  const bare = bareCode(code);
  // An object that the code makes itself may have any names.
  const known = Object.fromEntries(Object.entries(given).filter(([object]) => !new RegExp(`\\b(const|let|var)\\s+${object}\\b`).test(bare)));
  return [findMisspellings, findSigns, findCalls, findAssignmentsInConditions, findAssignments, findUndeclaredNames]
    .flatMap((find) => find(bare, known))
    .concat(findFloorDivisions(code))
    .map(([index, words]) => ({ line: bare.slice(0, index).split("\n").length, isWarning: true, words }))
    .sort((one, other) => one.line - other.line)
    .filter(({ line, words }, i, all) => line !== all[i - 1]?.line || words !== all[i - 1]?.words);
}
