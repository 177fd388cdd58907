#include "app/window.h"

#include <SDL_image.h>

#include "base/strings.h"
#include "platform/display.h"
#include "platform/host.h"
#include "run/catalog.h"

/* Chooses the size of the largest 16:9 window within 80% of the desktop. */
static void suit_desktop(int *width, int *height)
{
    SDL_Rect desktop = {0, 0, 1280, 720};
    SDL_GetDisplayBounds(0, &desktop);
    *width = SDL_min(desktop.w, desktop.h * 16 / 9) * 4 / 5;
    *height = *width * 9 / 16;
}

/* Sets the window's icon. A missing icon file is ignored. */
static void set_icon(SDL_Window *window)
{
    char path[PATH_SIZE];
    Problem ignored;
    SDL_Surface *icon = assets_path("icon.svg", path, &ignored) ? IMG_Load(path) : NULL;
    if (icon)
        SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

bool window_open(Window *window, int width, int height, bool fullscreen, bool vsync,
                 Problem *problem)
{
    *window = (Window){.vsync = vsync, .shrink = 1, .fullscreen = fullscreen};
    if (!display_start(problem))
        return false;
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); /* see screens/touch.h */
    if (width == 0)
        suit_desktop(&width, &height);
    window->place = (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height};
    return true;
}

static void drop_texture(Window *window)
{
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

static void stop_drawing(Window *window)
{
    opengl_close(&window->gl);
    drop_texture(window);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    window->renderer = NULL;
}

void window_close(Window *window)
{
    stop_drawing(window);
    if (window->window)
        SDL_DestroyWindow(window->window);
    window->window = NULL;
}

static bool is_hidden(const Window *window)
{
    return SDL_GetWindowFlags(window->window) & SDL_WINDOW_HIDDEN;
}

/* Closes the window, to make another in its place. On a desktop, a window that has had OpenGL
 * cannot be relied on to show anything else. A page's window suits both renderers, and stays. */
static void clear_away(Window *window)
{
    SDL_Rect *place = &window->place;
    stop_drawing(window);
    if (!window->window || host_is_page())
        return;
    if (!is_hidden(window)) {
        SDL_GetWindowPosition(window->window, &place->x, &place->y);
        if (!window->fullscreen)
            SDL_GetWindowSize(window->window, &place->w, &place->h);
    }
    window_close(window);
    /* The game would pause if it heard that its window had gone. */
    SDL_FlushEvent(SDL_WINDOWEVENT);
    window->confined = false;
}

static bool make_window(Window *window, Uint32 flags)
{
    const SDL_Rect place = window->place;
    if (!window->window)
        window->window = SDL_CreateWindow("Shortest Arc", place.x, place.y, place.w, place.h,
                                          flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE |
                                              SDL_WINDOW_ALLOW_HIGHDPI);
    return window->window != NULL;
}

bool window_prepare_for_gpu(Window *window, Problem *problem)
{
    for (int kind = 0;; kind++) {
        Uint32 flags = 0;
        clear_away(window);
        if (!opengl_choose(kind, &flags))
            return false;
        if (!make_window(window, flags))
            problem_set(problem, STATUS_MACHINE, "there is no OpenGL (%s)", SDL_GetError());
        else if (opengl_open(&window->gl, window->window, window->vsync, problem))
            return true;
    }
}

bool window_prepare_for_cpu(Window *window, Problem *problem)
{
    clear_away(window);
    if (!make_window(window, 0))
        return machine_failed(problem,
                              "cannot open a window (%s); to run without one, use --headless",
                              SDL_GetError());
    window->renderer = display_renderer(window->window, window->vsync);
    return true;
}

void window_show(Window *window)
{
    if (!is_hidden(window))
        return;
    set_icon(window->window);
    if (window->fullscreen)
        display_set_fullscreen(window->window, true);
    SDL_ShowWindow(window->window);
}

bool window_must_avoid_opengl(void)
{
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return asked && str_same(asked, "software");
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen == window->fullscreen)
        return;
    display_set_fullscreen(window->window, fullscreen);
    window->fullscreen = fullscreen;
}

void window_take_text(bool wanted)
{
    if (wanted != SDL_IsTextInputActive())
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
}

void window_keep_awake(bool wanted)
{
    if (wanted == SDL_IsScreenSaverEnabled())
        (wanted ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

void window_confine_pointer(Window *window, bool wanted)
{
    if (wanted != window->confined)
        SDL_SetWindowMouseGrab(window->window, wanted);
    window->confined = wanted;
}

bool window_is_minimised(const Window *window)
{
    return SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED;
}

double window_refresh_rate(const Window *window)
{
    return display_refresh_rate(window->window);
}

double window_frame_rate(const Window *window)
{
    /* The reported rate is rounded. Where frames wait for the display, as they do with vsync and in
     * a browser, aim a little above it and let the display decide. */
    return window_refresh_rate(window) +
           (window->renderer || window->gl.handle || host_is_page() ? 1 : 0);
}

SDL_Point window_size(const Window *window)
{
    SDL_Point size = {1, 1};
    if (window->gl.handle)
        size = opengl_window_size(window->window);
    else if (window->renderer)
        SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    else
        size = display_size(window->window);
    return (SDL_Point){SDL_max(1, size.x), SDL_max(1, size.y)};
}

float window_point(const Window *window)
{
    int width = 1;
    SDL_GetWindowSize(window->window, &width, NULL);
    return (float)window_size(window).x / (float)(SDL_max(1, width) * window->shrink);
}

static void to_pixels(const Window *window, Sint32 *x, Sint32 *y)
{
    SDL_Point points = {1, 1};
    SDL_Point pixels = window_size(window);
    SDL_GetWindowSize(window->window, &points.x, &points.y);
    *x = *x * pixels.x / SDL_max(1, points.x) / window->shrink;
    *y = *y * pixels.y / SDL_max(1, points.y) / window->shrink;
}

void window_event(Window *window, SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        to_pixels(window, &event->motion.x, &event->motion.y);
    else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        to_pixels(window, &event->button.x, &event->button.y);
    else if (event->type == SDL_RENDER_DEVICE_RESET)
        drop_texture(window);
    else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_RESIZED)
        window->fullscreen = display_is_fullscreen(window->window, window->fullscreen);
}

/* Describes a surface's pixels. The result has none if they are not in the game's format. */
static Picture pixels_of(const SDL_Surface *surface)
{
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888)
        return (Picture){0};
    return (Picture){surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Rgb)};
}

Picture window_pixels(const Window *window, int width, int height)
{
    if (window->renderer || host_is_page())
        return (Picture){0};
    Picture pixels = pixels_of(SDL_GetWindowSurface(window->window));
    return pixels.width == width && pixels.height == height ? pixels : (Picture){0};
}

static bool send_to_texture(Window *window, const Picture *picture)
{
    SDL_Point size = {0, 0};
    if (window->texture)
        SDL_QueryTexture(window->texture, NULL, NULL, &size.x, &size.y);
    if (size.x != picture->width || size.y != picture->height) {
        drop_texture(window);
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              picture->width, picture->height);
        if (!window->texture)
            return false;
        if (window->shrink > 1)
            SDL_SetTextureScaleMode(window->texture, SDL_ScaleModeLinear);
    }
    SDL_UpdateTexture(window->texture, NULL, picture->pixels, picture->stride * (int)sizeof(Rgb));
    return true;
}

/* Copies a picture to a window surface that has a different pixel format, and scales it to fit. */
static void stretch_and_convert(const Picture *picture, SDL_Surface *surface)
{
    SDL_Surface *source = SDL_CreateRGBSurfaceWithFormatFrom(
        picture->pixels, picture->width, picture->height, 8 * sizeof(Rgb),
        picture->stride * (int)sizeof(Rgb), SDL_PIXELFORMAT_RGB888);
    if (source)
        SDL_BlitScaled(source, NULL, surface, NULL);
    SDL_FreeSurface(source);
}

static bool send_to_surface(const Window *window, const Picture *picture, Workers *workers)
{
    SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    if (!surface)
        return false;
    const Picture target = pixels_of(surface);
    if (!target.pixels)
        stretch_and_convert(picture, surface);
    else if (target.pixels != picture->pixels)
        picture_stretch(picture, window->shrink, target, workers);
    SDL_UpdateWindowSurface(window->window);
    return true;
}

bool window_send(Window *window, const Picture *picture, Workers *workers, Problem *problem)
{
    bool sent = window->renderer ? send_to_texture(window, picture)
                                 : display_show(picture->pixels, picture->width, picture->height) ||
                                       send_to_surface(window, picture, workers);
    return sent || machine_failed(problem, "cannot draw on the window: %s", SDL_GetError());
}

/* Some drivers wait for vsync in a frame's first drawing call. SDL_RenderCopy is therefore here and
 * not in window_send, whose time is measured. */
void window_flip(Window *window)
{
    if (window->gl.handle)
        opengl_swap(window->window);
    if (!window->renderer)
        return;
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}
