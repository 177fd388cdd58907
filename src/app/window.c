#include "app/window.h"

#include <SDL_image.h>
#include <string.h>

#include "base/strings.h"
#include "run/assets.h"
#include "text/choice.h"

/* With no display SDL_Init succeeds all the same, on a driver that shows nothing. */
static bool start_video(Problem *problem)
{
    static const char *const BLIND[] = {"offscreen", "dummy", "evdev", NULL};
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return machine_failed(problem,
                              "no display (%s); to run without one, use --headless --ticks N",
                              SDL_GetError());
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if (choice_find(BLIND, SDL_GetCurrentVideoDriver()) >= 0 && !(asked && *asked))
        return machine_failed(problem, "no display; to run without one, use --headless --ticks N");
    SDL_StopTextInput();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* if this fails, there are just no pads */
    return true;
}

/* OpenGL done on the processor takes several times longer to show a frame than a plain copy. */
static bool is_real_gpu(SDL_Renderer *renderer)
{
    enum {
        GL_RENDERER = 0x1f01
    };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE))
        return false;
    if (strncmp(info.name, "opengl", strlen("opengl")) != 0)
        return true;
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? get_string(GL_RENDERER) : NULL;
    return name && !strstr(name, "llvmpipe") && !strstr(name, "softpipe");
}

static void choose_renderer(Window *window, bool vsync)
{
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool x11 = strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    if (x11)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (asked && str_same(asked, "software"))
        return;
    window->renderer = SDL_CreateRenderer(
        window->window, -1, SDL_RENDERER_ACCELERATED | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (window->renderer && x11 && !asked && !is_real_gpu(window->renderer)) {
        SDL_DestroyRenderer(window->renderer);
        window->renderer = NULL;
    }
}

/* The largest 16:9 window within 80% of the desktop. */
static void suit_desktop(int *width, int *height)
{
    SDL_Rect desktop = {0, 0, 1280, 720};
    SDL_GetDisplayBounds(0, &desktop);
    *width = SDL_min(desktop.w, desktop.h * 16 / 9) * 4 / 5;
    *height = *width * 9 / 16;
}

/* The game runs just as well without one. */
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
    *window = (Window){0};
    if (!start_video(problem))
        return false;
    if (width == 0)
        suit_desktop(&width, &height);
    window->window = SDL_CreateWindow(
        "Shortest Arc", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->window)
        return machine_failed(problem,
                              "cannot open a window (%s); to run without one, use --headless",
                              SDL_GetError());
    choose_renderer(window, vsync);
    set_icon(window->window);
    window_set_fullscreen(window, fullscreen);
    SDL_ShowWindow(window->window);
    return true;
}

static void drop_texture(Window *window)
{
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

void window_close(Window *window)
{
    drop_texture(window);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen != window->fullscreen)
        SDL_SetWindowFullscreen(window->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = fullscreen;
}

void window_take_text(bool wanted)
{
    if (wanted != SDL_IsTextInputActive())
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
}

bool window_is_minimised(const Window *window)
{
    return SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED;
}

double window_frame_rate(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_max(0, SDL_GetWindowDisplayIndex(window->window)), &mode);
    /* The reported rate is rounded. With vsync, aim a little above it and let the display decide.
     */
    return (mode.refresh_rate >= 24 ? mode.refresh_rate : 60) + (window->renderer ? 1 : 0);
}

static SDL_Point pixel_size(const Window *window)
{
    SDL_Point size = {1, 1};
    const SDL_Surface *surface = window->renderer ? NULL : SDL_GetWindowSurface(window->window);
    if (surface)
        size = (SDL_Point){surface->w, surface->h};
    else if (window->renderer)
        SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    return size;
}

static void to_pixels(const Window *window, Sint32 *x, Sint32 *y)
{
    SDL_Point points = {1, 1};
    SDL_Point pixels = pixel_size(window);
    SDL_GetWindowSize(window->window, &points.x, &points.y);
    *x = *x * pixels.x / SDL_max(1, points.x);
    *y = *y * pixels.y / SDL_max(1, points.y);
}

void window_event(Window *window, SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        to_pixels(window, &event->motion.x, &event->motion.y);
    else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        to_pixels(window, &event->button.x, &event->button.y);
    else if (event->type == SDL_RENDER_DEVICE_RESET)
        drop_texture(window);
}

bool window_fit_canvas(Window *window, Canvas *canvas, Problem *problem)
{
    SDL_Point size = pixel_size(window);
    if (size.x != canvas->width || size.y != canvas->height)
        drop_texture(window);
    if (!canvas_resize(canvas, size.x, size.y))
        return machine_failed(problem, "not enough memory for a picture of %d by %d", size.x,
                              size.y);
    if (window->renderer && !window->texture)
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width, canvas->height);
    if (window->renderer ? !window->texture : !SDL_GetWindowSurface(window->window))
        return machine_failed(problem, "cannot draw on the window: %s", SDL_GetError());
    return true;
}

void window_present(Window *window, const Canvas *canvas)
{
    int pitch = canvas->width * (int)sizeof(Rgb);
    if (window->renderer) {
        SDL_UpdateTexture(window->texture, NULL, canvas->pixels, pitch);
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
        SDL_RenderPresent(window->renderer);
        return;
    }
    SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    if (!surface)
        return;
    SDL_ConvertPixels(SDL_min(canvas->width, surface->w), SDL_min(canvas->height, surface->h),
                      SDL_PIXELFORMAT_RGB888, canvas->pixels, pitch, surface->format->format,
                      surface->pixels, surface->pitch);
    SDL_UpdateWindowSurface(window->window);
}
