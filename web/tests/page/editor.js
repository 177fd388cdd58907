// The editor beside the game.
import assert from "node:assert/strict";
import { linkTo, until } from "../support.js";
import { click, reload, storedPaths, tabBeside, untilText } from "./stored-files.js";

const DOGS = "[arena]\ntitle = Dogs\n\n[weapon bark]\n\n[chaser dog]\nspeed = 2\n";
const OPTIONS = ".cm-tooltip-autocomplete li";

/** Opens the editor, with the cursor at the end of the text. */
async function edit(tab) {
  await until("an arena", () => tab.page.$eval("#edit", (button) => !button.disabled));
  await click(tab, "#edit");
  await goToEnd(tab);
}

async function goToEnd(tab) {
  await tab.page.focus(".cm-content");
  await tab.chord("Control", "End");
}

const untilStored = (tab, pattern) => until(`${pattern} stored`, async () => pattern.test((await tab.stored(/^.arenas.*ini$/)).join()));

/** Accepts the selected completion. CodeMirror ignores the key for a moment after the list opens. */
async function accept(tab, expected) {
  await untilText(tab, `${OPTIONS}[aria-selected]`, expected);
  await tab.nextLook();
  await tab.nextLook();
  await tab.press("Tab");
}

export function editorCases({ inBoth, inChrome }) {
  inBoth("keeps a half-typed line over a reload, and goes on editing the same arena", async (tab) => {
    await tab.go("#arena=duel&mute");
    await edit(tab);
    await tab.page.keyboard.type("<b>");
    const mistake = await untilText(tab, "#mistakes li", /^line \d+: .*"<b>"/);
    await click(tab, "#share");
    assert.match(await tab.message(), /has a mistake/);

    await reload(tab);
    assert.equal(await untilText(tab, "#mistakes li", /./), mistake);
    await untilText(tab, ".cm-activeLine .cm-lintRange-error", /^<b>$/);
    await tab.press("Backspace", "Backspace", "Backspace");
    await tab.page.keyboard.type("[chaser mine]");
    await tab.shows(/^playing seed=/);

    await reload(tab);
    await tab.shows(/^playing seed=/);
    await goToEnd(tab);
    await tab.page.keyboard.type(" ; again");
    await untilStored(tab, /\n\[chaser mine\] ; again$/);
    assert.deepEqual(await storedPaths(tab, /arenas/), ["/arenas/my-duel/my-duel.ini"]);
  });

  inChrome("completes sections, keys and values, marks a warning, undoes and finds", async (tab) => {
    await tab.go("#arena=lab&mute");
    await tab.openFile("dogs.ini", DOGS);
    await edit(tab);
    await tab.page.keyboard.type("behav");
    await untilText(tab, ".key-help", /Default: chase/);
    await accept(tab, /^behavior$/);
    await tab.page.keyboard.type("orb");
    await accept(tab, /^orbit$/);
    await tab.page.keyboard.type("\nweapon = b");
    await accept(tab, /^bark$/);
    await tab.page.keyboard.type("\nframes = 2\n[diffi");
    await accept(tab, /^difficulty$/);
    await tab.page.keyboard.type("hard]\nbark.pier");
    await accept(tab, /^pierce$/);
    await tab.page.keyboard.type("1");
    await untilStored(tab, /\nbehavior = orbit\nweapon = bark\nframes = 2\n\[difficulty hard\]\nbark.pierce = 1$/);
    await untilText(tab, ".cm-lintRange-warning", /^frames/);

    await tab.chord("Control", "z");
    await untilStored(tab, /pier(ce = )?$/); // One undo takes back the completion too, if the 1 came soon after it.
    await click(tab, "#find");
    await tab.page.keyboard.type("bark");
    await until("three matches", async () => (await tab.page.$$(".cm-searchMatch")).length === 3);
  }, { width: 800, height: 500 });

  inChrome("completes a base, the names in it, and the keys of rules", async (tab) => {
    await tab.go("#arena=lab&mute");
    await tab.openFile("mod.ini", "[arena]\n");
    await edit(tab);
    for (const [typed, offered] of [
      ["bas", "base"], ["arca", "arcade"], ["\n[chaser pet]\ntarg", "target"], ["pla", "player"],
      ["\n[rul", "rule"], ["prize]\non = kil", "kill"], ["\nof = hunt", "hunters"], [", dar", "dart"],
    ]) {
      await tab.page.keyboard.type(typed);
      await accept(tab, new RegExp(`^${offered}$`));
    }
    await untilStored(tab, /\nbase = arcade\n\[chaser pet\]\ntarget = player\n\[rule prize\]\non = kill\nof = hunters, dart$/);
  }, { width: 800, height: 500 });

  inChrome("shows one tab's edits in the other, and keeps both", async (tab) => {
    await tab.go("#arena=lab&mute");
    await tab.openFile("dogs.ini", DOGS);
    await edit(tab);
    const other = await tabBeside(tab);
    await other.go("#arena=lab&mute");
    await click(other, "#manage");
    await click(other, '[aria-label="Edit Dogs"]');
    await goToEnd(other);
    await other.page.keyboard.type("; second tab\n");
    await tab.page.bringToFront();
    await untilText(tab, ".cm-content", /; second tab/);
    await tab.chord("Control", "Home");
    await tab.page.keyboard.type("; first tab\n");
    await untilStored(tab, /^; first tab\n\[arena\].*; second tab\n$/s);
    assert.equal((await tab.stored(/arenas/)).length, 1);
    await other.close();
  });

  inChrome("opens the title after a reload, if the edited arena had been left for it", async (tab) => {
    await tab.go("#arena=lab&mute");
    await tab.openFile("still.ini", "[chaser c]\nspeed = 0\n");
    await edit(tab);
    await until("the note of it", () => tab.page.evaluate(() => history.state?.editing && location.hash.includes("text=")));
    await tab.page.focus("canvas");
    await tab.press("Escape", "ArrowUp", "Enter"); // The pause menu's last row is Title.
    await until("the title's address", () => tab.page.evaluate(() => location.hash === "#mute"));
    await reload(tab);
    assert.equal(await tab.nextLook(), "still");
    assert.equal(await tab.page.$eval("#editor", (panel) => panel.hidden), true);
  });

  inChrome("undoes a slip after another arena, a reload, a rename and a closed tab", async (first) => {
    await first.go("#arena=lab&mute");
    await first.openFile("dogs.ini", DOGS);
    await edit(first);
    const slip = async () => {
      await first.chord("Control", "a");
      await first.page.keyboard.type("x");
      await untilStored(first, /(^|,)x$/);
    };
    const editDogs = async (tab, label) => {
      await click(tab, "#manage");
      await click(tab, `[aria-label="Edit ${label}"]`);
    };
    const switchAndReturn = async () => {
      await first.openFile("cats.ini", "[chaser cat]\n");
      await untilText(first, ".cm-content", /cat/);
      await editDogs(first, "dogs");
    };
    for (const leave of [switchAndReturn, () => reload(first)]) {
      await slip();
      await leave();
      await click(first, "#undo");
      await untilStored(first, /\[chaser dog\]\nspeed = 2\n$/);
    }

    await slip();
    const tab = await tabBeside(first);
    await first.close();
    await tab.go("#arena=lab&mute");
    await click(tab, "#manage");
    await click(tab, '[aria-label="Rename dogs"]');
    await tab.page.keyboard.type("Hounds\n");
    await untilText(tab, "#arenas b", /^Hounds$/);
    await click(tab, '[aria-label="Edit Hounds"]');
    await click(tab, "#undo");
    await untilStored(tab, /(^|,)x$/);
    await click(tab, "#undo");
    await untilStored(tab, /\[chaser dog\]\nspeed = 2\n/);
  });

  inChrome("undoes a slip that was made in another tab", async (first) => {
    await first.go("#arena=lab&mute");
    await first.openFile("dogs.ini", DOGS);
    await edit(first);
    const second = await tabBeside(first);
    await second.go("#arena=lab&mute");
    await click(second, "#manage");
    await click(second, '[aria-label="Edit Dogs"]');
    await goToEnd(second);
    await second.chord("Control", "a");
    await second.page.keyboard.type("x");
    await untilStored(second, /(^|,)x$/);
    await second.close();
    await first.page.bringToFront();
    await untilText(first, ".cm-content", /^x$/);
    await click(first, "#undo");
    await untilStored(first, /\[chaser dog\]\nspeed = 2\n$/);
  });

  inChrome("says so when a link holds another version of the user's arena", async (tab) => {
    const pond = (speed) => `[arena]\ntitle = Pond\n[chaser fish]\nspeed = ${speed}\n`;
    await tab.go("#arena=lab&mute");
    await tab.openFile("pond.ini", pond(0));
    await untilStored(tab, /Pond/);
    await tab.go(`${linkTo(pond(1))}&mute`);
    assert.match(await tab.message(), /own version of Pond. Yours is different/);
  });
}
