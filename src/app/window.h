/* The window, and the way from a canvas onto it. The canvas is the back buffer. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include <SDL.h>

#include "base/problem.h"
#include "platform/workers.h"
#include "render/canvas.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL without a GPU: the canvas then goes straight to the window */
    SDL_Texture *texture;
    int shrink; /* each pixel of the canvas is so many of the window's a side */
    bool fullscreen;
    bool confined;
} Window;

/* A size of 0 is chosen to suit the desktop. */
bool window_open(Window *window, int width, int height, bool fullscreen, bool vsync,
                 Problem *problem);
void window_close(Window *window);

void window_set_fullscreen(Window *window, bool fullscreen);
bool window_is_minimised(const Window *window);

/* Text input stays off in play, where an input method would swallow keys. */
void window_take_text(bool wanted);

/* A pad does not count as use of the machine, so the screensaver is held off during play. */
void window_keep_awake(bool wanted);
void window_confine_pointer(Window *window, bool wanted);

SDL_Point window_size(const Window *window); /* in pixels */
double window_refresh_rate(const Window *window);

/* The most frames a second that are worth drawing. */
double window_frame_rate(const Window *window);

/* Puts a pointer event into the canvas's pixels, which differ on a high-DPI screen or when it is
 * shrunk. It also notices when the window manager has changed `fullscreen`. */
void window_event(Window *window, SDL_Event *event);

/* Gives the canvas the window's real resolution, divided by `shrink`. */
bool window_fit_canvas(Window *window, Canvas *canvas, int shrink, Problem *problem);

/* A frame is shown by these two. The first does the work, and the second any waiting for vsync.
 * `workers` may be NULL. */
void window_send(Window *window, const Canvas *canvas, Workers *workers);
void window_flip(Window *window);

#endif
