/* How many bodies of each kind can be alive at once. A World is sized by this, and never grows. */
#include "arena/draft.h"

#include <math.h>

/* Waves that repeat can pile up without end; this many rounds of them get room, and more wait. */
enum {
    ROUNDS_AT_ONCE = 4,
    LAUNCHES_AT_ONCE = 8 /* likewise; a launch that finds no room is left out */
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
        long long brought = count_in(&wave->spawn, kind);
        alive += (long long)ceil((double)brought * fmax(1, arena->enemy_count)) +
                 count_in(&wave->keep, kind) + count_in(&wave->gift, kind);
        most = alive > most ? alive : most;
        if ((wave->time == 0 && !arena->kinds[kind].respawn) || arena->fresh_waves)
            alive = 0;
    }
    return arena->repeat.index == NO_KIND
               ? most
               : most + (most - arena->kinds[kind].count) * (ROUNDS_AT_ONCE - 1);
}

enum {
    UNSIZED = -1,
    BEING_SIZED = -2,
    PLENTY = 1000000000
};

typedef struct {
    const Arena *arena;

    long long needed[MAX_KINDS];
    int circular; /* a kind that comes from itself, or NO_KIND */
} Sizing;

static long long offspring(const Kind *parent, int kind)
{
    return count_in(&parent->split, kind) + count_in(&parent->tail, kind) +
           count_in(&parent->launch, kind) * LAUNCHES_AT_ONCE + (count_in(&parent->drop, kind) > 0);
}

/* Room for those of the start and the waves, and for all that other kinds leave behind. */
static long long needed_by(Sizing *sizing, int kind)
{
    if (sizing->needed[kind] == BEING_SIZED)
        sizing->circular = kind;
    if (sizing->needed[kind] != UNSIZED)
        return sizing->needed[kind] > 0 ? sizing->needed[kind] : 0;

    sizing->needed[kind] = BEING_SIZED;
    long long needed = most_from_waves(sizing->arena, kind);
    for (int parent = 0; parent < sizing->arena->kind_count; parent++) {
        long long each = offspring(&sizing->arena->kinds[parent], kind);
        if (each > 0 && needed < PLENTY)
            needed += each * needed_by(sizing, parent);
    }
    return sizing->needed[kind] = needed < PLENTY ? needed : PLENTY;
}

static bool check_totals(const Kind *kind, const long long totals[], long long followers,
                         Problem *problem)
{
    if (followers > MAX_FOLLOWERS)
        return wrong_input(problem,
                           "with %s there can be %s bodies that follow; the limit is 1,000",
                           kind->name, number_grouped(followers).text);
    long long bodies =
        totals[ROLE_CHASER] + totals[ROLE_ALLY] + totals[ROLE_SHOT] + totals[ROLE_PICKUP];
    if (totals[ROLE_SHOT] > MAX_SHOTS)
        return wrong_input(problem, "with %s the pools hold %s shots; the limit is 20,000",
                           kind->name, number_grouped(totals[ROLE_SHOT]).text);
    if (totals[ROLE_ALLY] > MAX_ALLIES)
        return wrong_input(problem, "with %s there are %s allies; the limit is %d", kind->name,
                           number_grouped(totals[ROLE_ALLY]).text, MAX_ALLIES);
    if (bodies > MAX_BODIES)
        return wrong_input(problem,
                           "with %s there can be %s bodies; the limit is 2,000,000, so bring fewer "
                           "or give it a pool",
                           kind->name, number_grouped(bodies).text);
    return true;
}

bool draft_size_pools(Draft *draft, Problem *problem)
{
    Sizing sizing = {.arena = &draft->arena, .circular = NO_KIND};
    for (int i = 0; i < MAX_KINDS; i++)
        sizing.needed[i] = UNSIZED;

    long long totals[ROLE_COUNT] = {0};
    long long followers = 0;
    FOR_EACH_SECTION (section, draft) {
        if (!section_is_kind(section))
            continue;
        Kind *kind = draft_fields(draft, section);
        bool fixed = kind->role == ROLE_SHOT || draft_given(section, "pool");
        long long needed = needed_by(&sizing, section->index);
        draft_blame(draft, section, "split");
        if (sizing.circular != NO_KIND)
            return wrong_input(
                problem,
                "%s comes from itself, so there would be no end to it; let it leave another kind",
                draft->arena.kinds[sizing.circular].name);
        draft_blame(draft, section, fixed ? "pool" : "count");
        if (fixed && kind->pool == 0 && needed > 0)
            return wrong_input(problem,
                               "pool of %s is 0, so its bodies could never come; make it 1 or more",
                               kind->name);
        kind->pool = fixed ? kind->pool : (int)needed;
        totals[kind->role] += kind->pool;
        followers += kind->behavior == BEHAVIOR_FOLLOW || kind->wire ? kind->pool : 0;
        if (!check_totals(kind, totals, followers, problem))
            return false;
    }
    return true;
}
