// The part of the code panel that is read: a challenge's explanation, its hints and its solution, and the reference.
// Its HTML comes only from MANUAL, which is made from the project's own pages.
import { remember } from "../address.js";
import { element, make, makeButton } from "../dom.js";
import { showTabs } from "./tabs.js";

/** @typedef {"explanation" | "hints" | "solution" | "reference"} Part */

/** @type {[Part, string][]} */
const PARTS = [["explanation", "Explanation"], ["hints", "Hints"], ["solution", "Solution"], ["reference", "Reference"]];

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} innerHTML */
function fromManual(tag, innerHTML) {
  return Object.assign(make(tag), { innerHTML });
}

export class Guide {
  #ladder = element("ladder", HTMLSelectElement);
  /** @type {Challenge | undefined} */
  #challenge;
  /** What the learner has asked to see. The browser's history keeps it over a reload. */
  #seen = { arena: "", hints: 0, solution: false };

  /** @param {{ openArena: (name: string) => void, trySolution: (code: string) => void }} handlers */
  constructor(handlers) {
    this.handlers = handlers;
    this.#ladder.append(...MANUAL.ladder.map(({ arena }) => new Option("", arena)));
    this.showSolved([]);
    this.#ladder.addEventListener("change", () => handlers.openArena(this.#ladder.value));
    element("guide", HTMLElement).addEventListener("click", ({ target }) => {
      const arena = target instanceof Element && target.closest("[data-arena]")?.getAttribute("data-arena");
      if (arena) handlers.openArena(arena);
      else if (target instanceof HTMLImageElement) target.classList.toggle("enlarged");
    });
  }

  /** @param {Challenge | undefined} challenge @param {Role} role */
  show(challenge, role) {
    const arena = challenge?.arena ?? "";
    this.#challenge = challenge;
    this.#seen = history.state?.guide?.arena === arena ? history.state.guide : { arena, hints: 0, solution: false };
    Object.assign(this.#ladder, { value: arena, hidden: !challenge });
    element("reference", HTMLElement).innerHTML = MANUAL[role].reference;
    element("explanation", HTMLElement).innerHTML = challenge?.explanation ?? "";
    this.#showHelp();
    this.#turnTo(challenge ? "explanation" : "reference");
    element(challenge ? "explanation" : "reference", HTMLElement).scrollTop = 0;
  }

  /** Names each challenge in the list, with a tick if it has been solved. @param {string[]} solved */
  showSolved(solved) {
    MANUAL.ladder.forEach(({ arena, title }, i) => {
      const [option, text] = [this.#ladder.options[i], `${i + 1}. ${title}${solved.includes(arena) ? " ✓" : ""}`];
      if (option && option.text !== text) option.text = text;
    });
  }

  /** @param {Part} chosen */
  #turnTo(chosen) {
    showTabs(element("parts", HTMLElement), this.#challenge ? PARTS : PARTS.slice(-1), chosen, (part) => this.#turnTo(part));
    for (const [part] of PARTS) element(part, HTMLElement).hidden = part !== chosen;
  }

  /** @param {Part} part @param {{ hints: number } | { solution: boolean }} more */
  #reveal(part, more) {
    remember({ guide: (this.#seen = { ...this.#seen, ...more }) });
    this.#showHelp();
    const page = element(part, HTMLElement);
    page.focus();
    page.scrollTop = part === "hints" ? page.scrollHeight : 0;
  }

  #showHelp() {
    if (!this.#challenge) return;
    const { hints, why, solution } = this.#challenge;
    const count = this.#seen.hints;
    element("hints", HTMLElement).replaceChildren(
      make("ol", ...hints.slice(0, count).map((hint) => fromManual("li", hint))),
      count < hints.length
        ? makeButton(`Show hint ${count + 1} of ${hints.length}`, () => this.#reveal("hints", { hints: count + 1 }))
        : make("p", "That was the last hint. If you are still stuck, look under Solution."),
    );
    const warning = make("p", "You will learn more if you try the hints first. Looking at the solution does not change your code.");
    element("solution", HTMLElement).replaceChildren(
      ...(this.#seen.solution
        ? [fromManual("div", why), make("pre", solution), makeButton("Open it in the editor", () => this.handlers.trySolution(solution))]
        : [warning, makeButton("Show the solution", () => this.#reveal("solution", { solution: true }))]),
    );
  }
}
