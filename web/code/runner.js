// Runs a learner's code as the game's bot or brain. src/platform/web/spawn.c calls start, write, read and close.
//
// Only `run` lets any code be started, and only the Run button calls it. The game may then restart that same code.
// Whatever the Worker sends is checked here, since the learner's code, or a stranger's, may have sent it.
import { LAST_LINES, MAX_LINE_LENGTH } from "./log.js";
import { openSandbox } from "./sandbox.js";

/**
 * Why the code stopped. `line` is 0 if it is not known, and `cause` is what the Worker saw go wrong in that line.
 * @typedef {{ words: string, line?: number, within?: string, cause?: string, isEndless?: boolean }} Failure
 */
/**
 * @typedef {object} Listener
 * @property {() => void} started
 * @property {(lines: string[], skipped: number) => void} logged
 * @property {(line: number, words: string) => void} noted
 * @property {(failure: Failure) => void} failed
 */

/** The folder for the code as it was when Run was pressed. A hand-in takes it from there. */
const RUNNING = "/running";
/** Silence is counted in beats of a timer, so that a stall of the whole page is not blamed on the code. */
const MILLISECONDS_A_BEAT = 250;
const SECONDS_TO_ANSWER = 3;
const SECONDS_TO_START = 30;
/** These are many times what worker.js ever sends. */
const MAX_MESSAGES_AN_EXCHANGE = 100;
const MAX_UNREAD_CHARACTERS = 20000;

/** One start of the code, in a Worker of its own. */
class Program {
  hasEnded = false;
  /** The answers that the game has not yet read. */
  unread = "";
  /** How many messages with answers are due. The first is empty, and says that the code has been loaded. */
  #owed = 1;
  #hasStarted = false;
  #hasLoaded = false;
  #silentBeats = 0;
  #messages = 0;

  /** @param {string} code @param {Listener} listener @param {() => void} answered */
  constructor(code, listener, answered) {
    this.listener = listener;
    this.answered = answered;
    this.sandbox = openSandbox(code, (message) => this.#hear(Object(message)));
    this.timer = setInterval(() => this.#beat(), MILLISECONDS_A_BEAT);
  }

  /** @param {string} text */
  ask(text) {
    this.#owed++;
    this.sandbox.send(text);
  }

  end() {
    this.hasEnded = true;
    clearInterval(this.timer);
    this.sandbox.close();
  }

  /** @param {Failure} failure */
  #fail(failure) {
    this.end();
    this.listener.failed(failure);
  }

  #beat() {
    const seconds = ((this.#owed > 0 ? ++this.#silentBeats : 0) * MILLISECONDS_A_BEAT) / 1000;
    if (seconds < (this.#hasStarted ? SECONDS_TO_ANSWER : SECONDS_TO_START)) return;
    const part = this.#hasLoaded ? "Your function" : "The code outside your function";
    if (this.#hasStarted) this.#fail({ words: `${part} was still running after ${SECONDS_TO_ANSWER} seconds, so it was stopped.`, isEndless: true });
    else this.#fail({ words: "This browser would not start the code. Its settings may forbid Web Workers." });
  }

  /** @param {Record<string, unknown>} message */
  #hear({ hasStarted, answers, lines, skipped, note, failure, line, within, cause }) {
    const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value.slice(0, MAX_LINE_LENGTH) : "");
    const count = (/** @type {unknown} */ value) => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);
    const isAllowed = ++this.#messages <= MAX_MESSAGES_AN_EXCHANGE;
    if (failure !== undefined) this.#fail({ words: text(failure), line: count(line), within: text(within), cause: text(cause) });
    else if (isAllowed && note !== undefined) this.listener.noted(count(line), text(note));
    else if (isAllowed && Array.isArray(lines)) this.listener.logged(lines.slice(0, LAST_LINES).map(text), count(skipped));
    else if (hasStarted && !this.#hasStarted) [this.#hasStarted, this.#silentBeats] = [true, 0];
    else if (this.#isAnswer(answers)) this.#take(answers);
    else this.#fail({ words: "The code sent the page something that it did not ask for, so it was stopped." });
  }

  /** @param {unknown} text @returns {text is string} */
  #isAnswer(text) {
    return this.#owed > 0 && typeof text === "string" && this.unread.length + text.length <= MAX_UNREAD_CHARACTERS && /^[a-z\d .+\n-]*$/.test(text);
  }

  /** @param {string} answers */
  #take(answers) {
    this.unread += answers;
    this.#owed--;
    this.#hasLoaded = true;
    this.#silentBeats = this.#messages = 0;
    this.answered();
  }
}

export class Runner {
  #runs = 0;
  /** The number by which the game knows the latest Program. */
  #id = 0;
  /** @type {Program | null} */
  #program = null;
  /** The code as it was at the last Run. */
  code = "";

  /** @param {Game} game @param {Listener} listener */
  constructor(game, listener) {
    this.game = game;
    this.listener = listener;
    game.FS.mkdirTree(RUNNING);
  }

  get isRunning() {
    return this.#program?.hasEnded === false;
  }

  get #path() {
    return `${RUNNING}/${this.#runs}.js`;
  }

  /**
   * Starts the open arena again with this code. Returns false if the game refuses, and then the game says why.
   * @param {string} code @param {string} kind the chasers that it steers, or "" if it flies the ship
   */
  run(code, kind) {
    const earlier = this.#runs > 0 && this.#path;
    this.stop();
    this.#runs++;
    this.code = code;
    this.game.FS.writeFile(this.#path, code);
    const hasStarted = this.game.ccall("page_run_code", "boolean", ["string", "string"], [kind, this.#path]);
    if (hasStarted && earlier) this.game.FS.unlink(earlier);
    return hasStarted;
  }

  /** Ends the code. The game then stands still. */
  stop() {
    this.#program?.end();
  }

  /** Returns the new program's number, or 0 if the file is not the one that Run wrote. @param {string} path */
  start(path) {
    if (this.#runs === 0 || path !== this.#path) return 0;
    this.stop();
    this.#program = new Program(this.code, this.listener, () => this.game._page_catch_up());
    queueMicrotask(this.listener.started); // The game is in the middle of a call, so it cannot be asked anything yet.
    return ++this.#id;
  }

  /** @param {number} id @param {string} text */
  write(id, text) {
    if (id === this.#id && this.isRunning) this.#program?.ask(text);
  }

  /** Copies answers for the game. Returns how many bytes, or -1 if no more will come. @param {number} id @param {Uint8Array} room */
  read(id, room) {
    if (id !== this.#id || !this.#program || this.#program.hasEnded) return -1;
    const { written } = new TextEncoder().encodeInto(this.#program.unread, room);
    this.#program.unread = this.#program.unread.slice(written);
    return written;
  }

  /** @param {number} id */
  close(id) {
    if (id === this.#id) this.stop();
  }
}
