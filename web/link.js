// The part of the address after the #: the game's options, and perhaps an arena.

const MAX_LINK_LENGTH = 60000;
const MAX_ARENA_BYTES = 1 << 20;
export const OPENED = "/opened"; // the files that were linked, dropped or opened, until the page is closed
const LINKED_ARENA = `${OPENED}/linked.ini`;

// Nothing here names a file or a command.
const VALUE_OPTIONS = ["seed", "set", "difficulty", "hull", "round", "look", "detail", "name", "ticks", "warm-up"];
const FLAG_OPTIONS = ["daily", "autopilot", "inspect", "mute", "headless", "bench"];

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** In the form that is safe in an address. @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** It stops at the limit, however much the link would unpack to. @param {string} packed */
async function unpack(packed) {
  const pieces = [];
  let size = 0;
  try {
    const reader = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let piece; size <= MAX_ARENA_BYTES && !(piece = await reader.read()).done; size += piece.value.length) {
      pieces.push(piece.value);
    }
  } catch (cause) {
    throw new Error("The arena in this link is damaged. Perhaps the link was cut short.", { cause });
  }
  if (size > MAX_ARENA_BYTES) throw new Error("The arena in this link is larger than the limit of 1 MB.");
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** A plus stays a plus, and only the first = parts the key from its value. @param {string} pair */
function readPair(pair) {
  const [key = "", ...rest] = pair.split("=");
  try {
    return [decodeURIComponent(key), decodeURIComponent(rest.join("=")).replaceAll("\0", "")];
  } catch (cause) {
    throw new Error(`This link has a % that stands for nothing, in "${pair.slice(0, 60)}". Write % as %25.`, { cause });
  }
}

/**
 * Returns the command line, or throws an Error that says what is wrong.
 * @param {string} hash
 * @param {Files} files
 */
export async function readLink(hash, files) {
  if (hash.length > MAX_LINK_LENGTH) throw new Error("This link is longer than the limit of 60,000 characters.");
  const options = [];
  for (const [key = "", value = ""] of hash.slice(1).split("&").filter(Boolean).map(readPair)) {
    if (key === "text") {
      files.writeFile(LINKED_ARENA, await unpack(value));
      options.push(LINKED_ARENA);
    } else if (key === "arena" && /^\w[\w-]{0,63}(@[\d.]{1,15})?$/.test(value)) {
      options.push(value);
    } else if (key === "arena") {
      throw new Error(`This link asks for the arena "${value.slice(0, 60)}", which is not a built-in one's name.`);
    } else if (VALUE_OPTIONS.includes(key)) {
      options.push(`--${key}=${value}`);
    } else if (FLAG_OPTIONS.includes(key)) {
      options.push(`--${key}`);
    } else {
      const known = ["arena", ...VALUE_OPTIONS, ...FLAG_OPTIONS].join(", ");
      throw new Error(`This link has the option "${key.slice(0, 60)}". The game knows: ${known}.`);
    }
  }
  return options;
}

/** @param {Shown} shown */
export async function makeLink(shown) {
  const pairs = shown.text === null ? shown.options : [["text", await pack(shown.text)], ...shown.options];
  const encode = (/** @type {string} */ text) => encodeURIComponent(text).replaceAll("%3D", "=");
  const hash = pairs.map(([key, value]) => (value ? `${key}=${encode(value)}` : key)).join("&");
  if (hash.length >= MAX_LINK_LENGTH) throw new Error("This arena is too large for a link. Save it, and send the file.");
  return location.href.split("#")[0] + (hash && `#${hash}`);
}
