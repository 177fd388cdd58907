// Starts the game, and joins it to the page's buttons.
import { element } from "./dom.js";
import { Editor } from "./editor.js";
import { OPENED, fromBase64, makeLink, readLink } from "./link.js";
import { migrate } from "./storage/migration.js";
import { isMedia } from "./storage/paths.js";
import { Store } from "./storage/store.js";

const MAX_FILE_BYTES = 16 << 20;
const MILLISECONDS_BETWEEN_LOOKS = 250;

/** The least and the most sound that is queued ahead, in seconds. More is safer, but is heard later. */
const MIN_SOUND_AHEAD = 0.09;
const MAX_SOUND_AHEAD = 0.35;
/** The queue holds enough for this many of the slowest recent frames, and the browser's own margin. */
const FRAMES_OF_SOUND_AHEAD = 3;
const SOUND_MARGIN = 0.04;
/** In each second, the memory of a slow frame shrinks by this many seconds. */
const SLOW_FRAME_DECAY = 0.02;

const canvas = element("canvas", HTMLCanvasElement);
const tools = element("tools", HTMLElement);

/** @param {string} words @param {string} link */
function tell(words, link = "") {
  element("words", HTMLElement).textContent = words;
  Object.assign(element("link", HTMLInputElement), { value: link, hidden: !link });
  element("message", HTMLElement).hidden = false;
}

/** @param {unknown} thrown */
function tellOf(thrown) {
  tell(thrown instanceof Error ? thrown.message : String(thrown));
}

/** The keys go back to the game afterwards. @param {string} id @param {() => unknown} action */
function onClick(id, action) {
  element(id, HTMLButtonElement).addEventListener("click", () => {
    canvas.focus();
    Promise.resolve().then(action).catch(tellOf);
  });
}

/** It is shown too, since a browser may refuse. @param {string} text @param {string} what */
function copy(text, what) {
  const refused = () => tell(`Here is ${what} to copy:`, text);
  if (!navigator.clipboard) refused();
  else navigator.clipboard.writeText(text).then(() => tell(`Copied ${what}:`, text), refused);
}

/** @param {BlobPart} contents @param {string} path */
function download(contents, path) {
  const href = URL.createObjectURL(new Blob([contents], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: path.replace(/^.*\//, "") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {boolean} wanted */
function setFullscreen(wanted) {
  if (wanted === Boolean(document.fullscreenElement)) return;
  const change = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
  (change ?? Promise.reject(new Error())).catch(() => tell("This browser will not go fullscreen just now."));
}

/** @param {Game} game @returns {Shown} */
function look(game) {
  const answer = game.ccall("page_describe", "string");
  const end = answer.indexOf("\n\n");
  const lines = (end < 0 ? answer : answer.slice(0, end)).split("\n").filter(Boolean);
  const pairs = lines.map((line) => [line.slice(0, line.indexOf("=")), line.slice(line.indexOf("=") + 1)]);
  return {
    playing: lines.includes("playing=1"),
    lesson: lines.includes("lesson=1"),
    path: pairs.find(([key]) => key === "path")?.[1] ?? "",
    verdict: pairs.find(([key]) => key === "replay")?.[1] ?? "",
    options: pairs.filter(([key = ""]) => !["playing", "lesson", "path", "replay"].includes(key)),
    text: end < 0 ? null : answer.slice(end + 2),
  };
}

/** Sprites and sounds may come with their arena. @param {Game} game @param {File[]} files */
async function openFiles(game, files) {
  let chosen = "";
  for (const file of files) {
    const path = `${OPENED}/${file.name.replace(/[/\0]/g, "_").slice(-200)}`;
    if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is larger than the limit of 16 MB.`);
    game.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    if (!isMedia(path)) chosen = path;
  }
  if (chosen) game.ccall("page_open", null, ["string"], [chosen]);
  else if (files.length > 0) tell("That is a picture or a sound. Open the arena that uses it, too.");
  canvas.focus();
}

/** @param {Game} game */
function connect(game) {
  const editor = new Editor(game);
  const chooser = element("chooser", HTMLInputElement);
  onClick("open", () => chooser.click());
  onClick("edit", () => editor.setOpen(!editor.isOpen));
  onClick("close", () => editor.setOpen(false));
  onClick("download", () => download(editor.text, editor.path));
  onClick("share", async () => {
    if (editor.isBroken) tell("The arena has a mistake, so a link would hold an earlier version. Mend it, or close the editor.");
    else copy(await makeLink(look(game)), "the link");
  });
  onClick("fullscreen", () => setFullscreen(!document.fullscreenElement));
  chooser.addEventListener("change", () => {
    openFiles(game, [...(chooser.files ?? [])]).catch(tellOf);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles(game, [...(event.dataTransfer?.files ?? [])]).catch(tellOf);
  });
  setInterval(() => {
    if (document.body.dataset["status"]) return;
    const shown = look(game);
    // The address follows an edit, so that a reload opens it again.
    if (editor.follow(shown)) makeLink(shown).then((link) => history.replaceState(null, "", link), () => {});
    document.body.dataset["shows"] = [
      shown.playing ? "playing" : "still",
      shown.options.map((pair) => pair.join("=")).join("&"),
      shown.verdict && `replay=${shown.verdict}`,
    ].filter(Boolean).join(" ");
    element("edit", HTMLButtonElement).disabled = !shown.path && shown.text === null;
    tools.classList.toggle("aside", shown.options.length === 0 && shown.text === null);
    tools.classList.toggle("away", shown.playing && !shown.lesson && !editor.isOpen);
  }, MILLISECONDS_BETWEEN_LOOKS);
}

/**
 * A browser starts sound only in answer to a key or a touch. It may also stop it later: after a phone
 * call, for example, the state is "interrupted".
 * @param {SdlAudio | undefined} sdl
 */
function resumeSound(sdl) {
  const context = sdl?.audioContext;
  if (context && context.state !== "running" && navigator.userActivation?.isActive !== false) context.resume().catch(() => {});
}

/**
 * Asks SDL2_mixer for its sound ahead of time.
 *
 * Left alone, SDL's driver mixes each buffer just before it is due, on the thread that also draws the
 * game. Every frame longer than a buffer would then leave a gap, and a buffer long enough for a slow
 * phone would delay the sound on every machine. So we disconnect the driver's node, call its handler
 * ourselves after each frame, and queue the buffers on the browser's audio thread.
 */
class SoundQueue {
  /** @type {SdlAudioNode | null} */
  #node = null;
  #end = 0; // The sample frame, on the context's clock, at which the queued sound ends.
  #lastFill = 0; // The time of the previous call, in seconds on that clock.
  #slowest = 0; // The longest recent time between two calls, in seconds.

  /** @param {SdlAudio | undefined} sdl */
  fill(sdl) {
    const context = sdl?.audioContext;
    const node = sdl?.audio?.scriptProcessorNode;
    if (!context || !node) return;
    if (node !== this.#node) {
      node.disconnect();
      this.#node = node;
      this.#end = 0;
    }
    if (context.state !== "running") return;
    const { currentTime, sampleRate } = context;
    const horizon = currentTime + this.#secondsAhead(currentTime);
    if (this.#end <= currentTime * sampleRate) this.#end = Math.ceil((currentTime + SOUND_MARGIN) * sampleRate);
    for (; this.#end < horizon * sampleRate; this.#end += node.bufferSize) {
      const buffer = context.createBuffer(2, node.bufferSize, sampleRate);
      node.onaudioprocess({ outputBuffer: buffer });
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#end / sampleRate);
    }
  }

  /** @param {number} now */
  #secondsAhead(now) {
    // A break of over a second means that the tab was hidden, and not that the machine is slow.
    const frame = now - this.#lastFill > 1 ? 0 : Math.max(0, now - this.#lastFill);
    this.#lastFill = now;
    const wanted = SOUND_MARGIN + FRAMES_OF_SOUND_AHEAD * Math.max(frame, this.#slowest - SLOW_FRAME_DECAY * frame);
    const ahead = Math.min(wanted, MAX_SOUND_AHEAD);
    this.#slowest = (ahead - SOUND_MARGIN) / FRAMES_OF_SOUND_AHEAD;
    return Math.max(ahead, MIN_SOUND_AHEAD);
  }
}

async function start() {
  const soundQueue = new SoundQueue();
  const context = canvas.getContext("2d", { alpha: false });
  /** The last few lines that the game printed. @type {string[]} */
  let printed = [];
  const print = (/** @type {string} */ line) => (printed = [...printed.slice(-4), line]);

  /** @param {number} status */
  function ended(status) {
    document.body.dataset["status"] = `${status}`;
    tell(printed.slice(status ? -1 : 0).join("\n").replace(/^shortarc: /, "") || "The game has ended.");
  }

  const wasm = new Blob([fromBase64(element("wasm", HTMLScriptElement).text)]).stream();
  /** @type {Game} */
  const game = await createGame({
    wasmBinary: new Uint8Array(await new Response(wasm.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()),
    print,
    printErr: print,
    quit: ended,
    page: {
      pixelSize: () => ({
        width: Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio)),
        height: Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio)),
      }),
      show(pixels, width) {
        const image = new ImageData(pixels, width);
        if (canvas.width !== width || canvas.height !== image.height) Object.assign(canvas, { width, height: image.height });
        context?.putImageData(image, 0, 0);
      },
      setFullscreen,
      queueSound: () => soundQueue.fill(game.SDL2),
      synchronise: () => store.save(),
      copy: (text) => (copy(text, "the text"), true),
      save: (path) => (download(game.FS.readFile(path), path), true),
      ended,
    },
  });
  const store = new Store(game.FS, tell);
  await store.open();
  await migrate(store);
  game.FS.mkdirTree(OPENED);
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) addEventListener(type, () => resumeSound(game.SDL2), true);
  game.callMain(["--windowed", ...(await readLink(location.hash, game.FS))]);
  connect(game);
}

// The game takes the keys that it can use, and leaves the browser its own.
canvas.addEventListener("keydown", (event) => {
  if (["F5", "F12"].includes(event.key) || event.metaKey) event.stopImmediatePropagation();
  else if (event.key.startsWith("Arrow")) event.preventDefault();
});
tools.addEventListener("click", ({ target }) => {
  tools.classList.toggle("unfolded", target === element("more", HTMLButtonElement) && !tools.classList.contains("unfolded"));
});
canvas.addEventListener("pointerdown", () => {
  tools.classList.remove("unfolded");
  canvas.focus();
});
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("hashchange", () => location.reload());
onClick("about", () => element("licences", HTMLDialogElement).showModal());
onClick("dismiss", () => {
  element("message", HTMLElement).hidden = true;
  if (document.body.dataset["status"]) location.replace(location.href.split("#")[0] ?? "");
});
canvas.focus();
start().catch((thrown) => {
  document.body.dataset["status"] = "2";
  tellOf(thrown);
});
