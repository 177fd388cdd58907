#include "sim/simulation.h"

#include <assert.h>
#include <stdlib.h>

#include "sim/allies.h"
#include "sim/beacons.h"
#include "sim/cases.h"
#include "sim/courses.h"
#include "sim/damage.h"
#include "sim/effects.h"
#include "sim/goal_props.h"
#include "sim/hazards.h"
#include "sim/loops.h"
#include "sim/match.h"
#include "sim/orders.h"
#include "sim/outcome.h"
#include "sim/players.h"
#include "sim/routes.h"
#include "sim/rules.h"
#include "sim/scoring.h"
#include "sim/shots.h"
#include "sim/spawns.h"
#include "sim/steering.h"
#include "sim/targets.h"
#include "sim/turns.h"
#include "sim/upgrades.h"
#include "sim/wall_building.h"
#include "sim/waves.h"
#include "sim/weapons.h"
#include "sim/wrecks.h"

static bool create_pools(World *world)
{
    const Arena *arena = world->arena;
    for (int i = 0; i < arena->kind_count; i++) {
        const Kind *kind = &arena->kinds[i];
        world->has_allies |= kind->role == ROLE_ALLY && kind->pool > 0;
        world->reads_habits |= kind->aim == AIM_CURVE || kind->patience > 0 || kind->leads_curve;
        if (!pool_create(&world->pools[i], arena, kind))
            return false;
        bool is_searched = kind->role == ROLE_PLAYER || kind_is_unit(kind) || arena->rule_count > 0;
        if (is_searched && !grid_create(&world->grids[i], arena, &world->pools[i]))
            return false;
    }
    return pressure_create(&world->pressure, arena) && selection_create(&world->selection, arena);
}

static bool create_agenda(World *world)
{
    if (world->arena->rule_count == 0)
        return true;
    world->agenda.list = malloc(MAX_WAITING_EFFECTS * sizeof(WaitingEffect));
    return world->agenda.list != NULL;
}

static bool create_players(World *world)
{
    WorldState *state = &world->state;
    state->player_count = world->arena->players;
    for (int i = 0; i < state->player_count; i++) {
        state->next_in_turn[i] = i + 1;
        player_begin(world->arena, &state->players[i], i);
        if (!loadout_create(&world->loadouts[i], world->arena, &state->players[i]))
            return false;
    }
    return true;
}

World *world_create(const Arena *arena, uint64_t seed)
{
    World *world = calloc(1, sizeof *world);
    if (!world)
        return NULL;
    world->arena = arena;
    world->kernels = kernels_available(0);
    world->has_spin_outs = arena_has_spin_outs(arena);
    world->has_hazards = arena_has_hazards(arena);
    world->has_gravity = arena_has_gravity(arena);
    world->pools = calloc((size_t)arena->kind_count, sizeof(Pool));
    world->grids = calloc((size_t)arena->kind_count, sizeof(Grid));
    if (!world->pools || !world->grids || !create_pools(world) || !create_agenda(world) ||
        !create_players(world)) {
        world_destroy(world);
        return NULL;
    }

    world->state.seed = seed;
    world->state.random = (Random){random_scramble(seed)};
    world->state.next_id = DEAD_ID + 1;
    walls_begin(world);
    spawns_add_ships(world);
    turns_draw(world, &(TickActions){0});
    if (arena_is_versus(arena))
        match_begin(world);
    else
        spawns_begin(world);
    FOR_EACH_PLAYER_IN_TURN (player, world)
        upgrades_take_owned(world, player);
    if (arena_is_challenge(arena))
        cases_begin_next(world);
    else if (!arena_is_versus(arena))
        waves_begin(world);
    FOR_EACH_PLAYER (player, world)
        player->pointer = ship_position(world, player);
    world->state.peak_chasers = world_count(world, ROLE_CHASER);
    return world;
}

void world_destroy(World *world)
{
    if (!world)
        return;
    int kinds = world->pools && world->grids ? world->arena->kind_count : 0;
    for (int i = 0; i < kinds; i++) {
        pool_destroy(&world->pools[i]);
        grid_destroy(&world->grids[i]);
    }
    for (int i = 0; i < MAX_PLAYERS; i++)
        loadout_destroy(&world->loadouts[i]);
    free(world->agenda.list);
    free(world->pools);
    free(world->grids);
    pressure_destroy(&world->pressure);
    selection_destroy(&world->selection);
    free(world);
}

/* Applies the actions that affect the whole game, and not only one player's ship. */
static void apply_shared_actions(World *world, const Player *player, Actions actions)
{
    WorldState *state = &world->state;
    if (actions_have(actions, ACTION_AI_ON))
        state->ai_off = false;
    if (actions_have(actions, ACTION_AI_OFF))
        state->ai_off = true;
    if (action_begins(player, actions, ACTION_SPIN))
        state->spin_off = !state->spin_off;
    if (actions_have(actions, ACTION_SKIP))
        waves_skip_training(world);
    if (actions.held & TUNING_ACTIONS) {
        assert(actions.tuned_kind >= 0 && actions.tuned_kind < world->arena->kind_count);
        tuning_change(&world->pools[actions.tuned_kind], actions);
    }
}

/* Moves a ship and fires its weapon, and gives the allies any order. */
static void fly(World *world, Player *player, Actions actions)
{
    player_move(world, player, actions);
    checkpoints_resolve(world, player);
    goal_gate_resolve(world, player);
    player_fire(world, player, actions);
    rules_report_presses(world, player, actions);
    orders_give(world, player, actions);
}
static void apply_player_actions(World *world, Player *player, Actions actions)
{
    player->life_lost = false;
    if (actions_have(actions, ACTION_POINTER))
        player->pointer = actions.pointer;
    if (player->is_out)
        beacon_drift(world, player);
    else if (world->arena->challenge == CHALLENGE_BRAIN)
        cases_move_target(world, player);
    else
        fly(world, player, actions);
    player->held = actions.held;
}

/* Works out what the moves of this tick lead to. The effects of rules happen between the steps. */
static void resolve_consequences(World *world)
{
    effects_resolve(world, STAGE_PROMPT);
    if (world->has_hazards)
        hazards_resolve(world);
    wakes_advance(world);
    effects_resolve(world, STAGE_PROMPT);
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        wake_burn(world, player);
        rules_watch(world, player);
    }
    effects_resolve(world, STAGE_DELAYED);
    pickups_resolve(world);
    touches_resolve(world);
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (player->life_lost)
            ship_blast(world, player);
    ally_touches_resolve(world);
    routes_advance(world);
    wrecks_resolve(world);
    effects_resolve(world, STAGE_DELAYED);
    crashes_resolve(world);
    spin_outs_advance(world);
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        multiplier_advance(world, player);
        parking_resolve(world, player);
    }
}

/* The order of these steps is part of the rules, and docs/arena-reference.md describes it. Changing
 * it changes the results of recorded games. */
static void play(World *world, const TickActions *actions)
{
    /* Everything moves: first the ships, then the chasers and allies, and then the shots. */
    world_ship(world)->longest_step = 0;
    FOR_EACH_PLAYER_IN_TURN (player, world)
        apply_player_actions(world, player, actions->ships[player->body]);
    units_steer(world);
    world->questions.steers = (Steers){0};
    units_fire(world);
    shots_fly(world);

    resolve_consequences(world);

    /* Bodies leave and arrive, and the game may end. */
    lifetimes_expire(world);
    openings_close(world);
    choices_advance(world);
    waves_advance(world);
    spawns_launch(world);
    spawns_arrive(world);
    effects_resolve(world, STAGE_LAST);
    if (arena_is_versus(world->arena))
        match_advance(world);
    else
        beacons_advance(world);
    if (arena_is_challenge(world->arena))
        cases_advance(world);
}

void world_tick_all(World *world, const TickActions *actions)
{
    world->events.count = 0;
    if (world->state.outcome != OUTCOME_PLAYING)
        return;
    world->state.tick++;
    world->search_budget = TARGET_SEARCH_BUDGET;
    world->agenda.work_left = RULE_WORK_BUDGET;
    world->questions.steers = actions->ships[0].steers;
    world->questions.count = 0;
    turns_draw(world, actions);
    FOR_EACH_PLAYER_IN_TURN (player, world)
        apply_shared_actions(world, player, actions->ships[player->body]);
    if (arena_is_versus(world->arena) && world->state.match.phase == ROUND_COUNTDOWN)
        match_count_down(world, actions);
    else if (cases_are_changing(world))
        cases_begin_next(world);
    else
        play(world, actions);
    world->questions.steers = (Steers){0};
    outcome_decide(world);
}
