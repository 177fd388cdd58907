// The part of the code panel that shows what a run did: how it stands, the verdict of each case, and the console.
// What the learner's code printed is only ever shown as plain text.
import { element, make } from "../dom.js";

/** The console keeps this many of a run's first lines, and this many of its last. */
const FIRST_LINES = 100;
const LAST_LINES = 100;
/** Laying text out is slow, so the console is drawn no more often than this. */
const MILLISECONDS_BETWEEN_DRAWS = 250;

/** @param {number} count */
function leftOut(count) {
  return `… ${count.toLocaleString("en")} more ${count === 1 ? "line" : "lines"} …`;
}

export class Output {
  #box = element("console", HTMLElement);
  #first = make("div");
  #last = make("div");
  /** Each entry is a line, and how many printed lines it stands for. @type {{ text: string, count: number }[]} */
  #entries = [];
  /** How many printed lines have been dropped between the first entries and the last. */
  #dropped = 0;
  #isDrawDue = false;
  #verdicts = "";

  clear() {
    this.#entries = [];
    this.#dropped = 0;
    this.#box.replaceChildren();
  }

  /** @param {string[]} lines @param {number} skipped how many lines before these were not sent */
  log(lines, skipped = 0) {
    if (skipped > 0) this.#entries.push({ text: leftOut(skipped), count: skipped });
    this.#entries.push(...lines.map((text) => ({ text, count: 1 })));
    for (const { count } of this.#entries.splice(FIRST_LINES, this.#entries.length - FIRST_LINES - LAST_LINES)) this.#dropped += count;
    if (!this.#isDrawDue) setTimeout(() => this.#draw(), MILLISECONDS_BETWEEN_DRAWS);
    this.#isDrawDue = true;
  }

  #draw() {
    const box = this.#box;
    const followsEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 4;
    const lines = this.#entries.map(({ text }) => text);
    this.#isDrawDue = false;
    if (lines.length === 0) return;
    if (!box.hasChildNodes()) box.append(this.#first, this.#last);
    setText(this.#first, lines.slice(0, FIRST_LINES).join("\n"));
    setText(this.#last, [...(this.#dropped > 0 ? [leftOut(this.#dropped)] : []), ...lines.slice(FIRST_LINES)].join("\n"));
    if (followsEnd) box.scrollTop = box.scrollHeight;
  }

  /** @param {string} words @param {"won" | "lost" | ""} outcome @param {Shown["cases"]} cases */
  showStanding(words, outcome, cases) {
    const standing = element("standing", HTMLElement);
    setText(standing, words);
    standing.className = outcome;
    if (this.#verdicts === JSON.stringify(cases)) return;
    this.#verdicts = JSON.stringify(cases);
    const items = cases.map(({ number, hasPassed, words }) => {
      const item = make("li", make("b", `Case ${number} ${hasPassed ? "passed" : "failed"}.`), ` ${words}`);
      return Object.assign(item, { className: hasPassed ? "won" : "lost" });
    });
    const list = element("cases", HTMLElement);
    list.replaceChildren(...items);
    list.scrollTop = items.find(({ className }) => className === "lost")?.offsetTop ?? 0;
  }
}

/** Leaves an element alone if it has the text already, so that a selection in it stays. @param {HTMLElement} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
