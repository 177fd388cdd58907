// The game's messages are written for a command line. This rewrites them for someone who has opened a link or a file.
import { LINKED_ARENA, LINKED_REPLAY, LINK_OPTIONS } from "./link.js";

/** The folders of the game's file system in memory, which the user has never seen. */
const INTERNAL_FOLDER = /(?<![\w./])\/(?:opened|assets|examples|libsdl\/shortarc)\/(?:[^/:\n"]+\/(?=[^/\s]))*/g;

/** @param {string} message */
export function reword(message) {
  const isLinkOption = (/** @type {string} */ name) => LINK_OPTIONS.includes(name);
  return (
    message
      .replace(/^shortarc: /, "")
      .replace(/^(\/[^:\n]+):(\d+):/, "$1, line $2:")
      .replaceAll(LINKED_ARENA, "the link's arena")
      .replaceAll(LINKED_REPLAY, "the link's replay")
      .replace(INTERNAL_FOLDER, "")
      .replace("no such arena or file", "there is no such arena")
      .replace(/^warning: no installed font has .*/, "The page's font lacks a character, and shows a box in its place. The text itself is kept whole.")
      // Advice to use an option that a link does not have would be of no use.
      .replace(/; [^;]*?--([a-z-]+)[^;]*/g, (advice, name) => (isLinkOption(name) ? advice : ""))
      .replace(/(?<![\w"-])--set (?=\S+=)/g, "set=")
      .replace(/(?<![\w"-])--([a-z][a-z-]*)/g, (word, name) => (isLinkOption(name) || name === "replay" ? `“${name}”` : word))
  );
}
