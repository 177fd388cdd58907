/* The game's window. window_open starts the display. One of the two window_prepare functions then
 * makes the window, for the renderer that will draw in it, and window_show shows it. Those two
 * steps may be repeated, to change renderer. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include <SDL.h>

#include "base/problem.h"
#include "platform/opengl.h"
#include "render/picture.h"

typedef struct {
    SDL_Window *window;
    SDL_Rect place; /* where the next window is made, and how large */
    bool vsync;
    GlContext gl; /* open only for the GPU renderer */
    /* These show the CPU renderer's picture if there is a GPU. Without one they are NULL, and the
     * picture goes straight to the window. */
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int shrink; /* the canvas's width and height are the window's divided by this */
    bool fullscreen;
    bool confined;
} Window;

/* If `width` is 0, the size is chosen to suit the desktop. */
bool window_open(Window *window, int width, int height, bool fullscreen, bool vsync,
                 Problem *problem);
void window_close(Window *window);

/* If window_prepare_for_gpu fails, there may be no window until the other is called. */
bool window_prepare_for_gpu(Window *window, Problem *problem);
bool window_prepare_for_cpu(Window *window, Problem *problem);
void window_show(Window *window);

/* Whether the user has told SDL to keep away from the graphics driver. */
bool window_must_avoid_opengl(void);

void window_set_fullscreen(Window *window, bool fullscreen);
bool window_is_minimised(const Window *window);

/* Switches SDL's text input on or off. It must be off during play, where an input method would
 * swallow keys. */
void window_take_text(bool wanted);

/* Blocks or allows the screensaver. It is blocked during play, because the system does not count
 * gamepad input as activity. */
void window_keep_awake(bool wanted);
void window_confine_pointer(Window *window, bool wanted);

SDL_Point window_size(const Window *window); /* in pixels */
double window_refresh_rate(const Window *window);

/* Returns the number of the canvas's pixels in a point, which is the unit of the window's size. */
float window_point(const Window *window);

/* The most frames a second that are worth drawing. */
double window_frame_rate(const Window *window);

/* Converts a mouse event's position to the canvas's pixels, which differ from the window's on a
 * high-DPI screen or when the canvas is shrunk. It also notices when the window manager has changed
 * `fullscreen`. */
void window_event(Window *window, SDL_Event *event);

/* Returns the window's own pixels, if a picture of this size can be drawn straight on them.
 * Otherwise the result has no pixels. */
Picture window_pixels(const Window *window, int width, int height);

/* To show a picture, call window_send, which copies the picture unless it is the window's own, and
 * then window_flip, which presents it and may wait for vsync. `workers` may be NULL.
 * The GPU renderer draws in the window by itself, and needs only window_flip. */
bool window_send(Window *window, const Picture *picture, Workers *workers, Problem *problem);
void window_flip(Window *window);

#endif
