// The parts of the code panel that need no browser.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { listMistakes } from "../code/advice.js";
import { draftPath } from "../code/drafts.js";
import { createExchange } from "../code/exchange.js";
import { createLog } from "../code/log.js";
import { readManual } from "../code/manual.js";
import { Transcript } from "../code/transcript.js";
import { findWarnings } from "../code/warnings.js";
import { createWatch } from "../code/watch.js";
import { makeLink, readLink, readLinkedCode } from "../link.js";
import { readArchive, writeExport } from "../storage/archive.js";
import { STORE } from "../storage/paths.js";
import { native, scratch } from "./support.js";

const manual = readManual();
const QUESTION = "1 2 3 4 5 6 7 8 9 10";
const BRIEFING = `arena 1280 720 wrap
course 1 first 1 2 3 4
tick 9
player 1 player 640 360 0 4.8 4.5 8 safe shielded out
rival 2 player 1 2 3 4 5 6
chaser 7 dart 100 30 121.5 6.2 1.9 9 hurts weak-to-loop owner-2
wake 1 640 360 640 365
wake 2 5 6 7 8
wall 340 220 340 220 36 deadly
pull 340 220 340 220 5
a-line-of a later version
standing 1 3 2
goal gates 3 10
status 50 5 1 2
go`;

/** Returns the answers to some lines, if the learner's function is `own`. */
const answers = (text, own) => text.split("\n").map(createExchange(() => own)).filter((line) => line !== null);

/** Returns the two objects that the learner's function is given. */
function given(text, result) {
  let objects;
  answers(text, (...values) => ((objects = values), result));
  return objects;
}

describe("the exchange with a learner's function", () => {
  it("names a brain's numbers in the order of docs/brains.md", () => {
    assert.deepEqual(given(QUESTION, 0), [{ x: 1, y: 2, heading: 3, turn: 6, id: 7, speed: 8 }, { x: 4, y: 5, vx: 9, vy: 10 }]);
  });

  it("gives a bot its bodies, wakes and walls, and holds the keys that are true", () => {
    const [ship, game] = given(BRIEFING, {});
    const dart = { id: 7, name: "dart", x: 100, y: 30, heading: 121.5, speed: 6.2, turn: 1.9, radius: 9, hurts: true, weakToLoop: true, owner: 2 };
    assert.deepEqual(game.chasers, [dart]);
    assert.deepEqual([ship.wake[1], game.rivals[0].wake[1]], [{ x: 640, y: 365 }, { x: 7, y: 8 }]);
    assert.deepEqual(game.walls, [{ x: 340, y: 220, x2: 340, y2: 220, radius: 36, deadly: true, pull: 5 }]);
    assert.deepEqual([game.edges, game.tick, game.score, game.goal.target, game.course[0].y2, ship.wins], ["wrap", 9, 50, 10, 4, 3]);
    assert.deepEqual(answers(BRIEFING, () => ({ left: true, right: false, fire: 1, stick: { x: 7, y: -0.5 } })), ["left fire stick 1 -0.5"]);
  });

  it("gives exactly the names that the manual lists", () => {
    const [[me, target], [ship, game]] = [given(QUESTION, 0), given(BRIEFING, {})];
    const listed = { ...manual.brain.names, ...manual.bot.names };
    for (const [name, object] of Object.entries({ me, target, ship, game })) assert.deepEqual(listed[name].toSorted(), Object.keys(object).sort());
  });

  it("says what is wrong with a result", () => {
    for (const [text, result, words] of [
      [QUESTION, undefined, /nothing .* ends with return/],
      [QUESTION, NaN, /NaN.*"not a number"/],
      [QUESTION, -Infinity, /dividing by zero/],
      [QUESTION, "5", /the text "5"/],
      [QUESTION, Promise.resolve(1), /async/],
      [BRIEFING, 3, /fly returned 3.* left: true/],
      [BRIEFING, { Left: true }, /"Left", which is not/],
      [BRIEFING, { pointer: { x: NaN, y: 1 } }, /needs two numbers/],
    ]) {
      assert.throws(() => answers(text, () => result), words);
    }
  });

  it("steers the desktop game through run.js", () => {
    const path = join(scratch, "chase.js");
    const command = `blue=node "${fileURLToPath(new URL("../code/run.js", import.meta.url))}" "${path}"`;
    writeFileSync(path, "const turn = (me, it) => (Math.atan2(it.x - me.x, me.y - it.y) * 180 / Math.PI - me.heading + 540) % 360 - 180;");
    assert.match(native("classic", "--brain", command, "--headless", "--autopilot", "--seed", "1", "--ticks", "200"), /^ticks=200 .* brain_wrong=0/);
  });
});

const explain = (failure, code, known = {}) => listMistakes(failure, code, known, [])[0];

describe("advice on a learner's code", () => {
  it("is the same for the words of both browsers", () => {
    for (const [advice, ...errors] of [
      [/has not been closed/, "SyntaxError: Unexpected end of input", "SyntaxError: missing } after function body"],
      [/only the first time/, "SyntaxError: Identifier 'a' has already been declared", "SyntaxError: redeclaration of const a"],
      [/Write let/, "TypeError: Assignment to constant variable.", "TypeError: invalid assignment to const 'a'"],
      [/empty list/, "TypeError: Cannot read properties of undefined (reading 'x')", "TypeError: can't access property \"x\", a is undefined"],
    ]) {
      for (const words of errors) assert.match(explain({ words }, "").words, advice);
    }
  });

  it("names what JavaScript has in place of each habit from Python", () => {
    for (const [line, advice] of [
      ["if a > 0:", /no colon/],
      ["} elif (a < -180) {", /JavaScript, write else if in place of elif\.$/],
      ["if (a > 0 and b > 0) {", /JavaScript, write && for and/],
      ["return 90 - a # turn", /comment with \/\//],
    ]) {
      assert.match(explain({ words: "SyntaxError: Invalid or unexpected token", line: 2 }, `\n  ${line}`).words, advice);
    }
  });

  it("blames a missing brace on the line that opened it", () => {
    const lineOf = (code) => explain({ words: "SyntaxError: Unexpected end of input", line: 99 }, code).line;
    assert.equal(lineOf("function f(a) {\n  if (a) {\n    a++;\n  if (a) { a--; }\n}\nfunction g() {\n}\n"), 2);
    assert.equal(lineOf("function f() {\n}\nfunction g() {\n  return 1;\nfunction h() {\n}\n"), 3);
  });

  it("says what a name that is not defined may have meant", () => {
    const code = "function fly(ship) { const dx = 1; if (dx) { let far; } steer(1); }";
    for (const [role, name, advice] of [
      ["brain", "heading", /Did you mean me.heading\?$/],
      ["brain", "x", /Did you mean me.x or target.x\?$/],
      ["brain", "π", /Write Math.PI/],
      ["bot", "len", /list.length/],
      ["bot", "me", /In a bot it is called ship/],
      ["bot", "game", /between the brackets/],
      ["bot", "dX", /Did you mean dx\?$/],
      ["bot", "far", /known only inside/],
      ["bot", "steer", /write this function/],
      ["bot", "distance", /must first be worked out/],
    ]) {
      assert.match(explain({ words: `ReferenceError: ${name} is not defined` }, code, manual[role].names).words, advice);
    }
  });

  it("blames NaN on the line of a warning, if there is one", () => {
    const lines = (warnings) => listMistakes({ words: "turn returned NaN.", within: "turn" }, "function turn() {}", {}, warnings).map(({ line }) => line);
    assert.deepEqual([lines([]), lines([{ line: 7 }])], [[1], [7, 0]]);
  });

  const warningsOf = (line) => findWarnings(`function steer(ship, want, gain = 1) { return { left: want < 0 }; }
    function turn(me, target) { let a, b = f(1, 2), dx, dy;
      ${line}
    }`, manual.brain.names).map(({ line, words }) => `${line} ${words}`).join();

  it("warns of each silent slip at its line", () => {
    for (const [line, words] of [
      ["return Math.atan2(dx / -dy);", "Math.atan2 needs 2 values"],
      ["return Math.atan(dx, -dy);", "Math.atan needs 1 value"],
      ["return steer(f(dx, dy));", "steer needs 2 values"],
      ["a = Math.sqrt(dx^2 + dy^2);", "^ does not"],
      ["if (-0.1 < Math.abs(a) <= 0.1) return 0;", "Comparisons cannot"],
      ["if (a = 0) return 0;", "A single ="],
      ["if (a < 150) steer(me, 90);", "The result of steer"],
      ["Math.abs(a)", "The result of Math.abs"],
      ["for (const mote in list) a += mote.x;", "To go through a list"],
      ["if (a > 180) a - 360;", "The result of this sum"],
      ["if (a < 0) { left: true }", "This holds no key"],
      ["me.heading += 2;", "Changing me.heading"],
      ["if (a) dz = 2;", "dz has not been declared"],
      ["a = (-b - dx) / 2*a;", "This divides by 2"],
      ["a = (a + 180) % 360 - 180;", "In JavaScript, % leaves"],
      ["a = b // 2", "In JavaScript, // begins"],
    ]) {
      assert.ok(warningsOf(line).startsWith(`3 ${words}`), `${line} gave: ${warningsOf(line)}`);
    }
  });

  it("gives one warning for all the names that are not declared", () => {
    assert.match(warningsOf("p = 1;\n q = 2;\n p = 3;\n r = 4;"), /^3 p has not been declared.* The same goes for q, r\.$/);
  });

  it("warns of a second line that is only indented under an if", () => {
    assert.match(warningsOf("if (a)\n        a = 1;\n        b = 2;"), /^5 Only the line above/);
  });

  it("does not warn of good code that looks like a slip", () => {
    for (const line of [
      "if (a <= 0 && b >= 1 || a !== b || [1].some((c) => c > a)) return a < b ? dx > 0 : a >> 1 > 2;",
      "for (let i = 0; i < 5; i++) dx += Math.max(...[i]) + Math.hypot(a, b, i);",
      "const keys =\n steer(me, 'a^2');\n keys.fire = true; target.x += 1; console.log(`${a}^2`);",
      "let [p, q] = [1, 2], r = 3; p = q = r; r++; const g = (s) => { s = 1; return s; };",
      "function count() { a++; return a; } count();",
      "if (a)\n        a = 1;\n      b = 2;",
      "for (a = 0; b - a; a++) dx++; if (a) return -1; if (b) return a - b;",
      "if (a > 0 and b > 0) return 1;",
      "a = (dx + dy)\n * Math.abs(b);",
      "a = (-b - dx) / (2 * a); b = ((a + 180) % 360 + 360) % 360 - 180; // 2",
    ]) {
      assert.equal(warningsOf(line), "", line);
    }
  });

  it("finds misspelt names, but not in comments, nor names that the code gives", () => {
    const known = { me: ["heading", "x"], target: ["x"], Math: ["PI"] };
    const code = "// me.a\nme.b = 1; f(me.b, 'me.c', other.me.d);\nreturn me.Heading * Math.pi + me.Heading;\nconst target = { e: 1 }; target.e;";
    const found = findWarnings(code, known).map(({ line, words }) => `${line} ${words}`);
    assert.deepEqual(found, ["3 me has no Heading. Write me.heading.", "3 Math has no pi. Write Math.PI."]);
  });

  it("finds nothing to warn of in a starter or a solution", () => {
    const known = { ...manual.brain.names, ...manual.bot.names, Math: Object.getOwnPropertyNames(Math) };
    for (const { starter, solution = "" } of [manual.brain, manual.bot, ...manual.ladder]) {
      for (const code of [starter, solution]) assert.deepEqual(findWarnings(code, known), []);
    }
  });
});

describe("the watch on running code", () => {
  /** Runs a bot for one tick, with a Math of its own. Returns its answers, the notes and the watch. */
  function watched(fly) {
    const notes = [];
    const watch = createWatch((words) => notes.push(words));
    const math = Object.defineProperties({}, Object.getOwnPropertyDescriptors(Math));
    watch.watchMath(math);
    BRIEFING.split("\n").forEach(createExchange(() => (ship, game) => (fly(ship, game, math), {}), watch.watchObject));
    return { notes, watch };
  }

  it("notes where NaN begins, and not where it spreads", () => {
    assert.match(watched((ship, game, math) => math.abs(math.sqrt(-4))).notes.join("|"), /^Math.sqrt\(-4\) gave NaN[^|]*$/);
    assert.match(watched((ship, game, math) => math.abs(game.chasers.x / 5)).notes.join("|"), /^This is a list, so it has no .x[^|]*$/);
    assert.match(watched((ship, game) => game.chasers[0].vx).notes.join("|"), /^.vx does not exist.* heading/);
    assert.match(watched((ship, game) => game.wake[2]).watch.lastOverrun().words, /no item \[2\].* from 0.* \[1\]/);
  });

  it("changes nothing for good code, and notes nothing", () => {
    const use = (ship, game, math) => [
      JSON.stringify(game), structuredClone(game), { ...game.rivals[0], wake: 0 }, game.shots[0], game.chasers[0].boss, game.wake instanceof Array,
      game.wake.map(({ y }) => y).concat(game.shots), `${ship}`, Object.keys(ship), math.max(1, 2, 3), math.atan2.length, math.PI,
    ];
    let seen;
    assert.deepEqual(watched((...values) => (seen = use(...values))).notes, []);
    assert.deepEqual(seen, use(...given(BRIEFING, {}), Math));
  });
});

it("folds a line that repeats in the console", () => {
  const transcript = new Transcript();
  for (let i = 0; i < 300; i++) transcript.add(["90"], 0);
  transcript.add(["90", "a"], 2);
  assert.deepEqual(transcript.parts, { first: ["90  (300 times)", "… 2 more lines …", "90", "a"], last: [] });
});

it("prints a value that holds itself, or never ends, as one short line", () => {
  const lines = [];
  const circle = { name: "a" };
  circle.next = circle;
  createLog((sent) => lines.push(...sent)).write("x", circle, (function* () { for (;;) yield 1; })());
  assert.deepEqual(lines, [`x {name: "a", next: {name: "a", next: {name: "a", next: {…}}}} [${"1, ".repeat(40)}…]`]);
});

it("has every built-in challenge in the page's ladder", () => {
  const files = readdirSync(new URL("../../assets/arenas/", import.meta.url)).filter((name) => name.startsWith("challenge-"));
  assert.deepEqual(manual.ladder.map(({ arena }) => `${arena}.ini`).sort(), files.sort());
});

it("stores each arena's code under a name of its own, which an export can hold", () => {
  const names = ["duel", "own-犬", "own-猫", "sortie@2.0", "x".repeat(200)].map((arena) => draftPath(arena, "bot").slice(STORE.length + 1));
  assert.equal(readArchive(writeExport(new Map(names.map((name) => [name, new Uint8Array(1)])))).entries.size, 5);
});

it("carries code in a link, and never gives it to the game", async () => {
  const shown = { text: null, watching: null, options: [["arena", "duel"]] };
  for (const code of [{ kind: "blue", text: "// 90° </script>" }, { kind: "", text: "" }]) {
    const link = await makeLink(shown, null, code);
    assert.deepEqual([await readLinkedCode(link), await readLink(link, null)], [code, ["duel"]]);
  }
  await assert.rejects(readLinkedCode("#code=AAAA"), /code in this link is damaged/);
});
