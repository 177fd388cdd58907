/* What SDL must be told, or asked, to show a picture on this system. */
#ifndef PLATFORM_DISPLAY_H
#define PLATFORM_DISPLAY_H

#include <SDL.h>

#include "base/problem.h"

/* Starts SDL's video and pads. It fails if there is no display. */
bool display_start(Problem *problem);

/* Returns NULL where the window's own surface is the quicker way to show a frame. */
SDL_Renderer *display_renderer(SDL_Window *window, bool vsync);

/* Without a renderer: the window's size in pixels, which is 0 if it cannot be drawn on. */
SDL_Point display_size(SDL_Window *window);

/* A page stretches a picture by itself. Elsewhere this is false, and the window's surface is used.
 */
bool display_show(const uint32_t *pixels, int width, int height);

void display_set_fullscreen(SDL_Window *window, bool fullscreen);

/* After the window has changed size. `was` is what it was thought to be. */
bool display_is_fullscreen(SDL_Window *window, bool was);

/* For a program that was started from a menu, and has nowhere else to say why it is ending. It does
 * nothing where standard error is a terminal. If nobody closes the box, the process soon exits by
 * itself with this status, so that no script hangs. */
void display_show_failure(const char *message, int status);

#endif
