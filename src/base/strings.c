#include "base/strings.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

char char_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool char_is_letter(char c)
{
    return char_lower(c) >= 'a' && char_lower(c) <= 'z';
}

bool str_same(const char *a, const char *b)
{
    while (*a && char_lower(*a) == char_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool str_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && str_same(text + length - strlen(ending), ending);
}

bool str_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool str_take(char **cursor, const char *start)
{
    if (!str_starts_with(*cursor, start))
        return false;
    *cursor += strlen(start);
    return true;
}

void str_lower(char *text)
{
    for (; *text; text++)
        *text = char_lower(*text);
}

char *str_trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = '\0';
    return text;
}

bool str_cut_ending(char *text, const char *ending)
{
    if (!str_ends_with(str_trim(text), ending))
        return false;
    text[strlen(text) - strlen(ending)] = '\0';
    return true;
}

char *str_next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, " \t");
    char *end = word + strcspn(word, " \t");
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

bool str_copy(char *to, size_t size, const char *from)
{
    assert(size > 0);
    to[0] = '\0';
    return str_append(to, size, "%s", from);
}

bool str_append(char *to, size_t size, const char *format, ...)
{
    size_t used = strlen(to);
    assert(used < size);
    va_list arguments;
    va_start(arguments, format);
    int wanted = vsnprintf(to + used, size - used, format, arguments);
    va_end(arguments);
    return wanted >= 0 && (size_t)wanted < size - used;
}

void str_make_printable(char *text)
{
    enum {
        DELETE = 0x7f,
        LAST_CONTROL = 0x9f,
        LINE_SEPARATOR = 0x2028,
        PARAGRAPH_SEPARATOR = 0x2029
    };
    char *to = text;
    for (const char *from = text; *from;) {
        const char *start = from;
        uint32_t code = utf8_next(&from);
        if (code < ' ' || (code >= DELETE && code <= LAST_CONTROL) || code == LINE_SEPARATOR ||
            code == PARAGRAPH_SEPARATOR || code == REPLACEMENT_CHARACTER) {
            *to++ = '?';
        } else {
            memmove(to, start, (size_t)(from - start));
            to += from - start;
        }
    }
    *to = '\0';
}
