// Joins a learner's JavaScript function to the lines of text that the game exchanges with a brain or a bot.
// docs/code.md describes the objects, and docs/brains.md and docs/bots.md the lines.
// It uses neither the DOM nor Node, because the page's Worker and run.js both run it.

/** @typedef {Record<string, any>} Thing an object that a learner's function is given */

/** A mistake in what the learner's code defines or returns. Its message is written for a beginner. */
export class Mistake extends Error {
  /** @param {string} message @param {string} [within] the name of the function that made the mistake */
  constructor(message, within) {
    super(message);
    this.within = within;
  }
}

const LINE = ["x", "y", "x2", "y2"];
const KEYS = ["left", "right", "thrust", "up", "down", "fire", "click", "spin", "skip"];
/** The actions that have an x and a y, and the limit within which those are held. */
const PLACES = new Map([["pointer", 1e6], ["stick", 1]]);
/** The list in `game` for each kind of body. @type {Record<string, string>} */
const LISTS = { chaser: "chasers", shot: "shots", ally: "allies", pickup: "pickups", rival: "rivals", friend: "friends" };

/** Gives names to the first of `words`, as numbers. @param {string[]} names @param {string[]} words @returns {Thing} */
function numbers(names, words) {
  return Object.fromEntries(names.map((name, i) => [name, Number(words[i])]));
}

/** @param {string[]} words the words of a body's line, after its kind */
function readBody([id, name, ...words]) {
  /** @type {Thing} */
  const body = { id: Number(id), name, ...numbers(["x", "y", "heading", "speed", "turn", "radius"], words) };
  for (const word of words.slice(6)) {
    if (word.startsWith("owner-")) body["owner"] = Number(word.slice("owner-".length));
    else body[word.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = true;
  }
  return body;
}

/** @param {string[]} words */
function readPoints(words) {
  return Array.from({ length: words.length / 2 }, (_, i) => ({ x: Number(words[2 * i]), y: Number(words[2 * i + 1]) }));
}

/** Makes the two objects that a bot is given. @param {string[][]} lines the words of the arena's lines and of one tick's */
function readGame(lines) {
  const lists = [...Object.values(LISTS), "course", "checkpoints", "walls", "wires", "wake"];
  /** @type {Thing} */
  const game = { ...Object.fromEntries(lists.map((name) => [name, []])), goal: null, round: null, border: null };
  /** @type {Thing} */
  let ship = {};
  /** @returns {Thing} */
  const shipWith = (/** @type {unknown} */ id) => [ship, ...game["rivals"], ...game["friends"]].find((one) => one.id === Number(id)) ?? {};
  for (const [kind = "", ...words] of lines) {
    const [first, second, third] = words;
    const list = LISTS[kind];
    if (list) game[list].push(readBody(words));
    else if (kind === "player") ship = readBody(words);
    else if (kind === "arena") Object.assign(game, numbers(["width", "height"], words), { edges: third });
    else if (kind === "course") game["course"].push({ number: Number(first), name: second, ...numbers(LINE, words.slice(2)) });
    else if (kind === "checkpoint") game["checkpoints"].push({ name: first, ...numbers(LINE, words.slice(1)) });
    else if (kind === "tick") game["tick"] = Number(first);
    else if (kind === "wire") game["wires"].push(numbers(LINE, words));
    else if (kind === "wall") game["walls"].push({ ...numbers([...LINE, "radius"], words), deadly: words.includes("deadly"), pull: 0 });
    else if (kind === "pull") game["walls"].at(-1).pull = Number(words[4]);
    else if (kind === "wake") shipWith(first)["wake"] = readPoints(words.slice(1));
    else if (kind === "deadly-wake") shipWith(first)["deadlyWake"] = true;
    else if (kind === "standing") Object.assign(shipWith(first), numbers(["wins", "lives"], words.slice(1)));
    else if (kind === "goal") game["goal"] = { name: first, ...numbers(["progress", "target"], words.slice(1)) };
    else if (kind === "round") game["round"] = { number: Number(first), phase: second, wins: Number(third) };
    else if (kind === "border") game["border"] = numbers(["x", "y", "radius"], words);
    else if (kind === "status") Object.assign(game, numbers(["score", "lives", "wave", "multiplier"], words));
  }
  for (const one of [ship, ...game["rivals"], ...game["friends"]]) one.wake ??= [];
  game["wake"] = ship["wake"];
  return [ship, game];
}

/** Makes the two objects that a brain is given. @param {string[]} words */
function readQuestion(words) {
  const [x, y, heading, targetX, targetY, turn, id, speed, vx, vy] = words.map(Number);
  return [{ x, y, heading, speed, turn, id }, { x: targetX, y: targetY, vx, vy }];
}

/** Says what a wrong result is, in words that follow "returned". @param {unknown} value */
function nameOf(value) {
  if (value === undefined) return "nothing (undefined)";
  if (typeof value === "string") return `the text "${value.slice(0, 40)}"`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  if (value === null || typeof value !== "object") return String(value);
  return "then" in value ? "a Promise, because it is async" : "an object";
}

const FORGOT_TO_RETURN = " Check that every way through the function ends with return, and that the value is on the same line as that word.";

/** @param {unknown} degrees what the function `turn` returned */
function writeTurn(degrees) {
  if (Number.isFinite(degrees)) return String(degrees);
  let advice = "It must return the number of degrees to turn, as in: return 2;";
  if (degrees === undefined) advice += FORGOT_TO_RETURN;
  else if (Number.isNaN(degrees)) advice = 'That means "not a number".';
  else if (typeof degrees === "number") advice = "That usually comes from dividing by zero.";
  throw new Mistake(`turn returned ${nameOf(degrees)}. ${advice}`, "turn");
}

/** @param {string} key @param {any} value one entry of what the function `fly` returned */
function writeAction(key, value) {
  if (KEYS.includes(key)) return value ? [key] : [];
  const limit = PLACES.get(key);
  if (!limit) {
    throw new Mistake(`fly returned "${key.slice(0, 40)}", which is not one of the ship's keys. They are left, right, thrust and fire.`, "fly");
  }
  if (!value) return [];
  if (Number.isFinite(value.x) && Number.isFinite(value.y)) return [key, ...[value.x, value.y].map((number) => Math.max(-limit, Math.min(number, limit)))];
  throw new Mistake(`The ${key} that fly returned needs two numbers, as in: ${key}: { x: 1, y: 0 }`, "fly");
}

/** @param {unknown} held what the function `fly` returned */
function writeActions(held) {
  if (nameOf(held) === "an object") return Object.entries(Object(held)).flatMap(([key, value]) => writeAction(key, value)).join(" ");
  const advice = "It must return the keys to hold, as in: return { left: true, thrust: true };";
  throw new Mistake(`fly returned ${nameOf(held)}. ${advice}${held === undefined ? FORGOT_TO_RETURN : ""}`, "fly");
}

/**
 * Makes a function that takes each line from the game, and returns the line to answer, or null if none is due.
 * The lines show whether the game wants a brain or a bot. It throws a Mistake, or whatever the learner's code throws.
 * @param {(name: "turn" | "fly") => unknown} find returns what the learner's code has defined with that name
 * @param {(value: Thing) => void} [prepare] is shown each object before the learner's function is given it
 * @returns {(line: string) => string | null}
 */
export function createExchange(find, prepare = () => {}) {
  /** The lines about the arena, which only a bot is sent. @type {string[][]} */
  const arena = [];
  /** The lines about the coming tick. @type {string[][]} */
  let tick = [];

  /** @param {"turn" | "fly"} name @param {string} parameters @param {Thing[]} values */
  function call(name, parameters, values) {
    const found = find(name);
    values.forEach(prepare);
    if (typeof found === "function") return found(...values);
    throw new Mistake(`The game calls a function named ${name}, and your code has none. Check its spelling and its small letters, and that it ` +
      `is not inside another function. It begins: function ${name}(${parameters}) {`);
  }

  return (line) => {
    const words = line.trim().split(" ");
    if (words[0] === "arena" || words[0] === "course") arena.push(words);
    else if (arena.length === 0) return writeTurn(call("turn", "me, target", readQuestion(words)));
    else if (words[0] !== "go") tick.push(words);
    else {
      const values = readGame([...arena, ...tick]);
      tick = [];
      return writeActions(call("fly", "ship, game", values));
    }
    return null;
  };
}
