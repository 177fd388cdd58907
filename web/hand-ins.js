// Gives students' files to the game, which shows the class's table or, for one replay, the viewer.
// src/screens/drop.h says which.
import { OPENED } from "./link.js";
import { fileName, folderOf } from "./storage/paths.js";

/** A file that the user gave. One from a folder has the path that it had there. @typedef {File & { path?: string }} GivenFile */

/** The game's table holds fewer, and says so. */
const MAX_FILES = 1500;
const MAX_FOLDER_DEPTH = 7;

/** Returns a name that can be used for a file in memory. @param {string} path */
export function usableName(path) {
  const name = fileName(path).replace(/\p{Cc}/gu, "_").slice(-200).replace(/^\.+/, "");
  return name.includes(".") ? name : `${name}.txt`;
}

/** Adds a file, or all the files in a folder, to a list. @param {FileSystemEntry} entry @param {GivenFile[]} files */
async function collect(entry, files) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    files.push(Object.assign(file, { path: entry.fullPath }));
    return;
  }
  // A folder's reader gives its entries a few at a time.
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let some = await readSome(); some.length > 0 && files.length < MAX_FILES; some = await readSome()) {
    for (const inner of some) if (!inner.name.startsWith(".") && files.length < MAX_FILES) await collect(inner, files);
  }
}

/** Returns the files of a drop, with those in its folders. Call it before the drop's event is over. @param {DataTransfer} transfer */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {GivenFile[]} */
  const files = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) {
      await collect(entry, files).catch((cause) => {
        throw new Error(`The browser cannot read the folder ${entry.name}. Choose Open and select the files in it, or zip it.`, { cause });
      });
    } else if (file) {
      files.push(file);
    }
  }
  return files;
}

/** Returns the folders in a path, in a form that can be used in memory. @param {string} path */
function foldersOf(path) {
  const folders = path.split("/").slice(0, -1).map((name) => name.replace(/\p{Cc}/gu, "_").slice(-200).replace(/^\.+/, ""));
  return folders.filter(Boolean).slice(-MAX_FOLDER_DEPTH);
}

/**
 * Each call writes to a new folder, and a name that is taken gets a number, so no file replaces another.
 * A file keeps its own folders, since a learning platform names those after the students. A folder that
 * holds all the files is left out.
 * @param {Game} game @param {[string, Bytes][]} files their paths and contents
 */
export function openHandIns(game, files) {
  const { FS } = game;
  const root = `${OPENED}/drop-${FS.readdir(OPENED).length}`;
  const places = files.slice(0, MAX_FILES).map(([path, bytes]) => ({ folders: foldersOf(path), name: usableName(path), bytes }));
  while (places.every(({ folders }) => folders[0] && folders[0] === places[0]?.folders[0])) {
    for (const { folders } of places) folders.shift();
  }
  const wanted = places.map(({ folders, name, bytes }) => ({ path: [root, ...folders, name].join("/"), bytes }));
  for (const { path } of wanted) FS.mkdirTree(folderOf(path));
  for (const { path, bytes } of wanted) {
    let free = path;
    for (let number = 2; FS.analyzePath(free).exists; number++) free = `${path} (${number})`;
    FS.writeFile(free, bytes);
  }
  game.ccall("page_open", null, ["string"], [wanted.length === 1 ? (wanted[0]?.path ?? root) : root]);
}
