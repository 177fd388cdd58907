#include "platform/encoding.h"

#include <assert.h>
#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <stdint.h>
#include <wchar.h>
#include <wctype.h>

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

/* Converts text up to its end or its first bad byte. Returns how many bytes were converted. */
static size_t convert(iconv_t converter, const char *bytes, size_t size, Buffer *out)
{
    char *in = (char *)bytes; /* iconv only reads it */
    for (bool full = true; full;) {
        char piece[1024];
        char *end = piece;
        size_t room = sizeof piece;
        full = iconv(converter, &in, &size, &end, &room) == (size_t)-1 && errno == E2BIG;
        buffer_add(out, piece, (size_t)(end - piece));
    }
    return (size_t)(in - bytes);
}

bool encoding_to_utf8(Encoding encoding, const void *bytes, size_t size, Buffer *out)
{
    assert(encoding == ENCODING_UTF8 || size % 2 == 0);
    static const char *const NAMES[] = {[ENCODING_UTF8] = "UTF-8",
                                        [ENCODING_UTF16_LITTLE] = "UTF-16LE",
                                        [ENCODING_UTF16_BIG] = "UTF-16BE"};
    iconv_t converter = iconv_open("UTF-8", NAMES[encoding]);
    if (!is_open(converter))
        return false;
    iconv_t strays = iconv_open("UTF-8", "CP1252");
    const char *text = bytes;
    size_t unit = encoding == ENCODING_UTF8 ? 1 : 2;
    for (size_t at = 0; at < size; at += unit) {
        at += convert(converter, text + at, size - at, out);
        if (at == size)
            break;
        if (encoding != ENCODING_UTF8 || !is_open(strays) || !convert(strays, text + at, 1, out))
            buffer_print(out, "\uFFFD");
    }
    if (is_open(strays))
        iconv_close(strays);
    iconv_close(converter);
    return true;
}

enum {
    ASCII_END = 0x80
};

/* Switches this thread to a Unicode locale, and returns the locale to switch back to. The process
 * as a whole stays in the C locale, so that numbers are always printed with a decimal point. */
static locale_t enter_unicode(void)
{
    static locale_t unicode; /* It is made only once, because making it reads files. */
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
