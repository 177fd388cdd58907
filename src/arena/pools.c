/* How many bodies of each kind can be alive at once. A World is sized by this, and never grows. */
#include "arena/draft.h"

/* Waves that repeat can pile up without end; this many rounds of them get room, and more wait. */
enum {
    ROUNDS_AT_ONCE = 4
};

static long long count_in(const Squads *squads, int kind)
{
    long long count = 0;
    for (int i = 0; i < squads->count; i++)
        count += squads->list[i].kind.index == kind ? squads->list[i].count : 0;
    return count;
}

/* A wave without a time limit is cleared before the next comes; one with a limit may be left over.
 */
static long long most_from_waves(const Arena *arena, int kind)
{
    long long alive = arena->kinds[kind].count;
    long long most = alive;
    for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++) {
        alive += count_in(&wave->spawn, kind);
        most = alive > most ? alive : most;
        if (wave->time == 0 && !arena->kinds[kind].respawn)
            alive = 0;
    }
    return arena->repeat.index == NO_KIND
               ? most
               : most + (most - arena->kinds[kind].count) * (ROUNDS_AT_ONCE - 1);
}

bool draft_size_pools(Draft *draft, Problem *problem)
{
    long long bodies = -1; /* the player is not counted */
    long long shots = 0;
    FOR_EACH_SECTION (section, draft) {
        if (!section_is_kind(section))
            continue;
        Kind *kind = draft_fields(draft, section);
        bool fixed = kind->role == ROLE_SHOT || draft_given(section, "pool");
        long long pool = fixed ? kind->pool : most_from_waves(&draft->arena, section->index);
        bodies += pool;
        shots += kind->role == ROLE_SHOT ? pool : 0;
        draft_blame(draft, section, fixed ? "pool" : "count");
        if (shots > MOST_SHOTS)
            return wrong_input(problem, "with %s the pools hold %s shots; the limit is 20,000",
                               kind->name, number_grouped(shots).text);
        if (bodies > MOST_BODIES)
            return wrong_input(problem,
                               "with %s there can be %s bodies; the limit is 2,000,000, so lower "
                               "its count or give it a pool",
                               kind->name, number_grouped(bodies).text);
        if (pool == 0 && kind->role != ROLE_SHOT &&
            most_from_waves(&draft->arena, section->index) > 0)
            return wrong_input(problem,
                               "pool of %s is 0, so its bodies could never come; make it 1 or more",
                               kind->name);
        kind->pool = (int)pool;
    }
    return true;
}
