#include "arena/lint_goals.h"

#include <math.h>

#include "arena/needs.h"
#include "base/strings.h"
#include "shortarc/angle.h"

/* ---- The moves. Each lack_ function says why a move can never be made, or returns NULL ---- */

static const char *lack_for_flying(const Arena *arena)
{
    return need_is_met(NEED_MOVING_SHIP, arena, &arena->kinds[PLAYER_KIND])
               ? NULL
               : "the ship cannot move";
}

static const char *lack_for_loops(const Arena *arena)
{
    return need_is_met(NEED_WAKE, arena, NULL) ? lack_for_flying(arena) : "the player has no wake";
}

static const char *lack_for_breaks(const Arena *arena)
{
    if (!arena_has_spin_outs(arena))
        return "no chaser has a spin-out";
    if (!arena_has_ship(arena))
        return "there is no ship";
    return arena->overshoot > 0 ? NULL : "the arena has no overshoot";
}

static const char *lack_for_wrecks(const Arena *arena)
{
    return arena_has_spin_outs(arena) && (arena->rule_effects & DO_SPIN_OUT)
               ? NULL
               : lack_for_breaks(arena);
}

const char *lint_lack_for_weakness(const Arena *arena, const Kind *chaser)
{
    switch (chaser->weakness) {
    case WEAK_TO_BREAK:
        return chaser->spin_out > 0 ? lack_for_breaks(arena) : "it has no spin-out";
    case WEAK_TO_WRECK:
        return chaser->collide ? NULL : lack_for_wrecks(arena);
    case WEAK_TO_LOOP:
        return lack_for_loops(arena);
    case WEAK_TO_ALL:
        break;
    }
    return NULL;
}

/* ---- What a wave can have in it ---- */

/* The most chasers that a wave can have, and the most of those that can spin out. */
typedef struct {
    double chasers, hunters;
} Prey;

/* Adds bodies of a kind. If they bring others, there is taken to be no limit. */
static void add_bodies(Prey *prey, const Kind *kind, double count)
{
    prey->chasers += kind->role == ROLE_CHASER ? count : 0;
    prey->hunters += kind->spin_out > 0 ? count : 0;
    if (count > 0 &&
        (kind->respawn || kind->launch.count + kind->split.count + kind->tail.count > 0))
        *prey = (Prey){INFINITY, INFINITY};
}

static void add_squads(Prey *prey, const Arena *arena, const Squads *squads)
{
    for (const Squad *squad = squads->list; squad < squads->list + squads->count; squad++)
        add_bodies(prey, &arena->kinds[squad->kind.index], squad->count);
}

/* Counts what a wave brings, and whatever else may be there. Kept chasers are counted once. */
static Prey prey_of(const Arena *arena, const Wave *wave)
{
    Prey prey = {0};
    FOR_EACH_KIND (kind, arena)
        add_bodies(&prey, kind, kind->count);
    for (const Wave *other = arena->waves; other < arena->waves + arena->wave_count; other++) {
        if (other != wave && (arena->fresh_waves || wave->training))
            continue;
        add_squads(&prey, arena, &other->spawn);
        add_squads(&prey, arena, &other->keep);
    }
    bool piles_up = !arena->fresh_waves && arena->repeat.index != NO_KIND;
    return piles_up || (arena->rule_effects & DO_SPAWN) ? (Prey){INFINITY, INFINITY} : prey;
}

/* ---- Goals ---- */

static const char *lack_for_escort(const Arena *arena, const Wave *wave)
{
    const Kind *ally = &arena->kinds[wave->escort.index];
    sa_vec2 start = sa_vec(ally->x.low, ally->y.low);
    float way = sa_distance(start, ally->route.points[ally->route.count - 1]);
    bool starts_in_one_place = ally->x.low == ally->x.high && ally->y.low == ally->y.high;
    bool has_clock = wave->time > 0 && need_is_met(NEED_NEXT_WAVE, arena, wave);
    if (arena->rule_effects & (DO_PUSH | DO_MOVE))
        return NULL;
    if (ally->speed.high == 0)
        return "its ally has no speed";
    /* A body has reached a point once that is inside its turning circle. */
    way -= ally->turn.low > 0 ? 2 * sa_turning_radius(ally->speed.high, ally->turn.low) : 0;
    return has_clock && starts_in_one_place && ally->speed.high * (float)(wave->time + 1) < way
               ? "its ally cannot reach the end of the route within the wave's time"
               : NULL;
}

static const char *lack_for_goal(const Arena *arena, const Wave *wave)
{
    const Prey prey = prey_of(arena, wave);
    const char *no_hunter = prey.hunters == 0 ? "it has no chaser with a spin-out" : NULL;
    switch (wave->goal) {
    case WAVE_KILLS:
        return prey.chasers == 0 ? "it has no chasers" : NULL;
    case WAVE_LOOP:
        return prey.chasers < wave->target ? "it has fewer chasers than its target"
                                           : lack_for_loops(arena);
    case WAVE_BREAKS:
        return no_hunter ? no_hunter : lack_for_breaks(arena);
    case WAVE_WRECKS:
        return no_hunter ? no_hunter : lack_for_wrecks(arena);
    case WAVE_GATES:
        return lack_for_flying(arena);
    case WAVE_ESCORT:
        return lack_for_escort(arena, wave);
    case WAVE_CLEAR:
        break;
    }
    return NULL;
}

static void check_training(Warnings *warnings, const Draft *draft, const Section *section)
{
    const Wave *wave = &draft->arena.waves[section->index];
    const struct {
        const char *name;
        bool is_on;
    } keys[] = {{"lives", wave->lives > 0},
                {"offer", wave->offer.count > 0},
                {"victory", wave->victory},
                {"slot", wave->slot > 0}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Origin origin = draft_given(section, keys[i].name);
        if (keys[i].is_on && !origin_is_in_base(origin) && !draft_is_copied(section, origin))
            warnings_add(warnings, origin, "%s does nothing in a training wave", keys[i].name);
    }
}

static void check_wave(Warnings *warnings, const Draft *draft, const Section *section)
{
    const Arena *arena = &draft->arena;
    const Wave *wave = &arena->waves[section->index];
    const char *lack = lack_for_goal(arena, wave);
    if (lack && !(arena->rule_effects & DO_END_WAVE))
        warnings_add(warnings, draft_origin(section, "goal"),
                     "the goal of %s can never be met, because %s", section->name, lack);
    if (wave->goal == WAVE_ESCORT && arena->kinds[wave->escort.index].count > 0)
        warnings_add(warnings, draft_origin(section, "escort"),
                     "%s also sets out when the game begins; give it count = 0, because the wave "
                     "brings its own",
                     wave->escort.name);
    if (wave->training)
        check_training(warnings, draft, section);
}

void lint_goals(Warnings *warnings, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    FOR_EACH_SECTION (section, draft) {
        if (section->type == SECTION_WAVE)
            check_wave(warnings, draft, section);
        const char *lack = section->type == SECTION_CHASER
                               ? lint_lack_for_weakness(arena, &arena->kinds[section->index])
                               : NULL;
        if (lack)
            warnings_add(warnings, draft_origin(section, "weak-to"),
                         "nothing can get through the armour of %s, because %s", section->name,
                         lack);
    }
}
