/* The GPU renderer draws a draw list with OpenGL. It is used like this:
 *
 *     GlRenderer *renderer = gl_renderer_open(&context, &problem);
 *     for each frame:
 *         if (gl_renderer_draw(renderer, &canvas))
 *             gl_renderer_present(renderer, width, height);
 *     gl_renderer_close(renderer);
 *
 * The context, from platform/opengl.h, must be the current one throughout. The picture is drawn on
 * a texture, which can be shown in the window or read back. check.h says how closely it matches the
 * CPU renderer's. */
#ifndef RENDER_GL_RENDERER_H
#define RENDER_GL_RENDERER_H

#include "platform/opengl.h"
#include "render/canvas.h"
#include "render/picture.h"

typedef struct GlRenderer GlRenderer;

/* What one frame asks of the GPU. */
typedef struct {
    int draw_calls;
    double bytes_sent;
    double pixels_shaded; /* A pixel counts each time that a shader runs for it. */
} GlCosts;

/* Returns NULL and sets `problem` if a function is missing or a shader does not compile. */
GlRenderer *gl_renderer_open(const GlContext *context, Problem *problem);

/* Frees the renderer's own memory. Close the context next, which frees the GPU's. */
void gl_renderer_close(GlRenderer *renderer);

/* Draws the canvas's list. Returns false if OpenGL has failed, as it does when its memory runs out
 * or its context is lost. The renderer is then of no more use. */
bool gl_renderer_draw(GlRenderer *renderer, const Canvas *canvas);

/* Copies the last picture to the window, stretched to this size in pixels. */
void gl_renderer_present(GlRenderer *renderer, int width, int height);

/* Copies the last picture to memory, which is slow. Returns false if that fails. */
bool gl_renderer_read(GlRenderer *renderer, Picture *picture);

/* Whether the GPU is still working on the last picture that was presented. It does not wait. */
bool gl_renderer_is_busy(const GlRenderer *renderer);

/* Returns the costs of the last frame. */
GlCosts gl_renderer_costs(const GlRenderer *renderer);

#endif
