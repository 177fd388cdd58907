#include "platform/fonts.h"

bool fonts_draw_in_browser(const char *text, int size, TextPicture picture)
{
    (void)text, (void)size, (void)picture;
    return false;
}
