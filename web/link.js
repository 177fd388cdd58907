// Reads and writes links. A link is the part of the page's address after the #. It has the game's
// options, and may carry an arena with its sprites and sounds, a learner's code, or a replay.
// docs/ports.md lists the keys.
import { fileName, folderOf, isMedia } from "./storage/paths.js";

/** A learner's code. `kind` is the chasers that it steers, or "" if it flies the ship. @typedef {{ kind: string, text: string }} Code */

const MAX_LINK_LENGTH = 60000;
/** The most that one file in a link may unpack to. */
const MAX_FILE_BYTES = 1 << 20;

/** The folder for files that were linked, dropped or opened. They last until the page is closed. */
export const OPENED = "/opened";
export const LINKED_ARENA = `${OPENED}/linked.ini`;
export const LINKED_REPLAY = `${OPENED}/linked-replay.txt`;

// A link may come from a stranger, so none of these options names a file or a command.
const VALUE_OPTIONS = ["seed", "set", "difficulty", "hull", "round", "players", "skill", "look", "detail", "renderer", "name", "ticks", "warm-up"];
const FLAG_OPTIONS = ["daily", "autopilot", "inspect", "mute", "headless", "bench"];
/** This option is for the page, and not for the game. It hides the buttons that print a quiz's answers. */
export const NO_KEY = "no-key";
export const LINK_OPTIONS = [...VALUE_OPTIONS, ...FLAG_OPTIONS];

/** Decodes Base64, in its ordinary or its URL-safe form. @param {string} text */
export function fromBase64(text) {
  const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** Encodes bytes as URL-safe Base64. @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Compresses a file's contents into text for a link. Returns null if they are too large for one.
 * @param {string | Bytes} contents
 */
async function pack(contents) {
  const blob = new Blob([contents]);
  if (blob.size > MAX_FILE_BYTES) return null;
  const stream = blob.stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/**
 * The inverse of `pack`. It stops at the limit, however much the text would unpack to.
 * @param {string} packed @param {string} what the file, in words for a message
 */
async function unpack(packed, what) {
  const pieces = [];
  let size = 0;
  try {
    const reader = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let piece; size <= MAX_FILE_BYTES && !(piece = await reader.read()).done; size += piece.value.length) {
      pieces.push(piece.value);
    }
  } catch (cause) {
    throw new Error(`The ${what} in this link is damaged. Perhaps the link was cut short.`, { cause });
  }
  if (size > MAX_FILE_BYTES) throw new Error(`The ${what} in this link is larger than the limit of 1 MB.`);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/**
 * Splits KEY=VALUE at its first "=". URLSearchParams is not used, because it would turn "+" into a space.
 * @param {string} pair
 */
function readPair(pair) {
  const [key = "", ...rest] = pair.split("=");
  try {
    return [decodeURIComponent(key), decodeURIComponent(rest.join("=")).replaceAll("\0", "")];
  } catch (cause) {
    throw new Error(`This link has a % that stands for nothing, in "${pair.slice(0, 60)}". Write % as %25.`, { cause });
  }
}

/** Returns the keys and values in a link. @param {string} hash the link, with its # */
export function readPairs(hash) {
  return hash.slice(1).split("&").filter(Boolean).map(readPair);
}

/** Writes a sprite or a sound beside the link's arena. @param {string} value NAME/CONTENTS @param {Files} files */
async function readMedia(value, files) {
  const [name = "", packed = ""] = value.split("/");
  if (!isMedia(name) || name.length > 200) throw new Error(`This link has the file "${name.slice(0, 60)}", which is not a picture or a sound.`);
  files.writeFile(`${OPENED}/${name}`, await unpack(packed, `file ${name}`));
}

/**
 * Writes the files that a link carries, and returns the game's command line. If the link is wrong,
 * it throws an Error whose message is for the user.
 * @param {string} hash
 * @param {Files} files
 */
export async function readLink(hash, files) {
  if (hash.length > MAX_LINK_LENGTH) throw new Error("This link is longer than the limit of 60,000 characters.");
  const options = [];
  for (const [key = "", value = ""] of readPairs(hash)) {
    if (key === "text") {
      files.writeFile(LINKED_ARENA, await unpack(value, "arena"));
      options.push(LINKED_ARENA);
    } else if (key === "replay") {
      files.writeFile(LINKED_REPLAY, await unpack(value, "replay"));
      options.push(`--replay=${LINKED_REPLAY}`);
    } else if (key === "file") {
      await readMedia(value, files);
    } else if (key === "code") {
      continue; // The game is never told of it. See readLinkedCode.
    } else if (key === "arena" && /^\w[\w-]{0,63}(@[\d.]{1,15})?$/.test(value)) {
      options.push(value);
    } else if (key === "arena") {
      throw new Error(`This link asks for the arena "${value.slice(0, 60)}", which is not a built-in one's name.`);
    } else if (VALUE_OPTIONS.includes(key)) {
      options.push(`--${key}=${value}`);
    } else if (FLAG_OPTIONS.includes(key)) {
      options.push(`--${key}`);
    } else if (key !== NO_KEY) {
      throw new Error(`This link has the option "${key.slice(0, 60)}". The game knows: arena, ${LINK_OPTIONS.join(", ")}.`);
    }
  }
  return options;
}

/** Returns the code that a link carries, or null. @param {string} hash @returns {Promise<Code | null>} */
export async function readLinkedCode(hash) {
  const value = readPairs(hash).find(([key]) => key === "code")?.[1];
  if (value === undefined) return null;
  const [packed = "", kind = ""] = value.split("/").reverse();
  return { kind, text: new TextDecoder().decode(await unpack(packed, "code")) };
}

/** Returns the link for these keys and values, with its #, or "" if there are none. @param {string[][]} pairs */
export function writePairs(pairs) {
  const encode = (/** @type {string} */ text) => encodeURIComponent(text).replaceAll("%3D", "=").replaceAll("%2F", "/");
  const hash = pairs.map(([key, value]) => (value ? `${key}=${encode(value)}` : key)).join("&");
  return hash && `#${hash}`;
}

/** Returns the paths of the sprites and sounds that lie beside an arena and are named in it. @param {Shown} shown @param {Files} files */
function mediaOf({ path, text }, files) {
  const folder = folderOf(path);
  if (!path || text === null || !files.analyzePath(folder).exists) return [];
  const keys = text.toLowerCase().replace(/^\s*[;#].*/gm, "");
  return files
    .readdir(folder)
    .filter((name) => isMedia(name) && keys.includes(name.toLowerCase()))
    .map((name) => `${folder}/${name}`);
}

/** @param {string[][]} pairs @param {string} refusal */
function writeIfItFits(pairs, refusal) {
  const hash = writePairs(pairs);
  if (hash.length > MAX_LINK_LENGTH) throw new Error(refusal);
  return hash;
}

/**
 * Returns a link that opens what is shown. If that does not fit in a link, it throws an Error that
 * tells the user what to send instead. It never returns a link that lacks a file that it needs.
 * @param {Shown} shown @param {Files} files @param {Code} [code] code to carry too
 * @returns {Promise<string>}
 */
export async function makeLink(shown, files, code) {
  /** @param {string | Bytes} contents @param {string} refusal */
  async function packed(contents, refusal) {
    const text = await pack(contents);
    if (text === null) throw new Error(refusal);
    return text;
  }

  if (code) {
    const refusal = "This code is too long for a link. Choose Save code, and send the file.";
    const value = `${code.kind && `${code.kind}/`}${await packed(code.text, refusal)}`;
    return writeIfItFits([...readPairs(await makeLink(shown, files)), ["code", value]], refusal);
  }
  if (shown.watching === "") throw new Error("This replay was not saved, so a link cannot hold it.");
  if (shown.watching) {
    const refusal = "This replay is too long for a link. Choose “Save its file” in the viewer's menu, and send that file.";
    return writeIfItFits([["replay", await packed(files.readFile(shown.watching), refusal)]], refusal);
  }
  if (shown.text === null) return writePairs(shown.options);

  const media = mediaOf(shown, files);
  const refusal = media.length
    ? `A link is too short to hold this arena with ${media.map(fileName).join(", ")}. Download the arena, and send it with those files.`
    : "This arena is too large for a link. Download it, and send the file.";
  const pairs = [["text", await packed(shown.text, refusal)], ...shown.options];
  for (const path of media) pairs.push(["file", `${fileName(path)}/${await packed(files.readFile(path), refusal)}`]);
  return writeIfItFits(pairs, refusal);
}
