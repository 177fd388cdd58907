// The console.log of a learner's code. It runs in the Worker, and limits what is sent to the page.

/** In each exchange, this many lines are sent at once, so that they are seen even if an endless loop follows. */
const FIRST_LINES = 5;
/** Of the other lines in an exchange, only this many of the last are sent. */
export const LAST_LINES = 40;
export const MAX_LINE_LENGTH = 1000;
const MAX_ITEMS = 40;
const MAX_DEPTH = 3;

/** Writes a value as it would be typed. @param {any} value @param {number} depth @returns {string} */
function show(value, depth) {
  if (typeof value === "string") return depth > 0 ? JSON.stringify(value.slice(0, MAX_LINE_LENGTH)) : value;
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  const items = [];
  let length = 0;
  for (const item of isList ? value : Object.keys(value)) {
    if (depth >= MAX_DEPTH || items.length >= MAX_ITEMS || length > MAX_LINE_LENGTH) {
      items.push("…");
      break;
    }
    const text = isList ? show(item, depth + 1) : `${item}: ${show(value[item], depth + 1)}`;
    items.push(text);
    length += text.length;
  }
  return isList ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}

/**
 * Makes a function to stand for console.log, and a function to call at the end of each exchange.
 * @param {(lines: string[], skipped: number) => void} send is given some lines, and how many before them were left out
 */
export function createLog(send) {
  let count = 0;
  /** @type {string[]} */
  let last = [];
  return {
    /** @param {unknown[]} values */
    write(...values) {
      const line = values.map((value) => show(value, 0)).join(" ").slice(0, MAX_LINE_LENGTH);
      if (++count <= FIRST_LINES) send([line], 0);
      else if (last.push(line) > LAST_LINES) last.shift();
    },
    flush() {
      if (last.length > 0) send(last, count - FIRST_LINES - last.length);
      [count, last] = [0, []];
    },
  };
}
