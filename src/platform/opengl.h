/* Makes an OpenGL context for the game's window: OpenGL 3.3 or OpenGL ES 3.0 on a desktop, and
 * WebGL 2 in a page. app/window.c calls these, and render/gl draws with the context. */
#ifndef PLATFORM_OPENGL_H
#define PLATFORM_OPENGL_H

#include <SDL.h>

#include "base/problem.h"

typedef struct {
    void *(*function)(const char *name); /* Looks up a function, such as "glClear". */
    bool is_es;                          /* Its shaders are in the language of OpenGL ES. */
    char name[128];                      /* What the driver calls the GPU. */
    uintptr_t handle;                    /* 0 if there is no context. */
} GlContext;

/* A system may have several kinds of OpenGL, which are numbered from 0. This chooses the kind for
 * the next window and context, and sets the flags that SDL_CreateWindow needs for it. It returns
 * false if there is no such kind. */
bool opengl_choose(int kind, Uint32 *window_flags);

/* Makes a context of the chosen kind, and makes it current. */
bool opengl_open(GlContext *context, SDL_Window *window, bool vsync, Problem *problem);

/* Ends a context, with all its textures and shaders. It accepts one that is not open. */
void opengl_close(GlContext *context);

/* Returns the size in pixels of a window that has a context. */
SDL_Point opengl_window_size(SDL_Window *window);

/* Call it before drawing a picture of this size on the window. It returns the size to draw it at,
 * which on a desktop is the window's. A browser enlarges the picture by itself. */
SDL_Point opengl_fit(SDL_Window *window, SDL_Point picture);

/* Shows what has been drawn, and may wait for the display. */
void opengl_swap(SDL_Window *window);

/* Whether a browser has taken the context away, and has not given it back. No context can be opened
 * until it does. On a desktop this is always false, and a lost context shows as an OpenGL error. */
bool opengl_is_lost(void);

/* Whether a GPU's name is that of a program that imitates one. Those are far slower than the CPU
 * renderer. */
bool opengl_is_software(const char *name);

#endif
