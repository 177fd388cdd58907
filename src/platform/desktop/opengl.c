/* On a desktop, SDL finds the system's OpenGL library as the game runs. */
#include "platform/opengl.h"

#include <SDL_opengl.h>
#include <string.h>

#include "base/strings.h"

bool opengl_choose(int kind, Uint32 *window_flags)
{
    static const struct {
        int profile, minor_version;
    } KINDS[] = {{SDL_GL_CONTEXT_PROFILE_CORE, 3}, {SDL_GL_CONTEXT_PROFILE_ES, 0}};
    SDL_GL_ResetAttributes();
    if (kind >= COUNT_OF(KINDS))
        return false;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, KINDS[kind].profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, KINDS[kind].minor_version);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    /* Where the driver can, it then reports a reset of the GPU as an error. */
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
    *window_flags = SDL_WINDOW_OPENGL;
    return true;
}

bool opengl_open(GlContext *context, SDL_Window *window, bool vsync, Problem *problem)
{
    int profile = 0;
    SDL_GL_GetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, &profile);
    *context = (GlContext){SDL_GL_GetProcAddress, profile == SDL_GL_CONTEXT_PROFILE_ES,
                           .handle = (uintptr_t)SDL_GL_CreateContext(window)};
    if (!context->handle)
        return machine_failed(problem, "there is no OpenGL 3.3 or OpenGL ES 3.0 (%s)",
                              SDL_GetError());
    SDL_GL_SetSwapInterval(vsync);

    const GLubyte *(APIENTRY * get_string)(GLenum) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    str_copy(context->name, sizeof context->name, name ? name : "");
    return true;
}

void opengl_close(GlContext *context)
{
    if (context->handle) /* NOLINTNEXTLINE(performance-no-int-to-ptr): it was a pointer */
        SDL_GL_DeleteContext((SDL_GLContext)context->handle);
    *context = (GlContext){0};
    SDL_GL_ResetAttributes();
}

SDL_Point opengl_window_size(SDL_Window *window)
{
    SDL_Point size = {0, 0};
    SDL_GL_GetDrawableSize(window, &size.x, &size.y);
    return size;
}

SDL_Point opengl_fit(SDL_Window *window, SDL_Point picture)
{
    (void)picture;
    return opengl_window_size(window);
}

void opengl_swap(SDL_Window *window)
{
    SDL_GL_SwapWindow(window);
}

bool opengl_is_lost(void)
{
    return false;
}
