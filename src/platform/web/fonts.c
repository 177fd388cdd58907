/* A page has one font built into it. The browser draws any text that this font lacks. */
#include "platform/fonts.h"

#include <emscripten.h>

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

bool fonts_draw_in_browser(const char *text, int size, TextPicture picture)
{
    return EM_ASM_INT(
        { return Module.page.drawText(UTF8ToString($0), $1, $2, $3, $4, HEAPU8.subarray($5)); },
        text, size, picture.width, picture.height, picture.baseline, picture.pixels);
}

void fonts_finish(void)
{
}
