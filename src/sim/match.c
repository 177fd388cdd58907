#include "sim/match.h"

#include <assert.h>

#include "sim/fresh_start.h"
#include "sim/players.h"
#include "sim/spawns.h"
#include "sim/versus.h"
#include "sim/waves.h"

static void enter_phase(World *world, RoundPhase phase)
{
    world->state.match.phase = phase;
    world->state.match.phase_began = world->state.tick;
}

/* ---- Beginning a round ---- */

/* Returns the index of the wave that is a round's ground. Training waves are left out. The first
 * round is on the file's first wave. After that every ground is played once, in an order that the
 * seed chooses, and that order then repeats. A challenge keeps to the file's order. */
static int ground_of(const World *world, int round)
{
    if (arena_is_challenge(world->arena))
        return round - 1;
    Random random = world_random_for(world, STREAM_WAVES, 0);
    int order[MAX_SECTIONS] = {0};
    int count = 0;
    for (int wave = 0; wave < world->arena->wave_count; wave++) {
        if (world->arena->waves[wave].training)
            continue;
        const int place = count > 0 ? 1 + random_below(&random, count) : 0;
        order[count++] = order[place];
        order[place] = wave;
    }
    assert(count > 0);
    return order[(round - 1) % count];
}

static bool is_far_behind(const World *world, const Player *player)
{
    bool is_behind = false;
    FOR_EACH_PLAYER (other, world)
        is_behind |= other->round_wins - player->round_wins >= world->arena->catch_up;
    return is_behind && world->arena->catch_up > 0;
}

static void refit(World *world, Player *player)
{
    const Arena *arena = world->arena;
    player_refit(world, player);
    if (arena_is_challenge(arena) && player->body > 0 && arena->opponent_lives > 0)
        player->lives = arena->opponent_lives;
    player->lives += is_far_behind(world, player);
}

/* A ring is turned by a new angle in each round, so that no ship always has the best place. */
static void place_ships(World *world)
{
    const Arena *arena = world->arena;
    const Kind *kind = world_ship(world)->kind;
    Random random = world_random_for(world, STREAM_STARTS, world->state.match.round);
    sa_pose start;
    start.at.x = random_in(&random, kind->x);
    start.at.y = random_in(&random, kind->y);
    start.heading = random_in(&random, kind->heading);
    if (kind->formation == FORMATION_RING && world->state.match.round > 1) {
        const float angle = random_between(&random, 0, 360);
        const sa_vec2 middle = arena_middle(arena);
        start = (sa_pose){sa_add(middle, sa_rotate(sa_sub(start.at, middle), angle)),
                          start.heading + angle};
    }
    FOR_EACH_PLAYER (player, world)
        spawns_pose(world, player_ship(world, player), formation_place(arena, start, player->body));
}

/* Announces each whole second of the countdown, and begins the fight when none is left. */
static void call_countdown(World *world)
{
    const int left = phase_ticks_left(world);
    if (left > 0) {
        if (left % TICKS_PER_SECOND == 0)
            players_emit(world, EVENT_COUNTDOWN, left / TICKS_PER_SECOND);
        return;
    }
    enter_phase(world, ROUND_FIGHTING);
    world->state.match.fight_began = world->state.tick;
    players_emit(world, EVENT_ROUND_BEGAN, world->state.match.round);
}

static void begin_round(World *world)
{
    Match *match = &world->state.match;
    match->round++;
    match->round_winner = NO_PLAYER;
    enter_phase(world, ROUND_COUNTDOWN);
    world_clear_arena(world);
    FOR_EACH_PLAYER (player, world)
        refit(world, player);
    place_ships(world);
    if (world->arena->wave_count > 0)
        waves_begin_ground(world, ground_of(world, match->round));
    spawns_begin(world);
    call_countdown(world);
}

void match_begin(World *world)
{
    world->state.match.winner = NO_PLAYER;
    FOR_EACH_PLAYER (player, world)
        player->side = player->body;
    begin_round(world);
}

void match_count_down(World *world, const TickActions *actions)
{
    FOR_EACH_POOL (pool, world)
        pool_rest(pool);
    FOR_EACH_PLAYER (player, world)
        player_turn_on_the_spot(world, player, actions->ships[player->body]);
    call_countdown(world);
}

/* ---- Ending a round ---- */

static void knock_out(World *world, Player *player)
{
    player->is_out = true;
    player->wake.count = player->charge = player->turning = player->ticks_outside = 0;
    world->state.match.decider =
        (Knockout){world->state.tick, player->body,      player->harmed_by_player,
                   player->harm,      player->harmed_by, ship_position(world, player)};
    player_emit(world, player, EVENT_KNOCKED_OUT, player->harmed_by_player);
}

/* `survivor` is NULL if the last ships went out together. */
static void end_round(World *world, Player *survivor)
{
    Match *match = &world->state.match;
    enter_phase(world, ROUND_OVER);
    match->draws += !survivor;
    if (survivor) {
        match->round_winner = survivor->body;
        survivor->score++;
        survivor->safe_through = world->state.tick + world->arena->round_pause;
        if (++survivor->round_wins == world->arena->first_to && !arena_is_challenge(world->arena))
            match->winner = survivor->body;
    }
    events_add(&world->events, (Event){EVENT_ROUND_OVER, PLAYER_KIND, match->decider.at, 0,
                                       match->round, match->round_winner});
}

void match_stop_round(World *world)
{
    if (world->state.match.phase != ROUND_FIGHTING)
        return;
    world->state.match.decider =
        (Knockout){world->state.tick, .culprit = NO_PLAYER, .kind = NO_KIND};
    end_round(world, NULL);
}

/* This comes after all the hits of a tick, so that two ships that take each other's last life are
 * both out. */
static void reward_hits(World *world)
{
    FOR_EACH_PLAYER (player, world)
        if (player->life_lost && player->harmed_by_player != NO_PLAYER &&
            player->harmed_by_player != player->body)
            player_give_lives(world, &world->state.players[player->harmed_by_player],
                              world->arena->hit_lives);
}

static void judge_fight(World *world)
{
    reward_hits(world);
    Player *survivor = NULL;
    int flying = 0;
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        if (player->lives == 0 && !player->is_out)
            knock_out(world, player);
        flying += !player->is_out;
        survivor = player->is_out ? survivor : player;
    }
    if (flying <= 1)
        end_round(world, survivor);
    else if (fight_age(world) == world->arena->close_after)
        players_emit(world, EVENT_BORDER_CLOSING, 0);
}

void match_advance(World *world)
{
    const Match *match = &world->state.match;
    if (match->phase == ROUND_FIGHTING)
        judge_fight(world);
    else if (phase_ticks_left(world) <= 0 && match->winner != NO_PLAYER)
        world->state.verdict = OUTCOME_WON;
    else if (phase_ticks_left(world) <= 0)
        begin_round(world);
}
