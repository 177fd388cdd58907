// Starts the game, and joins it to the page's buttons.

/**
 * What the game shows: the options that would open it, and its arena's text unless that is built in.
 * @typedef {{ playing: boolean, lesson: boolean, path: string, verdict: string, options: string[][], text: string | null }} Shown
 */

const MAX_FILE_BYTES = 16 << 20;
const MILLISECONDS_BETWEEN_LOOKS = 250;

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

/** Sprites may come with their arena. @param {Game} game @param {File[]} files */
async function openFiles(game, files) {
  let chosen = "";
  for (const file of files) {
    const path = `${OPENED}/${file.name.replace(/[/\0]/g, "_").slice(-200)}`;
    if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is larger than the limit of 16 MB.`);
    game.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    if (!isPicture(path)) chosen = path;
  }
  if (chosen) game.ccall("page_open", null, ["string"], [chosen]);
  else if (files.length > 0) tell("That is a picture. Open the arena that uses it, too.");
  canvas.focus();
}

/** @param {Game} game @param {Store} store */
function connect(game, store) {
  const editor = new Editor(game);
  const chooser = element("chooser", HTMLInputElement);
  onClick("open", () => chooser.click());
  onClick("edit", () => editor.setOpen(!editor.isOpen));
  onClick("close", () => editor.setOpen(false));
  onClick("download", () => editor.save());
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
  addEventListener("pagehide", () => store.synchronise());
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
    store.synchronise();
  }, MILLISECONDS_BETWEEN_LOOKS);
}

async function start() {
  const speaker = new Speaker();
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
      soundWanted: (rate) => speaker.wanted(rate),
      playSound: (stereo) => speaker.play(stereo),
      synchronise: () => store.synchronise(),
      copy: (text) => (copy(text, "the text"), true),
      save: (path) => (download(game.FS.readFile(path), path), true),
      ended,
    },
  });
  const store = new Store(game.FS, tell);
  store.synchronise();
  game.FS.mkdirTree(OPENED);
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) addEventListener(type, () => speaker.wake(), true);
  game.callMain(["--windowed", ...(await readLink(location.hash, game.FS))]);
  connect(game, store);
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
