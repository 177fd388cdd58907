// Keeps the page's address in step with the screen, and makes the link for the Share button.
import { NO_KEY, makeLink, readLink, readPairs, writePairs } from "./link.js";
import { copy } from "./messages.js";
import { isOwnArena } from "./storage/paths.js";

/** These options apply to every screen, so they stay in the address when the screen changes. */
export const LASTING_OPTIONS = ["look", "detail", "renderer", "name", "mute", NO_KEY];

export function pageAddress() {
  return location.href.split("#")[0] ?? "";
}

/** Whether the link is one for students, which hides what would answer their quiz. */
export const hidesKey = () => readPairs(location.hash).some(([option]) => option === NO_KEY);

/** Goes to the title by loading the page afresh. */
export function restartAtTitle() {
  history.replaceState(null, "", pageAddress());
  location.reload();
}

/** Adds to what the browser's history entry holds for a reload. @param {object} facts */
export function remember(facts) {
  try {
    history.replaceState({ ...history.state, ...facts }, "");
  } catch {
    // A sandboxed frame may not change its history.
  }
}

/**
 * The address is always a link to the screen. A reload may need something better than that link: the
 * title, where an unfinished game can be continued, or the user's own arena and not a copy of it. The
 * browser's history entry remembers which, in `history.state`.
 */
export class Address {
  #files;
  /** @type {string[][]} */
  #lasting = [];
  #seen = ""; // What the screen showed at the last call of `follow`.
  #written = ""; // What it showed when the address was last changed.

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /** Returns the command line that the game should start with. */
  async commandLine() {
    const pairs = readPairs(location.hash);
    this.#lasting = pairs.filter(([key = ""]) => LASTING_OPTIONS.includes(key));
    /** @type {{ opensTitle?: boolean, ownArena?: string }} */
    const { opensTitle, ownArena } = history.state ?? {};
    if (opensTitle) return readLink(writePairs(this.#lasting), this.#files);
    if (!ownArena || !this.#files.analyzePath(ownArena).exists) return readLink(location.hash, this.#files);
    const options = pairs.filter(([key]) => key !== "text" && key !== "file");
    return [ownArena, ...(await readLink(writePairs(options), this.#files))];
  }

  /**
   * Call it a few times a second.
   * @param {Shown} shown @param {boolean} isEditing
   */
  async follow(shown, isEditing) {
    // A seed in a link makes a game practice, so one that was picked at random is left out.
    const options = shown.options.filter(([key]) => key !== "seed" || shown.seeded || !shown.path);
    const state = { opensTitle: shown.unfinished && !isEditing, ownArena: isOwnArena(shown.path) ? shown.path : "" };
    const now = JSON.stringify([options, shown.text, shown.watching, state]);
    // Browsers limit how often the address may change, so it waits while a value is being dragged.
    const isSteady = now === this.#seen;
    this.#seen = now;
    if (!isSteady || now === this.#written) return;
    this.#written = now;
    const hash = await makeLink({ ...shown, options }, this.#files).catch(() => "");
    if (this.#written === now) history.replaceState({ ...history.state, ...state }, "", pageAddress() + writePairs([...readPairs(hash), ...this.#lasting]));
  }
}

/** Says what a link to this screen leaves out, and who cannot open it. @param {Shown} shown */
export function limitsOfLink(shown) {
  const isGame = shown.path !== "" || shown.text !== null;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const isDaily = shown.options.some(([key]) => key === "daily");
  return [
    shown.watching !== null && "It plays the replay from its start.",
    shown.watching === null && isGame && !isDaily && "It starts this game from the beginning.",
    shown.watching === null && isDaily && "It starts the daily run of the day on which it is opened.",
    shown.ghost && "It leaves out the ghost.",
    shown.menu && "It opens the title, and not this screen.",
    (isLocal || !location.protocol.startsWith("http")) &&
      "It works only on this computer. Anyone else needs their own copy of the page, and must add the part from # on to its address.",
  ].filter(Boolean);
}

/** Copies a link to the screen. @param {Shown} shown @param {Files} files @param {import("./link.js").Code} [code] code for the link to carry */
export async function share(shown, files, code) {
  // Whoever opens a challenge gets cases of their own, unless the seed was asked for.
  const options = shown.options.filter(([key]) => key !== "seed" || shown.seeded || !shown.challenge);
  const aboutCode = code ? ["It carries the code."] : shown.challenge && shown.watching === null ? ["It leaves out your code; Share code includes it."] : [];
  await copy(pageAddress() + (await makeLink({ ...shown, options }, files, code)), "the link", [...aboutCode, ...limitsOfLink(shown)].join(" "));
}
