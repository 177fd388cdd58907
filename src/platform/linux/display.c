#include "platform/display.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"
#include "platform/opengl.h"

enum {
    SECONDS_A_BOX_STAYS = 20
};

/* Whether a video driver has no screen. SDL_Init succeeds with one of these when there is no
 * display. */
static bool shows_nothing(const char *driver)
{
    return str_same(driver, "offscreen") || str_same(driver, "dummy") || str_same(driver, "evdev");
}

bool display_start(Problem *problem)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return machine_failed(problem,
                              "no display (%s); to run without one, use --headless --ticks N",
                              SDL_GetError());
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if (shows_nothing(SDL_GetCurrentVideoDriver()) && !(asked && *asked))
        return machine_failed(problem, "no display; to run without one, use --headless --ticks N");
    SDL_StopTextInput();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* If this fails, the game runs without pads. */
    return true;
}

/* Whether a renderer runs on real hardware. Software OpenGL takes several times longer to show a
 * frame than a plain copy to the window does. */
static bool is_real_gpu(SDL_Renderer *renderer)
{
    enum {
        GL_RENDERER = 0x1f01
    };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE))
        return false;
    if (!str_starts_with(info.name, "opengl"))
        return true;
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? get_string(GL_RENDERER) : NULL;
    return name && !opengl_is_software(name);
}

SDL_Renderer *display_renderer(SDL_Window *window, bool vsync)
{
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool x11 = strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    if (x11)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (asked && str_same(asked, "software"))
        return NULL;
    SDL_Renderer *renderer = SDL_CreateRenderer(
        window, -1, SDL_RENDERER_ACCELERATED | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (renderer && x11 && !asked && !is_real_gpu(renderer)) {
        SDL_DestroyRenderer(renderer);
        return NULL;
    }
    return renderer;
}

static int exit_later(void *status)
{
    SDL_Delay(1000 * SECONDS_A_BOX_STAYS);
    _exit(*(const int *)status);
}

void display_show_failure(const char *message, int status)
{
    static int kept_status; /* Static, because the thread may outlive this call. */
    if (isatty(STDERR_FILENO) || !(SDL_getenv("DISPLAY") || SDL_getenv("WAYLAND_DISPLAY")))
        return;
    kept_status = status;
    signal(SIGTERM, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    SDL_DetachThread(SDL_CreateThread(exit_later, "box", &kept_status));
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Shortest Arc", message, NULL);
}
