#include "base/utf8.h"

#include <string.h>

uint32_t utf8_next(const char **cursor)
{
    const unsigned char *bytes = (const unsigned char *)*cursor;
    *cursor += 1;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return REPLACEMENT_CHARACTER;

    /* The first byte says how many more follow, and each of those carries six bits. */
    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fu >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    *cursor += more;
    return code <= 0x10ffff ? code : REPLACEMENT_CHARACTER;
}

int utf8_length(const char *text)
{
    int length = 0;
    for (; *text; length++)
        utf8_next(&text);
    return length;
}

void utf8_append(char *text, uint32_t code)
{
    static const unsigned char LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    unsigned char *end = (unsigned char *)text + strlen(text);
    *end++ = (unsigned char)(LEADS[more] | code >> 6 * more);
    while (more-- > 0)
        *end++ = 0x80 | (code >> 6 * more & 0x3f);
    *end = '\0';
}
