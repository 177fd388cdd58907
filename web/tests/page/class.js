// A teacher prints a quiz, and marks the files of a class. The native tests check what the table draws.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeArchive } from "../../storage/archive.js";
import { native, scratch, until } from "../support.js";

/** These questions ask for the turns from 135° to 345°, 315° to 5°, 335° to 40° and 25° to 305°. */
const QUIZ_LINK = "#arena=lab&seed=5&set=lab.topic=arc&set=lab.questions=4&mute";
const RIGHT = [-150, 50, 65, -80];
const HEADER = "file,name,arena,difficulty,seed,ticks,score,outcome,assisted,verdict,hull,round,medal,out_of,same_as";

/** Returns a quiz's hand-in in which the first few questions are answered, all rightly. */
function quiz(name, answered) {
  const answers = RIGHT.slice(0, answered).map((answer, i) => `answer ${i + 1} compass = ${answer}\n`).join("");
  return `Shortest Arc quiz\nformat = 1\nname = ${name}\nseed = 5\ntopics = topic arc\nconvention = compass\nquestions = 4\nscore = ${answered}\n${answers}end of quiz\n`;
}

/** Returns a replay of Classic. Nobody fires in it unless the options say so, and so its score is 0. */
function game(name, seed, ...options) {
  const path = join(scratch, "hand-in.txt");
  native("classic", "--headless", "--ticks", "20", "--seed", `${seed}`, "--name", name, "--record", path, ...options);
  return readFileSync(path, "utf8");
}

/** Returns 30 files by name, and the line of CSV that each should get. */
function makeClass() {
  const entries = [];
  const add = (file, contents, row) => entries.push({ file, contents, row: `${file},${row}` });
  for (let i = 10; i < 30; i++) add(`quiz-${i}.txt`, quiz(`Quinn ${i}`, i % 5), `Quinn ${i},lab,topic arc,5,,${i % 5},,no,ok,,,,4,`);
  add("script.txt", quiz("Зоя 李", 4), "Зоя 李,lab,topic arc,5,,4,,no,ok,,,,4,");
  add("sum.txt", quiz("=1+1", 3), "'=1+1,lab,topic arc,5,,3,,no,ok,,,,4,");
  add("tag.txt", quiz("<b>", 2), "<b>,lab,topic arc,5,,2,,no,ok,,,,4,");
  const games = [1, 2, 3].map((seed) => game(`Gale ${seed}`, seed));
  games.forEach((text, i) => add(`game-${i + 1}.txt`, text, `Gale ${i + 1},classic,,${i + 1},20,0,playing,no,ok,,,,,`));
  add("twin.txt", games[1].replace("Gale 2", "Zoe"), "Zoe,classic,,2,20,0,playing,no,ok,,,,,game-2.txt");
  add("edited.txt", game("Eve", 4).replace("score=0", "score=99"), "Eve,classic,,4,20,0,playing,no,differs,,,,,");
  const flown = game("Pat", 5, "--autopilot");
  add("pilot.txt", flown, `Pat,classic,,5,20,${/ score=(\d+)/.exec(flown)[1]},playing,yes,ok,,,,,`);
  add("essay.docx", writeArchive(new Map([["word/document.xml", Buffer.from("<p/>")]])), ",,,,,,,,unreadable,,,,,");
  return { files: Object.fromEntries(entries.map(({ file, contents }) => [file, contents])), rows: entries.map(({ row }) => row).sort() };
}

/** Presses the table's key for CSV, and returns the lines of the file that the browser is given. */
async function downloadTable(tab) {
  await tab.page.evaluate(() => {
    delete window.downloaded;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => ((window.downloaded = blob), "");
  });
  await tab.press("c");
  const bytes = await until("the download", () => tab.page.evaluate(async () => window.downloaded && [...new Uint8Array(await window.downloaded.arrayBuffer())]));
  return Buffer.from(bytes).toString().trimEnd().split("\n");
}

const textsOf = (tab, selector) => tab.page.$$eval(selector, (elements) => elements.map((element) => element.textContent));

export function classCases({ inBoth }) {
  inBoth("marks 30 files at once, and then a zip of late work", async (tab) => {
    const { files, rows } = makeClass();
    await tab.go("#arena=lab&mute");
    await tab.page.evaluate(() => (CanvasRenderingContext2D.prototype.fillText = (text) => (document.body.dataset.drawn = text)));
    await tab.openFiles(files);
    await tab.shows(/marking=30\/30/);
    const [header, ...lines] = await downloadTable(tab);
    assert.equal(header, `\ufeff${HEADER},check,notes`);
    assert.deepEqual(lines.map((line) => line.split(",", 15).join()), rows);
    assert.deepEqual(lines.filter((line) => line.split(",")[15] === "copy").map((line) => line.split(",")[0]), ["game-2.txt", "twin.txt"]);
    await tab.press("End");
    await tab.page.waitForSelector('[data-drawn="李"]'); // The game's font lacks it, so the browser draws it.

    const late = { "7b/Ann/work.txt": quiz("Ann", 1), "7b/Bob/work.txt": quiz("Bob", 2), "7b/tag.txt": files["tag.txt"], "7b/sum.txt": quiz("Sam", 4) };
    await tab.openFile("7b.zip", writeArchive(new Map(Object.entries(late).map(([path, text]) => [path, Buffer.from(text)]))));
    await tab.shows(/marking=33\/33/); // The table already has this tag.txt, but it has another sum.txt.
    const added = (await downloadTable(tab)).slice(31).map((row) => row.split(",", 2).join());
    assert.deepEqual(added, ["Ann/work.txt,Ann", "Bob/work.txt,Bob", "sum.txt (2),Sam"]);
    assert.deepEqual(await tab.stored(/scores|quiz|replays/), []);
  });

  inBoth("prints a quiz and its key, and gives a link that hides the key", async (tab) => {
    await tab.go(QUIZ_LINK);
    await tab.page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
    await (await tab.page.waitForSelector("#print", { visible: true })).click();
    await tab.page.click("#print-both");
    await tab.page.waitForSelector("[data-printed]");
    const questions = await textsOf(tab, "#paper .worksheet li p");
    assert.deepEqual(questions.map((text) => text.match(/\d+(?=°)/g).join()), ["135,345", "315,5", "335,40", "25,305"]);
    assert.deepEqual(await textsOf(tab, "#paper .key li b"), ["−150°", "50°", "65°", "−80°"]);
    const pdf = Buffer.from(await tab.page.pdf({ format: "Letter" })).toString("latin1");
    if (!tab.address.startsWith("file:")) assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2); // Firefox compresses its list of pages.

    await tab.go(new URL(await tab.page.$eval("#class-link", (box) => box.value)).hash);
    await (await tab.page.waitForSelector("#print", { visible: true })).click();
    await tab.page.waitForSelector("#print-worksheet", { visible: true });
    assert.deepEqual(await textsOf(tab, "#paper li p"), questions);
    assert.deepEqual(await textsOf(tab, "#printing > button:not([hidden])"), ["Print the worksheet"]);
    assert.deepEqual(await textsOf(tab, "#paper .notes"), ["0° is up, and angles grow clockwise. Show your working."]);

    // After the questions are skipped, F2 must not show the page, which works them out. F1 would then not hand in.
    await tab.page.$eval("#printing", (dialog) => dialog.close());
    await tab.page.focus("canvas");
    await tab.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "F2", "F1");
    await tab.page.waitForSelector('[data-screen="SCREEN_HAND_IN_QUIZ"]');
  });
}
