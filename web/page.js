// Starts the game, and joins it to the page's buttons.
import { Address, hidesKey, restartAtTitle, share } from "./address.js";
import { Workshop } from "./arenas/workshop.js";
import { BackButton } from "./back.js";
import { ask, download, element } from "./dom.js";
import { gpu } from "./gpu.js";
import { allowsPads, connectInput, followTyping, isTouched } from "./input.js";
import { OPENED, fromBase64 } from "./link.js";
import { closeMessage, closeMessageForPlay, copy, tell } from "./messages.js";
import { Printing } from "./printing.js";
import { RefreshMeter } from "./refresh.js";
import { canvas, connectScreen, drawText, onClick, pixelSize, setFullscreen, show } from "./screen.js";
import { look } from "./shown.js";
import { SoundQueue, resumeSoundOnInput } from "./sound.js";
import { Leases } from "./storage/leases.js";
import { Store } from "./storage/store.js";
import { reword } from "./wording.js";

/** The page asks the game what is on its screen this often. Other files call that a look. */
const MILLISECONDS_BETWEEN_LOOKS = 250;
/** The game's exit status when an option or a file is wrong. */
const STATUS_INPUT = 2;

const tools = element("tools", HTMLElement);
const reveal = element("reveal", HTMLButtonElement);

/**
 * The buttons fade during play. On a touch screen they are put away for the whole game, and only the button
 * "reveal" brings them back over a pause or a result.
 * @param {Shown} shown @param {boolean} isEditing
 */
function placeTools(shown, isEditing) {
  const isInGame = shown.run && shown.watching === null && !shown.lesson && !isEditing;
  if (shown.playing || !isInGame) tools.classList.remove("revealed");
  const isPutAway = isInGame && !tools.classList.contains("revealed");
  tools.classList.toggle("away", isInGame && shown.playing);
  tools.classList.toggle("put-away", isPutAway);
  reveal.hidden = !isPutAway || shown.screen === "SCREEN_PLAY";
}

/**
 * Joins the page's buttons to a game that has started.
 * @param {Game} game @param {Address} address @param {Workshop} workshop
 */
function connect(game, address, { editor, code }) {
  const printing = new Printing(game);
  const backButton = new BackButton(game);
  const isEditing = () => editor.isOpen || code.isOpen;
  onClick("share", async () => {
    if (editor.isBroken) tell("The arena has a mistake, so a link would hold an earlier version. Mend it, or close the editor.");
    else await share(look(game), game.FS);
  });
  onClick("about", () => {
    game._page_pause();
    element("licences", HTMLDialogElement).showModal();
  });
  onClick("reveal", () => {
    tools.classList.add("revealed");
    placeTools(look(game), isEditing());
  });
  onClick("fullscreen", () => setFullscreen(!document.fullscreenElement));
  setInterval(() => {
    if (hasEnded()) return;
    const shown = look(game);
    editor.follow(shown);
    code.follow(shown, editor.isOpen);
    address.follow(shown, isEditing()).catch(() => {}); // A sandboxed frame may not change its address.
    closeMessageForPlay(shown);
    element("edit", HTMLButtonElement).disabled = !shown.path && shown.text === null;
    printing.follow(shown);
    followTyping(shown, canvas);
    backButton.follow(shown);
    placeTools(shown, isEditing());
    // The browser tests cannot read the canvas, so they wait for this description of it.
    document.body.dataset["screen"] = shown.screen;
    document.body.dataset["shows"] = [
      shown.playing ? "playing" : "still",
      shown.options.map((pair) => pair.join("=")).join("&"),
      shown.verdict && `replay=${shown.verdict}`,
      shown.marking && `marking=${shown.marking}`,
    ].filter(Boolean).join(" ");
  }, MILLISECONDS_BETWEEN_LOOKS);
}

function hasEnded() {
  return "status" in document.body.dataset;
}

/** Shows why the game is no longer running. @param {number} status its exit status @param {string} words */
function end(status, words) {
  if (hasEnded()) return;
  document.body.dataset["status"] = `${status}`;
  tell(words);
}

/**
 * Loads the game's WebAssembly, and gives it the functions that it calls.
 * @param {() => Workshop} workshop @param {() => Leases} leases
 */
async function load(workshop, leases) {
  const soundQueue = new SoundQueue();
  const meter = new RefreshMeter();
  /** The last few lines that the game printed. @type {string[]} */
  let printed = [];
  const print = (/** @type {string} */ line) => (printed = [...printed.slice(-4), line]);

  /** @param {number} status @param {unknown} [thrown] Emscripten passes its own ExitStatus after an ordinary exit. */
  function ended(status, thrown) {
    if (thrown && Object(thrown).name !== "ExitStatus") end(1, `The game has stopped, because of this error: ${thrown}`);
    else if (status === 0) end(0, printed.join("\n") || "The game has ended.");
    else end(status, `${status === STATUS_INPUT ? "This link cannot be opened" : "The game has stopped"}: ${reword(printed.at(-1) ?? "")}`);
  }

  const wasm = new Blob([fromBase64(element("wasm", HTMLScriptElement).text)]).stream();
  /** @type {Game} */
  const game = await createGame({
    wasmBinary: new Uint8Array(await new Response(wasm.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()),
    print,
    printErr: (line) => (print(line), workshop().code.hearGame(reword(line))),
    quit: ended,
    page: {
      pixelSize,
      show,
      drawText,
      gpu,
      setFullscreen,
      allowsPads,
      isTouched,
      reword,
      leases,
      hidesKey,
      ended,
      refreshRate: () => meter.rate,
      refreshed(start, finish) {
        meter.note(start, finish);
        soundQueue.fill(game.SDL2);
      },
      synchronise: () => workshop().store.save(),
      edit: (path) => workshop().editor.show(path),
      async askText(question, text) {
        const answer = await ask(question, "OK", text);
        if (answer !== null) game.ccall("page_answer", null, ["string"], [answer]);
        canvas.focus();
      },
      showFiles: () => workshop().dialog.open(),
      runner: () => workshop().code.runner,
      copy: (text) => copy(text, "the text"),
      save: (path) => download(game.FS.readFile(path), path),
    },
  });
  return game;
}

/** Puts each challenge's solution and starter where the game looks for them when it marks a hand-in. @param {Files} files */
function publishCode(files) {
  for (const { arena, solution, starter } of MANUAL.ladder) {
    const folder = `/examples/challenges/${arena.replace("challenge-", "")}`;
    files.mkdirTree(folder);
    files.writeFile(`${folder}/solution.js`, solution);
    files.writeFile(`${folder}/starter.js`, starter);
  }
}

async function start() {
  const game = await load(() => workshop, () => leases).catch((cause) => {
    throw new Error(`This browser cannot run the game, which needs WebAssembly with SIMD. It says: ${cause}`, { cause });
  });
  game.FS.mkdirTree(OPENED);
  publishCode(game.FS);
  /** @type {Workshop} */
  const workshop = new Workshop(game, new Store(game.FS, tell));
  await workshop.load();
  /** @type {Leases} */
  const leases = new Leases(workshop.store);
  await leases.open();
  const address = new Address(game.FS);
  const commandLine = await address.commandLine();
  connectInput(game, canvas, element("keys", HTMLElement));
  connectScreen(game);
  resumeSoundOnInput(game);
  workshop.start(commandLine, (options) => game.callMain(["--windowed", ...options]));
  connect(game, address, workshop);
}

// Esc closes the message box, and does nothing else unless it is also needed to pause.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || hasEnded() || !closeMessage()) return;
    if (!document.body.dataset["shows"]?.startsWith("playing")) event.stopPropagation();
    if (event.target instanceof Element && event.target.closest("#message")) canvas.focus();
  },
  true,
);
// On a phone, the button "more" exchanges the common buttons for the rare ones, until any button is pressed.
tools.addEventListener("click", ({ target }) => {
  const more = element("more", HTMLButtonElement);
  more.ariaExpanded = `${tools.classList.toggle("unfolded", target === more && more.ariaExpanded !== "true")}`;
});
addEventListener("hashchange", () => location.reload());
onClick("dismiss", () => (hasEnded() ? restartAtTitle() : closeMessage()));
canvas.focus();
start().catch((thrown) => end(STATUS_INPUT, thrown instanceof Error ? thrown.message : String(thrown)));
