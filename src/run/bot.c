#include "run/bot.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdlib.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "input/script.h"
#include "run/output.h"
#include "sim/courses.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/pool.h"
#include "sim/upgrades.h"
#include "sim/versus.h"

enum {
    MAX_LISTED = 256, /* a bot is told of only this many bodies, the nearest to its ship */
    /* A wake is thinned to this many points, so that its line fits in 512 bytes. */
    MAX_WAKE_POINTS = 40
};

static void write_numbers(Buffer *out, const float *numbers, int count)
{
    for (int i = 0; i < count; i++)
        buffer_print(out, " %.9g", (double)numbers[i]);
}

static void write_line(Buffer *out, Segment line)
{
    write_numbers(out, (float[]){line.from.x, line.from.y, line.to.x, line.to.y}, 4);
}

/* Returns the word for a body's role, as one player sees it. */
static const char *role_seen_by(const World *world, const Player *player, Body body)
{
    if (body.pool != world_ship(world) || body.index == player->body)
        return trace_role(body.pool->kind->role);
    return players_are_partners(player, &world->state.players[body.index]) ? "friend" : "rival";
}

/* Whether nothing can hurt a ship in the coming tick. */
static bool will_be_safe(const World *world, const Player *player)
{
    return world->state.tick < player->safe_through || world->state.tick < player->rams_through ||
           player->is_out || !arena_has_ship(world->arena);
}

static void write_body(Buffer *out, const World *world, const Player *player, Body body)
{
    const Pool *pool = body.pool;
    const int index = body.index;
    const Kind *kind = pool->kind;
    const float numbers[] = {pool->x[index],       pool->y[index],
                             pool->heading[index], pool_step_length(pool, index),
                             pool->turn[index],    pool_radius(pool, index)};
    buffer_print(out, "%s %" PRIu32 " %s", role_seen_by(world, player, body), pool->id[index],
                 kind->name);
    write_numbers(out, numbers, COUNT_OF(numbers));
    buffer_print(
        out, "%s%s%s%s",
        body_can_hurt(world, player, pool, index) && !will_be_safe(world, player) ? " hurts" : "",
        pool_is_shielded(pool, index) ? " shielded" : "", pool_is_spun(pool, index) ? " spun" : "",
        kind->boss ? " boss" : "");
    if (kind->role == ROLE_PLAYER)
        buffer_print(out, "%s%s", will_be_safe(world, &world->state.players[index]) ? " safe" : "",
                     world->state.players[index].is_out ? " out" : "");
    if (arena_is_versus(world->arena) && body_owner(world, pool, index))
        buffer_print(out, " owner-%" PRIu32,
                     world_ship(world)->id[body_owner(world, pool, index)->body]);
    if (arena_is_versus(world->arena) && pool_is_prey(pool))
        buffer_print(out, " prey");
    if (pool_is_armoured(pool, index))
        buffer_print(out, " weak-to-%s", WEAKNESS_NAMES[kind->weakness]);
    if (goal_of(world) == WAVE_ESCORT && world_wave(world)->escort.index == pool - world->pools)
        buffer_print(out, " escorted");
    buffer_print(out, "\n");
}

static void write_checkpoint(Buffer *out, const char *name, Segment line)
{
    buffer_print(out, "checkpoint %s", name);
    write_line(out, line);
    buffer_print(out, "\n");
}

void briefing_of_arena(Buffer *out, const Arena *arena)
{
    buffer_print(out, "arena %.9g %.9g %s\n", (double)arena->width, (double)arena->height,
                 EDGE_NAMES[arena->edges]);
    for (int i = 0; i < arena->checkpoint_count; i++) {
        buffer_print(out, "course %d %s", i + 1, arena->checkpoints[i].name);
        write_line(out, checkpoint_line(&arena->checkpoints[i]));
        buffer_print(out, "\n");
    }
}

static void write_wire(Buffer *out, const World *world, Body link)
{
    Body leader =
        link.pool->kind->wire ? world_find(world, link.pool->leader[link.index]) : (Body){0};
    if (!leader.pool)
        return;
    buffer_print(out, "wire");
    write_line(out, (Segment){body_position(link), body_position(leader)});
    buffer_print(out, "\n");
}

/* Writes the player's ship, the other ships, and the other bodies that are nearest to the player.
 */
static void write_bodies(Buffer *out, const World *world, const Player *player)
{
    const Edges edges = world_ship(world)->kind->edges;
    Ranked places[MAX_LISTED] = {0};
    Shortlist nearest = {places, .room = MAX_LISTED};
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; i < pool->count; i++) {
            sa_vec2 offset = edges_offset(world->arena, edges, ship_position(world, player),
                                          pool_position(pool, i));
            float rank = sa_dot(offset, offset);
            if (pool == world_ship(world))
                rank = i == player->body ? -2 : -1;
            shortlist_offer(&nearest, (Body){pool, i}, rank);
        }
    }
    for (int i = 0; i < nearest.count; i++)
        write_body(out, world, player, nearest.list[i].body);
    for (int i = 0; i < nearest.count; i++)
        write_wire(out, world, nearest.list[i].body);
}

/* Writes a ship's wake, from the ship back to its oldest point. */
static void write_wake(Buffer *out, const World *world, const Player *player)
{
    const Polyline *wake = &player->wake;
    const int stride = SDL_max(1, (wake->count + MAX_WAKE_POINTS - 3) / (MAX_WAKE_POINTS - 1));
    if (wake->count < 2)
        return;
    buffer_print(out, "wake %" PRIu32, world_ship(world)->id[player->body]);
    for (int i = wake->count - 1; i > -stride; i -= stride)
        buffer_print(out, " %.0f %.0f", (double)wake->points[SDL_max(i, 0)].x,
                     (double)wake->points[SDL_max(i, 0)].y);
    buffer_print(out, "\n");
}

static void write_wall(Buffer *out, const World *world, const Wall *wall)
{
    const WallKind *kind = &world->arena->wall_kinds[wall->kind];
    buffer_print(out, "wall");
    write_line(out, wall->line);
    buffer_print(out, " %.9g%s\n", (double)wall->radius, kind->deadly ? " deadly" : "");
    if (kind->pull == 0)
        return;
    buffer_print(out, "pull");
    write_line(out, wall->line);
    buffer_print(out, " %.9g\n", (double)kind->pull);
}

static void write_match(Buffer *out, const World *world)
{
    static const char *const PHASES[] = {"countdown", "fighting", "over"};
    const Match *match = &world->state.match;
    const sa_vec2 centre = arena_middle(world->arena);
    buffer_print(out, "round %d %s %d\n", match->round, PHASES[match->phase],
                 world->arena->first_to);
    FOR_EACH_PLAYER (player, world)
        buffer_print(out, "standing %" PRIu32 " %d %d\n", world_ship(world)->id[player->body],
                     player->round_wins, player->lives);
    if (border_radius(world) == INFINITY)
        return;
    buffer_print(out, "border");
    write_numbers(out, (float[]){centre.x, centre.y, border_radius(world)}, 3);
    buffer_print(out, "\n");
}

void briefing_of_tick(Buffer *out, const World *world, const Player *player)
{
    const WorldState *state = &world->state;
    buffer_print(out, "tick %d\n", state->tick);
    write_bodies(out, world, player);
    FOR_EACH_PLAYER (any, world) {
        write_wake(out, world, any);
        if (wake_can_hurt(world, any, player))
            buffer_print(out, "deadly-wake %" PRIu32 "\n", world_ship(world)->id[any->body]);
    }
    for (int i = 0; i < state->walls.count; i++)
        write_wall(out, world, &state->walls.list[i]);
    if (arena_is_versus(world->arena))
        write_match(out, world);
    const Checkpoint *next = checkpoint_next(world, player);
    if (next)
        write_checkpoint(out, next->name, checkpoint_line(next));
    if (goal_of(world) == WAVE_GATES)
        write_checkpoint(out, "gate", state->goal_gate);
    int gates = choice_is_ready(player) ? player->choice.count : 0;
    for (int i = 0; i < gates; i++)
        write_checkpoint(out, world->arena->upgrades[player->choice.upgrades[i]].name,
                         player->choice.gates[i]);
    if (goal_of(world) != WAVE_CLEAR)
        buffer_print(out, "goal %s %d %d\n", WAVE_GOAL_NAMES[goal_of(world)], state->wave_progress,
                     goal_target(world));
    buffer_print(out, "status %" PRId64 " %d %d %d\ngo\n", player->score, player->lives,
                 state->wave, player->multiplier);
}

bool bot_start(Bot *bot, const char *command, const Arena *arena, int ship, Problem *problem)
{
    static const char *const NAMES[MAX_PLAYERS] = {"first bot", "second bot", "third bot",
                                                   "fourth bot"};
    Buffer text = {0};
    bot_stop(bot);
    bot->ship = ship;
    if (!external_program_start(&bot->program, arena->players > 1 ? NAMES[ship] : "bot",
                                "answer each \"go\" with one line", command, problem))
        return false;
    briefing_of_arena(&text, arena);
    external_program_send(&bot->program, &text, 0);
    return true;
}

void bot_stop(Bot *bot)
{
    external_program_stop(&bot->program);
    *bot = (Bot){0};
}

static bool take_answer(Bot *bot, const World *world, const char *line, Problem *problem)
{
    Problem cause;
    char words[MAX_CHILD_LINE];
    str_copy(words, sizeof words, line);
    return script_read_actions(words, world->arena, &bot->actions, &cause) ||
           external_program_said_nonsense(&bot->program, world->state.tick, line, &cause, problem);
}

void bot_ask(Bot *bot, const World *world)
{
    if (bot->asked)
        return;
    Buffer text = {0};
    briefing_of_tick(&text, world, &world->state.players[bot->ship]);
    external_program_send(&bot->program, &text, 1);
    bot->asked = true;
}

bool bot_await(Bot *bot, const World *world, double seconds, Problem *problem)
{
    if (bot->answered)
        return true;
    char *line = external_program_listen(&bot->program, seconds, world->state.tick, problem);
    bot->answered = line && take_answer(bot, world, line, problem);
    free(line);
    return bot->answered;
}

void bot_next_tick(Bot *bot)
{
    bot->asked = bot->answered = false;
}
