// A student's way through a challenge, from a teacher's link to the file that is handed in.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { native, scratch, until } from "../support.js";
import { SMALL_TABLET, writeCode } from "./code.js";
import { catchDownloads, click, reload, untilText } from "./stored-files.js";

export function challengeCases({ inBoth }) {
  inBoth("takes a student from a link through a challenge, with a reload midway, to a hand-in", async (tab) => {
    await tab.go("#arena=challenge-east&mute");
    await untilText(tab, "#own-code", /function turn/);
    assert.ok(await tab.page.$eval("#explanation img", async (diagram) => (await diagram.decode(), diagram.naturalWidth)));
    await click(tab, "#hints button");
    await writeCode(tab, "function turn(me) { return 90 - ");
    await click(tab, "#start-again");

    await reload(tab);
    await untilText(tab, "#own-code", /return 0;/);
    await click(tab, "#code-undo");
    assert.equal(await tab.page.$$eval("#hints li", (hints) => hints.length), 1);
    await click(tab, "#solution button");
    await tab.chord("Control", "End");
    await tab.page.keyboard.type("me.heading; }");
    await tab.chord("Control", "Enter");
    await untilText(tab, "#standing", /^Solved/);
    await untilText(tab, "#cases", /^Case 1 passed[^]*Case 4 passed/);

    // What is handed in is the code that was run, and not what it has become since.
    await tab.page.keyboard.type(" // later");
    const nextDownload = await catchDownloads(tab);
    assert.deepEqual(await tab.page.$eval("#ladder", (list) => [...list].filter(({ text }) => text.endsWith("✓")).map(({ index }) => index)), [0]);
    const before = await tab.brightness();
    await click(tab, "#hand-in");
    await until("the form, before any key is pressed", async () => (await tab.brightness()) !== before);
    await tab.page.keyboard.type("Ada\n");
    const [name, bytes] = await nextDownload();
    assert.match(`${bytes}`, /function turn\(me\) \{ return 90 - me.heading; \}$/m);
    writeFileSync(join(scratch, name), bytes);
    assert.match(native("--verify", join(scratch, name)), /,Ada,challenge-east,.*,no,ok,/);

    await click(tab, "#next");
    await until("the next challenge", () => tab.page.$eval("#ladder", (list) => list.selectedIndex === 1));
    await untilText(tab, "#standing", /^Press Run/);
  }, SMALL_TABLET);
}
