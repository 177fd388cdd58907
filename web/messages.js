// The page's message box. It lies below the game, and covers nothing.
//
// A "look" is one of the times, four a second, at which page.js asks the game what is on its screen.
import { element } from "./dom.js";

const box = element("message", HTMLElement);
const link = element("link", HTMLTextAreaElement);

/** The game that was in play at the last look, or "" if none was. It is null before the first look. @type {string | null} */
let lastGame = null;
/** Whether the box has been open since before the last look. */
let isOld = false;

/** Shows a message as plain text. @param {string} words @param {string} text a line for the user to copy */
export function tell(words, text = "") {
  element("words", HTMLElement).textContent = words;
  Object.assign(link, { value: text, hidden: !text });
  box.hidden = isOld = false;
}

/** Shows the message of an exception. @param {unknown} thrown */
export function tellOf(thrown) {
  tell(thrown instanceof Error ? thrown.message : String(thrown));
}

/** Returns whether the box was open. */
export function closeMessage() {
  const wasOpen = !box.hidden;
  box.hidden = true;
  return wasOpen;
}

/** Closes the box when play begins, unless its message has only just come. Call it at each look. @param {Shown} shown */
export function closeMessageForPlay(shown) {
  const game = shown.playing ? JSON.stringify([shown.path, shown.options]) : "";
  if (game && game !== lastGame && lastGame !== null && isOld) closeMessage();
  lastGame = game;
  isOld = !box.hidden;
}

/**
 * Puts text on the clipboard, and says whether that worked. The text is shown too, to copy by hand.
 * @param {string} text @param {string} what the text, in words @param {string} remark more to say about it
 */
export async function copy(text, what, remark = "") {
  try {
    await navigator.clipboard.writeText(text);
    tell(`Copied ${what}. ${remark}`.trim(), text);
  } catch {
    tell(`The browser would not copy ${what}, so copy it from here. ${remark}`.trim(), text);
  }
}

link.addEventListener("focus", () => link.select());
