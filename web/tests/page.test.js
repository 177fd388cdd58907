import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { PAGE, Tab, launch, native, scratch, serve, until } from "./support.js";

// One sitting target dead ahead: one shot wins it.
const SITTER = "[arena]\ngoal=clear\n[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=20\nspeed=0\n";
const linkTo = (text) => `#text=${deflateSync(text).toString("base64url")}`;
const host = await serve();

it("is under 1.5 MB gzipped", () => assert.ok(gzipSync(readFileSync(PAGE)).length < 1.5e6));

async function winTheSitter(tab) {
  await tab.go(linkTo(SITTER));
  const before = (await tab.stored(/replays.score/)).length;
  await tab.page.keyboard.down(" ");
  await until("a new score", async () => (await tab.stored(/replays.score/)).length > before);
  await tab.page.keyboard.up(" ");
}

for (const name of ["chrome", "firefox"]) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    for (const [place, address] of [["a disk", PAGE.href], ["a host", host.address]]) {
      it(`plays from ${place}, and keeps its scores over a reload`, async () => {
        const tab = await Tab.open(browser, address);
        await tab.go();
        await until("the title", async () => (await tab.brightness()) > 0.005);
        await tab.press("ArrowDown", "ArrowUp", "Enter");
        await tab.shows(/^playing arena=sortie/);
        await tab.press("Escape");
        await tab.shows(/^still arena=sortie/);

        await winTheSitter(tab);
        await winTheSitter(tab);
        const [scores] = await tab.stored(/scores.ini/);
        assert.equal(scores.match(/^(score|time) = /gm).length, 2);
        const [replay] = await tab.stored(/replays.score/);
        writeFileSync(join(scratch, "won.txt"), replay);
        assert.match(native("--verify", join(scratch, "won.txt")), /,won,no,ok$/);
        assert.deepEqual(host.strays, []);
        await tab.close();
      });

      it(`opens a lesson from ${place}, edits it, and shares the edit`, async () => {
        const tab = await Tab.open(browser, address);
        await tab.go("#arena=duel&seed=1&set=blue.speed=3");
        await tab.shows(/arena=duel&seed=1&set=blue.speed=3$/);
        await tab.page.click("#edit");
        await tab.page.click("#text");
        const lines = await tab.page.$eval("#text", (text) => (text.setSelectionRange(1e6, 1e6), text.value.split("\n").length));
        await tab.page.keyboard.type("<b>=1");
        const mistake = await until("a mistake", () => tab.page.$eval("#mistakes", (list) => list.textContent));
        assert.match(mistake, new RegExp(`^line ${lines}: .*<b>`));
        await tab.page.click("#share");
        assert.match(await tab.message(), /has a mistake/);
        await tab.page.focus("#text");
        for (let i = 0; i < "<b>=1".length; i++) await tab.page.keyboard.press("Backspace");
        await tab.page.keyboard.type("[chaser mine]");
        await tab.shows(/^playing seed=/);
        await tab.page.click("#share");
        const link = await until("a link", () => tab.page.$eval("#link", (input) => input.value));
        await until("the address to follow", () => tab.page.evaluate((link) => location.href === link, link));
        await tab.go(`${new URL(link).hash}&headless&ticks=9`);
        assert.match(await tab.message(), / chasers=2 /);
        await tab.close();
      });

      it(`plays a replay that was made natively, from ${place}`, async () => {
        const path = join(scratch, "native.txt");
        native("classic", "--autopilot", "--seed", "4", "--headless", "--ticks", "900", "--record", path);
        const tab = await Tab.open(browser, address);
        await tab.go();
        const text = readFileSync(path, "utf8");
        await tab.openFile("native.txt", text);
        await tab.shows(/arena=classic&seed=4 replay=ok$/);
        await tab.openFile("forged.txt", text.replace("score=20", "score=21"));
        await tab.shows(/replay=differs$/);
        await tab.close();
      });
    }

    it("says what is wrong with a link, as text", async () => {
      const tab = await Tab.open(browser, host.address);
      for (const [hash, words] of [
        ["#arena=dule", /did you mean "duel"/],
        ["#arena=<img src=x>", /"<img src=x>", which is not/],
        ["#bot=ls", /the option "bot"/],
        ["#arena=duel&set=blue.speed=<i>", /<i>/],
        ["#seed=%", /stands for nothing/],
        ["#text=AAAA", /damaged/],
        [linkTo(";".repeat(3e6)), /limit of 1 MB/],
        [`#name=${"a".repeat(60000)}`, /limit of 60,000/],
      ]) {
        await tab.go(hash);
        assert.match(await tab.message(), words);
      }
      await tab.close();
    });
  });
}

describe("chrome alone", () => {
  let browser;
  before(async () => (browser = await launch("chrome")));
  after(() => browser.close());

  it("gives the native summary for every arena", async () => {
    const tab = await Tab.open(browser, host.address);
    for (const arena of native("--list").match(/^\S+/gm)) {
      await tab.go(`#arena=${arena}&seed=1&autopilot&headless&ticks=2000`);
      assert.equal((await tab.message()).split("\n").at(-1), native(arena, "--seed=1", "--autopilot", "--headless", "--ticks=2000"));
    }
    await tab.close();
  });

  it("makes sound after the first key, and pauses when hidden", async () => {
    const tab = await Tab.open(browser, host.address);
    await tab.page.evaluateOnNewDocument(() => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
        start.call(this, when);
      };
    });
    await tab.go();
    await tab.press("Enter");
    await until("sound", () => tab.page.evaluate(() => window.loudest > 0.01));
    await tab.shows(/^playing/);
    const other = await browser.newPage();
    await until("it hidden", () => tab.page.evaluate(() => document.hidden));
    await other.close();
    await tab.page.bringToFront();
    await tab.shows(/^still/);
    await tab.close();
  });

  it("leaves no gap in the sound when frames grow slow, and resumes it after an interruption", async () => {
    const tab = await Tab.open(await browser.createBrowserContext(), host.address);
    // The test owns the sound's clock, so the speed of this machine plays no part.
    await tab.page.evaluateOnNewDocument(() => {
      const sound = (window.sound = { state: "running", now: 0, frames: 0, end: 0, gaps: 0, lead: 0 });
      Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => sound.state });
      Object.defineProperty(BaseAudioContext.prototype, "currentTime", {
        get() {
          // Twenty frames at 60 a second come first. Then they take 67 ms, and every tenth 200 ms.
          if (++sound.frames === 20) sound.lead = sound.end - sound.now;
          return (sound.now += sound.frames <= 20 ? 1 / 60 : sound.frames % 10 ? 4 / 60 : 0.2);
        },
      });
      AudioContext.prototype.resume = async () => (sound.state = "running");
      AudioBufferSourceNode.prototype.start = function (when) {
        if (sound.end > 0 && (Math.abs(when - sound.end) > 1e-6 || when < sound.now)) sound.gaps++;
        sound.end = when + this.buffer.duration;
      };
    });
    await tab.go("#arena=duel");
    await until("60 frames", () => tab.page.evaluate(() => window.sound.frames > 60));
    const { gaps, lead, end, now } = await tab.page.evaluate(() => window.sound);
    assert.equal(gaps, 0);
    assert.ok(end > now && lead < 0.11, `a quick machine queued ${lead} seconds`);

    await tab.press("ArrowLeft");
    await tab.page.evaluate(() => (window.sound.state = "interrupted"));
    await tab.press("ArrowLeft");
    assert.equal(await tab.page.evaluate(() => window.sound.state), "running");
    await tab.close();
  });

  it("plays a WAV, an Ogg and an MP3 that come with an arena", async () => {
    const tab = await Tab.open(await browser.createBrowserContext(), host.address);
    await tab.page.evaluateOnNewDocument(() => {
      // Each file is one sine wave, so its crossings of zero give its frequency.
      AudioBufferSourceNode.prototype.start = function () {
        const samples = this.buffer.getChannelData(0);
        const crossings = samples.filter((sample, i) => i > 0 && sample > 0 !== samples[i - 1] > 0).length;
        window.hertz = Math.max(...samples) > 0.15 ? crossings / 2 / this.buffer.duration : 0;
      };
    });
    await tab.go("#arena=duel");
    await tab.press("ArrowLeft");
    for (const name of ["500.wav", "1700.ogg", "2900.mp3"]) {
      await tab.openFile(name, readFileSync(new URL(`../../tests/audio/sounds/${name}`, import.meta.url)));
      await tab.openFile("x.ini", `[arena]\nmusic = ${name}\n[chaser c]\nsound = ${name}\n`);
      await until(name, async () => Math.abs((await tab.page.evaluate(() => window.hertz)) - parseInt(name)) < 60);
    }
    await tab.close();
  });

  it("edits the latest text of an opened file, and keeps its sprite", async () => {
    const tab = await Tab.open(await browser.createBrowserContext(), host.address);
    const edited = () => tab.page.$eval("#text", (text) => text.value);
    await tab.go();
    await tab.openFile("mine.png", readFileSync(new URL("../../docs/images/duel.png", import.meta.url)));
    for (const speed of [1, 2]) {
      await tab.openFile("x.ini", `[chaser c]\nsprite = mine.png\nspeed = ${speed}\n`);
      await until("its text", async () => (await edited()).includes(`speed = ${speed}`));
    }
    await tab.page.$eval("#edit", (button) => button.click());
    await tab.page.click("#text");
    await tab.page.keyboard.type("turn = 3");
    await until("the copy", async () => (await tab.stored(/my-x.ini/)).join().includes("turn = 3"));
    assert.equal(await tab.page.$eval("#mistakes", (list) => list.textContent), "");

    await tab.go();
    await tab.press(...Array(6).fill("ArrowDown"), "Enter", ...Array(5).fill("ArrowDown"), "Enter", "Enter");
    await tab.shows(/^playing seed=/);
    await tab.close();
  });

  it("is played with a pad", async () => {
    const tab = await Tab.open(await browser.createBrowserContext(), host.address);
    await tab.page.evaluateOnNewDocument(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pad = { id: "A pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [{ ...window.pad, timestamp: performance.now() }];
    });
    const hold = (button, value) => tab.page.evaluate((i, value) => (window.pad.buttons[i] = { pressed: value > 0, value }), button, value);
    const [a, rightTrigger, start] = [0, 7, 9];
    await tab.go();
    await hold(a, 1);
    await tab.shows(/^playing arena=sortie/);
    await hold(a, 0);
    await hold(rightTrigger, 1);
    await tab.page.evaluate(() => (window.pad.axes[0] = 1));
    await until("the pad in the replay", async () => /thrust stick 1/.test((await tab.stored(/replays.recent/)).join()));
    await hold(start, 1);
    await tab.shows(/^still/);
    await tab.close();
  });

  it("is played by thumbs on a phone, at its full sharpness", async () => {
    const phone = { width: 844, height: 390, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
    const tab = await Tab.open(await browser.createBrowserContext(), host.address, phone);
    const { touchscreen } = tab.page;
    await tab.go("#detail=full");
    await until("the title", async () => (await tab.brightness()) > 0.005);
    assert.equal(await tab.page.$eval("canvas", (canvas) => canvas.width), 2 * phone.width);
    await touchscreen.tap(190, 119);
    await tab.shows(/^playing arena=sortie/);

    const left = await touchscreen.touchStart(150, 280);
    await left.move(210, 280);
    const right = await touchscreen.touchStart(720, 320);
    await until("both thumbs in the replay", async () => /thrust fire stick 1/.test((await tab.stored(/replays.recent/)).join()));
    await left.end();
    await right.end();
    await touchscreen.tap(28, 56);
    await tab.shows(/^still/);
    await tab.close();
  });
});
