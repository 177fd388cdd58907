// The lines that the console keeps of what a run has printed.

/** It keeps this many of a run's first lines, and this many of its last. */
const FIRST_LINES = 100;
const LAST_LINES = 100;

/** @param {number} count */
function leftOut(count) {
  return `… ${count.toLocaleString("en")} more ${count === 1 ? "line" : "lines"} …`;
}

export class Transcript {
  /** Each entry is a line, or null for lines that were not sent, and how many printed lines it stands for. @type {{ text: string | null, count: number }[]} */
  #entries = [];
  /** How many printed lines have been dropped between the first entries and the last. */
  #dropped = 0;

  /** @param {string[]} lines @param {number} skipped how many lines before these were not sent */
  add(lines, skipped) {
    if (skipped > 0) this.#entries.push({ text: null, count: skipped });
    for (const text of lines) {
      const last = this.#entries.at(-1);
      if (last?.text === text) last.count++;
      else this.#entries.push({ text, count: 1 });
    }
    for (const { count } of this.#entries.splice(FIRST_LINES, this.#entries.length - FIRST_LINES - LAST_LINES)) this.#dropped += count;
  }

  /** The first lines, which soon stop changing, and the others. */
  get parts() {
    const lines = this.#entries.map(({ text, count }) => (text === null ? leftOut(count) : count > 1 ? `${text}  (${count} times)` : text));
    return { first: lines.slice(0, FIRST_LINES), last: [...(this.#dropped > 0 ? [leftOut(this.#dropped)] : []), ...lines.slice(FIRST_LINES)] };
  }
}
