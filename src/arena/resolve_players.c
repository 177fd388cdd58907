/* Fits an arena to the number of ships in the game. The numbers that grow with the ships are
 * changed here, once, so that the simulation, the pilot and the screen all read the same ones. */
#include "arena/draft.h"

#include <math.h>

static bool check_player_keys(Draft *draft, Problem *problem)
{
    Arena *arena = &draft->arena;
    if (!draft_given(draft->sections, "most-players"))
        arena->most_players = arena->usual_players;
    draft_blame(draft, draft->sections,
                arena->usual_players > arena->most_players ? "most-players" : "fewest-players");
    if (arena->usual_players < arena->fewest_players || arena->usual_players > arena->most_players)
        return wrong_input(problem,
                           "players is %d; it must be from fewest-players, %d, to most-players, %d",
                           arena->usual_players, arena->fewest_players, arena->most_players);
    return true;
}

/* Returns a number after each ship but the first has added `share` of it. */
static int grown(const Arena *arena, int number, float share)
{
    const double most = fmax(number, MAX_BODIES);
    return (int)fmin(round(number * (1 + (double)share * (arena->players - 1))), most);
}

static void grow_squads(const Arena *arena, Squads *squads)
{
    for (Squad *squad = squads->list; squad < squads->list + squads->count; squad++)
        if (!arena->kinds[squad->kind.index].boss)
            squad->count = grown(arena, squad->count, arena->partner_enemies);
}

static bool is_escorted(const Arena *arena, int kind)
{
    for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++)
        if (wave->escort.index == kind)
            return true;
    return false;
}

/* Whether each ship can do a part of a goal while the others do theirs. Gates come one at a time,
 * and one great loop is no easier when several ships pull the flock apart. */
static bool goal_is_divisible(WaveGoal goal)
{
    return goal != WAVE_GATES && goal != WAVE_LOOP;
}

static void grow_enemies(Arena *arena)
{
    for (Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++) {
        grow_squads(arena, &wave->spawn);
        grow_squads(arena, &wave->keep);
        if (goal_is_divisible(wave->goal))
            wave->target = grown(arena, wave->target, arena->partner_targets);
    }
    for (int i = 0; i < arena->kind_count; i++) {
        Kind *kind = &arena->kinds[i];
        kind->pour = grown(arena, kind->pour, arena->partner_enemies);
        if (kind->boss)
            kind->health = grown(arena, kind->health, arena->partner_boss_health);
        else if (is_escorted(arena, i))
            kind->health = grown(arena, kind->health, arena->partner_escort_health);
    }
}

/* Gives each weapon its `pool` once for each ship, as far as the limit on shots allows, so that one
 * ship's fire does not silence another's. */
static void grow_weapons(Arena *arena)
{
    long long shots = 0;
    FOR_EACH_KIND (kind, arena)
        shots += kind->role == ROLE_SHOT ? kind->pool : 0;
    int times = arena->players;
    while (times > 1 && shots * times > MAX_SHOTS)
        times--;
    for (int i = 0; i < arena->kind_count; i++)
        arena->kinds[i].pool *= arena->kinds[i].role == ROLE_SHOT ? times : 1;
}

static bool uses_own_counter(const Arena *arena, const Rule *rule)
{
    const Squads *const lists[] = {&rule->if_at_least, &rule->if_at_most, &rule->spend, &rule->set,
                                   &rule->add};
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (int i = 0; i < lists[list]->count; i++)
            if (!arena->counters[lists[list]->list[i].kind.index].is_shared)
                return true;
    return false;
}

static bool is_place_of_a_player(RulePlace place)
{
    return place == AT_SHIP || place == AT_POINTER;
}

static bool names_the_ship(const KindSet *set)
{
    return kind_set_is_given(set) && kind_set_has(set, PLAYER_KIND);
}

/* Whether each ship needs a rule for itself, because its event, a condition or an effect is about
 * one ship. docs/together.md has the same list. */
static bool is_personal(const Arena *arena, const Rule *rule)
{
    const unsigned events = 1u << ON_UPGRADE | 1u << ON_GUN | 1u << ON_TURN | 1u << ON_REVERSAL |
                            1u << ON_BRAKE | 1u << ON_BUMP | 1u << ON_PRESS | 1u << ON_CLICK |
                            1u << ON_THRUST;
    const unsigned effects = DO_GUARD | DO_RAM | DO_LOOP | DO_OFFER | (rule->hostile ? 0 : DO_FIRE);
    return rule->owners != 0 || (events >> rule->on & 1) || (rule->effects & effects) ||
           is_place_of_a_player(rule->at) ||
           ((rule->effects & DO_MOVE) && is_place_of_a_player(rule->to)) ||
           names_the_ship(&rule->of) || names_the_ship(&rule->with) ||
           uses_own_counter(arena, rule);
}

bool draft_resolve_players(Draft *draft, Problem *problem)
{
    Arena *arena = &draft->arena;
    if (!check_player_keys(draft, problem))
        return false;
    /* A number that the arena does not allow is refused later, with its own message. */
    if (arena->players == 1 || arena->players > arena->most_players)
        return true;
    grow_enemies(arena);
    grow_weapons(arena);
    for (int i = 0; i < arena->rule_count; i++)
        arena->rule_list[i].is_common = !is_personal(arena, &arena->rule_list[i]);
    return true;
}
