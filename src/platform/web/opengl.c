/* A canvas element keeps the first kind of context that it is given. So WebGL gets an element of
 * its own, which web/gpu.js lays over SDL's, and the game can change renderer at any time. */
#include "platform/opengl.h"

#include <emscripten.h>
#include <emscripten/html5_webgl.h>

#include "platform/display.h"

bool opengl_choose(int kind, Uint32 *window_flags)
{
    *window_flags = 0;
    return kind == 0;
}

bool opengl_open(GlContext *context, SDL_Window *window, bool vsync, Problem *problem)
{
    (void)window;
    (void)vsync;
    *context = (GlContext){emscripten_webgl_get_proc_address, true};
    if (!EM_ASM_INT({ return Module.page.gpu.open(); }))
        return machine_failed(problem, "this browser has no WebGL 2");
    /* This finds the context that the script has made, and so its attributes do not matter. */
    EmscriptenWebGLContextAttributes attributes = {.majorVersion = 2};
    context->handle = (uintptr_t)emscripten_webgl_create_context("#gpu", &attributes);
    emscripten_webgl_make_context_current((EMSCRIPTEN_WEBGL_CONTEXT_HANDLE)context->handle);
    EM_ASM({ stringToUTF8(Module.page.gpu.name(), $0, $1); }, context->name, sizeof context->name);
    return true;
}

void opengl_close(GlContext *context)
{
    if (context->handle) {
        emscripten_webgl_destroy_context((EMSCRIPTEN_WEBGL_CONTEXT_HANDLE)context->handle);
        EM_ASM({ Module.page.gpu.close(); });
    }
    *context = (GlContext){0};
}

SDL_Point opengl_window_size(SDL_Window *window)
{
    return display_size(window);
}

SDL_Point opengl_fit(SDL_Window *window, SDL_Point picture)
{
    (void)window;
    EM_ASM({ Module.page.gpu.fit($0, $1); }, picture.x, picture.y);
    return picture;
}

void opengl_swap(SDL_Window *window)
{
    (void)window; /* The browser shows the picture when the frame's code returns. */
}

bool opengl_is_lost(void)
{
    return EM_ASM_INT({ return Module.page.gpu.isLost(); });
}
