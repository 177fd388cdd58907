/* The digest of an arena's rules: a 64-bit number that identifies how the game plays.
 *
 * Scores and replays are stored with a digest, so the digest of the same rules must never change.
 * It is therefore made from the names and values of keys, never from their layout in memory. A key
 * that has its default value is left out, so adding a key to the game changes no existing digest.
 * Keys that only affect looks or sound are left out too. So are the keys for several ships, in a
 * game that has one. */
#include <assert.h>
#include <string.h>

#include "arena/draft.h"
#include "base/random.h"
#include "base/strings.h"

enum {
    VALUE_SIZE = 2048
};

/* Writes a key's value as text, in one standard form. So "3", "3.0" and "3,0" give the same text.
 */
static void spell(const Key *key, const void *section, char *text)
{
    const void *field = (const char *)section + key->offset;
    const Range *range = field;
    const Squads *squads = field;
    const Waypoints *route = field;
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
    case KEY_ROUTE:
        for (int i = 0; i < route->count; i++)
            str_append(text, VALUE_SIZE, "%.9g %.9g,", (double)route->points[i].x,
                       (double)route->points[i].y);
        break;
    case KEY_FLAGS:
        for (int i = 0; key->choices[i]; i++)
            if (*(const unsigned *)field >> i & 1)
                str_append(text, VALUE_SIZE, "%s,", key->choices[i]);
        break;
    case KEY_KINDS:
        str_copy(text, VALUE_SIZE, ((const KindSet *)field)->names);
        break;
    case KEY_COLOR:
    case KEY_TEXT:
    case KEY_OUTLINE:
    case KEY_SKETCH:
        assert(key->only_looks); /* no key of these types affects play */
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

/* Adds a text, with the zero that ends it, to a hash. */
typedef uint64_t AddText(uint64_t hash, const char *text);

/* Whether a key of a section goes into a digest. */
typedef bool KeyFilter(Draft *draft, const Section *section, const Key *key);

/* Adds the SECTION.KEY lines of an upgrade to a hash. They are the last entries of the upgrade's
 * list of changes. */
static uint64_t add_changes(uint64_t hash, const Arena *arena, const Upgrade *upgrade, AddText *add)
{
    const char signs[] = {[CHANGE_SET] = '=', [CHANGE_ADD] = '+', [CHANGE_SCALE] = '*'};
    for (int i = upgrade->change_count - upgrade->line_count; i < upgrade->change_count; i++) {
        const NumberChange *change = &upgrade->changes[i];
        const char *target = "every weapon";
        char text[VALUE_SIZE] = "";
        if (change->target != EVERY_WEAPON)
            target = change->is_for_rule ? arena->rule_list[change->target].name
                                         : arena->kinds[change->target].name;
        str_append(text, sizeof text, "%s.%s %c %.9g", target, KEYS[change->key].name,
                   signs[change->type], (double)change->value);
        hash = add(hash, text);
    }
    return hash;
}

/* Adds a section to a hash. The hashes of its keys are summed, so that the order of the rows in the
 * table of keys does not matter. */
static uint64_t add_section(uint64_t hash, Draft *draft, const Section *section, AddText *add,
                            KeyFilter *counts)
{
    uint64_t sum = 0;
    hash = add(add(hash, SECTION_NAMES[section->type]), section->name);
    if (section->type == SECTION_UPGRADE)
        hash = add_changes(hash, &draft->arena, draft_fields(draft, section), add);
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++) {
        char value[VALUE_SIZE];
        if (!key_belongs(key, section->type) || key->only_looks ||
            (key->only_together && draft->arena.players == 1) || !counts(draft, section, key))
            continue;
        spell(key, draft_fields(draft, section), value);
        sum += add(add(hash, key->name), value);
    }
    return hash + sum;
}

static bool is_changed(Draft *draft, const Section *section, const Key *key)
{
    return !draft_has_default(draft, section, key);
}

/* Whether a key belongs in the digest. It normally does if it differs from its default, but two
 * keys count whenever the file sets them. A chaser with no `range` takes its weapon's `range` only
 * if that is set, and a body starts facing along its route only if its `heading` is not set. */
static bool affects_play(Draft *draft, const Section *section, const Key *key)
{
    if (is_changed(draft, section, key))
        return true;
    if (!section->given[key - KEYS] || !section_is_kind(section))
        return false;
    const Kind *kind = draft_fields(draft, section);
    return (kind->role == ROLE_SHOT && strcmp(key->name, "range") == 0) ||
           (kind->route.count > 1 && strcmp(key->name, "heading") == 0);
}

/* Adds a text to a hash. Every byte is mixed into all 64 bits, so that the hashes of two values
 * differ unpredictably, and differences do not cancel in a sum. */
static uint64_t add_scrambled(uint64_t hash, const char *text)
{
    const uint64_t odd_constant = 0x9e3779b97f4a7c15u; /* keeps a hash of zero from staying zero */
    do
        hash = random_scramble(hash + odd_constant + (unsigned char)*text);
    while (*text++);
    return hash;
}

uint64_t draft_digest_rules(Draft *draft)
{
    char game[NAME_SIZE] = "";
    str_append(game, sizeof game, "round %d", draft->arena.round);
    if (draft->arena.players > 1)
        str_append(game, sizeof game, ", %d players", draft->arena.players);
    uint64_t hash = add_scrambled(0, game);
    /* The chosen difficulty, hull and twists have already changed the keys of the other sections.
     * Those that were not chosen have no effect on this game. */
    FOR_EACH_SECTION (section, draft)
        if (section->type != SECTION_DIFFICULTY && section->type != SECTION_HULL &&
            section->type != SECTION_TWIST)
            hash = add_section(hash, draft, section, add_scrambled, affects_play);
    return hash;
}

/* Adds a text to a hash with FNV-1a, as releases 1.0 and 2.0 used it. It mixes too little for
 * hashes that are summed. Small changes to two keys can cancel, and the early sections of a long
 * file drop out of the result altogether. */
static uint64_t add_fnv(uint64_t hash, const char *text)
{
    const uint64_t prime = 0x100000001b3u;
    do
        hash = (hash ^ (unsigned char)*text) * prime;
    while (*text++);
    return hash;
}

uint64_t draft_legacy_digest(Draft *draft)
{
    uint64_t hash = 0xcbf29ce484222325u; /* FNV's starting value */
    FOR_EACH_SECTION (section, draft)
        if (section->type != SECTION_DIFFICULTY)
            hash = add_section(hash, draft, section, add_fnv, is_changed);
    return hash;
}
