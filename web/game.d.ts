// What the game's C calls in the page, and what Emscripten's own script gives it.

type Bytes = Uint8Array<ArrayBuffer>;

/** What a learner's code is: a brain steers chasers, and a bot flies the ship. */
type Role = "brain" | "bot";

/** One challenge's texts. The explanation, the hints and why the solution works are HTML. */
interface Challenge {
  arena: string;
  title: string;
  explanation: string;
  hints: string[];
  why: string;
  starter: string;
  solution: string;
}

/** bundle.js defines these two. code/manual.js makes the first, and the second is code/worker.js as one text. */
declare const MANUAL: Record<Role, { starter: string; reference: string; names: Record<string, string[]> }> & { ladder: Challenge[] };
declare const WORKER_SCRIPT: string;

/** Only a Worker has this. */
declare function importScripts(address: string): void;

/** What is on the game's screen. src/app/description.h says more. */
interface Shown {
  /** The keys fly a ship. */
  playing: boolean;
  /** A game is being played or watched, though it may be paused or over. */
  run: boolean;
  /** The arena is a lesson. */
  lesson: boolean;
  /** The seed was asked for, and not picked at random. */
  seeded: boolean;
  /** The game is being saved, so that the title could continue it. */
  unfinished: boolean;
  /** A ghost is being raced. */
  ghost: boolean;
  /** The id of the top screen, such as "SCREEN_TITLE". */
  screen: string;
  /** A screen such as the settings is open over the title. */
  menu: boolean;
  /** How the game has ended, or "" if it has not. */
  outcome: "won" | "lost" | "";
  /** What must be written to solve the arena, or "" if it is no challenge. */
  challenge: Role | "";
  /** The learner's code has won the challenge, with no help. */
  solved: boolean;
  /** An earlier try played the same cases, so a win will be confirmed on new ones. */
  repeated: boolean;
  /** In a challenge, the names of all the arenas that the player has won. */
  won: string[];
  /** The cases of a challenge that have been judged. */
  cases: { number: number; hasPassed: boolean; words: string }[];
  /** The kinds of chaser that a brain can steer. */
  steerable: string[];
  /** For the class's table, how many of its files are marked, as in "12/30". It is "" on any other screen. */
  marking: string;
  /** The arena's file, or "" if there is none. */
  path: string;
  /** The file of the replay in the viewer, or "" if it has none. It is null outside the viewer. */
  watching: string | null;
  /** "ok" or "differs" once the viewer has checked its replay, and otherwise "". */
  verdict: string;
  /** The keys and values of a link that would open the screen. */
  options: string[][];
  /** The arena's text, or null if the arena is built in. */
  text: string | null;
}

/** The WebGL context of the GPU renderer. src/platform/opengl.h says more. */
interface Gpu {
  /** Returns false if the browser has no WebGL 2. */
  open(): boolean;
  close(): void;
  name(): string;
  /** Sets the size of the picture in pixels. The browser stretches it to fill the canvas. */
  fit(width: number, height: number): void;
  isLost(): boolean;
}

interface Page {
  gpu: Gpu;
  pixelSize(): { width: number; height: number };
  show(pixels: Uint8ClampedArray<ArrayBuffer>, width: number): void;
  drawText(text: string, size: number, width: number, height: number, baseline: number, pixels: Uint8Array): boolean;
  setFullscreen(wanted: boolean): void;
  allowsPads(): boolean;
  isTouched(): boolean;
  refreshRate(): number;
  /** Is called after each refresh of the screen, with the times at which the game's work began and ended. */
  refreshed(start: number, end: number): void;
  reword(message: string): string;
  synchronise(): void;
  leases(): import("./storage/leases.js").Leases;
  /** Opens the editor on one of the user's own arenas. */
  edit(path: string): void;
  showFiles(): void;
  hidesKey(): boolean;
  /** Asks for a line of text in a dialog, and gives it to page_answer. */
  askText(question: string, text: string): void;
  runner(): import("./code/runner.js").Runner;
  copy(text: string): void;
  save(path: string): void;
  ended(status: number): void;
}

interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: string | Uint8Array): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
  close(stream: { path: string; flags: number }): void;
  stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  analyzePath(path: string): { exists: boolean };
}

/** What SDL's audio driver keeps in the page while SDL2_mixer has the device open. */
interface SdlAudio {
  audioContext?: AudioContext;
  audio?: { scriptProcessorNode: SdlAudioNode };
}

interface SdlAudioNode {
  bufferSize: number;
  disconnect(): void;
  onaudioprocess(event: { outputBuffer: AudioBuffer }): void;
}

interface Game {
  FS: Files;
  SDL2?: SdlAudio;
  callMain(options: string[]): void;
  ccall(name: "page_open" | "page_answer" | "page_paste", result: null, types: ["string"], values: [string]): void;
  ccall(name: "page_check" | "page_read_arena" | "page_is_hand_in", result: "string", types: ["string"], values: [string]): string;
  ccall(name: "page_describe" | "page_paper" | "page_keys", result: "string"): string;
  ccall(name: "page_run_code", result: "boolean", types: ["string", "string"], values: [string, string]): boolean;
  _page_hand_in(): void;
  _page_catch_up(): void;
  _page_set_modifiers(shift: boolean, ctrl: boolean, alt: boolean, meta: boolean): void;
  _page_keep_key(): number;
  _page_release_keys(): void;
  _page_side_button(button: number, down: boolean): number;
  _page_cancel_touch(finger: number): void;
  _page_pause(): void;
  _page_go_back(): void;
}

declare function createGame(settings: {
  wasmBinary: Uint8Array;
  page: Page;
  print(line: string): void;
  printErr(line: string): void;
  quit(status: number, thrown: unknown): void;
}): Promise<Game>;

/** The browser's listener for Back on a phone. TypeScript's own declarations lack it. */
declare class CloseWatcher extends EventTarget {
  destroy(): void;
}
