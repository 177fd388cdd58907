// Sound. The cases own the sound's clock, so they need no sound card, and the machine's speed plays no part.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { until } from "../support.js";

/**
 * Runs in the page. It replaces the browser's audio output with `window.sound`, which notes what is queued.
 * The page reads the clock once a frame, and each reading moves it on by `sound.frameSeconds()`.
 */
function listen() {
  const sound = { state: "suspended", now: 0, frames: 0, end: 0, gaps: 0, loudest: 0, hertz: 0, frameSeconds: () => 1 / 60 };
  window.sound = sound;
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => sound.state });
  Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => (sound.now += sound.frameSeconds(++sound.frames)) });
  AudioContext.prototype.resume = async () => (sound.state = "running");
  AudioBufferSourceNode.prototype.start = function (when) {
    if (sound.end > 0 && (Math.abs(when - sound.end) > 1e-6 || when < sound.now)) sound.gaps++;
    sound.end = when + this.buffer.duration;
    // The frequency of a sine wave is half the rate at which it crosses zero.
    const samples = this.buffer.getChannelData(0);
    const crossings = samples.filter((sample, i) => i > 0 && sample > 0 !== samples[i - 1] > 0).length;
    sound.hertz = Math.max(...samples) > 0.15 ? crossings / 2 / this.buffer.duration : 0;
    sound.loudest = Math.max(sound.loudest, ...samples);
  };
}

const heard = (tab, what, check) =>
  until(what, async () => {
    const sound = JSON.parse(await tab.page.evaluate(() => JSON.stringify(window.sound)));
    return check(sound) && sound;
  });

export function soundCases({ inBoth, inChrome }) {
  inBoth("has no gap in its sound when frames grow slow, resumes it, and plays an arena's own files", async (tab) => {
    await tab.page.evaluateOnNewDocument(listen);
    await tab.go("#detail=plain");
    await tab.press("ArrowLeft");
    const quick = await heard(tab, "the title's music", (sound) => sound.frames > 20 && sound.loudest > 0.01);
    assert.ok(quick.end - quick.now < 0.11, `a quick machine queued ${quick.end - quick.now} seconds`);

    // Frames now take four times as long, and every tenth takes 200 ms.
    const slowFrom = await tab.page.evaluate(() => {
      const from = window.sound.frames;
      window.sound.frameSeconds = (frame) => ((frame - from) % 10 ? 4 / 60 : 0.2);
      return from;
    });
    assert.equal((await heard(tab, "30 slow frames", (sound) => sound.frames > slowFrom + 30)).gaps, 0);

    const stoppedAt = await tab.page.evaluate(() => ((window.sound.state = "interrupted"), window.sound.end));
    await tab.page.mouse.click(600, 300);
    await heard(tab, "sound after the interruption", (sound) => sound.end > stoppedAt);

    for (const name of ["500.wav", "1700.ogg", "2900.mp3"]) {
      const contents = readFileSync(new URL(`../../../tests/audio/sounds/${name}`, import.meta.url));
      await tab.openFiles({ [name]: contents, "x.ini": `[arena]\nmusic = ${name}\n[chaser c]\nsound = ${name}\n` });
      await heard(tab, name, (sound) => Math.abs(sound.hertz - parseInt(name)) < 60);
    }
  });

  inChrome("starts the browser's real sound at the first key, and pauses when hidden", async (tab) => {
    await tab.page.evaluateOnNewDocument(() => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        if (Math.max(...this.buffer.getChannelData(0)) > 0.01) this.onended = () => (window.hasPlayed = true);
        start.call(this, when);
      };
    });
    await tab.go("#detail=plain");
    await tab.press("Enter");
    await until("sound", () => tab.page.evaluate(() => window.hasPlayed));
    await tab.shows(/^playing/);
    const other = await tab.page.browserContext().newPage();
    await until("it hidden", () => tab.page.evaluate(() => document.hidden));
    await other.close();
    await tab.page.bringToFront();
    await tab.shows(/^still/);
  });
}
