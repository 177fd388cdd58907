/* Draws each frame's list, and sends the picture to the window. */
#ifndef APP_RENDERERS_H
#define APP_RENDERERS_H

#include "app/window.h"
#include "render/cpu/renderer.h"

/* Fill in the first two fields, and leave the rest as zeros. */
typedef struct {
    Window *window;
    Workers *workers;
    CpuRenderer cpu;
    Picture picture;
} Renderers;

/* Draws a frame in the window. window_flip then presents it. */
bool renderers_draw(Renderers *renderers, const Canvas *canvas, Problem *problem);

/* Draws a frame for a screenshot. Returns NULL if there is not enough memory. */
const Picture *renderers_capture(Renderers *renderers, const Canvas *canvas);
void renderers_close(Renderers *renderers);

#endif
