#include "text/textfile.h"

#include <errno.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/encoding.h"
#include "platform/files.h"

enum {
    MEGABYTE = 1 << 20
};

/* The Unicode characters that are replaced or dropped. */
enum {
    DOS_END_OF_FILE = 0x1a,
    NO_BREAK_SPACE = 0xa0,
    FIRST_TYPESET_SPACE = 0x2000,
    LAST_TYPESET_SPACE = 0x200a,
    FIRST_ZERO_WIDTH = 0x200b,
    LAST_ZERO_WIDTH = 0x200f,
    LINE_SEPARATOR = 0x2028,
    NARROW_NO_BREAK_SPACE = 0x202f,
    MINUS_SIGN = 0x2212,
    IDEOGRAPHIC_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xfeff,
};

/* Detects UTF-16 by its byte order mark, or else by the zero byte that an ASCII first character has
 * in UTF-16. */
static Encoding encoding_of(const unsigned char *bytes, size_t size)
{
    if (size < 2 || size % 2 != 0)
        return ENCODING_UTF8;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
        return ENCODING_UTF16_LITTLE;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static uint32_t plain_form(uint32_t code)
{
    if (code == '\r' || code == LINE_SEPARATOR)
        return '\n';
    if (code == '\t' || code == '\f' || code == NO_BREAK_SPACE || code == NARROW_NO_BREAK_SPACE ||
        code == IDEOGRAPHIC_SPACE || (code >= FIRST_TYPESET_SPACE && code <= LAST_TYPESET_SPACE))
        return ' ';
    return code == MINUS_SIGN ? '-' : code;
}

static bool is_invisible(uint32_t code)
{
    return code == BYTE_ORDER_MARK || code == DOS_END_OF_FILE ||
           (code >= FIRST_ZERO_WIDTH && code <= LAST_ZERO_WIDTH);
}

/* Copies UTF-8 text, normalising its spaces and line ends and dropping invisible characters. A
 * control character is an error, unless `salvage` is set. */
static bool make_plain(const Buffer *in, bool salvage, Buffer *out, const char *place,
                       Problem *problem)
{
    int line = 1;
    uint32_t previous = 0;
    const char *end = buffer_text(in) + in->size;
    for (const char *at = buffer_text(in); at < end;) {
        const char *start = at;
        uint32_t code = utf8_next(&at);
        bool skipped = is_invisible(code) || (previous == '\r' && code == '\n');
        previous = code;
        if (skipped)
            continue;

        uint32_t plain = plain_form(code);
        bool is_control = plain < ' ' && plain != '\n';
        line += plain == '\n';
        if (is_control && !salvage) {
            problem_set(problem, STATUS_INPUT,
                        "found the control character %u; save the file as plain text", code);
            return problem_at(problem, place, line);
        }
        if (is_control)
            buffer_print(out, "\n?\n"); /* a line that no reader accepts */
        else if (plain != code)
            buffer_add(out, &(char){(char)plain}, 1);
        else
            buffer_add(out, start, (size_t)(at - start));
    }
    return true;
}

static char *decode(const void *bytes, size_t size, bool salvage, const char *place,
                    Problem *problem)
{
    Buffer utf8 = {0};
    Buffer text = {0};
    buffer_add(&text, "", 0); /* so that an empty file gives an empty text, and not NULL */
    bool done = encoding_to_utf8(encoding_of(bytes, size), bytes, size, &utf8) ||
                machine_failed(problem, "this system cannot convert the text of %s", place);
    done = done && make_plain(&utf8, salvage, &text, place, problem);
    if (done && (utf8.out_of_memory || text.out_of_memory))
        done = machine_failed(problem, "not enough memory to read %s", place);
    buffer_free(&utf8);
    if (!done)
        buffer_free(&text);
    return text.bytes;
}

static char *load(const char *path, int max_megabytes, bool salvage, Problem *problem)
{
    Buffer bytes = {0};
    char *text = NULL;
    if (file_read(path, (size_t)max_megabytes * MEGABYTE, &bytes)) {
        text = decode(buffer_text(&bytes), bytes.size, salvage, path, problem);
    } else if (errno == ENOMEM) {
        problem_set(problem, STATUS_MACHINE, "not enough memory to read %s", path);
    } else if (errno == EFBIG) {
        problem_set(problem, STATUS_INPUT, "the file is larger than the limit of %d MB",
                    max_megabytes);
        problem_place(problem, path, 1);
    } else {
        problem_set(problem, STATUS_INPUT, "cannot be read: %s", strerror(errno));
        problem_place(problem, path, 0);
    }
    buffer_free(&bytes);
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
