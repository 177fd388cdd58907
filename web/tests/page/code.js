// The code panel: running a learner's code, its mistakes, and where the code is kept.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { linkTo, until } from "../support.js";
import { catchDownloads, click, reload, tabBeside, told, untilText } from "./stored-files.js";

/** All the parts of the panel are in view at this size, and the game is small, so it is quick to draw. */
export const SMALL_TABLET = { width: 720, height: 460 };
/** The chaser starts at (100, 300) and heads up at 2 pixels a tick. It never reaches the ship. */
const ARENA = "[arena]\nwidth = 600\nheight = 600\n[player]\nx = 500\ny = 500\n[chaser dog]\nx = 100\ny = 300\nheading = 0\nspeed = 2\nturn = 5\n";
const OWN_CODE = "#own-code .cm-content";

/** Opens an arena and its code panel. @param kind the chasers to steer, or "" to fly the ship */
export async function openPanel(tab, kind) {
  await tab.go(`${linkTo(ARENA)}&mute`);
  await click(tab, "#code");
  await tab.page.select("#kind", kind);
}

/** Pastes code in place of the learner's own. */
export async function writeCode(tab, code) {
  await tab.page.$eval(OWN_CODE, (sheet, code) => {
    sheet.focus();
    sheet.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
    sheet.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => code } }));
  }, code);
}

export async function runCode(tab, code) {
  await writeCode(tab, code);
  await click(tab, "#run");
}

const hasWorker = (tab) => tab.page.$eval("body", (body) => Boolean(body.querySelector("iframe")));

export function codeCases({ inBoth, inChrome }) {
  inBoth("runs a brain and a bot, and shows each mistake at its line", async (tab) => {
    await openPanel(tab, "dog");
    // Its turn is held to 5 degrees a tick, so it heads right after 18 ticks.
    await writeCode(tab, 'let ticks = 0;\nconst turn = (me, target) => {\n  if (ticks++ === 18) console.log("<b>", me.heading, target);\n  return 90;\n};');
    await tab.chord("Control", "Enter");
    await untilText(tab, "#console", /^<b> 90 \{x: 500, y: 500, vx: -?0, vy: -?0\}/);
    await click(tab, "#stop");
    await tab.shows(/^still/);

    for (const [code, mistake] of [
      ["function turn(me) {\n  return 1 +;\n}", /^line 2: SyntaxError: (?!Failed).*cannot read this line/],
      ["function turn(me) {\n\n  return atan2(1, 2);\n}", /^line 3: ReferenceError: .* Write Math.atan2/],
      ["\nfunction turn(me) {\n  return me.Heading - 1;\n}", /^line 3: me has no Heading/],
      ["function turn(me) {\n  const a = Math.sqrt(-me.x);\n  return a;\n}", /^line 2: Math.sqrt\(-100\) gave NaN/],
      ["function check() { throw new Error('no'); }\nfunction turn(me) {\n  return check();\n}", /^line 3: Error: no/],
      ["function Turn(me) {}", /^The game calls a function named turn/],
    ]) {
      await runCode(tab, code);
      await untilText(tab, "#code-mistakes li", mistake);
    }

    await tab.page.select("#kind", "");
    await runCode(tab, "function fly(ship, game) {\n  return game.chasers[1].x;\n}");
    await untilText(tab, "#code-mistakes li", /^line 2: TypeError.* Counting starts from 0/);
    await runCode(tab, "function fly(ship, game) {\n  if (ship.heading > 45) throw game.chasers[0].name;\n  return { right: true };\n}");
    await untilText(tab, "#code-mistakes li", /^line 2: dog$/);
    await untilText(tab, "#own-code .cm-lintRange-error", /throw/);
    assert.equal(await hasWorker(tab), false);
  }, SMALL_TABLET);

  inBoth("stops an endless loop that floods the console, and runs the next code", async (tab) => {
    await openPanel(tab, "");
    await runCode(tab, "function fly() {\n  for (let i = 0; ; i++) console.log(i);\n}");
    await untilText(tab, "#code-mistakes li", /^line 2: Your function was still running/);
    await untilText(tab, "#console", /^0\n1\n/);
    await runCode(tab, "function fly(ship, game) {\n  for (let i = 0; i < 2000; i++) console.log(game.tick, i);\n  if (game.tick < 20) return {};\n}");
    await untilText(tab, "#code-mistakes li", /fly returned nothing/);
    const lines = (await untilText(tab, "#console", /^0 0\n[^]*\n20 1999$/)).split("\n");
    const leftOut = lines.map((line) => Number(/([\d,]+) more/.exec(line)?.[1].replaceAll(",", "") ?? 1));
    assert.ok(lines.length < 250);
    assert.equal(leftOut.reduce((sum, count) => sum + count), 21 * 2000);
  }, SMALL_TABLET);

  inChrome("gets several answers from the code in each frame, when frames are few", async (tab) => {
    await openPanel(tab, "dog");
    await tab.page.evaluate(() => {
      window.frameCount = 0;
      window.requestAnimationFrame = (callback) => setTimeout(() => (window.frameCount++, callback(performance.now())), 80);
    });
    await runCode(tab, "let ticks = 0;\nfunction turn() {\n  console.log(++ticks);\n  return 5;\n}");
    await untilText(tab, "#console", /1/);
    await until("two ticks for each frame", () => tab.page.$eval("#console", (box) => box.textContent.split("\n").at(-1) > 2 * window.frameCount));
  }, SMALL_TABLET);

  inChrome("shows code from a link or a file beside the learner's own, and runs it only at Run", async (tab) => {
    await openPanel(tab, "dog");
    await writeCode(tab, "// mine");
    const theirs = 'console.log("theirs");\nwhile (true);';
    await tab.go(`${linkTo(ARENA)}&code=dog/${deflateSync(theirs).toString("base64url")}`);
    await untilText(tab, "#guest-code", /theirs/);
    await tab.page.focus("#canvas");
    await tab.press("r", "Enter");
    await until("a new address", () => tab.page.evaluate(() => !location.hash.includes("code=")));
    await reload(tab);
    await untilText(tab, OWN_CODE, /^.. mine$/);
    await click(tab, "#versions [value=visitor]");
    assert.equal(await hasWorker(tab), false);
    await click(tab, "#run");
    await untilText(tab, "#code-mistakes li", /^line 2: The code outside your function was still running/);

    await tab.openFile("ann.js", "function turn() { return 7; }");
    await untilText(tab, "#versions", /From ann.js/);
    await click(tab, "#adopt");
    await untilText(tab, OWN_CODE, /return 7/);
    assert.equal(await hasWorker(tab), false);
    await click(tab, "#share-code");
    await told(tab, /carries the code/);
    await click(tab, "#code-undo");
    await untilText(tab, OWN_CODE, /^.. mine$/);
    await tab.go(new URL(await tab.page.$eval("#link", (box) => box.value)).hash);
    await untilText(tab, "#guest-code", /return 7/);
  }, SMALL_TABLET);

  inChrome("keeps the code alike in two tabs, and keeps both versions at an import", async (tab) => {
    await openPanel(tab, "");
    await writeCode(tab, "// at home");
    const nextDownload = await catchDownloads(tab);
    await click(tab, "#export");
    const [name, archive] = await nextDownload();

    const other = await tabBeside(tab);
    await openPanel(other, "");
    await untilText(other, OWN_CODE, /at home/);
    await writeCode(other, "// at school");
    await tab.page.bringToFront();
    await untilText(tab, OWN_CODE, /at school/);
    await other.close();

    await tab.openFile(name, archive);
    await told(tab, /code for 1 arena differs/);
    await untilText(tab, OWN_CODE, /at school/);
    await click(tab, "#versions button:last-child");
    await untilText(tab, "#guest-code", /at home/);
  });
}
