// node tests/gaps.js [SLOWDOWN] [SECONDS]: counts the gaps in the page's sound, by the real clock, while the
// pilot plays Sortie in Chromium with the processor slowed. Run it on a machine that is otherwise idle.
import { setTimeout as sleep } from "node:timers/promises";
import { PAGE, Tab, launch } from "./support.js";

const [slowdown = 4, seconds = 60] = process.argv.slice(2).map(Number);
const browser = await launch("chrome");
const tab = await Tab.open(browser, PAGE.href, { width: 1366, height: 768 });
await tab.page.evaluateOnNewDocument(() => {
  const sound = (window.sound = { end: 0, seconds: 0, gaps: 0, silence: 0, mostAhead: 0 });
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    const gap = Math.max(when, this.context.currentTime) - sound.end;
    if (sound.end > 0 && gap > 1e-6) Object.assign(sound, { gaps: sound.gaps + 1, silence: sound.silence + gap });
    sound.end = when + this.buffer.duration;
    sound.seconds += this.buffer.duration;
    sound.mostAhead = Math.max(sound.mostAhead, sound.end - this.context.currentTime);
    start.call(this, when);
  };
});
await tab.page.emulateCPUThrottling(slowdown);
await tab.go("#arena=sortie&seed=1&autopilot");
await tab.press("ArrowLeft");
await sleep(1000 * seconds);
const sound = await tab.page.evaluate(() => window.sound);
await browser.close();
console.log(
  `${sound.gaps} gaps (${sound.silence.toFixed(2)} s) in ${sound.seconds.toFixed(0)} s of sound; ` +
    `at most ${(1000 * sound.mostAhead).toFixed(0)} ms was queued`,
);
process.exitCode = sound.gaps > 0 || sound.seconds === 0 ? 1 : 0;
