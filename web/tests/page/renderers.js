// The GPU renderer draws what the CPU renderer does, and the game falls back when WebGL fails it.
// Without a GPU, the browsers' WebGL is software, which `auto` refuses unless its name is disguised.
import assert from "node:assert/strict";
import { SMALL, assertAgree, picturesOf, takeOverTime } from "../pictures.js";
import { until } from "../support.js";

/** A few scenes for `picturesOf`. ../screens.js compares every screen, which takes too long for each change. */
const SCENES = [
  ["", 3, "Enter"],
  ["arena=sortie&set=first-break.rest=0&set=first-break.over=0&set=first-break.spawn=1 eclipse, 200 midge, 4 dart", 12, "Escape"],
  ["arena=tide&set=sea.count=30000", 3],
  ["arena=zombies", 3, "Tab"],
  ["arena=lab", 2],
];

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
      expected.forEach((picture, i) => assertAgree(picture, drawn[i]));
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
