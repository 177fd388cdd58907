/* What can be decided only when every key has been read. */
#include <math.h>
#include <string.h>

#include "arena/draft.h"
#include "text/words.h"

static Origin given(const Section *section, const char *name)
{
    for (int i = 0; i < KEY_COUNT; i++)
        if (section->given[i] && strcmp(KEYS[i].name, name) == 0)
            return section->given[i];
    return 0;
}

/* Points the next problem at a key, or at its section if the key was left out. */
static void blame(Draft *draft, const Section *section, const char *name)
{
    Origin origin = given(section, name);
    draft->blamed = origin ? origin : section->origin;
}

static bool is_kind(const Section *section)
{
    return section->type != SECTION_ARENA && section->type != SECTION_DIFFICULTY;
}

static bool follow_link(Draft *draft, const Key *key, Link *link, Problem *problem)
{
    link->index = NO_KIND;
    if (words_equal(link->name, "none"))
        return true;
    const Section *target = draft_find(draft, link->name, key->refers_to, problem);
    if (target)
        link->index = target->index;
    return target != NULL;
}

static bool follow_links(Draft *draft, const Section *section, Problem *problem)
{
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++) {
        if (!key_belongs(key, section->type))
            continue;
        void *field = (char *)draft_fields(draft, section) + key->offset;
        draft->blamed = section->given[key - KEYS];
        if (key->type == KEY_LINK && !follow_link(draft, key, field, problem))
            return false;
    }
    return true;
}

static bool settle_place(Draft *draft, const Section *section, const char *axis, float side,
                         Range *place, Problem *problem)
{
    const Kind *kind = draft_fields(draft, section);
    if (!given(section, axis)) {
        float margin = kind->role == ROLE_PLAYER ? side / 2 : kind->radius.high;
        *place = (Range){margin, side - margin};
    }
    bool closed = kind->edges == EDGES_STOP || kind->edges == EDGES_BOUNCE;
    blame(draft, section, axis);
    if (closed && (place->low < 0 || place->high > side))
        return wrong_input(
            problem, "%s of %s reaches %g, outside the walls; it must be from 0 to %g", axis,
            kind->name, (double)(place->low < 0 ? place->low : place->high), (double)side);
    return true;
}

static bool settle_kind(Draft *draft, const Section *section, Problem *problem)
{
    const Arena *arena = &draft->arena;
    Kind *kind = draft_fields(draft, section);
    if (!given(section, "edges"))
        kind->edges =
            kind->role != ROLE_SHOT || arena->edges == EDGES_WRAP ? arena->edges : EDGES_OPEN;
    if (kind->role == ROLE_PLAYER)
        kind->count = 1;
    if (kind->role != ROLE_SHOT)
        kind->pool = kind->count;

    float largest = fminf(arena->width, arena->height) / 4;
    blame(draft, section, "radius");
    if (kind->radius.high > largest)
        return wrong_input(
            problem, "radius of %s is %g; the limit is a quarter of the arena's shorter side, %g",
            kind->name, (double)kind->radius.high, (double)largest);
    return settle_place(draft, section, "x", arena->width, &kind->x, problem) &&
           settle_place(draft, section, "y", arena->height, &kind->y, problem);
}

static bool check_totals(Draft *draft, Problem *problem)
{
    long long bodies = 0;
    long long shots = 0;
    for (const Section *section = draft->sections; section < draft->sections + draft->section_count;
         section++) {
        if (!is_kind(section) || section->type == SECTION_PLAYER)
            continue;
        const Kind *kind = draft_fields(draft, section);
        bodies += kind->pool;
        shots += kind->role == ROLE_SHOT ? kind->pool : 0;
        blame(draft, section, given(section, "pool") ? "pool" : "count");
        if (shots > MOST_SHOTS)
            return wrong_input(problem, "with %s the pools hold %s shots; the limit is 20,000",
                               kind->name, number_grouped(shots).text);
        if (bodies > MOST_BODIES)
            return wrong_input(problem, "with %s there can be %s bodies; the limit is 2,000,000",
                               kind->name, number_grouped(bodies).text);
    }
    return true;
}

bool draft_settle(Draft *draft, Problem *problem)
{
    for (const Section *section = draft->sections; section < draft->sections + draft->section_count;
         section++) {
        if (!follow_links(draft, section, problem))
            return false;
        if (is_kind(section) && !settle_kind(draft, section, problem))
            return false;
    }
    return check_totals(draft, problem);
}
