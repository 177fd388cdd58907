#include "base/strings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool char_is_letter(char c)
{
    return lower(c) >= 'a' && lower(c) <= 'z';
}

bool str_same(const char *a, const char *b)
{
    while (*a && lower(*a) == lower(*b)) {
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

void str_lower(char *text)
{
    for (; *text; text++)
        *text = (char)lower(*text);
}

char *str_trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = '\0';
    return text;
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
    to[0] = '\0';
    return str_append(to, size, "%s", from);
}

bool str_append(char *to, size_t size, const char *format, ...)
{
    size_t used = strlen(to);
    va_list arguments;
    va_start(arguments, format);
    int wanted = vsnprintf(to + used, size - used, format, arguments);
    va_end(arguments);
    return wanted >= 0 && (size_t)wanted < size - used;
}

uint32_t utf8_next(const char **cursor)
{
    const unsigned char *bytes = (const unsigned char *)*cursor;
    *cursor += 1;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return 0xfffd;

    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fu >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0xfffd;
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    *cursor += more;
    return code <= 0x10ffff ? code : 0xfffd;
}

int utf8_length(const char *text)
{
    int length = 0;
    for (; *text; length++)
        utf8_next(&text);
    return length;
}

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int choice_find(const char *const *list, const char *word)
{
    for (int i = 0; list[i]; i++)
        if (str_same(list[i], word))
            return i;
    return -1;
}

enum {
    MAX_COMPARED_LENGTH = 64
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int d[MAX_COMPARED_LENGTH + 1][MAX_COMPARED_LENGTH + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                d[i][j] = i + j;
                continue;
            }
            int changed = d[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            d[i][j] = least(changed, least(d[i - 1][j], d[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                d[i][j] = least(d[i][j], d[i - 2][j - 2] + 1);
        }
    }
    return d[a_length][b_length];
}

const char *choice_nearest(const char *const *list, const char *word)
{
    int length = (int)strlen(word);
    int best = length <= 4 ? 2 : 3;
    const char *nearest = NULL;
    for (int i = 0; list[i] && length <= MAX_COMPARED_LENGTH; i++) {
        int other = least((int)strlen(list[i]), MAX_COMPARED_LENGTH);
        int distance = edit_distance(word, length, list[i], other);
        if (distance < best) {
            best = distance;
            nearest = list[i];
        }
    }
    return nearest;
}

bool choice_read(const char *const *list, const char *word, const char *what, int *index,
                 Problem *problem)
{
    int found = choice_find(list, word);
    if (found >= 0) {
        *index = found;
        return true;
    }
    const char *nearest = choice_nearest(list, word);
    if (nearest)
        return wrong_input(problem, "unknown %s \"%.80s\"; did you mean \"%s\"?", what, word,
                           nearest);
    if (!list[0])
        return wrong_input(problem, "unknown %s \"%.80s\"; there is none here", what, word);

    char all[700] = "";
    for (int i = 0; list[i]; i++)
        str_append(all, sizeof all, "%s%s", i ? ", " : "", list[i]);
    return wrong_input(problem, "unknown %s \"%.80s\"; use one of: %s", what, word, all);
}

bool choice_read_switch(const char *word, const char *what, bool *on, Problem *problem)
{
    static const char *const FORMS[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    int index = choice_find(FORMS, word);
    if (index < 0)
        return wrong_input(problem, "%s is \"%.40s\"; it must be yes or no", what, word);
    *on = index % 2 == 1;
    return true;
}
