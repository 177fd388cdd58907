// What the tests of storage, of the editor and of the user's own arenas share.
import { deflateSync } from "node:zlib";
import { Tab, until } from "./support.js";

export const STORE = "/libsdl/shortarc";

/** An arena with one sitting target dead ahead: one shot wins it. */
export const SITTER = "[arena]\ngoal=clear\n[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=20\nspeed=0\n";

export const linkTo = (text) => `#text=${deflateSync(text).toString("base64url")}`;

/** Opens a small tab, in which a test can reach the game's files in memory as `window.files`. */
export async function openTab(context, address, viewport = { width: 480, height: 300 }) {
  const tab = await Tab.open(context, address, viewport);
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
  return (await tab.storedFiles(pattern)).map(([path]) => path);
}

/** Waits for a message that matches, and returns it. */
export function told(tab, pattern) {
  return until(`${pattern}`, async () => pattern.exec(await tab.message())?.input);
}
