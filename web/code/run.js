// node run.js FILE.js: runs a brain or a bot that was written for the page, as a program for --brain or --bot.
// Unlike the page, it does not confine the code, so give it only code that you trust. See docs/code.md.
import { Console } from "node:console";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";
import { Mistake, createExchange } from "./exchange.js";

const [filename] = process.argv.slice(2);

/** Ends the program with a message, and with those lines of the stack that are in the learner's file. */
function fail(thrown) {
  const places = String(thrown?.stack).split("\n").filter((line) => line.includes(`${filename}:`));
  console.error([thrown instanceof Mistake ? thrown.message : String(thrown), ...places].join("\n"));
  process.exit(2);
}

globalThis.console = new Console(process.stderr); // Standard output is for the answers.
process.on("uncaughtException", fail);
process.stdout.on("error", () => process.exit(0)); // The game has ended.
if (!filename) fail("Name the file to run, as in: node run.js mine.js");
runInThisContext(readFileSync(filename, "utf8"), { filename });

const hear = createExchange((name) => runInThisContext(`typeof ${name} === "function" && ${name}`));
createInterface({ input: process.stdin }).on("line", (line) => {
  const answer = hear(line);
  if (answer !== null) process.stdout.write(`${answer}\n`);
});
