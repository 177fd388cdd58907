// The part of the code panel that shows what a run did: how it stands, the verdict of each case, and the console.
// What the learner's code printed is only ever shown as plain text.
import { element, make } from "../dom.js";
import { Transcript } from "./transcript.js";

/** Laying text out is slow, so the console is drawn no more often than this. */
const MILLISECONDS_BETWEEN_DRAWS = 250;

export class Output {
  #box = element("console", HTMLElement);
  #first = make("div");
  #last = make("div");
  #transcript = new Transcript();
  #isDrawDue = false;
  #verdicts = "";

  clear() {
    this.#transcript = new Transcript();
    this.#box.replaceChildren();
  }

  /** @param {string[]} lines @param {number} skipped how many lines before these were not sent */
  log(lines, skipped = 0) {
    this.#transcript.add(lines, skipped);
    if (!this.#isDrawDue) setTimeout(() => this.#draw(), MILLISECONDS_BETWEEN_DRAWS);
    this.#isDrawDue = true;
  }

  #draw() {
    const box = this.#box;
    const followsEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 4;
    const { first, last } = this.#transcript.parts;
    this.#isDrawDue = false;
    if (first.length === 0) return;
    if (!box.hasChildNodes()) box.append(this.#first, this.#last);
    setText(this.#first, first.join("\n"));
    setText(this.#last, last.join("\n"));
    if (followsEnd) box.scrollTop = box.scrollHeight;
  }

  /**
   * @param {string} words @param {"won" | "lost" | ""} outcome @param {Shown["cases"]} cases
   * @param {import("../editor/sheet.js").Mistake} [warning] is shown above the first case that failed
   */
  showStanding(words, outcome, cases, warning) {
    const standing = element("standing", HTMLElement);
    setText(standing, words);
    standing.className = outcome;
    if (this.#verdicts === JSON.stringify([cases, warning])) return;
    this.#verdicts = JSON.stringify([cases, warning]);
    const items = cases.map(({ number, hasPassed, words }) => {
      const item = make("li", make("b", `Case ${number} ${hasPassed ? "passed" : "failed"}.`), ` ${words}`);
      return Object.assign(item, { className: hasPassed ? "won" : "lost" });
    });
    const failed = cases.findIndex(({ hasPassed }) => !hasPassed);
    if (warning && failed >= 0) {
      items.splice(failed, 0, Object.assign(make("li", make("b", `Check line ${warning.line}.`), ` ${warning.words}`), { className: "warning" }));
    }
    const list = element("cases", HTMLElement);
    list.replaceChildren(...items);
    list.scrollTop = items[failed]?.offsetTop ?? 0;
  }
}

/** Leaves an element alone if it has the text already, so that a selection in it stays. @param {HTMLElement} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
