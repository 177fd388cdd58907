#include "platform/host.h"

#include <SDL.h>

int host_run(Program program)
{
    for (double rest = 0; program.frame(program.context, &rest);)
        if (rest > 0)
            SDL_Delay((Uint32)(1000 * rest));
    return program.finish(program.context);
}

bool host_is_page(void)
{
    return false;
}

bool host_copy_text(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

bool host_hand_over(const char *path)
{
    return host_copy_text(path);
}
