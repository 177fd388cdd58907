// Explains to a beginner why their code stopped, and finds misspelt names that JavaScript would pass over in silence.

/** @typedef {import("../editor/sheet.js").Mistake} Mistake */

/** What to add to an error's own message, which differs between browsers. @type {[RegExp, string | ((name: string) => string)][]} */
const ADVICE = [
  [/^SyntaxError: .*(end of input|end of script|missing \})/, "A { or a ( somewhere above has not been closed."],
  [/^SyntaxError: .*(already been declared|redeclaration)/, "Write let or const only the first time that you give a name a value."],
  [/^SyntaxError: .*(Illegal return|return not in function)/, "This return is outside your function. Look above it for a } that closes the function too soon."],
  [/^SyntaxError: .*(Invalid or unexpected token|illegal character)/, "Look for a quote that is not closed, or a sign such as ×, −, ² or °. Write * to multiply."],
  [/^SyntaxError/, "JavaScript cannot read this line. Look here and in the line above for a missing or extra bracket, comma or sign."],
  [/^ReferenceError: (\S+) is not defined/, adviseOnName],
  [/^ReferenceError: .*before initialization/, "A name can be used only below the line that gives it its first value."],
  [/^TypeError: .*(to constant variable|assignment to const)/, "A const cannot change. Write let in its place."],
  [/^TypeError: .*is not a function/, "Check the spelling before the (. To multiply, write * before the bracket."],
  [/^TypeError: .*(of undefined|of null|is undefined|is null)/, "What stands before a dot on this line has no value. It may be misspelt, or come from an empty list."],
  [/call stack size|too much recursion/, "A function keeps calling itself."],
];

/** Many learners have met Python first. */
const PYTHON = /^\s*(def |elif |#|(if|while|for) [^(]|else:)|\s(and|or|not)\s/;
const ABOUT_PYTHON = "That looks like Python. In JavaScript, write if (a > 0 && b > 0) { … } else { … }, and begin a comment with //. There is more under Reference.";

/** @param {string} name a name that the code uses and has not defined */
function adviseOnName(name) {
  const inMath = Object.getOwnPropertyNames(Math).find((other) => other.toLowerCase() === name.toLowerCase());
  if (name === "math") return "Write Math, with a capital M.";
  if (name === "True" || name === "False") return `Write ${name.toLowerCase()}, in small letters.`;
  if (name === "print" || name === "alert") return "To print a value, write console.log(value).";
  if (inMath && name.length > 1) return `Write Math.${inMath}.`;
  return `Check its spelling and its capitals. If it is a new name of yours, give it a value first, as in: let ${name} = 0;`;
}

/** Returns the code's lines, without their comments and quoted texts. @param {string} code */
function bareLines(code) {
  return code.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|"[^"\n]*"|'[^'\n]*'/g, (text) => text.replace(/./g, " ")).split("\n");
}

/** Returns the numbers of the lines that match. @param {string} code @param {RegExp} pattern */
function linesWith(code, pattern) {
  return bareLines(code).flatMap((line, i) => (pattern.test(line) ? [i + 1] : []));
}

/** Returns the line on which the code defines a function, or 0. @param {string} code @param {"turn" | "fly"} name */
export function lineOfFunction(code, name) {
  return linesWith(code, new RegExp(`function\\s+${name}\\b|^(const|let|var)\\s+${name}\\s*=`))[0] ?? 0;
}

/** @param {import("./runner.js").Failure} failure @param {string} code @returns {Mistake} */
export function explain({ words, line = 0, within, isEndless }, code) {
  if (within === "turn" || within === "fly") return { line: lineOfFunction(code, within), isWarning: false, words };
  if (isEndless) {
    const loops = linesWith(code, /\b(while|for)\s*\(/);
    const advice = "Look for a loop that never ends. You need no loop to keep moving, because the game calls your function again in every tick.";
    return { line: loops.length === 1 ? (loops[0] ?? 0) : 0, isWarning: false, words: `${words} ${advice}` };
  }
  const error = words.replace(/Failed to execute 'importScripts' on '\w+': /, "");
  const [pattern, advice] = ADVICE.find(([pattern]) => pattern.test(error)) ?? [];
  const usual = typeof advice === "function" ? advice(pattern?.exec(error)?.[1] ?? "") : advice;
  const more = error.startsWith("SyntaxError") && linesWith(code, PYTHON).includes(line) ? ABOUT_PYTHON : usual;
  return { line, isWarning: false, words: more ? `${error.replace(/\.$/, "")}. ${more}` : error };
}

/**
 * Warns of names such as me.Heading or Math.pi, whose value is undefined.
 * @param {string} code @param {Record<string, string[]>} known the names that may follow each object's dot
 * @returns {Mistake[]}
 */
export function findMisspellings(code, known) {
  const lines = bareLines(code);
  // An object that the code makes itself may have any names.
  const objects = Object.keys(known).filter((object) => !new RegExp(`\\b(const|let|var)\\s+${object}\\b`).test(lines.join("\n")));
  const uses = lines.flatMap((text, i) => [...text.matchAll(/(?<![\w.])(\w+)\.([A-Za-z_]\w*)(\s*=(?!=))?/g)].map((use) => ({ line: i + 1, use })));
  const excused = new Set(uses.filter(({ use }) => use[3]).map(({ use }) => `${use[1]}.${use[2]}`));
  return uses.flatMap(({ line, use: [, object = "", name = ""] }) => {
    const names = (objects.includes(object) && known[object]) || [name];
    if (names.includes(name) || excused.has(`${object}.${name}`)) return [];
    excused.add(`${object}.${name}`);
    const meant = names.find((other) => [other.toLowerCase(), other.slice(0, -1)].includes(name.toLowerCase()));
    return [{ line, isWarning: true, words: `${object} has no ${name}. ${meant ? `Write ${object}.${meant}.` : "Its names are listed under Reference."}` }];
  });
}
