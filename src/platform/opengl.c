/* The part of opengl.h that is the same on every system. */
#include "platform/opengl.h"

#include <string.h>

#include "base/strings.h"

bool opengl_is_software(const char *name)
{
    static const char *const WORDS[] = {"llvmpipe",    "softpipe",     "swrast",     "software",
                                        "swiftshader", "basic render", "gdi generic"};
    char lower[256];
    str_copy(lower, sizeof lower, name);
    SDL_strlwr(lower);
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strstr(lower, WORDS[i]))
            return true;
    return false;
}
