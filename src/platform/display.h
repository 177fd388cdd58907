/* The parts of showing a picture that differ between Linux, Windows and a web page. app/window.c
 * owns the window, and calls these. */
#ifndef PLATFORM_DISPLAY_H
#define PLATFORM_DISPLAY_H

#include <SDL.h>

#include "base/problem.h"

/* Starts SDL's video and its gamepads. It fails if there is no display. */
bool display_start(Problem *problem);

/* Makes an SDL renderer for the window. It returns NULL where copying to the window's own surface
 * is quicker, as it is without a GPU. */
SDL_Renderer *display_renderer(SDL_Window *window, bool vsync);

/* Returns the size in pixels of a window that has no renderer, or 0 by 0 if it cannot be drawn on.
 */
SDL_Point display_size(SDL_Window *window);

/* Returns how many times a second the window's screen is refreshed. It is 60 if that is unknown. */
double display_refresh_rate(SDL_Window *window);

/* In a web page, this shows the pixels, stretched to fit, and returns true. On a desktop it returns
 * false, and the caller copies them to the window's surface.
 */
bool display_show(const uint32_t *pixels, int width, int height);

void display_set_fullscreen(SDL_Window *window, bool fullscreen);

/* Whether the window is fullscreen. Call it after the window has changed size, because the window
 * manager can switch without telling SDL. `was` is the previous answer. */
bool display_is_fullscreen(SDL_Window *window, bool was);

/* Shows a fatal error in a message box, for a game that was started from a desktop menu. It does
 * nothing if standard error is a terminal. If nobody closes the box, the process soon exits with
 * `status`, so that a script never hangs. */
void display_show_failure(const char *message, int status);

#endif
