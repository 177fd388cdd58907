// The names of the stored files, and what each name says about its file.

/** The folder that SDL gives the game for a user's files. */
export const STORE = "/libsdl/shortarc";
export const ARENAS = `${STORE}/arenas`;
export const REPLAYS = `${STORE}/replays`;
export const UNFINISHED = `${STORE}/unfinished`;
/** The brains and bots that were written in the code panel. */
export const CODE = `${STORE}/code`;
/** The undo history of each arena, and of each file of code. */
export const UNDO = `${STORE}/undo`;
/** This folder is part of the page, and is never written to. */
export const BUILT_IN_ARENAS = "/assets/arenas";

/** @param {string} path */
export function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {string} path */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
}

/** Whether a file outlasts the tab. The game's locks do not, nor its temporary files, which start with a dot. @param {string} path */
export function isStored(path) {
  return path.startsWith(`${STORE}/`) && !path.includes("/.") && !path.endsWith(".lock");
}

/** Whether a file is the replay of a score or of a recent game. @param {string} path */
export function isReplay(path) {
  return folderOf(path) === REPLAYS && /^(recent|score)-/.test(fileName(path));
}

/** Whether a file is a sprite or a sound, and so not text. @param {string} path */
export function isMedia(path) {
  return /\.(png|svg|wav|ogg|oga|mp3)$/i.test(path);
}

/** Whether a file is the text of one of the user's own arenas. @param {string} path */
export function isOwnArena(path) {
  return path.startsWith(`${ARENAS}/`) && path.endsWith(".ini");
}

/** Whether a file is a learner's stored code. @param {string} path */
export function isCode(path) {
  return folderOf(path) === CODE && path.endsWith(".js");
}

/** @type {Record<string, string>} */
const FILE_WORDS = {
  "scores.ini": "your scores",
  "settings.ini": "your settings",
  "progress.ini": "your progress",
  "medals.ini": "your medals",
  "quiz.ini": "your quiz",
  "together.ini": "your keys and choices for playing together",
  "name.txt": "your name",
  "lab.ini": "your record in the lab",
};

/** Says what a stored file is, in words for a message. @param {string} path */
export function describeFile(path) {
  const name = fileName(path);
  if (isReplay(path)) return "a replay";
  if (isOwnArena(path)) return `your arena ${name}`;
  if (isCode(path)) return `your code ${name}`;
  if (folderOf(path) === UNFINISHED) return "your unfinished game";
  if (folderOf(path) === UNDO) return "the editor's undo history";
  return FILE_WORDS[name] ?? name;
}
