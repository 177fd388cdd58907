// The code panel, in which a learner writes a brain or a bot for the arena that is open, and runs it. It has three
// parts: the Guide, the Desk and the Output. The panel follows the game, and opens by itself for a challenge.
import { remember, share } from "../address.js";
import { stemOf } from "../arenas/library.js";
import { download, element } from "../dom.js";
import { readLinkedCode } from "../link.js";
import { tell, tellOf } from "../messages.js";
import { canvas } from "../screen.js";
import { look } from "../shown.js";
import { isOwnArena } from "../storage/paths.js";
import { listMistakes } from "./advice.js";
import { Desk } from "./desk.js";
import { draftPath } from "./drafts.js";
import { Guide } from "./guide.js";
import { knownNames } from "./language.js";
import { Output } from "./output.js";
import { Runner } from "./runner.js";
import { lineOfFunction } from "./source.js";
import { showTabs } from "./tabs.js";
import { findWarnings } from "./warnings.js";

/** @typedef {"guide" | "desk" | "output"} Pane */

/** The chasers that a brain steers in every challenge. */
const KIND_IN_CHALLENGES = "blue";
/** A phone has room for only one of these at a time. @type {[Pane, string][]} */
const PANES = [["guide", "Read"], ["desk", "Write"], ["output", "Results"]];

/** These are what the panel says while code runs, for each sort of cases that a challenge may have. */
const RUNNING = {
  fresh: "Running…",
  repeated: "Running the same cases again…",
  confirming: "Those cases passed. Now checking your code on new ones…",
};

/** Returns the name under which an arena's code is stored, or "" if no arena is open. @param {Shown} shown */
function arenaOf({ run, path, options }) {
  const builtIn = options.find(([key]) => key === "arena")?.[1];
  return run ? (builtIn ?? `${isOwnArena(path) ? "own-" : ""}${stemOf(path) || "replay"}`) : "";
}

/** @param {Shown} shown a challenge that has ended, or its replay */
function verdictOf({ solved, cases, watching }) {
  const passed = `${cases.filter(({ hasPassed }) => hasPassed).length} of ${cases.length} cases passed.`;
  if (solved) return "Solved! Every case passed.";
  return watching === null ? `Not solved yet: ${passed} Run tries the same cases again.` : `In this replay, ${passed}`;
}

export class CodePanel {
  #panel = element("coding", HTMLElement);
  /** Its value is the chasers that the code steers, or "" if it flies the ship. */
  #kind = element("kind", HTMLSelectElement);
  #output = new Output();
  #arena = "";
  /** @type {Challenge | undefined} */
  #challenge;
  /** What the panel last did, in words for when there is no verdict to give. */
  #news = "";
  /** @type {import("../editor/sheet.js").Mistake[]} */
  #warnings = [];
  /** @type {keyof typeof RUNNING} */
  #cases = "fresh";
  /** Is called when the panel opens. */
  onOpen = () => {};

  /** @param {Game} game @param {import("../storage/store.js").Store} store */
  constructor(game, store) {
    this.game = game;
    this.desk = new Desk(store, { role: () => this.#role, download: () => this.#download() });
    this.guide = new Guide({
      openArena: (name) => this.#openArena(name),
      trySolution: (text) => {
        this.desk.welcome("solution", { label: "Solution", about: "This is the solution.", text });
        this.#showPane("desk");
      },
    });
    this.runner = new Runner(game, {
      started: () => this.#started(),
      logged: (lines, skipped) => this.#output.log(lines, skipped),
      noted: (line, words) => this.#noted(line, words),
      failed: (failure) => this.#failed(failure),
    });
    this.#chooseKind("");
    this.#connectButtons();
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  /** @returns {Role} */
  get #role() {
    return this.#kind.value ? "brain" : "bot";
  }

  get #next() {
    return this.#challenge && MANUAL.ladder[MANUAL.ladder.indexOf(this.#challenge) + 1];
  }

  open() {
    this.onOpen();
    this.#setOpen(true);
    this.desk.refresh();
  }

  /** Opens the panel, and pauses a game that nobody will be flying while they type. */
  openToWrite() {
    const shown = look(this.game);
    this.follow(shown, false);
    if (!this.runner.isRunning && !shown.challenge) this.game._page_pause();
    this.open();
  }

  /** Closes the panel. Code that is running goes on. */
  close() {
    if (this.#panel.contains(document.activeElement)) canvas.focus();
    this.#setOpen(false);
  }

  /** Shows any code that the page's link carries. Call it once, after the game has started. */
  async openLink() {
    const linked = await readLinkedCode(location.hash);
    if (linked) this.openCode("the link", linked.text, linked.kind);
  }

  /**
   * Shows someone's code beside the learner's own, and does not run it.
   * @param {string} name where it is from: a file's name, or "the link"
   * @param {string} text
   * @param {string} [kind] the chasers that it steers, if that is known
   */
  openCode(name, text, kind) {
    this.follow(look(this.game), false);
    const wanted = this.#kindFor(text, kind);
    if (wanted !== this.#kind.value) this.#chooseKind(wanted);
    this.desk.welcome("visitor", { label: `From ${name}`, about: `This code is from ${name}.`, text });
    this.#showPane("desk");
    this.open();
  }

  /** Shows what the game prints about running code, such as a brain's first wrong answer. @param {string} line */
  hearGame(line) {
    // A challenge prints only its verdicts, which have their own list.
    if (this.runner.isRunning && !this.#challenge) this.#output.log([`The game says: ${line}`]);
  }

  /** Call it at each look. @param {Shown} shown @param {boolean} isEditing whether the arena's editor has the room */
  follow(shown, isEditing) {
    if (arenaOf(shown) !== this.#arena) this.#takeUp(shown, isEditing);
    element("code", HTMLButtonElement).disabled = !this.#arena && !this.isOpen;
    if (!this.#arena && !this.desk.showsGuest && this.isOpen) this.close();
    if (this.isOpen) this.#showStanding(shown);
  }

  /** Turns to the arena that the game now shows. @param {Shown} shown @param {boolean} isEditing */
  #takeUp(shown, isEditing) {
    const [left, before] = [this.#arena, history.state?.coding];
    this.#arena = arenaOf(shown);
    this.#challenge = MANUAL.ladder.find(({ arena }) => arena === this.#arena);
    [this.#news, this.#warnings, this.#cases] = ["", [], "fresh"];
    this.#output.clear();
    if (!this.#arena) this.runner.stop();
    if (left) {
      this.desk.dismiss("solution");
      this.desk.choose();
    }

    const fixed = { brain: [KIND_IN_CHALLENGES], bot: [""] };
    const kinds = shown.challenge ? fixed[shown.challenge] : ["", ...shown.steerable];
    this.#kind.replaceChildren(...kinds.map((kind) => new Option(kind ? `A brain that steers ${kind}` : "A bot that flies the ship", kind)));
    this.#kind.hidden = kinds.length < 2;
    const isReturning = before?.arena === this.#arena;
    this.#chooseKind(this.#kindFor(this.desk.showsGuest ? this.desk.text : "", isReturning ? before.kind : undefined));
    if (this.#challenge) this.#widen(false);
    this.#showPane(this.#challenge ? "guide" : "desk");
    const wantsPanel = shown.challenge ? shown.watching === null : isReturning && before.isOpen;
    if (wantsPanel && !isEditing) this.open();
  }

  /** Returns the choice in the list that suits some code. @param {string} text @param {string} [wanted] */
  #kindFor(text, wanted) {
    const kinds = [...this.#kind.options].map(({ value }) => value);
    const guessed = lineOfFunction(text, "turn") && !lineOfFunction(text, "fly") ? this.#kind.value || kinds.find(Boolean) : "";
    return [wanted, guessed].find((kind) => kind !== undefined && kinds.includes(kind)) ?? this.#kind.value;
  }

  /** @param {boolean} isWide whether the code has the guide's room too */
  #widen(isWide) {
    element("widen", HTMLElement).ariaPressed = `${document.body.classList.toggle("wide-code", isWide)}`;
  }

  /** @param {string} kind */
  #chooseKind(kind) {
    this.#kind.value = kind;
    const path = this.#arena && draftPath(this.#arena, this.#challenge ? "" : this.#role);
    this.desk.load(path, (this.#challenge ?? MANUAL[this.#role]).starter);
    this.guide.show(this.#challenge, this.#role);
    this.#remember();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#panel.hidden = !isOpen;
    document.body.classList.toggle("coding", isOpen);
    this.#remember();
  }

  /** Notes in the browser's history what a reload needs. */
  #remember() {
    if (this.#arena) remember({ coding: { arena: this.#arena, kind: this.#kind.value, isOpen: this.isOpen } });
  }

  /** @param {Pane} pane */
  #showPane(pane) {
    this.#panel.dataset["pane"] = pane;
    showTabs(element("panes", HTMLElement), PANES, pane, (other) => this.#showPane(other));
  }

  /** @param {string} name */
  #openArena(name) {
    this.game.ccall("page_open", null, ["string"], [name]);
  }

  #run() {
    const shown = look(this.game);
    this.follow(shown, false);
    if (!this.#arena || !this.runner.run(this.desk.text, this.#kind.value)) return;
    if (!element("output", HTMLElement).offsetParent) this.#showPane("output");
    if (!shown.challenge && this.#role === "brain") canvas.focus(); // The learner flies against their brain.
  }

  #started() {
    // The game's own Try again starts the code of the last Run, which would be taken for the code that is shown.
    const isStale = this.isOpen && this.desk.text !== this.runner.code;
    if (isStale) this.runner.stop();
    // The game follows a win on repeated cases with new ones.
    this.#cases = look(this.game).repeated ? "repeated" : this.#cases === "repeated" ? "confirming" : "fresh";
    this.#output.clear();
    this.#warnings = findWarnings(this.desk.text, knownNames(this.#role));
    this.desk.mark(this.#warnings);
    this.#tell(isStale ? "The code has changed. Press Run to try it." : "");
  }

  /** Adds a warning from the running code, unless its line has one or may have moved. @param {number} line @param {string} words */
  #noted(line, words) {
    const isNew = line > 0 && !this.#warnings.some((warning) => warning.line === line);
    if (isNew && this.desk.text === this.runner.code) this.desk.mark((this.#warnings = [...this.#warnings, { line, isWarning: true, words }]));
  }

  /** @param {import("./runner.js").Failure} failure */
  #failed(failure) {
    const mistakes = listMistakes(failure, this.runner.code, knownNames(this.#role), this.#warnings);
    this.desk.mark(mistakes);
    this.#showPane("desk");
    if (!this.isOpen) tell(`Your code has stopped. ${mistakes[0]?.words}`);
    this.#tell("The code stopped because of a mistake, which is explained below the code.");
  }

  /** @param {string} news */
  #tell(news) {
    this.#news = news;
    this.#showStanding(look(this.game));
  }

  /** @param {Shown} shown */
  #showStanding(shown) {
    const { challenge, outcome, solved, cases, watching, screen } = shown;
    const isRunning = this.runner.isRunning && !outcome && watching === null && Boolean(this.#arena);
    const isPaused = screen === "SCREEN_PAUSE";
    const invitation = shown.won.includes(this.#arena) ? "You have solved this before. To hand it in, press Run." : "Press Run to try the code.";
    const idle = this.#arena ? invitation : "Open a challenge or an arena to run this code.";
    const hasVerdict = challenge && (outcome || watching !== null);
    const words = hasVerdict ? verdictOf(shown) : isRunning ? (isPaused ? "Paused." : RUNNING[this.#cases]) : this.#news || idle;
    this.#output.showStanding(words, hasVerdict ? outcome : "", cases, this.#warnings[0]);
    this.guide.showSolved(shown.won);
    element("run", HTMLButtonElement).disabled = element("share-code", HTMLButtonElement).disabled = !this.#arena;
    element("stop", HTMLButtonElement).disabled = !isRunning;
    const pause = element("pause-code", HTMLButtonElement);
    pause.hidden = !isRunning;
    pause.ariaPressed = `${isPaused}`;
    element("new-cases", HTMLButtonElement).hidden = !this.#challenge || outcome !== "lost" || shown.seeded;
    element("hand-in", HTMLButtonElement).hidden = screen !== "SCREEN_CHALLENGE_RESULT" || !solved;
    element("next", HTMLButtonElement).hidden = !solved || !this.#next;
  }

  /** Pauses or resumes the game, and gives it the keyboard, so that the keys that it shows work. */
  #pause() {
    canvas.focus();
    if (look(this.game).screen === "SCREEN_PAUSE") this.game._page_go_back();
    else this.game._page_pause();
  }

  #drawNewCases() {
    this.#cases = "fresh";
    this.#openArena(this.#arena);
    this.#tell("These are new cases. Press Run to try them.");
  }

  #download() {
    download(this.desk.text, draftPath(this.#arena || "code", this.#challenge ? "" : this.#role));
  }

  #connectButtons() {
    const { desk } = this;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      "run": () => this.#run(),
      "stop": () => (this.runner.stop(), this.#tell("Stopped. Press Run to start again.")),
      "code-undo": () => desk.run("undo"),
      "code-redo": () => desk.run("redo"),
      "start-again": () => (desk.startAgain(), desk.mark([]), this.#tell("The starter is back. Undo brings your code back.")),
      "adopt": () => (desk.adopt(), this.#tell("That is now your code. Undo brings your earlier code back.")),
      "discard": () => desk.discard(),
      "share-code": () => share({ ...look(this.game), watching: null }, this.game.FS, { kind: this.#kind.value, text: desk.text }),
      "save-code": () => this.#download(),
      "widen": () => this.#widen(!document.body.classList.contains("wide-code")),
      "close-code": () => this.close(),
      "pause-code": () => this.#pause(),
      "new-cases": () => this.#drawNewCases(),
      "hand-in": () => (canvas.focus(), this.game._page_hand_in()),
      "next": () => this.#next && this.#openArena(this.#next.arena),
    };
    for (const [id, action] of Object.entries(actions)) {
      element(id, HTMLButtonElement).addEventListener("click", () => Promise.resolve().then(action).catch(tellOf));
    }
    this.#kind.addEventListener("change", () => this.#chooseKind(this.#kind.value));
    // A tablet's keyboard may leave room for only one part, which must be the one that is being typed in.
    element("own-code", HTMLElement).addEventListener("focusin", () => this.#showPane("desk"));
    // The game shows Esc as its key to pause. The editor has the first use of it, as to close a list of names.
    this.#panel.addEventListener("keydown", ({ key, defaultPrevented }) => {
      if (key === "Escape" && !defaultPrevented && !element("pause-code", HTMLButtonElement).hidden) this.#pause();
    });
    // This comes before the editor and the game see the key, so that it works wherever the focus is.
    addEventListener("keydown", (event) => {
      if (!this.isOpen || event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) this.#run();
    }, true);
  }
}
