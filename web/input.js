// Shares the keyboard, the mouse and the touch screen between the game and the browser.
//
// SDL's browser driver delivers most input by itself. This file decides which keys the game gets, and
// supplies what the driver lacks: paste, composed text, the mouse's side buttons, and cancelled touches.
import { element } from "./dom.js";
import { look } from "./shown.js";

/** This is more than any box of the game holds, so text that is cut to it is still refused as too long. */
const MAX_PASTED_CHARACTERS = 500;
/** The browser's numbers for the mouse's Back and Forward buttons. SDL's are one higher. */
const SIDE_BUTTONS = [3, 4];
/** If the page is left this soon after a side button was used in the game, that button probably caused it. */
const MILLISECONDS_AFTER_SIDE_BUTTON = 500;

/** The keyCode of a key that an input method has taken. */
const COMPOSING_KEY = 229;

/**
 * A dead key or an input method composes text only in a text box, which the canvas is not. So this box
 * has the focus while the game asks for a name. It is seen only while it holds unfinished text.
 */
const composer = element("composer", HTMLInputElement);

const coarsePointer = matchMedia("(pointer: coarse)");

/** Whether the main pointer is a finger, as on a phone or a tablet. */
export const isTouched = () => coarsePointer.matches;

/** Whether the page may read gamepads. Where the host's policy forbids them, even asking throws. */
export function allowsPads() {
  try {
    return Boolean(navigator.getGamepads());
  } catch {
    return false;
  }
}

/**
 * SDL calls preventDefault on nearly every key that it sees, which would take Tab and Ctrl+L from the
 * browser. So it listens to the hidden element `keys`, and sees only copies. The real key is withheld
 * from the browser only if the game uses it; see game_uses_press in src/screens/game.h.
 * @param {Game} game @param {HTMLElement} canvas @param {HTMLElement} keys
 */
function connectKeyboard(game, canvas, keys) {
  /** Returns whether SDL wants the key withheld from the browser. @param {KeyboardEvent} event */
  function giveToSdl(event) {
    // AltGr types a letter, although Windows reports it as Ctrl and Alt.
    const isShortcut = !event.getModifierState("AltGraph");
    game._page_set_modifiers(event.shiftKey, isShortcut && event.ctrlKey, isShortcut && event.altKey, event.metaKey);
    const { type, key, code, keyCode, charCode, location } = event;
    return !keys.dispatchEvent(new KeyboardEvent(type, { key, code, keyCode, charCode, location, ctrlKey: isShortcut && event.ctrlKey, cancelable: true }));
  }

  // Withholding a keydown event also cancels the keypress event, which carries the key's text. SDL asks for that
  // by mistake for the number pad and some other keys. So a key that types is withheld only at its keypress.
  let withholdsKey = false;
  for (const target of [canvas, composer]) {
    target.addEventListener("keydown", (event) => {
      if (target === composer && (event.isComposing || event.keyCode === COMPOSING_KEY || event.key === "Dead")) return;
      const sdlWithholds = giveToSdl(event);
      withholdsKey = Boolean(game._page_keep_key()) && sdlWithholds;
      const types = [...event.key].length === 1 && (event.getModifierState("AltGraph") || !(event.ctrlKey || event.altKey || event.metaKey));
      if (withholdsKey && !types) event.preventDefault();
    });
    target.addEventListener("keypress", (event) => {
      if ((!event.metaKey && (giveToSdl(event) || target === composer)) || withholdsKey) event.preventDefault();
    });
    target.addEventListener("keyup", (event) => {
      giveToSdl(event);
      // A Mac reports no releases while Command is held.
      if (event.key === "Meta") game._page_release_keys();
    });
    // A key that is released in the editor or on a button would otherwise stay held.
    target.addEventListener("blur", () => game._page_release_keys());
  }

  function typeComposedText() {
    for (const letter of composer.value.normalize()) keys.dispatchEvent(new KeyboardEvent("keypress", { charCode: letter.codePointAt(0) ?? 0 }));
    composer.value = "";
  }
  composer.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || typeComposedText());
  composer.addEventListener("compositionend", typeComposedText);
  // An input method writes where the selection is, and that would stay in an editor after the focus has left it.
  canvas.addEventListener("focus", () => getSelection()?.removeAllRanges());

  document.addEventListener("paste", (event) => {
    if (document.activeElement !== canvas && document.activeElement !== composer) return;
    event.preventDefault();
    const text = (event.clipboardData?.getData("text/plain") ?? "").replace(/\s+/g, " ").trim();
    game.ccall("page_paste", null, ["string"], [text.slice(0, MAX_PASTED_CHARACTERS)]);
  });
}

/**
 * Moves the focus between the canvas and the composer. Call it at each look. On a touch screen, the
 * game opens the browser's own box instead.
 * @param {Shown} shown @param {HTMLElement} canvas
 */
export function followTyping(shown, canvas) {
  const takesName = shown.screen.startsWith("SCREEN_HAND_IN") && !isTouched();
  if (takesName) composer.hidden = false;
  if (document.activeElement === (takesName ? canvas : composer)) (takesName ? composer : canvas).focus();
  composer.hidden = !takesName;
}

/**
 * Gives the game the side buttons that it has bound, and stops them from going Back or Forward.
 * @param {Game} game @param {HTMLElement} canvas @param {() => void} noteRisk
 */
function connectSideButtons(game, canvas, noteRisk) {
  /** The buttons whose last press went to the game. @type {Set<number>} */
  const taken = new Set();
  addEventListener("mousedown", ({ button, target }) => {
    taken.delete(button);
    if (SIDE_BUTTONS.includes(button) && target === canvas && game._page_side_button(button + 1, true)) taken.add(button);
  });
  for (const type of /** @type {const} */ (["mousedown", "mouseup", "auxclick"])) {
    addEventListener(type, (event) => {
      if (!taken.has(event.button)) return;
      event.preventDefault();
      noteRisk();
      if (type === "mouseup") game._page_side_button(event.button + 1, false);
    });
  }
}

/**
 * No page can withhold Ctrl+W, and some browsers go Back on a side button whatever the page says. A
 * player may have bound either. So if the page is left just as one is used, the browser asks first.
 * @param {Game} game
 * @returns {() => void} a function to call when such a control has been used
 */
function askBeforeLeavingByMistake(game) {
  let lastRisk = -Infinity;
  let firesWithCtrl = false;
  addEventListener("keydown", (event) => (firesWithCtrl = event.ctrlKey && look(game).playing), true);
  addEventListener("keyup", (event) => (firesWithCtrl &&= event.ctrlKey), true);
  addEventListener("focus", () => (firesWithCtrl = false));
  addEventListener("beforeunload", (event) => {
    if (firesWithCtrl || performance.now() - lastRisk < MILLISECONDS_AFTER_SIDE_BUTTON) event.preventDefault();
  });
  return () => (lastRisk = performance.now());
}

/**
 * Call it before the game starts, so that these listeners run before SDL's.
 * @param {Game} game @param {HTMLElement} canvas @param {HTMLElement} keys
 */
export function connectInput(game, canvas, keys) {
  connectKeyboard(game, canvas, keys);
  connectSideButtons(game, canvas, askBeforeLeavingByMistake(game));
  canvas.addEventListener("touchcancel", ({ changedTouches }) => {
    for (const touch of changedTouches) game._page_cancel_touch(touch.identifier);
  });
  // Outside play, the wheel with Ctrl zooms the page.
  canvas.addEventListener("wheel", (event) => event.ctrlKey && !look(game).playing && event.stopImmediatePropagation(), { passive: true });
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // A click beside the buttons leaves the focus nowhere. The next key gives it back to the game.
  addEventListener("keydown", (event) => {
    if (event.target !== document.body || ["Tab", "Shift"].includes(event.key) || event.ctrlKey || event.metaKey) return;
    canvas.focus();
    if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
