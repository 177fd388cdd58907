#include "support/worlds.h"
#include "sim/simulation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "run/run.h"

static Arena *current_arena;
static World *current_world;
static Pilot current_pilots[MAX_PLAYERS];

static World *replace(Arena *arena, uint64_t seed, const Problem *problem)
{
    world_destroy(current_world);
    free(current_arena);
    current_world = NULL;
    for (int i = 0; i < MAX_PLAYERS; i++)
        current_pilots[i] = pilot_begin((PilotSetup){0}, seed, i);
    current_arena = arena;
    current_world = world_create(must_exist(arena, problem), seed);
    return must_exist(current_world, NULL);
}

World *world_from(const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Problem problem;
    return replace(catalog_parse(text, "test.ini", (Overrides){0}, &problem), 1, &problem);
}

World *world_named(const char *name, uint64_t seed, const char *sets)
{
    char copy[1024];
    char path[PATH_SIZE];
    const char *list[32];
    Overrides overrides = {.sets = list};
    Problem problem;
    str_copy(copy, sizeof copy, sets);
    for (char *cursor = copy, *set; (set = str_next_word(&cursor));)
        list[overrides.set_count++] = set;
    assert_true(catalog_resolve(name, path, &problem));
    return replace(catalog_load(path, overrides, &problem), seed, &problem);
}

Player *player_number(World *world, int number)
{
    assert_in_range(number, 1, world->state.player_count);
    return &world->state.players[number - 1];
}

void place_ship(World *world, int number, sa_vec2 at, float heading)
{
    const Body ship = player_ship(world, player_number(world, number));
    pool_place(ship.pool, ship.index, at);
    ship.pool->heading[ship.index] = ship.pool->from_heading[ship.index] = heading;
}

void play(World *world, int ticks, const char *script)
{
    char text[4096];
    Problem problem;
    str_copy(text, sizeof text, script);
    Script *parsed = must_exist(script_parse(text, "script", &problem), &problem);
    for (int i = 0; i < ticks; i++) {
        const TickActions actions = script_all_actions(parsed, world->arena, world->state.tick + 1);
        world_tick_all(world, &actions);
    }
    script_free(parsed);
}

void play_by_pilot(World *world, int ticks)
{
    for (int i = 0; i < ticks && world->state.outcome == OUTCOME_PLAYING; i++) {
        TickActions actions = {0};
        FOR_EACH_PLAYER (player, world)
            actions.ships[player->body] = pilot_act(&current_pilots[player->body], world);
        world_tick_all(world, &actions);
    }
}

Pool *pool_named(const World *world, const char *name)
{
    FOR_EACH_POOL (pool, world)
        if (strcmp(pool->kind->name, name) == 0)
            return pool;
    return must_exist(NULL, NULL);
}

int count_of(const World *world, const char *name)
{
    return pool_named(world, name)->count;
}

static const Pool *living_pool(const World *world, const char *name)
{
    if (count_of(world, name) == 0)
        fail_msg("no %s is alive in tick %d", name, world->state.tick);
    return pool_named(world, name);
}

sa_vec2 position_of(const World *world, const char *name)
{
    return pool_position(living_pool(world, name), 0);
}

float heading_of(const World *world, const char *name)
{
    return living_pool(world, name)->heading[0];
}

int health_of(const World *world, const char *name)
{
    const Pool *pool = living_pool(world, name);
    return pool->health ? pool->health[0] : 1;
}

bool is_spun_out(const World *world, const char *name)
{
    return pool_is_spun(living_pool(world, name), 0);
}

int64_t points_of(const World *world)
{
    return world_player(world)->score;
}

int lives_of(const World *world)
{
    return world_player(world)->lives;
}

int multiplier_of(const World *world)
{
    return world_player(world)->multiplier;
}

int count_events(const World *world, EventType type)
{
    int count = 0;
    for (int i = 0; i < world->events.count; i++)
        count += world->events.list[i].type == type;
    return count;
}
