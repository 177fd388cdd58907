// Plays every file of examples/challenges against the native game. It needs no browser.
// A mistake's file begins with "// Mistake: NAME.", which is the name that the game must give it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";

const root = fileURLToPath(new URL("../../", import.meta.url));
const read = (path) => readFileSync(root + path, "utf8");
const NAMES = readdirSync(`${root}assets/arenas`).flatMap((file) => /^challenge-(.*)\.ini$/.exec(file)?.[1] ?? []);

/** Returns a game's outcome, and the classic mistakes that it named. */
async function play(name, file, seed) {
  const command = `"${process.execPath}" web/code/run.js examples/challenges/${name}/${file}`;
  const option = /^challenge = brain$/m.test(read(`assets/arenas/challenge-${name}.ini`)) ? `--brain=blue=${command}` : `--bot=${command}`;
  const options = [`challenge-${name}`, option, "--headless", "--ticks=10000", `--seed=${seed}`];
  const { stdout, stderr } = await promisify(execFile)(process.env.SHORTARC ?? `${root}build/shortarc`, options, { cwd: root });
  const mistakes = new Set([...stderr.matchAll(/Classic mistake: ([^.]*)\./g)].map((match) => match[1]));
  return { outcome: /outcome=(\w+)/.exec(stdout)?.[1], mistakes: [...mistakes], stderr };
}

it("the manual lists every challenge, in the game's order", () => {
  const orderOf = (name) => Number(/^order = (\d+)/m.exec(read(`assets/arenas/challenge-${name}.ini`))?.[1]);
  const listed = [...read("docs/challenges/README.md").matchAll(/^\| \d+ \| \[.*\]\((.*)\.md\)/gm)].map((match) => match[1]);
  assert.ok(listed.length >= 10);
  assert.deepEqual(listed, NAMES.toSorted((a, b) => orderOf(a) - orderOf(b)));
});

it("a starter's own checks find fault with it, and none with the solution", () => {
  const printedBy = (code) => {
    const lines = [];
    runInNewContext(code, { console: { log: (line) => lines.push(line) } });
    return lines.join("\n");
  };
  for (const name of ["short", "seam", "lead", "course"]) {
    const [starter, solution] = ["starter", "solution"].map((file) => read(`examples/challenges/${name}/${file}.js`));
    assert.match(printedBy(starter), /: expected -?\d+, got -?\d+$/m);
    assert.match(printedBy(solution + starter.slice(starter.indexOf("// Each Run"))), /^(.*: right\n?)+$/);
  }
});

it("a starter's steer refuses anything but a ship and a number", () => {
  for (const name of ["course", "miss", "loop", "dogfight"]) {
    const steer = runInNewContext(`${read(`examples/challenges/${name}/starter.js`)}; steer`);
    const ship = { heading: 0, turn: 4 };
    assert.equal(steer(ship, 90).right, true);
    for (const wrong of [[90], [ship], [ship, NaN], [90, ship]]) assert.throws(() => steer(...wrong), /Write steer\(ship, direction\)/);
  }
});

describe("the challenge", { concurrency: 2 }, () => {
  for (const name of NAMES) {
    it(`${name} is won by its solution`, async () => {
      const { outcome, stderr } = await play(name, "solution.js", 1);
      assert.equal(outcome, "won", stderr);
    });

    it(`${name} is lost by its starter`, async () => {
      const { outcome, stderr } = await play(name, "starter.js", 2);
      assert.equal(outcome, "lost", stderr);
    });

    it(`${name} is lost by each classic mistake, which is named`, async () => {
      const files = readdirSync(`${root}examples/challenges/${name}`).filter((file) => file.startsWith("mistake-"));
      assert.ok(files.length > 0);
      for (const file of files) {
        const { outcome, mistakes, stderr } = await play(name, file, 3);
        const expected = /^\/\/ Mistake: (.*)\./.exec(read(`examples/challenges/${name}/${file}`))?.[1];
        assert.deepEqual({ file, outcome, mistakes }, { file, outcome: "lost", mistakes: [expected] }, stderr);
      }
    });
  }
});
