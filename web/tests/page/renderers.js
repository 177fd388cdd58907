// The GPU renderer draws what the CPU renderer does, and the game falls back when WebGL fails it.
// Without a GPU, the browsers' WebGL is software, which `auto` refuses unless its name is disguised.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { until } from "../support.js";

/** The tolerance is the one that the native tests use. */
const header = readFileSync(new URL("../../../src/render/gl/check.h", import.meta.url), "utf8");
const limit = (name) => Number(new RegExp(`${name} (?:= )?([\\d.]+)`).exec(header)[1]);

const SMALL = { width: 427, height: 300 };

/** Each scene is a link, the number of frames to play, and the keys that then lead to further screens. */
const SCENES = [
  ["", 3, ["Enter"]],
  ["arena=sortie&set=first-break.rest=0&set=first-break.over=0&set=first-break.spawn=1 eclipse, 200 midge, 4 dart", 12, ["Escape"]],
  ["arena=tide&set=sea.count=30000", 3, []],
  ["arena=zombies", 3, ["Tab"]],
  ["arena=lab", 2, []],
];

/** Runs in the page. The test gets the clock, so that two loads of the page play the same frames. */
function takeOverTime() {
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

async function picturesOf(tab, renderer, [link, frames, keys]) {
  const pictures = [];
  const play = async (count) => {
    const [element, bytes] = await tab.page.evaluate((count) => window.playFrames(count), count);
    assert.equal(element, renderer === "gpu" ? "gpu" : "canvas");
    pictures.push(Buffer.from(bytes, "base64"));
  };
  await tab.go(`#${encodeURI(link)}${link && "&"}seed=1&mute&detail=full&renderer=${renderer}`);
  await play(frames);
  for (const key of keys) {
    await tab.page.keyboard.press(key);
    await play(2);
  }
  return pictures;
}

function assertAgree(one, other, what) {
  assert.equal(one.length, other.length);
  const count = one.length / 4;
  let [sum, strays, lit] = [0, 0, 0];
  for (let i = 0; i < one.length; i += 4) {
    const apart = Math.max(...[0, 1, 2].map((channel) => Math.abs(one[i + channel] - other[i + channel])));
    sum += apart;
    strays += apart > limit("STRAY_DIFFERENCE");
    lit += one[i + 1] > 100;
  }
  const found = `${what}: mean ${sum / count}, strays ${strays / count}, lit ${lit}`;
  if (process.env.SHOW_DIFFERENCES) console.log(found);
  assert.ok(lit > 100 && sum / count <= limit("MOST_MEAN_DIFFERENCE") && strays / count <= limit("MOST_STRAY_SHARE"), found);
}

/** Runs in the page. It makes WebGL claim to be real hardware. */
function disguiseWebGl() {
  const real = WebGL2RenderingContext.prototype.getParameter;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER ? "A real GPU" : real.call(this, name);
  };
}

async function rendererOf(tab, link = "") {
  await tab.go(`#arena=duel&ticks=2&mute${link}`);
  await until("the end", () => tab.page.evaluate(() => document.body.dataset.status));
  return /\brenderer=(\w+)/.exec(await tab.message())?.[1];
}

export function rendererCases({ inBoth, inChrome }) {
  inBoth("draws the same pictures with both renderers", async (tab) => {
    await tab.page.evaluateOnNewDocument(takeOverTime);
    for (const scene of SCENES) {
      const expected = await picturesOf(tab, "cpu", scene);
      const drawn = await picturesOf(tab, "gpu", scene);
      expected.forEach((picture, i) => assertAgree(picture, drawn[i], `${scene[0].split("&")[0]} ${i}`));
    }
  }, SMALL);

  inBoth("refuses software WebGL, and takes a real GPU that draws the test card", async (tab) => {
    assert.equal(await rendererOf(tab), "cpu");
    await tab.page.evaluateOnNewDocument(disguiseWebGl);
    assert.equal(await rendererOf(tab), "gpu");
  }, SMALL);

  inChrome("falls back from a failed shader, and refuses renderer=gpu without WebGL", async (tab) => {
    await tab.page.evaluateOnNewDocument(disguiseWebGl);
    await tab.page.evaluateOnNewDocument(() => {
      const real = WebGL2RenderingContext.prototype.shaderSource;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
        real.call(this, shader, `${text} nonsense`);
      };
    });
    assert.equal(await rendererOf(tab), "cpu");
    await tab.page.evaluateOnNewDocument(() => {
      const real = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, settings) {
        return kind === "webgl2" ? null : real.call(this, kind, settings);
      };
    });
    await rendererOf(tab, "&renderer=gpu");
    assert.match(await tab.message(), /no WebGL 2/);
  }, SMALL);

  inChrome("plays on when the context is lost, and returns to the GPU when it is restored", async (tab) => {
    const usesGpu = () => tab.page.evaluate(() => document.getElementById("gpu")?.checkVisibility());
    await tab.go("#arena=cruise&renderer=gpu&mute");
    assert.ok(await usesGpu());
    await tab.page.$eval("#gpu", (cover) => (window.loser = cover.getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext());
    await until("the CPU renderer", async () => !(await usesGpu()) && (await tab.brightness()) > 0.001);
    await tab.shows(/^playing/);
    await tab.page.evaluate(() => window.loser.restoreContext());
    await until("the GPU renderer", usesGpu);
    await tab.frames(4);
    assert.ok(await usesGpu());
    tab.complaints = tab.complaints.filter((complaint) => !complaint.includes("CONTEXT_LOST_WEBGL"));
  }, SMALL);
}
