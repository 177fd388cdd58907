// What the game's C calls in the page, and what Emscripten's own script gives it.

type Bytes = Uint8Array<ArrayBuffer>;

/** What the game shows: the options that would open it, and its arena's text unless that is built in. */
interface Shown {
  playing: boolean;
  lesson: boolean;
  path: string;
  verdict: string;
  options: string[][];
  text: string | null;
}

interface Page {
  pixelSize(): { width: number; height: number };
  show(pixels: Uint8ClampedArray<ArrayBuffer>, width: number): void;
  setFullscreen(wanted: boolean): void;
  queueSound(): void;
  synchronise(): void;
  copy(text: string): boolean;
  save(path: string): boolean;
  ended(status: number): void;
}

interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: string | Uint8Array): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
  close(stream: { path: string; isWrite: boolean }): void;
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
  ccall(name: "page_open", result: null, types: ["string"], values: [string]): void;
  ccall(name: "page_check", result: "string", types: ["string"], values: [string]): string;
  ccall(name: "page_describe", result: "string"): string;
}

declare function createGame(settings: {
  wasmBinary: Uint8Array;
  page: Page;
  print(line: string): void;
  printErr(line: string): void;
  quit(status: number, thrown: unknown): void;
}): Promise<Game>;
