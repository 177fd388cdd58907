#include "platform/encoding.h"

#include "platform/windows/system.h"

enum {
    WINDOWS_1252 = 1252,
    LONGEST_CHARACTER = 4
};

static void add_wide(Buffer *out, const WCHAR *units, int count)
{
    char bytes[2 * LONGEST_CHARACTER];
    buffer_add(
        out, bytes,
        (size_t)WideCharToMultiByte(CP_UTF8, 0, units, count, bytes, sizeof bytes, NULL, NULL));
}

/* The length of the UTF-8 character that the bytes begin with, or 0 if they begin with none. */
static size_t character_length(const char *bytes, size_t size)
{
    for (size_t length = 1; length <= LONGEST_CHARACTER && length <= size; length++)
        if ((unsigned char)*bytes < 0x80 ||
            MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, (int)length, NULL, 0))
            return length;
    return 0;
}

/* Windows-1252 leaves five bytes undefined, and Windows converts those to control characters. */
static void add_windows_1252(Buffer *out, char byte)
{
    const WCHAR first_control = 0x80, last_control = 0x9f, lost = 0xfffd;
    WCHAR unit = lost;
    MultiByteToWideChar(WINDOWS_1252, 0, &byte, 1, &unit, 1);
    add_wide(out, unit >= first_control && unit <= last_control ? &lost : &unit, 1);
}

static void add_utf8(const char *bytes, size_t size, Buffer *out)
{
    for (size_t at = 0; at < size;) {
        size_t length = character_length(bytes + at, size - at);
        if (length > 0)
            buffer_add(out, bytes + at, length);
        else
            add_windows_1252(out, bytes[at]);
        at += length > 0 ? length : 1;
    }
}

static WCHAR unit_at(Encoding encoding, const unsigned char *bytes)
{
    return (WCHAR)(encoding == ENCODING_UTF16_BIG ? bytes[0] << 8 | bytes[1]
                                                  : bytes[1] << 8 | bytes[0]);
}

bool encoding_to_utf8(Encoding encoding, const void *bytes, size_t size, Buffer *out)
{
    if (encoding == ENCODING_UTF8) {
        add_utf8(bytes, size, out);
        return true;
    }
    for (const unsigned char *at = bytes, *end = at + size; at + 1 < end;) {
        WCHAR units[] = {unit_at(encoding, at), at + 3 < end ? unit_at(encoding, at + 2) : 0};
        int count = IS_SURROGATE_PAIR(units[0], units[1]) ? 2 : 1;
        add_wide(out, units, count);
        at += 2 * count;
    }
    return true;
}

static WORD type_of(uint32_t code, DWORD which)
{
    WORD type = 0;
    if (code <= UINT16_MAX)
        GetStringTypeW(which, &(WCHAR){(WCHAR)code}, 1, &type);
    return type;
}

uint32_t character_capital(uint32_t code)
{
    WCHAR unit = (WCHAR)code;
    if (!(type_of(code, CT_CTYPE1) & (C1_ALPHA | C1_DIGIT)))
        return 0;
    CharUpperBuffW(&unit, 1);
    return unit;
}

int character_columns(uint32_t code)
{
    const uint32_t first_hangul = 0xac00, last_hangul = 0xd7a3;
    WORD type = code < 0x300 ? 0 : type_of(code, CT_CTYPE3);
    if (type & C3_NONSPACING && !(type & C3_ALPHA))
        return 0;
    bool is_wide = type & (C3_IDEOGRAPH | C3_HIRAGANA | C3_KATAKANA) && !(type & C3_HALFWIDTH);
    return is_wide || code > UINT16_MAX || (code >= first_hangul && code <= last_hangul) ? 2 : 1;
}
