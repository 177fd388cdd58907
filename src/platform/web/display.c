/* In a page, the picture goes to a canvas element. The script in web/ owns that element, and `Page`
 * in web/game.d.ts declares the functions that are called here. */
#include "platform/display.h"

#include <emscripten.h>
#include <stdlib.h>

bool display_start(Problem *problem)
{
    /* SDL withholds from the browser every key that it sees. So it listens to a hidden element, and
     * web/input.js sends it copies of the keys. */
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#keys");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return machine_failed(problem, "this browser cannot show the game (%s)", SDL_GetError());
    SDL_StopTextInput();
    /* Where pads are forbidden or fail to start, the game runs without them. */
    if (EM_ASM_INT({ return Module.page.allowsPads(); }))
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return true;
}

SDL_Renderer *display_renderer(SDL_Window *window, bool vsync)
{
    (void)window;
    (void)vsync;
    return NULL;
}

SDL_Point display_size(SDL_Window *window)
{
    (void)window;
    return (SDL_Point){EM_ASM_INT({ return Module.page.pixelSize().width; }),
                       EM_ASM_INT({ return Module.page.pixelSize().height; })};
}

double display_refresh_rate(SDL_Window *window)
{
    (void)window;
    return EM_ASM_DOUBLE({ return Module.page.refreshRate(); });
}

/* Converts the pixels to the browser's RGBA order, and shows them. This takes less than half as
 * long as SDL's own conversion. */
bool display_show(const uint32_t *pixels, int width, int height)
{
    static uint32_t *turned;
    static size_t room;
    size_t count = (size_t)width * (size_t)height;
    if (count > room) {
        free(turned);
        turned = malloc(count * sizeof *turned);
        room = turned ? count : 0;
    }
    uint32_t *restrict to = turned;
    if (!to)
        return true;
    for (size_t i = 0; i < count; i++)
        to[i] = 0xff000000u | (pixels[i] & 0xff) << 16 | (pixels[i] & 0xff00) |
                (pixels[i] >> 16 & 0xff);
    EM_ASM({ Module.page.show(new Uint8ClampedArray(HEAPU8.buffer, $0, 4 * $1 * $2), $1); }, to,
           width, height);
    return true;
}

void display_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    (void)window;
    EM_ASM({ Module.page.setFullscreen(!!$0); }, fullscreen);
}

bool display_is_fullscreen(SDL_Window *window, bool was)
{
    (void)window;
    (void)was;
    return EM_ASM_INT({ return !!document.fullscreenElement; });
}

void display_show_failure(const char *message, int status)
{
    (void)message;
    (void)status; /* The page shows what was written to standard error. */
}
