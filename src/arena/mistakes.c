#include "arena/mistakes.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "text/textfile.h"

/* A reading that ends in a follow-on mistake adds nothing to the list, so readings have a limit of
 * their own. */
enum {
    MAX_READINGS = 4 * MAX_MISTAKES
};

/* A section's header, read leniently, because it may be the mistake. */
typedef struct {
    int line; /* 0 for the lines before the first header */
    char type[NAME_SIZE], name[NAME_SIZE];
} Header;

/* A line that has been blanked out. If it is a header, its whole section has gone with it. */
typedef struct {
    int line;
    Header header;
} Refusal;

typedef struct {
    char *text;    /* the file without the refused lines */
    char *scratch; /* room for a copy of the text */
    size_t size;
    Refusal refusals[MAX_READINGS];
    int refusal_count;
} Search;

static Header read_header(char *source, int line)
{
    Header header = {.line = line};
    for (char *mark = source; (mark = strpbrk(mark, "[]\"'"));)
        *mark = ' ';
    const char *type = str_next_word(&source);
    const char *name = type ? str_next_word(&source) : NULL;
    str_copy(header.type, sizeof header.type, type ? type : "");
    str_copy(header.name, sizeof header.name, name ? name : header.type);
    return header;
}

/* Blanks out a line. Keys that are left without a header go with it, up to the next header. */
static Refusal refuse_line(Search *search, int line)
{
    Header header = {0};
    char *rest = memcpy(search->scratch, search->text, search->size);
    int number = 1;
    for (char *source; (source = textfile_next_line(&rest)); number++) {
        size_t length = strlen(source);
        char *trimmed = str_trim(source);
        bool is_header = *trimmed == '[';
        if (number > line && (is_header || (header.line != line && header.line != 0)))
            break;
        if (is_header)
            header = read_header(trimmed, number);
        if (number >= line)
            memset(search->text + (source - search->scratch), ' ', length);
    }
    return (Refusal){line, header};
}

/* Whether a mistake may have been caused by blanking out an earlier one. */
static bool follows_from(const Refusal *earlier, const Blame *blame, const Header *header)
{
    if (blame->missing[0])
        return earlier->line == earlier->header.line &&
               str_same(earlier->header.name, blame->missing);
    /* The arena's size and borders limit the keys of other sections, but not those of rules. */
    bool limits_it = str_same(earlier->header.type, "arena") && !str_same(header->type, "rule");
    return blame->depends_on_keys && (earlier->header.line == header->line || limits_it);
}

static void add_in_order(Mistakes *mistakes, const ArenaMistake *mistake)
{
    int place = mistakes->count++;
    for (; place > 0 && mistakes->list[place - 1].line > mistake->line; place--)
        mistakes->list[place] = mistakes->list[place - 1];
    mistakes->list[place] = *mistake;
}

static void search_text(Search *search, const char *path, Overrides overrides, BaseFinder *find,
                        Mistakes *mistakes)
{
    while (search->refusal_count < MAX_READINGS) {
        Blame blame = {0};
        ArenaMistake mistake = {0};
        Arena *arena =
            arena_parse_blaming(search->text, path, overrides, find, &blame, &mistake.problem);
        if (arena) {
            free(arena);
            return;
        }
        /* An option cannot be blanked out, and without its base the rest of a file means little. */
        bool is_last = blame.line <= 0 || blame.is_base_line;
        Refusal refusal = is_last ? (Refusal){0} : refuse_line(search, blame.line);
        bool follows = is_last && search->refusal_count > 0;
        for (int i = 0; i < search->refusal_count; i++)
            follows |= follows_from(&search->refusals[i], &blame, &refusal.header);
        if (!follows && mistakes->count == MAX_MISTAKES)
            break;
        mistake.line = blame.line;
        if (!follows)
            add_in_order(mistakes, &mistake);
        if (is_last)
            return;
        search->refusals[search->refusal_count++] = refusal;
    }
    mistakes->overflowed = true;
}

Mistakes *mistakes_find(const char *text, const char *path, Overrides overrides, BaseFinder *find)
{
    size_t size = strlen(text) + 1;
    Search search = {.text = malloc(size), .scratch = malloc(size), .size = size};
    Mistakes *mistakes = search.text && search.scratch ? calloc(1, sizeof *mistakes) : NULL;
    if (mistakes) {
        memcpy(search.text, text, size);
        search_text(&search, path, overrides, find, mistakes);
    }
    free(search.text);
    free(search.scratch);
    return mistakes;
}
