#include "text/ini.h"

#include <string.h>

#include "base/strings.h"

typedef struct {
    const char *open, *close;
    bool only_at_start; /* after the start of a value, this mark is an apostrophe */
} Quotes;

static const Quotes QUOTES[] = {
    {"\"", "\"", false}, {"“", "”", false}, {"„", "“", false}, {"'", "'", true}, {"‘", "’", true},
};

/* If a quotation starts at `at` and is closed, returns the position after its closing mark.
 * Otherwise returns NULL. */
static char *quotation_end(char *at, bool at_start, const Quotes **found)
{
    for (const Quotes *quotes = QUOTES; quotes < QUOTES + COUNT_OF(QUOTES); quotes++) {
        size_t length = strlen(quotes->open);
        if (strncmp(at, quotes->open, length) != 0 || (quotes->only_at_start && !at_start))
            continue;
        char *close = strstr(at + length, quotes->close);
        *found = quotes;
        return close ? close + strlen(quotes->close) : NULL;
    }
    return NULL;
}

char *ini_unquote(char *value)
{
    const Quotes *quotes = NULL;
    char *end = quotation_end(value, true, &quotes);
    if (!end || *end)
        return value;
    *(end - strlen(quotes->close)) = '\0';
    return str_trim(value + strlen(quotes->open));
}

/* Ends a value at the first ; or # that is outside quotes, and returns that position, or NULL if
 * there is none. The # that starts a colour is not a comment. */
static char *cut_comment(char *value, bool is_color)
{
    /* After one unclosed quote, stop searching. A line of them would take quadratic time. */
    bool unclosed = false;
    for (char *at = value + (is_color && *value == '#'); *at;) {
        const Quotes *quotes = NULL;
        char *end = unclosed ? NULL : quotation_end(at, at == value, &quotes);
        unclosed |= quotes && !end;
        if (*at == ';' || *at == '#') {
            *at = '\0';
            return at;
        }
        at = end ? end : at + 1;
    }
    return NULL;
}

static bool parse_section(char *text, IniLine *line, Problem *problem)
{
    text[strcspn(text, ";#")] = '\0';
    text = str_trim(text);
    char *close = strchr(text, ']');
    if (!close || close[1])
        return wrong_input(problem, "found \"%.60s\"; a section's line is [name], and no more",
                           text);
    *close = '\0';
    char *rest = text + 1;
    line->name = str_next_word(&rest);
    if (!line->name)
        return wrong_input(problem, "found []; a section needs a name");
    line->type = INI_SECTION;
    line->value = ini_unquote(str_trim(rest));
    str_lower(line->name);
    return true;
}

bool ini_parse(char *text, IniLine *line, Problem *problem)
{
    const char *start = text;
    text = str_trim(text);
    *line = (IniLine){INI_BLANK, text, text};
    if (!*text || *text == ';' || *text == '#')
        return true;
    if (*text == '[')
        return parse_section(text, line, problem);

    char *sign = text + strcspn(text, "=:;#");
    if (sign == text || (*sign != '=' && *sign != ':'))
        return wrong_input(
            problem, "found \"%.60s\"; a line is key = value, a [section] or a ; comment", text);
    *sign = '\0';
    line->type = INI_ENTRY;
    line->name = str_trim(text);
    str_lower(line->name);

    char *value = str_trim(sign + 1);
    const char *comment = cut_comment(value, str_ends_with(line->name, "color") ||
                                                 str_ends_with(line->name, "colour"));
    line->comment_at = comment ? (size_t)(comment - start) : 0;
    if (comment) {
        const char *after = comment + 1 + strspn(comment + 1, ";#");
        bool quoted = strchr(value, '"') || strstr(value, "”");
        line->comment_is_doubtful =
            !quoted && (comment[-1] != ' ' || (*after && *after != ' ') ||
                        (*after && char_is_digit(after[1]) && !strchr(after + 1, ' ')));
    }
    line->value = ini_unquote(str_trim(value));
    return true;
}
