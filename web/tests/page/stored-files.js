// What the tests of storage, of the editor and of the user's own arenas share.
import { Tab, until } from "../support.js";

export const STORE = "/libsdl/shortarc";

/** An arena with one sitting target dead ahead: one shot wins it. */
export const SITTER = "[arena]\ngoal=clear\n[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=20\nspeed=0\n";

/** A square sprite of one colour. */
export const sprite = (color) => `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="${color}"/></svg>`;

/** Opens a second tab, which shares the storage of the first. */
export function tabBeside(tab) {
  return Tab.open(tab.page.browserContext(), tab.address, tab.page.viewport());
}

/** Lets the functions below reach the game's files in memory, from the tab's next load on. */
export async function exposeFiles(tab) {
  await tab.page.evaluateOnNewDocument(() => {
    // Emscripten adds its file system to the settings that the page gives it, and this notices.
    Object.defineProperty(Object.prototype, "FS", {
      configurable: true,
      set(files) {
        window.files = files;
        Object.defineProperty(this, "FS", { value: files, writable: true });
      },
    });
  });
  return tab;
}

/** Writes a stored file, as the game would. */
export function write(tab, name, text) {
  return tab.page.evaluate((path, text) => window.files.writeFile(path, text), `${STORE}/${name}`, text);
}

/** Writes a file of random bytes, which a browser cannot compress. */
export function writeNoise(tab, name, size) {
  return tab.page.evaluate((path, size) => {
    const bytes = new Uint8Array(size);
    for (let at = 0; at < size; at += 65536) crypto.getRandomValues(bytes.subarray(at, at + 65536));
    window.files.writeFile(path, bytes);
  }, `${STORE}/${name}`, size);
}

/** Returns a stored file as the game in this tab would read it, or null if it is missing. */
export function read(tab, name) {
  return tab.page.evaluate(
    (path) => (window.files.analyzePath(path).exists ? window.files.readFile(path, { encoding: "utf8" }) : null),
    `${STORE}/${name}`,
  );
}

export function untilRead(tab, name, pattern) {
  return until(`${pattern} in ${name}`, async () => pattern.test(`${await read(tab, name)}`));
}

export async function storedPaths(tab, pattern) {
  return (await tab.storedFiles(pattern, false)).map(([path]) => path);
}

/** Waits for a message that matches, and returns it. */
export function told(tab, pattern) {
  return until(`${pattern}`, async () => pattern.exec(await tab.message())?.input);
}

/** Clicks a button by its selector. It need not be in view. */
export function click(tab, selector) {
  return tab.page.$eval(selector, (button) => button.click());
}

/** Reloads the tab as F5 does, which keeps its history entry. */
export async function reload(tab) {
  await tab.page.reload();
  await until("the game", () => tab.page.evaluate(() => document.body.dataset.status || document.body.dataset.shows));
}

/** Waits until an element that matches the selector has a text that matches. */
export function untilText(tab, selector, pattern) {
  return until(`${pattern} in ${selector}`, async () => {
    const texts = await tab.page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.innerText));
    return texts.find((text) => pattern.test(text));
  });
}

/** Starts to catch the tab's downloads. Returns a function that waits for the next, as [name, bytes]. */
export async function catchDownloads(tab) {
  await tab.page.evaluate(() => {
    const blobs = [];
    window.downloads = [];
    URL.createObjectURL = (blob) => (blobs.push(blob), "blob:caught");
    HTMLAnchorElement.prototype.click = async function () {
      window.downloads.push([this.download, [...new Uint8Array(await blobs.shift().arrayBuffer())]]);
    };
  });
  return async () => {
    const [name, bytes] = await until("a download", () => tab.page.evaluate(() => window.downloads.shift()));
    return [name, Buffer.from(bytes)];
  };
}
