#include "run/bot.h"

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

enum {
    MAX_LISTED = 256 /* a bot is told of only this many bodies, the nearest to its ship */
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

static void write_body(Buffer *out, const World *world, const Pool *pool, int index)
{
    const Kind *kind = pool->kind;
    const float numbers[] = {pool->x[index],       pool->y[index],
                             pool->heading[index], pool_step_length(pool, index),
                             pool->turn[index],    pool_radius(pool, index)};
    bool safe = world->state.tick < world_player(world)->safe_through ||
                world->state.tick < world_player(world)->rams_through ||
                !arena_has_ship(world->arena);
    buffer_print(out, "%s %" PRIu32 " %s", trace_role(kind->role), pool->id[index], kind->name);
    write_numbers(out, numbers, COUNT_OF(numbers));
    buffer_print(out, "%s%s%s%s%s", pool_is_harmful(pool, index) && !safe ? " hurts" : "",
                 pool_is_shielded(pool, index) ? " shielded" : "",
                 pool_is_spun(pool, index) ? " spun" : "", kind->boss ? " boss" : "",
                 kind->role == ROLE_PLAYER && safe ? " safe" : "");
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
}

void briefing_of_tick(Buffer *out, const World *world)
{
    const WorldState *state = &world->state;
    const Player *player = world_player(world);
    const Pool *ship = world_ship(world);
    Ranked places[MAX_LISTED] = {0};
    Shortlist nearest = {places, .room = MAX_LISTED};
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; i < pool->count; i++) {
            sa_vec2 offset = edges_offset(world->arena, ship->kind->edges, pool_position(ship, 0),
                                          pool_position(pool, i));
            shortlist_offer(&nearest, (Body){pool, i}, sa_dot(offset, offset));
        }
    }
    buffer_print(out, "tick %d\n", state->tick);
    for (int i = 0; i < nearest.count; i++)
        write_body(out, world, nearest.list[i].body.pool, nearest.list[i].body.index);
    for (int i = 0; i < nearest.count; i++) {
        Body link = nearest.list[i].body;
        Body leader =
            link.pool->kind->wire ? world_find(world, link.pool->leader[link.index]) : (Body){0};
        if (leader.pool) {
            buffer_print(out, "wire");
            write_line(out, (Segment){pool_position(link.pool, link.index),
                                      pool_position(leader.pool, leader.index)});
            buffer_print(out, "\n");
        }
    }
    for (const Wall *wall = state->walls.list; wall < state->walls.list + state->walls.count;
         wall++) {
        buffer_print(out, "wall");
        write_line(out, wall->line);
        buffer_print(out, " %.9g\n", (double)wall->radius);
    }
    const Checkpoint *next = checkpoint_next(world, world_player(world));
    if (next)
        write_checkpoint(out, next->name, checkpoint_line(next));
    if (goal_of(world) == WAVE_GATES)
        write_checkpoint(out, "gate", state->goal_gate);
    int gates = choice_is_ready(world_player(world)) ? player->choice.count : 0;
    for (int i = 0; i < gates; i++)
        write_checkpoint(out, world->arena->upgrades[player->choice.upgrades[i]].name,
                         player->choice.gates[i]);
    if (goal_of(world) != WAVE_CLEAR)
        buffer_print(out, "goal %s %d %d\n", WAVE_GOAL_NAMES[goal_of(world)], state->wave_progress,
                     goal_target(world));
    buffer_print(out, "status %" PRId64 " %d %d %d\ngo\n", player->score, player->lives,
                 state->wave, player->multiplier);
}

bool bot_start(Bot *bot, const char *command, const Arena *arena, Problem *problem)
{
    Buffer text = {0};
    bot_stop(bot);
    if (!external_program_start(&bot->program, "bot", "answer each \"go\" with one line", command,
                                problem))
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

bool bot_await(Bot *bot, const World *world, double seconds, Problem *problem)
{
    if (bot->answered)
        return true;
    if (!bot->asked) {
        Buffer text = {0};
        briefing_of_tick(&text, world);
        external_program_send(&bot->program, &text, 1);
        bot->asked = true;
    }
    char *line = external_program_listen(&bot->program, seconds, world->state.tick, problem);
    bot->answered = line && take_answer(bot, world, line, problem);
    free(line);
    return bot->answered;
}

void bot_next_tick(Bot *bot)
{
    bot->asked = bot->answered = false;
}
