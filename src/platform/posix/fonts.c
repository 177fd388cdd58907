#include "platform/fonts.h"

#include <stddef.h>

#include "base/problem.h"

/* Where Debian and Ubuntu, Fedora, and Arch keep JetBrains Mono, and then DejaVu Sans Mono. */
static const char *const PATHS[] = {
    "/usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-Medium.ttf",
    "/usr/share/fonts/jetbrains-mono-fonts/JetBrainsMono-Medium.otf",
    "/usr/share/fonts/TTF/JetBrainsMono-Medium.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
    "/usr/share/fonts/dejavu-sans-mono-fonts/DejaVuSansMono.ttf",
    "/usr/share/fonts/TTF/DejaVuSansMono.ttf",
};

const char *fonts_candidate(int index)
{
    return index < COUNT_OF(PATHS) ? PATHS[index] : NULL;
}
