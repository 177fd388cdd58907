#include "text/shell_words.h"

#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"

static bool could_end_a_line(uint32_t code)
{
    const uint32_t line_separator = 0x2028;
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || code == line_separator;
}

void shell_word_write(Buffer *out, const char *word)
{
    bool plain = *word;
    for (const char *c = word; *c; c++)
        plain &= char_is_letter(*c) || char_is_digit(*c) || strchr("-_.,/=+@", *c);
    buffer_print(out, "%s", plain ? " " : " '");
    while (*word) {
        const char *start = word;
        uint32_t code = utf8_next(&word);
        if (code == '\'')
            buffer_print(out, "'\\''");
        else if (could_end_a_line(code))
            buffer_print(out, " ");
        else
            buffer_add(out, start, (size_t)(word - start));
    }
    buffer_print(out, "%s", plain ? "" : "'");
}

char *shell_word_next(char **cursor)
{
    char *word = *cursor + strspn(*cursor, " ");
    char *from = word;
    char *to = word;
    bool quoted = false;
    if (!*word)
        return NULL;
    for (; *from && (quoted || *from != ' '); from++) {
        if (*from == '\'')
            quoted = !quoted;
        else if (*from == '\\' && !quoted && from[1])
            *to++ = *++from;
        else
            *to++ = *from;
    }
    *cursor = *from ? from + 1 : from;
    *to = '\0';
    return word;
}
