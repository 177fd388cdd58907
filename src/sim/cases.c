#include "sim/cases.h"

#include "sim/fresh_start.h"
#include "sim/judge.h"
#include "sim/match.h"
#include "sim/players.h"
#include "sim/spawns.h"
#include "sim/waves.h"

int cases_judged(const World *world)
{
    const Cases *cases = &world->state.cases;
    return cases->begun - (cases->begun > 0 && cases->list[cases->begun - 1].verdict == CASE_OPEN);
}

int cases_passed(const World *world)
{
    int passed = 0;
    for (int i = 0; i < world->state.cases.begun; i++)
        passed += world->state.cases.list[i].verdict == CASE_PASSED;
    return passed;
}

bool cases_are_changing(const World *world)
{
    return arena_is_challenge(world->arena) && !arena_is_versus(world->arena) &&
           world->state.outcome == OUTCOME_PLAYING &&
           cases_judged(world) == world->state.cases.begun;
}

/* ---- Laying out a case ---- */

/* Moves all the bodies of a pool together, so that their middle is at a point. */
static void place_group(World *world, Pool *pool, sa_vec2 middle, float heading)
{
    const sa_vec2 shift = sa_sub(middle, pool_middle(pool));
    for (int i = 0; i < pool->count; i++)
        spawns_pose(world, (Body){pool, i},
                    (sa_pose){sa_add(pool_position(pool, i), shift), heading});
}

static void lay_out(World *world, const CasePlan *plan)
{
    Random *random = &world->state.random;
    Pool *targets = case_targets(world);
    const float rotation = random_in(random, plan->rotate);
    const float x = random_in(random, plan->x);
    const sa_vec2 start = sa_vec(x, random_in(random, plan->y));
    const sa_vec2 way = sa_direction(rotation + random_in(random, plan->bearing));
    const sa_vec2 offset = sa_scale(way, random_in(random, plan->distance));
    const Body subject = case_subject(world);
    if (subject.pool)
        spawns_pose(world, subject, (sa_pose){start, rotation + random_in(random, plan->heading)});
    if (targets)
        place_group(world, targets, sa_add(start, offset),
                    rotation + random_in(random, plan->target_heading));
    if (world->arena->challenge == CHALLENGE_BRAIN)
        world_ship(world)->speed[0] = random_in(random, plan->target_speed);
}

void cases_begin_next(World *world)
{
    WorldState *state = &world->state;
    const int index = state->cases.begun++;
    if (!arena_is_versus(world->arena)) {
        world_clear_arena(world);
        player_refit(world, &state->players[0]);
        state->random = world_random_for(world, STREAM_CASES, index);
        spawns_return(world, player_ship(world, &state->players[0]));
        spawns_begin(world);
        lay_out(world, &world->arena->waves[index].plan);
        waves_begin_ground(world, index);
    }
    state->cases.list[index] = judge_begin(world);
}

/* ---- Playing a case ---- */

void cases_move_target(World *world, const Player *player)
{
    const Body ship = player_ship(world, player);
    const Body subject = case_subject(world);
    ShipControl control = ship_control_of(world, player);
    if (subject.pool)
        control.heading =
            sa_turn_toward(control.heading, sa_bearing(control.position, body_position(subject)),
                           world_wave(world)->plan.target_turn);
    control.step = sa_scale(sa_direction(control.heading), control.speed);
    control.position = sa_add(control.position, control.step);
    ship_move(world, ship, &control);
}

static void end_game(World *world)
{
    const bool has_won = cases_passed(world) == world->arena->wave_count;
    world->state.verdict = has_won ? OUTCOME_WON : OUTCOME_LOST;
    if (arena_is_versus(world->arena))
        world->state.match.winner = has_won ? 0 : 1;
}

void cases_advance(World *world)
{
    WorldState *state = &world->state;
    CaseRecord *record = &state->cases.list[state->cases.begun - 1];
    const bool was_open = record->verdict == CASE_OPEN;
    if (was_open)
        judge_tick(world, record);
    state->verdict = OUTCOME_PLAYING; /* A rule's `win` or `lose` decides only its own case. */
    FOR_EACH_PLAYER (player, world)
        player->score = player->body == 0 ? cases_passed(world) : 0;
    if (was_open && record->verdict != CASE_OPEN)
        players_emit(world, record->verdict == CASE_PASSED ? EVENT_WAVE_CLEARED : EVENT_WAVE_MISSED,
                     0);
    if (was_open && record->verdict != CASE_OPEN && arena_is_versus(world->arena))
        match_stop_round(world);
    if (cases_judged(world) == world->arena->wave_count)
        end_game(world);
    else if (state->match.round > state->cases.begun)
        cases_begin_next(world);
}
