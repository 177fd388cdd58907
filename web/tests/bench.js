// Prints the page's table in docs/performance.md: how soon it is on screen, and its frames beside the native game's.
import { readFileSync } from "node:fs";
import { PAGE, Tab, launch, native, until } from "./support.js";

const SCREEN = { width: 1920, height: 1080 };
const RUNS = 3;

const sortie = readFileSync(new URL("../../assets/arenas/sortie.ini", import.meta.url), "utf8");
const lastWave = sortie.slice(sortie.indexOf("[wave storm")).split("\n\n")[0];
const busiest = [...lastWave.matchAll(/^(?:keep|spawn) = (.*)/gm)].map((line) => line[1]).join(",");
// Any of the waves of the first slot may be drawn, so each gets the busiest wave's bodies, and a goal that it cannot meet.
const FIRST_WAVES = ["first-light", "shells", "hatching"];
const SETS = ["player.lives=7", ...FIRST_WAVES.flatMap((wave) => [`${wave}.over=0`, `${wave}.target=99999`, `${wave}.spawn=${busiest}`])];
const OPTIONS = ["seed=1", "ticks=900", "autopilot", "bench", "mute", ...SETS.map((set) => `set=${set}`)];

const middle = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const frameOf = (summary) => Number(/\bframe_ms=(\S+)/.exec(summary)[1]);

async function secondsToTitle(browser) {
  const tab = await Tab.open(browser, PAGE.href, SCREEN);
  const start = performance.now();
  await tab.go();
  await tab.shows(/./);
  const seconds = (performance.now() - start) / 1000;
  await tab.close();
  return seconds;
}

async function pageFrame(browser) {
  const tab = await Tab.open(browser, PAGE.href, SCREEN);
  await tab.go(`#arena=sortie&${OPTIONS.map(encodeURI).join("&")}`);
  await until("the end", () => tab.page.evaluate(() => document.body.dataset.status));
  const summary = await tab.message();
  await tab.close();
  return frameOf(summary);
}

function nativeFrame() {
  return frameOf(native("sortie", `--size=${SCREEN.width}x${SCREEN.height}`, ...OPTIONS.map((option) => `--${option}`)));
}

console.log("| browser | on screen | frame | against the native frame |\n| --- | --: | --: | --: |");
for (const name of ["chrome", "firefox"]) {
  const [starts, frames, ratios] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    const browser = await launch(name);
    starts.push(await secondsToTitle(browser));
    frames.push(await pageFrame(browser));
    await browser.close();
    ratios.push(frames[run] / nativeFrame());
  }
  console.log(`| ${name} | ${middle(starts).toFixed(1)} s | ${middle(frames).toFixed(1)} ms | ${middle(ratios).toFixed(1)}× |`);
}
