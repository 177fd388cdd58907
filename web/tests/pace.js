// Prints the figures in docs/code.md: `npm run pace`. It is how many ticks a second the game plays with a learner's code.
//
// The code itself reads the clock. Chromium's slowing applies to the page's thread, and not to the Worker.
import { PAGE, Tab, launch } from "./support.js";
import { runCode } from "./page/code.js";
import { click, untilText } from "./page/stored-files.js";

const [WARM_UP, TICKS] = [180, 600];
const CODE = `let ticks = 0, start = 0;
function turn(me, target) {
  if (++ticks === ${WARM_UP}) start = Date.now();
  if (ticks === ${WARM_UP + TICKS}) throw "pace " + (${TICKS} * 1000 / (Date.now() - start)).toFixed(1);
  console.log(me, target);
  return 1;
}`;

/** Runs in the page, and leaves out every second refresh of the screen. */
function halveFrameRate() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => request(callback));
}

const CONDITIONS = {
  "60 frames a second": { browsers: ["chrome", "firefox"] },
  "30 frames a second": { browsers: ["chrome", "firefox"], isHalved: true },
  "processor slowed four times": { browsers: ["chrome"], slowing: 4 },
};

async function measure(browser, { isHalved, slowing }) {
  const context = await browser.createBrowserContext();
  const tab = await Tab.open(context, PAGE.href, { width: 1366, height: 650 });
  if (isHalved) await tab.page.evaluateOnNewDocument(halveFrameRate);
  await tab.go("#arena=duel&mute");
  await click(tab, "#code");
  await tab.page.select("#kind", "blue");
  if (slowing) await tab.page.emulateCPUThrottling(slowing);
  await runCode(tab, CODE);
  await tab.page.waitForFunction(() => document.querySelector("#code-mistakes li"), { polling: 1000 });
  const words = await untilText(tab, "#code-mistakes li", /pace/);
  await context.close();
  return words.split(" ").at(-1);
}

console.log("| browser | condition | ticks a second |\n| --- | --- | --: |");
for (const name of ["chrome", "firefox"]) {
  const browser = await launch(name);
  for (const [condition, settings] of Object.entries(CONDITIONS)) {
    if (settings.browsers.includes(name)) console.log(`| ${name} | ${condition} | ${await measure(browser, settings)} |`);
  }
  await browser.close();
}
