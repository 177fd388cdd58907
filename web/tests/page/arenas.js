// The user's own arenas, the Files dialog, and the export and import of all data.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { Tab, linkTo, scratch, until } from "../support.js";
import { SITTER, catchDownloads, click, reload, sprite, storedPaths, told, untilText } from "./stored-files.js";

const SHIP = "[player]\nsprite = ship.svg\n";

/** Opens the game's own list of the user's arenas. The rows are counted from the end, where they never move. */
async function openYourArenas(tab) {
  await tab.go("#mute");
  await tab.press("ArrowUp", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter");
}

async function importFile(tab, name, bytes) {
  writeFileSync(join(scratch, name), bytes);
  await (await tab.page.$("#importer")).uploadFile(join(scratch, name));
}

export function arenaCases({ inChrome }) {
  inChrome("opens a dropped arena at its typo, then and later", async (tab) => {
    await tab.go("#arena=lab&mute");
    await tab.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      const utf16 = Uint16Array.from("\ufeff[chaser c]\r\nsped = 1 ; größer\r\nturn = 2\r\n", (letter) => letter.charCodeAt(0));
      dataTransfer.items.add(new File([utf16], "typo.ini"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await untilText(tab, ".cm-activeLine", /^sped = 1 ; größer$/);

    await openYourArenas(tab);
    await tab.press("Enter");
    await untilText(tab, ".cm-activeLine", /^sped/);
    await tab.press("Home", "ArrowRight", "ArrowRight", "e");
    await tab.shows(/^playing seed=/);
  });

  inChrome("gives each arena its own files, and renames, downloads and deletes it", async (tab) => {
    await tab.go("#arena=lab&mute");
    for (const color of ["red", "blue"]) {
      await tab.openFiles({ "arena.ini": SHIP, "ship.svg": sprite(color) });
      await until(color, async () => (await tab.stored(/ship.svg/)).includes(sprite(color)));
    }
    // A sprite that comes alone replaces an arena's only if the user agrees.
    await tab.shows(/^playing seed=/);
    await click(tab, "#edit");
    await tab.openFile("ship.svg", sprite("green"));
    await untilText(tab, "#asked", /^Replace ship.svg/);
    await click(tab, "#no");
    await reload(tab);
    assert.deepEqual((await tab.stored(/ship.svg/)).sort(), [sprite("blue"), sprite("red")]);

    await click(tab, "#manage");
    await click(tab, '[aria-label="Rename arena-2"]');
    await tab.page.keyboard.type("<i>Sea</i> #2\n");
    await untilText(tab, "#arenas b", /^<i>Sea<\/i> #2$/);
    const nextDownload = await catchDownloads(tab);
    await click(tab, '[aria-label^="Download <i>"]');
    const [name, zip] = await nextDownload();
    assert.equal(name, "i-Sea-i-2.zip");
    assert.deepEqual(Object.values(unzipSync(zip)).map((bytes) => strFromU8(bytes)), [`[arena]\ntitle = "<i>Sea</i> #2"\n\n${SHIP}`, sprite("blue")]);

    await click(tab, '[aria-label^="Delete <i>"]');
    await click(tab, "#yes");
    await until("one arena", async () => (await storedPaths(tab, /arenas/)).join() === "/arenas/arena/arena.ini,/arenas/arena/ship.svg");
    await tab.openFile(name, zip);
    await until("it back", async () => (await tab.stored(/ship.svg/)).includes(sprite("blue")));
  });

  inChrome("offers the examples, and copies one with its sprite or sound when it is edited", async (tab) => {
    const folder = new URL("../../../examples/arenas/", import.meta.url);
    const examples = readdirSync(folder).filter((name) => name.endsWith(".ini"));
    const orderOf = (name) => Number(/^order = (\d+)/m.exec(readFileSync(new URL(name, folder), "utf8"))?.[1] ?? 1000);
    examples.sort((a, b) => orderOf(a) - orderOf(b) || a.localeCompare(b));

    for (const [name, file] of [["rescue", "person.svg"], ["sortie-mod", "pop.wav"]]) {
      await openYourArenas(tab);
      await tab.press(...Array(examples.length + 2 - examples.indexOf(`${name}.ini`)).fill("ArrowUp"), "Enter");
      await tab.shows(/^playing seed=/);
      await click(tab, "#edit");
      await tab.page.type(".cm-content", "; mine\n");
      const copy = `/arenas/my-${name}/my-${name}.ini`;
      await until("the copy to be played", () => tab.page.evaluate((path) => history.state?.ownArena?.endsWith(path), copy));
      assert.deepEqual(await storedPaths(tab, new RegExp(`arenas/my-${name}/`)), [copy, `/arenas/my-${name}/${file}`]);
    }
  });

  inChrome("has room for a sprite that localStorage could not hold", async (tab) => {
    const large = sprite("red").replace("<rect", `<!-- ${randomBytes(3e6).toString("hex")} --><rect`);
    await tab.go("#arena=lab&mute");
    for (const [name, text] of [["large.ini", SHIP], ["ship.svg", large]]) writeFileSync(join(scratch, name), text);
    await (await tab.page.$("#chooser")).uploadFile(join(scratch, "large.ini"), join(scratch, "ship.svg"));
    await until("the address", () => tab.page.evaluate(() => history.state?.ownArena));
    await reload(tab);
    await tab.shows(/^playing seed=/);
  });

  inChrome("exports everything, and imports it into a browser that has data of its own", async (tab) => {
    const other = await Tab.open(await tab.page.browser().createBrowserContext(), tab.address);
    for (const [each, color] of [[tab, "red"], [other, "blue"]]) {
      await each.go(`${linkTo(SITTER)}&mute`);
      await each.page.keyboard.down(" ");
      await until("a score", async () => (await each.stored(/replays.score/)).length);
      await each.page.keyboard.up(" ");
      await each.openFiles({ "arena.ini": SHIP, "ship.svg": sprite(color) });
      await until("the sprite", async () => (await each.stored(/ship.svg/)).length);
    }
    const nextDownload = await catchDownloads(other);
    await click(other, "#export");
    const [name, zip] = await nextDownload();
    await other.page.browserContext().close();

    await importFile(tab, "photo.png", randomBytes(50));
    await told(tab, /^photo.png is not a file that Export made/);
    await importFile(tab, "half.zip", zip.subarray(0, zip.length / 2));
    await told(tab, /^half.zip cannot be opened: it is damaged.* Nothing was changed/);
    await importFile(tab, name, zip);
    await told(tab, /^Imported 1 new arena and [1-9]/);
    await tab.openFile(name, zip);
    await told(tab, /^Imported 0 new arenas and 0 new replays/);
    assert.equal((await tab.stored(/scores.ini/)).join().match(/^time = /gm).length, 2);
    assert.deepEqual((await tab.stored(/ship.svg/)).sort(), [sprite("blue"), sprite("red")]);
  });

  inChrome("refuses a broken sprite or sound, and a stray file, before anything is stored", async (tab) => {
    const pop = readFileSync(new URL("../../../examples/arenas/pop.wav", import.meta.url));
    await tab.go("#arena=lab&mute");
    await tab.openFiles({ "arena.ini": SHIP, "ship.svg": sprite("red") });
    await tab.shows(/^playing seed=/);
    await click(tab, "#edit");
    for (const [name, contents, words] of [
      ["ship.svg", "shopping list", /^ship.svg cannot be used: it [^/]*Nothing was changed/],
      ["ship.png", "shopping list", /^ship.png cannot be used: it [^/]*Nothing was changed/],
      ["pop.wav", pop.subarray(0, 20), /^pop.wav cannot be used: it is damaged/],
      ["notes.txt", "shopping list", /^notes.txt is not an arena, a replay, a hand-in or an export/],
      ["scan.pdf", Buffer.from([37, 80, 0, 0, 0, 1, 255]), /^scan.pdf is not an arena/],
    ]) {
      await tab.openFile(name, contents);
      await told(tab, words);
    }
    await tab.openFile("pop.wav", pop);
    await until("the sound", async () => (await storedPaths(tab, /pop.wav/)).length);
    assert.deepEqual(await storedPaths(tab, /arenas/), ["arena.ini", "pop.wav", "ship.svg"].map((name) => `/arenas/arena/${name}`));
    assert.deepEqual(await tab.stored(/ship.svg/), [sprite("red")]);
  });

  inChrome("leaves a paused game alone when its arena is renamed", async (tab) => {
    await tab.go("#arena=lab&mute");
    await tab.openFile("calm.ini", "[chaser c]\nspeed = 0\n");
    await tab.shows(/^playing seed=/);
    await click(tab, "#manage");
    await tab.shows(/^still seed=/);
    const address = await until("the address", () => tab.page.evaluate(() => location.hash.includes("text=") && location.hash));
    await click(tab, '[aria-label="Rename calm"]');
    await tab.page.keyboard.type("Quiet\n");
    // The address holds the text that the game plays, so it changes once the game has seen the new title.
    await until("the new address", () => tab.page.evaluate((old) => location.hash !== old, address));
    assert.match(await tab.nextLook(), /^still seed=/);
  });
}
