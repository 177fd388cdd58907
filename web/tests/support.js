// What all the browser tests share: a browser, a host for the page, and a Tab that a test can drive.
// Some tests compare the page with the desktop game. That is build/shortarc, unless SHORTARC names another.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import puppeteer from "puppeteer-core";

export const PAGE = new URL("../../build-web/shortarc.html", import.meta.url);
export const scratch = mkdtempSync(join(tmpdir(), "shortarc-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** How long a test waits for anything before it fails, in milliseconds. */
const PATIENCE = 1000 * Number(process.env.PATIENCE_SECONDS ?? 180);

export const linkTo = (text) => `#text=${deflateSync(text).toString("base64url")}`;

export function native(...options) {
  const program = process.env.SHORTARC ?? fileURLToPath(new URL("../../build/shortarc", import.meta.url));
  return execFileSync(program, options, { encoding: "utf8" }).trim();
}

export function launch(browser) {
  const program = browser === "chrome" ? "chromium" : "firefox-esr";
  const asRoot = browser === "chrome" && process.getuid?.() === 0;
  return puppeteer.launch({
    browser,
    executablePath: execFileSync("which", [program], { encoding: "utf8" }).trim(),
    args: browser === "chrome" ? ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-component-update", ...(asRoot ? ["--no-sandbox"] : [])] : [],
    timeout: 120000,
    protocolTimeout: 600000,
  });
}

/** A static host that has only the page, and notes whatever else it is asked for. With ?no-pads, it forbids gamepads. */
export async function serve() {
  const strays = [];
  const server = createServer((request, response) => {
    if (request.url === "/?no-pads") response.setHeader("Permissions-Policy", "gamepad=()");
    else if (request.url !== "/") strays.push(request.url);
    response.setHeader("Content-Type", "text/html");
    response.end(readFileSync(PAGE));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { address: `http://127.0.0.1:${server.address().port}/`, strays };
}

/** Waits until `check` returns something true, and returns that. The time limit is reached only by a failure. */
export async function until(what, check) {
  for (const limit = Date.now() + PATIENCE; Date.now() < limit; ) {
    const result = await check();
    if (result) return result;
    await sleep(50);
  }
  assert.fail(`never saw ${what}`);
}

export class Tab {
  complaints = [];

  static async open(browser, address, viewport = { width: 640, height: 384 }) {
    const tab = Object.assign(new Tab(), { address, page: await browser.newPage() });
    // Browsers remark on three things that SDL's drivers always do, and on reading back a picture from WebGL.
    const expected = /AudioContext was (not allowed|prevented)|ScriptProcessorNode is deprecated|cancel a touchcancel event|due to ReadPixels/;
    tab.page.on("console", (message) => expected.test(message.text()) || tab.complaints.push(message.text()));
    tab.page.on("pageerror", (error) => tab.complaints.push(`${error}`));
    tab.page.setDefaultTimeout(PATIENCE);
    await tab.page.setViewport(viewport);
    return tab;
  }

  async go(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + hash);
    await until("the game", () => this.page.evaluate(() => document.body.dataset.status || document.body.dataset.shows));
  }

  /** Waits for the page's next look at the game, and returns what `shows` would match. */
  nextLook() {
    return this.page.evaluate(
      () => new Promise((done) => new MutationObserver(() => done(document.body.dataset.shows)).observe(document.body, { attributes: true })),
    );
  }

  /** Waits until the page's description of the screen matches, as in "playing arena=duel&seed=1". page.js writes it. */
  shows(pattern) {
    return until(`${pattern}`, async () => pattern.test(await this.page.evaluate(() => document.body.dataset.shows)));
  }

  async message() {
    return until("a message", () => this.page.$eval("#message", (box) => !box.hidden && box.firstElementChild.textContent));
  }

  /** Returns the [path, text] of each file in the browser's database whose path matches. Large texts are slow to fetch, so they can be left out. */
  storedFiles(pattern, withTexts = true) {
    return this.page.evaluate(async (source, withTexts) => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("shortarc"));
      const files = database.transaction("files").objectStore("files");
      const keys = (await result(files.getAllKeys())).filter(([path]) => new RegExp(source).test(path));
      const contents = withTexts ? await Promise.all(keys.map((key) => result(files.get(key)))) : [];
      database.close();
      return keys.map(([path], i) => [path, new TextDecoder().decode(contents[i])]);
    }, pattern.source, withTexts);
  }

  /** Like `storedFiles`, but returns only the texts. */
  async stored(pattern) {
    return (await this.storedFiles(pattern)).map(([, text]) => text);
  }

  /** Returns the share of the picture that is not dark. */
  brightness() {
    return this.page.$eval("canvas", (canvas) => {
      // Chromium complains if the game's own canvas is read more than once, so a copy is read.
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, i) => i % 4 === 1 && value > 128).length / (data.length / 4);
    });
  }

  /** Waits for some refreshes of the screen. The game runs a frame in at least one of any two. */
  frames(count = 2) {
    return this.page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Presses a key while a modifier such as "Control" is held. */
  async chord(modifier, key) {
    await this.page.keyboard.down(modifier);
    await this.press(key);
    await this.page.keyboard.up(modifier);
  }

  /** Presses keys in turn, and lets the game run a frame after each. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** Opens files as a user would, through the file chooser's input. @param files their contents, by name */
  async openFiles(files) {
    await this.page.$eval(
      "#chooser",
      (input, entries) => {
        const transfer = new DataTransfer();
        for (const [name, text] of entries) transfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
      },
      Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]),
    );
  }

  openFile(name, contents) {
    return this.openFiles({ [name]: contents });
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.complaints, []);
  }
}
