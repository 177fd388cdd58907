/* The digest of an arena's rules. Scores are stored under it, so it must not change between
 * releases: it goes by names and values, never by layout in memory, and it leaves out each key that
 * has its default, so a new key changes no old digest. */
#include <string.h>

#include "arena/draft.h"
#include "base/strings.h"

enum {
    VALUE_SIZE = 2048
};

/* FNV-1a, with the text's end. */
static uint64_t digest(uint64_t hash, const char *text)
{
    do
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3u;
    while (*text++);
    return hash;
}

static void spell(const Key *key, const void *section, char *text)
{
    const void *field = (const char *)section + key->offset;
    const Range *range = field;
    const Squads *squads = field;
    text[0] = '\0';
    if (key->type == KEY_REAL)
        str_append(text, VALUE_SIZE, "%.9g", (double)*(const float *)field);
    else if (key->type == KEY_RANGE)
        str_append(text, VALUE_SIZE, "%.9g..%.9g", (double)range->low, (double)range->high);
    else if (key->type == KEY_WHOLE || key->type == KEY_SWITCH)
        str_append(text, VALUE_SIZE, "%d",
                   key->type == KEY_WHOLE ? *(const int *)field : *(const bool *)field);
    else if (key->type == KEY_CHOICE || key->type == KEY_LINK)
        str_copy(text, VALUE_SIZE,
                 key->type == KEY_LINK ? ((const Link *)field)->name
                                       : key->choices[*(const int *)field]);
    for (int i = 0; key->type == KEY_SQUADS && i < squads->count; i++)
        str_append(text, VALUE_SIZE, "%d %s,", squads->list[i].count, squads->list[i].kind.name);
    str_lower(text);
}

static bool is_default(const Key *key, const Section *section, const char *value)
{
    _Alignas(max_align_t) char scratch[sizeof(Kind) + sizeof(Wave) + offsetof(Arena, waves)] = {0};
    char usual[VALUE_SIZE];
    Problem none;
    if (!section->given[key - KEYS] || !key->fallback)
        return !section->given[key - KEYS];
    key_store(key, key->fallback, scratch, &none);
    spell(key, scratch, usual);
    return strcmp(value, usual) == 0;
}

uint64_t draft_digest_rules(Draft *draft)
{
    uint64_t hash = 0xcbf29ce484222325u;
    FOR_EACH_SECTION (section, draft) {
        if (section->type == SECTION_DIFFICULTY)
            continue;
        hash = digest(digest(hash, SECTION_NAMES[section->type]), section->name);
        uint64_t sum = 0; /* so that the order of the table of keys does not matter */
        for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++) {
            char value[VALUE_SIZE];
            if (!key_belongs(key, section->type) || key->only_looks)
                continue;
            spell(key, draft_fields(draft, section), value);
            sum += is_default(key, section, value) ? 0 : digest(digest(hash, key->name), value);
        }
        hash += sum;
    }
    return hash;
}
