// The Print button, which gives the lab's quiz to a class: on paper as a worksheet and its key, or on screen as a link.
//
// The sheets are built in the element `paper`, which printing.css shows only to the printer.
import { hidesKey, limitsOfLink, pageAddress } from "./address.js";
import { element, make } from "./dom.js";
import { NO_KEY, writePairs } from "./link.js";
import { copy } from "./messages.js";
import { onClick } from "./screen.js";
import { look } from "./shown.js";

/** @typedef {{ text: string, answer: string, working: string[] }} Question */
/** @typedef {{ facts: Record<string, string>, questions: Question[] }} Paper */

/** @param {Shown} shown */
function isQuiz(shown) {
  return shown.options.some(([key, value]) => key === "set" && value?.startsWith("lab.questions="));
}

/** Asks the game for the quiz's questions. src/lab/quiz.h defines the answer. @param {Game} game */
function readPaper(game) {
  /** @type {Paper} */
  const paper = { facts: {}, questions: [] };
  for (const [, key = "", value = ""] of game.ccall("page_paper", "string").matchAll(/^([a-z-]+)=(.*)$/gm)) {
    const question = paper.questions.at(-1);
    if (key === "question") paper.questions.push({ text: value, answer: "", working: [] });
    else if (!question) paper.facts[key] = value;
    else if (key === "answer") question.answer = value;
    else question.working.push(value);
  }
  return paper;
}

/** Sets a text as a book would: with real minus signs, and with a point such as (3, 4) kept on one line. */
function typeset(text = "") {
  return text.replace(/-(?=[\d√])/g, "−").replace(/\([^()]*\)/g, (point) => point.replaceAll(" ", "\u00a0"));
}

/** @param {string} className @param {(Node | string)[]} children */
function block(className, ...children) {
  return Object.assign(make("div", ...children), { className });
}

/** @param {Paper} paper @param {string} kind */
function heading({ facts }, kind) {
  return make("header", make("h1", `${kind}: ${facts["title"]}`), make("small", `Shortest Arc. ${facts["name"]}.`));
}

/** @param {Paper} paper */
function worksheet(paper) {
  const { facts, questions } = paper;
  const blank = (/** @type {string} */ label) => block("blank", label);
  const list = questions.map(({ text }) => make("li", make("p", typeset(text)), blank("Answer")));
  const blanks = block("blanks", blank("Name"), blank("Class"), blank("Date"));
  const notes = block("notes", `${facts["worksheet-note"]}Show your working.`);
  return block("worksheet", heading(paper, "Worksheet"), blanks, notes, make("ol", ...list));
}

/** @param {Paper} paper */
function key(paper) {
  const { facts, questions } = paper;
  const list = questions.map(({ text, answer, working }) =>
    make("li", make("b", typeset(answer)), make("p", typeset(text)), make("pre", typeset(working.join("\n")))),
  );
  const notes = facts["key-note"] ? block("notes", typeset(facts["key-note"])) : "";
  return block("key", heading(paper, "Answer key"), notes, make("ol", ...list));
}

export class Printing {
  #dialog = element("printing", HTMLDialogElement);
  #link = element("class-link", HTMLTextAreaElement);
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    onClick("print", () => this.#open());
    onClick("print-worksheet", () => this.#print(worksheet));
    onClick("print-key", () => this.#print(key));
    onClick("print-both", () => this.#print(worksheet, key));
    onClick("copy-class-link", () => (this.#dialog.close(), copy(this.#link.value, "the link for the class")));
    this.#link.addEventListener("focus", () => this.#link.select());
    // The browser's own Print command gives the worksheet during a quiz, and otherwise a picture of the page.
    addEventListener("beforeprint", () => this.#dialog.open || this.#fill(isQuiz(look(game)) ? [worksheet] : []));
  }

  /** A quiz has nothing to edit, so Print takes the place of Edit. Call it at each look. @param {Shown} shown */
  follow(shown) {
    element("print", HTMLButtonElement).hidden = !isQuiz(shown);
    element("edit", HTMLButtonElement).hidden = isQuiz(shown);
  }

  #open() {
    const shown = look(this.#game);
    const { facts, questions } = readPaper(this.#game);
    for (const id of ["print-key", "print-both", "class-link-part"]) element(id, HTMLElement).hidden = hidesKey();
    element("quiz-name", HTMLElement).textContent = `${facts["title"]}: ${questions.length} question${questions.length === 1 ? "" : "s"}. ${facts["name"]}.`;
    element("link-limits", HTMLElement).textContent = limitsOfLink(shown).join(" ");
    this.#link.value = pageAddress() + writePairs([...shown.options, [NO_KEY]]);
    this.#fill([worksheet]);
    this.#dialog.showModal();
  }

  /** @param {((paper: Paper) => HTMLElement)[]} sheets */
  #fill(sheets) {
    element("paper", HTMLElement).replaceChildren(...sheets.map((sheet) => sheet(readPaper(this.#game))));
  }

  /** @param {((paper: Paper) => HTMLElement)[]} sheets */
  #print(...sheets) {
    this.#fill(sheets);
    print();
  }
}
