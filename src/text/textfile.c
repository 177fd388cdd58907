#include "text/textfile.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
    MEGABYTE = 1 << 20
};

typedef enum {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG
} Encoding;

typedef struct {
    const unsigned char *at, *end;
    Encoding encoding;
} Decoder;

/* Without a byte order mark, UTF-16 shows by the zero half of its first character. */
static Encoding encoding_of(const unsigned char *bytes, size_t size)
{
    if (size < 2 || size % 2 != 0)
        return UTF8;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
        return UTF16_LITTLE;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
        return UTF16_BIG;
    return UTF8;
}

static uint32_t next_utf16_unit(Decoder *decoder)
{
    const unsigned char *pair = decoder->at;
    decoder->at += 2;
    return decoder->encoding == UTF16_BIG ? pair[0] << 8 | pair[1] : pair[1] << 8 | pair[0];
}

static uint32_t next_utf16(Decoder *decoder)
{
    uint32_t unit = next_utf16_unit(decoder);
    if (unit >= 0xd800 && unit < 0xdc00 && decoder->at < decoder->end)
        return 0x10000 + ((unit & 0x3ff) << 10 | (next_utf16_unit(decoder) & 0x3ff));
    return unit >= 0xd800 && unit < 0xe000 ? 0xfffd : unit;
}

/* A byte that is not part of a UTF-8 character is read as Windows-1252. */
static uint32_t next_utf8(Decoder *decoder)
{
    static const uint16_t WINDOWS_1252[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    char bytes[5] = "";
    size_t left = (size_t)(decoder->end - decoder->at);
    memcpy(bytes, decoder->at, left < 4 ? left : 4);

    const char *cursor = bytes;
    uint32_t first = *decoder->at;
    uint32_t code = utf8_next(&cursor);
    decoder->at += cursor - bytes;
    if (first < 0x80 || cursor - bytes > 1)
        return code;
    return first < 0xa0 ? WINDOWS_1252[first - 0x80] : first;
}

static uint32_t plain_form(uint32_t code)
{
    if (code == '\r' || code == 0x2028)
        return '\n';
    if (code == '\t' || code == '\f' || code == 0xa0 || code == 0x202f || code == 0x3000 ||
        (code >= 0x2000 && code <= 0x200a))
        return ' ';
    return code == 0x2212 ? '-' : code;
}

static bool is_invisible(uint32_t code)
{
    return code == 0xfeff || code == 0x1a || (code >= 0x200b && code <= 0x200f);
}

static char *put_utf8(char *out, uint32_t code)
{
    static const unsigned char FIRST[] = {0x00, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(FIRST[more] | code >> (6 * more));
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> (6 * more) & 0x3f));
    return out;
}

static char *decode(const void *bytes, size_t size, bool salvage, const char *place,
                    Problem *problem)
{
    char *text = calloc(3 * size + 1, 1);
    if (!text) {
        problem_set(problem, STATUS_MACHINE, "not enough memory to read %s", place);
        return NULL;
    }
    Decoder decoder = {bytes, (const unsigned char *)bytes + size, encoding_of(bytes, size)};
    char *out = text;
    int line = 1;
    for (uint32_t previous = 0; decoder.at < decoder.end;) {
        uint32_t code = decoder.encoding == UTF8 ? next_utf8(&decoder) : next_utf16(&decoder);
        bool skipped = is_invisible(code) || (previous == '\r' && code == '\n');
        previous = code;
        if (skipped)
            continue;
        code = plain_form(code);
        if (code < ' ' && code != '\n' && salvage) {
            out = put_utf8(put_utf8(out, '\n'), '?'); /* a line that no reader accepts */
            code = '\n';
        }
        if (code < ' ' && code != '\n') {
            problem_set(problem, STATUS_INPUT,
                        "found the control character %u; save the file as plain text", code);
            problem_place(problem, place, line);
            free(text);
            return NULL;
        }
        line += code == '\n';
        out = put_utf8(out, code);
    }
    return text;
}

static char *load(const char *path, int max_megabytes, bool salvage, Problem *problem)
{
    size_t most = (size_t)max_megabytes * MEGABYTE;
    char *bytes = malloc(most + 1);
    if (!bytes) {
        problem_set(problem, STATUS_MACHINE, "not enough memory to read %s", path);
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, most + 1, file) : 0;
    char *text = NULL;
    if (!file || ferror(file)) {
        problem_set(problem, STATUS_INPUT, "cannot be read: %s", strerror(errno));
        problem_place(problem, path, 0);
    } else if (size > most) {
        problem_set(problem, STATUS_INPUT, "the file is larger than the limit of %d MB",
                    max_megabytes);
        problem_place(problem, path, 1);
    } else {
        text = decode(bytes, size, salvage, path, problem);
    }
    if (file)
        fclose(file);
    free(bytes);
    return text;
}

char *textfile_decode(const void *bytes, size_t size, const char *place, Problem *problem)
{
    return decode(bytes, size, false, place, problem);
}

char *textfile_read(const char *path, int max_megabytes, Problem *problem)
{
    return load(path, max_megabytes, false, problem);
}

char *textfile_salvage(const char *path, int max_megabytes, Problem *problem)
{
    return load(path, max_megabytes, true, problem);
}

char *textfile_next_line(char **cursor)
{
    char *line = *cursor;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\n");
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return line;
}
