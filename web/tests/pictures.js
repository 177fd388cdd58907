// Takes the same pictures of the page with each renderer, and compares them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const SMALL = { width: 427, height: 300 };

/** The tolerance is the one that the native tests use. */
const header = readFileSync(new URL("../../src/render/gl/check.h", import.meta.url), "utf8");
const limit = (name) => Number(new RegExp(`${name} (?:= )?([\\d.]+)`).exec(header)[1]);

/** Runs in the page. The test gets the clock, so that two loads of the page play the same frames. */
export function takeOverTime() {
  let now = 0;
  let waiting = [];
  performance.now = () => now;
  Date.now = () => Date.UTC(2041, 2, 9);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  // WebGL's picture can be copied only in the task that drew it, so the copy is made here.
  window.playFrames = (count) => {
    for (let i = 0; i < count; i++) {
      now += 60;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
      const shown = document.getElementById("gpu") ?? document.getElementById("canvas");
      if (window.hasDrawn) window.copy = Object.assign(new OffscreenCanvas(shown.width, shown.height).getContext("2d"), { shown });
      if (window.hasDrawn) window.copy.drawImage(shown, 0, 0);
      window.hasDrawn = false;
    }
    const { data } = window.copy.getImageData(0, 0, window.copy.canvas.width, window.copy.canvas.height);
    return [window.copy.shown.id, btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))];
  };
  for (const [kind, name] of [[WebGL2RenderingContext, "fenceSync"], [CanvasRenderingContext2D, "putImageData"]]) {
    const real = kind.prototype[name];
    kind.prototype[name] = function (...values) {
      window.hasDrawn = true;
      return real.apply(this, values);
    };
  }
}

/**
 * Plays a scene, and returns the picture after each of its steps. A scene is a link and then its steps. A step is a number of frames
 * to play, the names of keys to press with spaces between them, or a function of the tab.
 */
export async function picturesOf(tab, renderer, [link, ...steps]) {
  const pictures = [];
  await tab.go(`#${encodeURI(link)}${link && "&"}${link.startsWith("replay=") ? "" : "seed=1&"}mute&detail=full&renderer=${renderer}`);
  for (const step of steps) {
    if (typeof step === "function") await step(tab);
    if (typeof step === "string") for (const key of step.split(" ")) await tab.page.keyboard.press(key);
    const [element, bytes] = await tab.page.evaluate((count) => window.playFrames(count), Number.isInteger(step) ? step : 2);
    assert.equal(element, renderer === "gpu" ? "gpu" : "canvas");
    await tab.nextLook();
    pictures.push({ pixels: Buffer.from(bytes, "base64"), screen: await tab.page.evaluate(() => document.body.dataset.screen) });
  }
  return pictures;
}

export function assertAgree({ pixels: one, screen }, { pixels: other, screen: otherScreen }) {
  assert.equal(screen, otherScreen);
  assert.equal(one.length, other.length);
  const count = one.length / 4;
  let [sum, strays, lit] = [0, 0, 0];
  for (let i = 0; i < one.length; i += 4) {
    const apart = Math.max(...[0, 1, 2].map((channel) => Math.abs(one[i + channel] - other[i + channel])));
    sum += apart;
    strays += apart > limit("STRAY_DIFFERENCE");
    lit += one[i + 1] > 100;
  }
  const found = `${screen}: mean ${sum / count}, strays ${strays / count}, lit ${lit}`;
  if (process.env.SHOW_DIFFERENCES) console.log(found);
  assert.ok(lit > 100 && sum / count <= limit("MOST_MEAN_DIFFERENCE") && strays / count <= limit("MOST_STRAY_SHARE"), found);
}
