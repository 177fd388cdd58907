// The canvas on which the game is shown: its size, its pixels, the keyboard's focus and fullscreen.
import { element } from "./dom.js";
import { isTouched } from "./input.js";
import { tell, tellOf } from "./messages.js";

export const canvas = element("canvas", HTMLCanvasElement);

/**
 * Gives a button its action, and shows any error that the action throws. The keyboard's focus goes back to
 * the canvas first, so that the next key reaches the game and does not press the button again.
 * @param {string} id @param {() => unknown} action
 */
export function onClick(id, action) {
  element(id, HTMLButtonElement).addEventListener("click", () => {
    canvas.focus();
    Promise.resolve().then(action).catch(tellOf);
  });
}

/** Returns the canvas's size in the screen's own pixels. */
export function pixelSize() {
  return {
    width: Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio)),
    height: Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio)),
  };
}

/** Shows a picture of the CPU renderer's, which the browser stretches to fill the canvas. @param {Uint8ClampedArray<ArrayBuffer>} pixels @param {number} width */
export function show(pixels, width) {
  const image = new ImageData(pixels, width);
  if (canvas.width !== width || canvas.height !== image.height) Object.assign(canvas, { width, height: image.height });
  canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
}

/**
 * Draws text that the game's own font lacks, such as a name in Arabic or Chinese. src/platform/fonts.h says more.
 * @param {string} text @param {number} size @param {number} width @param {number} height @param {number} baseline @param {Uint8Array} pixels
 */
export function drawText(text, size, width, height, baseline, pixels) {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  if (!pen) return false;
  Object.assign(pen, { font: `${size}px sans-serif`, textAlign: "center" });
  pen.fillText(text, width / 2, baseline, width);
  pixels.set(pen.getImageData(0, 0, width, height).data);
  return true;
}

/** @param {boolean} wanted */
export async function setFullscreen(wanted) {
  if (wanted === Boolean(document.fullscreenElement)) return;
  try {
    await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    tell("This browser will not go fullscreen just now.");
  }
}

/** Tells the game when its canvas changes size, and when it must pause. @param {Game} game */
export function connectScreen(game) {
  // SDL listens only for the window's resize event, but the editor and the message box resize the canvas
  // too. SDL clears the canvas at each such event, so one is sent only if SDL does not know the size yet.
  const size = () => `${canvas.clientWidth} ${canvas.clientHeight}`;
  let known = size();
  addEventListener("resize", () => (known = size()));
  new ResizeObserver(() => size() === known || dispatchEvent(new Event("resize"))).observe(canvas);

  // The browser keeps the Esc that ends fullscreen, so the game would not see it and pause.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || game._page_pause());
  document.addEventListener("visibilitychange", () => document.hidden && game._page_pause());
  // Turning a phone takes the thumbs off the controls, and turns the arena.
  matchMedia("(orientation: portrait)").addEventListener("change", () => isTouched() && game._page_pause());
}
