// Reads and writes zip files: one arena with its sprites and sounds, or an export of everything.
//
// An export holds the stored files as the desktop game lays them out, and a manifest that gives each
// file's checksum. A zip may come from a stranger, so `readArchive` checks all of it before it returns any.
import CRC32 from "crc-32";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fileName } from "./paths.js";

/** Files by their names in a zip, such as "replays/recent-1.txt". @typedef {Map<string, Bytes>} Entries */

const MANIFEST = "shortarc-export.json";
const FORMAT = 1;
export const MAX_ARCHIVE_MEGABYTES = 1000;
const MAX_ENTRIES = 20000;
/** The places where the game keeps files: the top, a folder such as replays, and each arena's folder. */
const STORED_NAME = /^(?:(?:(?!arenas\/)[a-z]+\/)?\w[\w-]{0,100}\.[\w.-]{1,40}|arenas\/[^./][^/]*\/[^./][^/]*)$/;

/** @param {Entries} entries */
export function writeArchive(entries) {
  // Sounds and PNG pictures are already compressed.
  const level = (/** @type {string} */ name) => (/\.(png|ogg|oga|mp3)$/i.test(name) ? 0 : 6);
  return /** @type {Bytes} */ (zipSync(Object.fromEntries([...entries].map(([name, bytes]) => [name, [bytes, { level: level(name) }]]))));
}

/** @param {Entries} entries */
export function writeExport(entries) {
  const checksums = Object.fromEntries([...entries].map(([name, bytes]) => [name, CRC32.buf(bytes) >>> 0]));
  const manifest = /** @type {Bytes} */ (strToU8(JSON.stringify({ format: FORMAT, checksums }, null, 1)));
  return writeArchive(new Map([[MANIFEST, manifest], ...entries]));
}

/** Whether a file starts as a zip does. @param {Bytes} bytes */
export function isArchive(bytes) {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
}

/** @param {Bytes} archive @returns {Entries} */
function unpack(archive) {
  let [count, packed, size] = [0, 0, 0];
  /** @param {boolean} wanted false only to count the files */
  function unzip(wanted) {
    try {
      return unzipSync(archive, {
        filter(file) {
          if (++count > 2 * MAX_ENTRIES) throw new Error("The list of files does not end.");
          packed += file.size;
          size += Math.max(file.size, file.originalSize);
          return wanted && !file.name.endsWith("/");
        },
      });
    } catch (cause) {
      throw new Error("it is damaged, or is not a whole zip file. Perhaps its download was cut short", { cause });
    }
  }
  unzip(false);
  if (count > MAX_ENTRIES || size > MAX_ARCHIVE_MEGABYTES * 2 ** 20 || packed > archive.length) {
    throw new Error(`it would unpack to more than the limit of ${MAX_ARCHIVE_MEGABYTES} MB or ${MAX_ENTRIES} files`);
  }
  const entries = /** @type {[string, Bytes][]} */ (Object.entries(unzip(true)));
  return new Map(entries.map(([name, bytes]) => [name.replaceAll("\\", "/"), bytes]));
}

/** Returns the name and the checksum of each file. @param {Bytes | undefined} bytes */
function readManifest(bytes) {
  let manifest = null;
  try {
    manifest = bytes && JSON.parse(strFromU8(bytes));
  } catch {
    // It is reported below.
  }
  if (manifest?.format > FORMAT) throw new Error("it was exported by a newer version of the game");
  if (manifest?.format !== FORMAT || !(manifest.checksums instanceof Object)) throw new Error(`its file ${MANIFEST} is damaged`);
  return Object.entries(manifest.checksums);
}

/**
 * Returns the files in a zip, or throws an Error whose message completes "It cannot be opened: …".
 * @param {Bytes} archive
 * @returns {{ isExport: boolean, entries: Entries }}
 */
export function readArchive(archive) {
  const all = unpack(archive);
  // Someone who unpacks an export and zips it again often adds a folder around it.
  const manifest = [...all.keys()].find((name) => fileName(name) === MANIFEST);
  if (!manifest) return { isExport: false, entries: new Map([...all].filter(([name]) => !fileName(name).startsWith("."))) };
  const entries = new Map();
  for (const [name, checksum] of readManifest(all.get(manifest))) {
    const bytes = all.get(manifest.slice(0, -MANIFEST.length) + name);
    const shown = `"${name.slice(0, 80)}"`;
    if (!STORED_NAME.test(name) || /\p{Cc}/u.test(name)) throw new Error(`it has a file ${shown}, which is not one of the game's`);
    if (!bytes || CRC32.buf(bytes) >>> 0 !== checksum) throw new Error(`its file ${shown} is ${bytes ? "damaged, or was changed after the export" : "missing"}`);
    entries.set(name, bytes);
  }
  return { isExport: true, entries };
}
