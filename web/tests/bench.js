// Prints the page's table in docs/performance.md: `npm run bench -- OLD`, where OLD is the page of release 2.0.
//
// Chromium is slowed four times, to stand in for a school laptop or a phone. A frame's time is the processor
// time that the main thread spends in the game's code, so it can be measured on a busy machine. That leaves
// out the browser's own work: without a GPU, it copies each WebGL picture back on the same thread.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PAGE, Tab, launch, until } from "./support.js";

const SCREENS = { "1366×768": { width: 1366, height: 768 }, "844×390, at 3 pixels a point": { width: 844, height: 390, deviceScaleFactor: 3 } };
const PAIRS = Number(process.env.PAIRS ?? 3);
const [WARM_UP, FRAMES] = [200, Number(process.env.FRAMES ?? 200)];

// The busiest wave of release 2.0 comes first. The ship stands still, so both releases play the same game.
const sortie = readFileSync(new URL("../../assets/releases/2.0/sortie.ini", import.meta.url), "utf8");
const storm = sortie.slice(sortie.indexOf("[wave storm")).split("\n\n")[0];
const bodies = [...storm.matchAll(/^(?:keep|spawn) = (.*)/gm)].map((line) => line[1]).join(",");
const SETS = ["player.lives=7", "first-light.over=0", `first-light.spawn=${bodies}`];
const OPTIONS = ["seed=1", "ticks=9000", "bench", "mute", ...SETS.map((set) => `set=${set}`)].map(encodeURI).join("&");

/** Runs in the page. The bench calls each frame itself, and WebGL draws no quads, since here the processor would. */
function takeOverFrames() {
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const playFrame = () => waiting.splice(0).forEach((callback) => callback(performance.now()));
  window.playFrames = async (count) => {
    for (let i = 0; i < count; i++) await new Promise((done) => setTimeout(() => done(playFrame())));
  };
  const real = WebGL2RenderingContext.prototype.drawArraysInstanced;
  WebGL2RenderingContext.prototype.drawArraysInstanced = function (mode, first, count) {
    real.call(this, mode, first, count, 0);
  };
}

async function frameTime(browser, address, link, screen) {
  const { page } = await Tab.open(browser, address, { width: 160, height: 90 });
  const session = await page.createCDPSession();
  const seconds = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  const play = (count) => page.evaluate((count) => window.playFrames(count), count);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluateOnNewDocument(takeOverFrames);
  await page.goto(`${address}#${link}&${OPTIONS}`);
  await until("the game", () => page.evaluate(() => document.body.dataset.shows));
  await play(WARM_UP);
  await page.setViewport(screen);
  await play(5);
  await page.emulateCPUThrottling(4);
  const before = await seconds();
  await play(FRAMES);
  const taken = (await seconds()) - before;
  await page.close();
  return (1000 * taken) / FRAMES;
}

if (!process.argv[2]) throw new Error("Give the path of release 2.0's page.");
const old = pathToFileURL(process.argv[2]).href;
const browser = await launch("chrome");
console.log("| screen | frame | frame of 2.0 | ratio |\n| --- | --: | --: | --: |");
for (const [name, screen] of Object.entries(SCREENS)) {
  const pairs = [];
  for (let i = 0; i < PAIRS; i++) {
    pairs.push([await frameTime(browser, PAGE.href, "arena=sortie@2.0&renderer=gpu", screen), await frameTime(browser, old, "arena=sortie", screen)]);
  }
  const [now, then] = pairs.toSorted((a, b) => a[0] / a[1] - b[0] / b[1])[PAIRS >> 1];
  console.log(`| ${name} | ${now.toFixed(1)} ms | ${then.toFixed(1)} ms | ${(now / then).toFixed(2)} |`);
}
await browser.close();
