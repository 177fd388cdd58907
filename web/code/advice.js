// Explains to a beginner why their code stopped.
import { bareCode, declaredNames, lineOfFunction, lineOfOpenBrace, linesWith } from "./source.js";

/** @typedef {import("../editor/sheet.js").Mistake} Mistake */
/** @typedef {import("./warnings.js").Known} Known */

const ENDS_TOO_SOON = /^SyntaxError: .*(end of input|end of script|missing \})/;

/** What to add to an error's own message, which differs between browsers. @type {[RegExp, string | typeof adviseOnName][]} */
const ADVICE = [
  [ENDS_TOO_SOON, "A { or a ( has not been closed. Look in this line first."],
  [/^SyntaxError: .*(already been declared|redeclaration)/, "Write let or const only the first time that you give a name a value."],
  [/^SyntaxError: .*(Illegal return|return not in function)/, "This return is outside your function. Look above it for a } that closes the function too soon."],
  [/^SyntaxError: .*(Invalid or unexpected token|illegal character)/, "Look for a quote that is not closed, or a sign such as ×, −, ² or °. Write * to multiply."],
  [/^SyntaxError/, "JavaScript cannot read this line. Look here and in the line above for a missing or extra bracket, comma or sign."],
  [/^ReferenceError: (\S+) is not defined/, adviseOnName],
  [/^ReferenceError: .*before initialization/, "A name can be used only below the line that gives it its first value."],
  [/^TypeError: .*(to constant variable|assignment to const)/, "A const cannot change. Write let in its place."],
  [/^TypeError: .*is not a function/, "Check the spelling before the (. To multiply, write * before the bracket."],
  [/^TypeError: .*(of undefined|of null|is undefined|is null)/, "What stands before a dot on this line has no value. It may be misspelt, or come from an empty list or from beyond a list's end. Lists are counted from 0."],
  [/call stack size|too much recursion/, "A function keeps calling itself."],
];

/** Many learners have met Python first. These are its habits, and what JavaScript has for each. @type {[RegExp, string][]} */
const PYTHON = [
  [/#/, "begin a comment with // and not with #"],
  [/^\s*def /, "write function f(a) { … } in place of def"],
  [/\belif\b/, "write else if in place of elif"],
  [/^\s*((if|while|for) [^(]|else:)|^\s*(if|elif|while|for)\b.*:\s*$/, "use brackets and braces with no colon, as in if (a > 0) { … } else { … }"],
  [/[\s(](and|or|not)\s/, "write && for and, || for or, and ! for not"],
];

const ABOUT_NAN = "It comes from 0 / 0, or from a sum with something that is not a number. Print your values with console.log to find the first NaN.";
/** What to say of a name that comes from Python or from maths. */
const FROM_ELSEWHERE = new Map([
  ["math", "Write Math, with a capital M."],
  ["π", "Write Math.PI."],
  ["True", "Write true, in small letters."],
  ["False", "Write false, in small letters."],
  ["print", "To print a value, write console.log(value)."],
  ["alert", "To print a value, write console.log(value)."],
  ["len", "To count a list's items, write list.length."],
]);
/** What to say of a name that belongs to the other kind of code. */
const OTHER_ROLE = new Map([
  ["me", "In a bot it is called ship."],
  ["target", "A bot has no target. Choose one from a list in game, such as game.chasers[0]."],
  ["ship", "In a brain your chaser is called me, and what it chases is called target."],
  ["game", "A brain is given only me and target."],
]);

/** @param {string} name a name that the code uses and has not defined @param {string} bare @param {Known} known */
function adviseOnName(name, bare, known) {
  const isAlike = (/** @type {string} */ other) => other.toLowerCase() === name.toLowerCase();
  const declared = declaredNames(bare);
  const parts = Object.entries(known).flatMap(([object, names]) => (object === "Math" ? [] : names.filter(isAlike).map((part) => `${object}.${part}`)));
  const meant = [...new Set(declared.filter(isAlike)), ...parts].filter((other) => other !== name);
  const inMath = Object.getOwnPropertyNames(Math).find(isAlike);
  if (FROM_ELSEWHERE.has(name)) return FROM_ELSEWHERE.get(name);
  if (declared.includes(name)) return "A name is known only inside the function or the { } where it is made. Make it earlier, or pass it to this function.";
  if (inMath && name.length > 1) return `Write Math.${inMath}.`;
  if (meant.length > 0) return `Did you mean ${meant.join(" or ")}?`;
  if (Object.hasOwn(known, name)) return "Put it between the brackets in your function's first line, as the starter does.";
  if (bare.includes(`${name}(`)) return "Check its spelling. If that is right, you must write this function yourself.";
  return OTHER_ROLE.get(name) ?? `Check its spelling. If that is right, its value must first be worked out, in an earlier line that begins: const ${name} =`;
}

/** Returns advice if a line has habits from Python, or else "". @param {string} code @param {number} line */
function adviseOnPython(code, line) {
  const changes = PYTHON.filter(([pattern]) => linesWith(code, pattern).includes(line)).map(([, change]) => change);
  return changes.length > 0 ? `That looks like Python. In JavaScript, ${changes.join(". Also ")}.` : "";
}

/** @param {import("./runner.js").Failure} failure @param {string} code @param {Known} known @returns {Mistake} */
function explain({ words, line = 0, within, cause, isEndless }, code, known) {
  if (within === "turn" || within === "fly") return { line: lineOfFunction(code, within), isWarning: false, words };
  if (isEndless) {
    const loops = linesWith(code, /\b(while|for)\s*\(/);
    const advice = "Look for a loop that never ends. You need no loop to keep moving, because the game calls your function again in every tick.";
    return { line: loops.length === 1 ? (loops[0] ?? 0) : 0, isWarning: false, words: `${words} ${advice}` };
  }
  const error = words.replace(/Failed to execute 'importScripts' on '\w+': /, "");
  const [pattern, advice] = ADVICE.find(([pattern]) => pattern.test(error)) ?? [];
  const usual = typeof advice === "function" ? advice(pattern?.exec(error)?.[1] ?? "", bareCode(code), known) : advice;
  const more = (error.startsWith("SyntaxError") && adviseOnPython(code, line)) || cause || usual;
  return { line: (pattern === ENDS_TOO_SOON && lineOfOpenBrace(code)) || line, isWarning: false, words: more ? `${error.replace(/\.$/, "")}. ${more}` : error };
}

/**
 * Returns all that is to be shown after a failure, with what to look at first at the top.
 * @param {import("./runner.js").Failure} failure @param {string} code @param {Known} known @param {Mistake[]} warnings
 */
export function listMistakes(failure, code, known, warnings) {
  const mistake = explain(failure, code, known);
  if (!mistake.words.startsWith("turn returned NaN")) return [mistake, ...warnings];
  // NaN is made in some earlier line, which a warning is likely to have found.
  if (warnings.length > 0) return [...warnings, { ...mistake, line: 0, words: `${mistake.words} Start with the warning above.` }];
  return [{ ...mistake, words: `${mistake.words} ${ABOUT_NAN}` }];
}
