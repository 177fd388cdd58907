/* The part of display.h that is the same on every desktop. */
#include "platform/display.h"

SDL_Point display_size(SDL_Window *window)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    return surface ? (SDL_Point){surface->w, surface->h} : (SDL_Point){0, 0};
}

double display_refresh_rate(SDL_Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_max(0, SDL_GetWindowDisplayIndex(window)), &mode);
    return mode.refresh_rate >= 24 ? mode.refresh_rate : 60;
}

bool display_show(const uint32_t *pixels, int width, int height)
{
    (void)pixels;
    (void)width;
    (void)height;
    return false;
}

void display_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    /* SDL ignores a request for the state that it believes the window has. That belief is wrong
     * after the window manager has switched, so the opposite is requested first. */
    if (fullscreen == ((SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0))
        SDL_SetWindowFullscreen(window, fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

/* SDL is not told when the window manager switches, so this judges by the window's size. */
bool display_is_fullscreen(SDL_Window *window, bool was)
{
    SDL_Rect display = {0};
    SDL_Point size;
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &display);
    SDL_GetWindowSize(window, &size.x, &size.y);
    return size.x == display.w && size.y == display.h &&
           (was || !(SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED));
}
