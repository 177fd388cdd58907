// The canvas on which the GPU renderer draws. It lies over the game's own canvas, which still takes all the
// input, and which the CPU renderer draws on when this one is gone. src/platform/web/opengl.c calls these.
import { canvas } from "./screen.js";

/** @type {{ cover: HTMLCanvasElement, context: WebGL2RenderingContext } | null} */
let current = null;

/** @type {Gpu} */
export const gpu = {
  // Each context gets a new element, so that it starts with nothing left over from the one before.
  open() {
    current?.cover.remove();
    const cover = Object.assign(document.createElement("canvas"), { id: "gpu", ariaHidden: "true" });
    const context = cover.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    current = context && { cover, context };
    if (!context) return false;
    cover.style.pointerEvents = "none";
    // The browser restores a lost context only if it is asked to in this way.
    cover.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.after(cover);
    return true;
  },

  // A lost context is kept, so that `isLost` can tell when the browser has restored it.
  close() {
    if (gpu.isLost() && current) {
      current.cover.hidden = true;
    } else {
      current?.cover.remove();
      current = null;
    }
  },

  // Chromium and Safari give the GPU's name only through an extension, of which Firefox complains.
  name() {
    const context = current?.context;
    const name = String(context?.getParameter(context.RENDERER));
    const extension = name.startsWith("WebKit") && context?.getExtension("WEBGL_debug_renderer_info");
    return extension ? String(context?.getParameter(extension.UNMASKED_RENDERER_WEBGL)) : name;
  },

  fit(width, height) {
    if (current && (current.cover.width !== width || current.cover.height !== height)) Object.assign(current.cover, { width, height });
  },

  isLost: () => current?.context.isContextLost() ?? false,
};
