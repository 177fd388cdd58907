/* A page cannot read the system's fonts, so all text uses the one font that is built into it. */
#include "platform/fonts.h"

bool fonts_find_main(FontFile *file)
{
    *file = (FontFile){"/assets/font.ttf"};
    return true;
}

bool fonts_find_for(const char *text, FontFile *file)
{
    (void)text;
    return fonts_find_main(file);
}

void fonts_finish(void)
{
}
