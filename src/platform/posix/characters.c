/* The part of encoding.h that asks the C library about a character. */
#include <locale.h>
#include <wchar.h>
#include <wctype.h>

#include "platform/encoding.h"

enum {
    ASCII_END = 0x80
};

/* The process itself stays in the C locale, in which numbers have a point. It returns the locale
 * to go back to. */
static locale_t enter_unicode(void)
{
    static locale_t unicode; /* made once, because that reads files */
    if (!unicode)
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return uselocale(unicode);
}

uint32_t character_capital(uint32_t code)
{
    locale_t before = enter_unicode();
    uint32_t capital = iswalnum(code) ? towupper(code) : 0;
    uselocale(before);
    return capital;
}

int character_columns(uint32_t code)
{
    if (code < ASCII_END)
        return 1;
    locale_t before = enter_unicode();
    int columns = wcwidth((wchar_t)code);
    uselocale(before);
    return columns < 0 ? 1 : columns;
}
