// The built page in real browsers. The cases are in page/, by topic.
//
// Starting a browser and loading the page take most of the time, so each browser is started once, and a
// case runs in both only if browsers differ in what it checks. Chromium loads the page from a host, and
// Firefox from the disk. A case waits for what it expects, and never for a length of time.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, describe, it } from "node:test";
import { gzipSync } from "node:zlib";
import { arenaCases } from "./page/arenas.js";
import { classCases } from "./page/class.js";
import { challengeCases } from "./page/challenge.js";
import { codeCases } from "./page/code.js";
import { continueCases } from "./page/continue.js";
import { editorCases } from "./page/editor.js";
import { handInCases } from "./page/hand-in.js";
import { inputCases } from "./page/input.js";
import { labCases } from "./page/lab.js";
import { linkCases } from "./page/links.js";
import { phoneCases } from "./page/phone.js";
import { playCases } from "./page/play.js";
import { rendererCases } from "./page/renderers.js";
import { sandboxCases } from "./page/sandbox.js";
import { soundCases } from "./page/sound.js";
import { storageCases } from "./page/storage.js";
import { togetherCases } from "./page/together.js";
import { PAGE, Tab, launch, serve } from "./support.js";

const host = await serve();

it("is under 1.6 MB gzipped", () => assert.ok(gzipSync(readFileSync(PAGE)).length < 1.6e6));

it("carries the licences of its npm packages", () => {
  const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const [licences] = /<dialog id="licences">.*?<\/dialog>/s.exec(readFileSync(PAGE, "utf8"));
  for (const name of Object.keys(dependencies)) assert.match(licences, new RegExp(`(^|, )${name}(,|$)`, "m"));
});

for (const [name, address] of [["chrome", host.address], ["firefox", PAGE.href]]) {
  describe(name, () => {
    let browser;
    const contexts = [];
    before(async () => (browser = await launch(name)));
    afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
    after(() => browser.close());

    /** Defines a case, which gets a tab with empty storage. */
    const inBoth = (title, run, viewport) =>
      it(title, async () => {
        contexts.push(await browser.createBrowserContext());
        const tab = await Tab.open(contexts[0], address, viewport);
        await run(tab);
        assert.deepEqual(tab.complaints, []);
        assert.deepEqual(host.strays, []);
      });
    const inChrome = name === "chrome" ? inBoth : () => {};
    const topics = [playCases, rendererCases, inputCases, phoneCases, labCases, classCases, handInCases, linkCases, soundCases, storageCases, continueCases, editorCases, arenaCases, codeCases, challengeCases, sandboxCases, togetherCases];
    for (const define of topics) define({ inBoth, inChrome });
  });
}
