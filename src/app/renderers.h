/* Chooses between the two renderers, and draws each frame's list in the window with the chosen one.
 *
 * Graphics drivers vary, so the GPU is trusted only as far as it has proved itself:
 *
 *   - RENDERER_AUTO uses it only if it is real hardware, and draws a test card correctly.
 *   - If it fails during play, it is set up again. If that is impossible, or it keeps failing, the
 *     CPU renderer takes over and the game goes on.
 *   - If it is too slow even at the lowest detail, renderers_race times the CPU renderer, and
 *     RENDERER_AUTO changes to that if it is faster. */
#ifndef APP_RENDERERS_H
#define APP_RENDERERS_H

#include "app/window.h"
#include "render/cpu/renderer.h"
#include "render/gl/renderer.h"
#include "screens/notices.h"
#include "store/settings.h"

/* Fill in the first four fields, and leave the rest as zeros. */
typedef struct {
    Window *window;
    Workers *workers;
    Notices *notices; /* Where the player is told that the GPU has been given up. */
    /* This is window_prepare_for_gpu. A test may replace it, to imitate a bad driver. */
    bool (*prepare_gpu)(Window *window, Problem *problem);

    RendererName wanted;
    GlRenderer *gpu; /* NULL while the CPU renderer is in use. */
    int gpu_failures;
    bool awaits_gpu; /* The browser has taken the GPU away, and may give it back. */
    CpuRenderer cpu;
    Picture picture;
} Renderers;

/* Makes the window, for the renderer that is wanted. If that is RENDERER_GPU and it cannot be had,
 * this fails if `insists`. Otherwise the CPU renderer is used, with a notice. */
bool renderers_open(Renderers *renderers, RendererName wanted, bool insists, Problem *problem);
void renderers_close(Renderers *renderers);

/* Call it before each frame. It changes renderer if another is wanted, or if a browser has taken or
 * restored the GPU. It then sets `*changed`, because the window must be drawn again. */
bool renderers_update(Renderers *renderers, RendererName wanted, bool *changed, Problem *problem);

/* Draws a frame in the window. window_flip then presents it. */
bool renderers_draw(Renderers *renderers, const Canvas *canvas, Problem *problem);

/* Draws a frame for a screenshot, with the renderer in use. Returns NULL if that fails. */
const Picture *renderers_capture(Renderers *renderers, const Canvas *canvas);

/* Call it when the GPU takes `gpu_seconds` for this frame, and that is too long. It times the CPU
 * renderer on the same frame, and changes to that if it is faster. */
bool renderers_race(Renderers *renderers, const Canvas *canvas, double gpu_seconds,
                    double (*clock)(void), Problem *problem);

#endif
