/* The digest of an arena's rules. Scores are stored under it, so it must not change between
 * releases: it goes by names and values, never by layout in memory, and it leaves out each key that
 * has its default, so a new key changes no old digest. */
#include <assert.h>
#include <string.h>

#include "arena/draft.h"
#include "base/strings.h"

enum {
    VALUE_SIZE = 2048
};

static const uint64_t FNV_BASIS = 0xcbf29ce484222325u, FNV_PRIME = 0x100000001b3u;

/* Adds a text, with the zero that ends it, to an FNV-1a hash. */
static uint64_t digest(uint64_t hash, const char *text)
{
    do
        hash = (hash ^ (unsigned char)*text) * FNV_PRIME;
    while (*text++);
    return hash;
}

/* A value as text that is the same however the file wrote it. */
static void spell(const Key *key, const void *section, char *text)
{
    const void *field = (const char *)section + key->offset;
    const Range *range = field;
    const Squads *squads = field;
    text[0] = '\0';
    switch (key->type) {
    case KEY_REAL:
        str_append(text, VALUE_SIZE, "%.9g", (double)*(const float *)field);
        break;
    case KEY_RANGE:
        str_append(text, VALUE_SIZE, "%.9g..%.9g", (double)range->low, (double)range->high);
        break;
    case KEY_WHOLE:
        str_append(text, VALUE_SIZE, "%d", *(const int *)field);
        break;
    case KEY_SWITCH:
        str_append(text, VALUE_SIZE, "%d", *(const bool *)field);
        break;
    case KEY_CHOICE:
        str_copy(text, VALUE_SIZE, key->choices[*(const int *)field]);
        break;
    case KEY_LINK:
        str_copy(text, VALUE_SIZE, ((const Link *)field)->name);
        break;
    case KEY_SQUADS:
        for (int i = 0; i < squads->count; i++)
            str_append(text, VALUE_SIZE, "%d %s,", squads->list[i].count,
                       squads->list[i].kind.name);
        break;
    case KEY_FLAGS:
    case KEY_COLOR:
    case KEY_TEXT:
    case KEY_OUTLINE:
    case KEY_SKETCH:
        assert(key->only_looks); /* only the look has keys of these types */
    }
    str_lower(text);
}

bool draft_has_default(Draft *draft, const Section *section, const Key *key)
{
    _Alignas(max_align_t) char scratch[sizeof(Kind) + sizeof(Wave) + offsetof(Arena, waves)] = {0};
    char usual[VALUE_SIZE];
    char value[VALUE_SIZE];

    if (!section->given[key - KEYS] || !key->fallback)
        return !section->given[key - KEYS];
    key_store_default(key, scratch);
    spell(key, scratch, usual);
    spell(key, draft_fields(draft, section), value);
    return strcmp(value, usual) == 0;
}

uint64_t draft_digest_rules(Draft *draft)
{
    uint64_t hash = FNV_BASIS;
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
            sum +=
                draft_has_default(draft, section, key) ? 0 : digest(digest(hash, key->name), value);
        }
        hash += sum;
    }
    return hash;
}
