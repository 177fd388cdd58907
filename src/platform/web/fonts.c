/* A page has only the font that it carries. */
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
