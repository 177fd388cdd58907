// The script of the Web Worker that runs a learner's code. bundle.js makes it into one text, and sandbox.js starts it.
//
// Its first message has the code and a port. After that, each text on the port is some of the game's lines, and gets
// one message with the answers. The learner's code shares this Worker, so the page trusts nothing that it sends.
import { Mistake, createExchange } from "./exchange.js";
import { createLog } from "./log.js";
import { createWatch } from "./watch.js";

/** Runs a text as a script of its own, so that its lines keep their numbers. @param {string} text */
function scriptOf(text) {
  const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  return { address, run: () => importScripts(address) };
}

/** @param {string} code @param {MessagePort} port */
function serve(code, port) {
  const send = port.postMessage.bind(port);
  const log = createLog((lines, skipped) => send({ lines, skipped }));
  const script = scriptOf(code);
  const watch = createWatch((note, place) => send({ note, line: lineOf(place) }));

  /** @param {any} thrown @param {number} line */
  function fail(thrown, line) {
    const isMistake = thrown instanceof Mistake;
    const overrun = watch.lastOverrun();
    const cause = overrun && /^TypeError.*undefined/.test(String(thrown)) && lineOf(overrun.place) === line ? overrun.words : "";
    log.flush();
    send({ failure: isMistake ? thrown.message : String(thrown), line, cause, within: isMistake ? thrown.within : "" });
  }
  /** Of the lines in an error's stack that are the learner's, the one so many calls out, or 0. @param {any} thrown */
  const lineOf = (thrown, callsOut = 0) => Number.parseInt(String(thrown?.stack).split(`${script.address}:`)[1 + callsOut] ?? "0");

  // Errors are not caught, because only this event gives the line of a syntax error in every browser.
  addEventListener("error", (event) => {
    event.preventDefault();
    // The starters' own functions throw a plain Error if they are called wrongly, so there the caller is at fault.
    const caller = event.error?.name === "Error" ? lineOf(event.error, 1) : 0;
    fail(event.error ?? event.message, caller || (event.filename === script.address ? event.lineno : lineOf(event.error)));
  });
  addEventListener("unhandledrejection", (event) => (event.preventDefault(), fail(event.reason, lineOf(event.reason))));
  for (const name of /** @type {const} */ (["log", "info", "warn", "error", "debug", "dir", "table"])) console[name] = log.write;
  Reflect.deleteProperty(globalThis, "postMessage"); // Nothing listens there.

  // A function that is defined with const or let is no property of the global object, but another script can see it.
  scriptOf('globalThis.find = (name) => name === "turn" ? typeof turn === "function" && turn : typeof fly === "function" && fly;').run();
  const hear = createExchange(Reflect.get(globalThis, "find"), watch.watchObject);
  Reflect.deleteProperty(globalThis, "find");

  /** @param {string} text */
  function answer(text) {
    const answers = text.split("\n").filter(Boolean).map(hear).filter((line) => line !== null);
    log.flush();
    send({ answers: answers.map((line) => `${line}\n`).join("") });
  }
  send({ hasStarted: true });
  watch.watchMath(Math);
  script.run();
  answer("");
  port.onmessage = ({ data }) => answer(data);
}

addEventListener("message", ({ data, ports: [port] }) => port && serve(data, port), { once: true });
