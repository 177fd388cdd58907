// The keyboard, mouse, pad and touch screen, and the room that the page's own parts take.
import assert from "node:assert/strict";
import { until } from "../support.js";

const PHONE = { width: 844, height: 390, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Sends the canvas a key that the browser itself does not act on, and returns whether the game withheld it. */
const withholds = (tab, code, modifiers = {}) =>
  tab.page.$eval(
    "canvas",
    (canvas, init) => {
      const withheld = !canvas.dispatchEvent(new KeyboardEvent("keydown", init));
      canvas.dispatchEvent(new KeyboardEvent("keyup", init));
      return withheld;
    },
    { code, ...modifiers, bubbles: true, cancelable: true },
  );

const focused = (tab) => tab.page.evaluate(() => document.activeElement.id);

/** Waits until the game in play has been saved with these actions. */
const recorded = (tab, pattern) => until(`${pattern} in the save`, async () => pattern.test((await tab.stored(/unfinished.game-/)).join()));

async function assertNothingCoversTheGame(tab) {
  const faults = await tab.page.evaluate(() => {
    const game = document.querySelector("canvas").getBoundingClientRect();
    const parts = [...document.querySelectorAll("#tools *, #message, #message *")].filter((part) => part.checkVisibility());
    return parts
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const overlaps = left < game.right && right > game.left && top < game.bottom && bottom > game.top;
        return overlaps || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((part) => part.id);
  });
  assert.deepEqual(faults, []);
}

export function inputCases({ inBoth, inChrome }) {
  inBoth("takes the browser's keys only during play", async (tab) => {
    await tab.go();
    for (const code of ["ControlLeft", "KeyL", "KeyR", "Equal"]) assert.equal(await withholds(tab, code, { ctrlKey: true }), false, code);
    for (const code of ["Tab", "F6"]) assert.equal(await withholds(tab, code), false, code);
    await tab.chord("Shift", "Tab");
    assert.equal(await focused(tab), "about");

    await tab.page.mouse.click(5, 5); // This is beside the buttons.
    await tab.press("ArrowDown", "ArrowUp", "Enter");
    await tab.shows(/^playing arena=sortie/);
    assert.equal(await withholds(tab, "KeyS", { ctrlKey: true }), true);
    assert.equal(await withholds(tab, "ControlLeft", { ctrlKey: true }), false, "Ctrl is not bound");
    await tab.press("Escape");
    await tab.shows(/^still arena=sortie/);
  });

  inChrome("releases a key when the editor is clicked, and pauses when fullscreen ends", async (tab) => {
    await tab.go("#arena=classic&set=player.lives=99");
    await tab.page.click("#edit");
    await tab.page.keyboard.down("ArrowLeft");
    await tab.frames();
    await tab.page.click("#editor");
    await tab.page.keyboard.up("ArrowLeft");
    await tab.frames();
    await tab.page.focus("canvas");
    await tab.page.keyboard.down("ArrowUp");
    await recorded(tab, /left\n[^]*\d thrust\n/);
    await tab.page.keyboard.up("ArrowUp");

    await tab.page.click("#fullscreen");
    await until("fullscreen", () => tab.page.evaluate(() => Boolean(document.fullscreenElement)));
    await tab.shows(/^playing/);
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.shows(/^still/);
  });

  inChrome("stays on the page when a binding from release 2.0 is Back or Ctrl", async (tab) => {
    await tab.page.evaluateOnNewDocument(() => {
      if (location.protocol === "http:") localStorage.setItem("shortarc:/settings.ini", "version = 1\nkey.fire = Mouse 4, Left Ctrl\n");
    });
    await tab.go("#arena=classic&set=player.lives=99");
    await tab.page.mouse.click(300, 200, { button: "back" });
    await recorded(tab, /fire/);

    // No page can withhold Ctrl+W.
    const asksToStay = () => tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await until("no question", async () => !(await asksToStay()));
    await tab.page.keyboard.down("Control");
    assert.equal(await asksToStay(), true);
    await tab.page.keyboard.up("Control");
  });

  inChrome("is played with a pad", async (tab) => {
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
    await recorded(tab, /thrust stick 1/);
    await hold(start, 1);
    await tab.shows(/^still/);
  });

  inChrome(
    "is played by thumbs on a phone, at its full sharpness",
    async (tab) => {
      const { touchscreen } = tab.page;
      await tab.go("#detail=plain");
      assert.equal(await tab.page.$eval("canvas", (canvas) => canvas.height), 2 * PHONE.height);
      const { x } = await tab.page.$eval("canvas", (canvas) => canvas.getBoundingClientRect().toJSON());
      const play = { x: x + 150, y: 165 };

      const browser = await tab.page.createCDPSession();
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [play] });
      await browser.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
      await tab.frames();
      assert.doesNotMatch(await tab.nextLook(), /sortie/);
      await touchscreen.tap(play.x, play.y);
      await tab.shows(/^playing arena=sortie/);

      await tab.frames(4); // The page's buttons have gone, and the game takes their room.
      const left = await touchscreen.touchStart(x + 150, 280);
      await left.move(x + 210, 280);
      const right = await touchscreen.touchStart(x + 680, 320);
      await recorded(tab, /thrust fire stick 1/);
      await left.end();
      await right.end();
      await touchscreen.tap(22, 22);
      await tab.shows(/^still/);

      await tab.page.tap("#reveal");
      await tab.page.tap("#share");
      await tab.message();
      await assertNothingCoversTheGame(tab);
      await tab.page.setViewport({ ...PHONE, width: 360, height: 740 });
      assert.ok((await tab.page.$eval("canvas", (canvas) => canvas.clientHeight)) > 740 / 2, "the game has most of an upright screen");
      await assertNothingCoversTheGame(tab);
    },
    PHONE,
  );

  inChrome("shows a message beside the game, until Esc or the next game", async (tab) => {
    const isClosed = () => tab.page.$eval("#message", (box) => box.hidden);
    await tab.go("#arena=lab");
    await tab.page.click("#share");
    await tab.message();
    await assertNothingCoversTheGame(tab);
    await until("the smaller picture", () => tab.page.$eval("canvas", (canvas) => canvas.height === canvas.clientHeight));
    await until("the lab drawn again", async () => (await tab.brightness()) > 0.001);
    await tab.press("Escape");
    assert.equal(await isClosed(), true);
    assert.match(await tab.nextLook(), /arena=lab/);

    await tab.page.click("#share");
    await tab.message();
    await tab.nextLook();
    await tab.openFile("a.ini", "[chaser c]\n");
    await until("the box to close", isClosed);
  });
}
