/* held ARENA [HULL]: checks that no boss can be beaten by holding keys down.
 *
 * Each boss is fought with each pair of upgrades at their highest levels, and with each of a few
 * sets of held keys, from a full set of lives. It prints the fights that were won, and a total for
 * each boss. The exit status is 1 if any was won. */
#include <stdio.h>
#include <stdlib.h>

#include "run/catalog.h"
#include "sim/simulation.h"

enum {
    FLY = 1 << ACTION_THRUST | 1 << ACTION_FIRE,
    LEFT = 1 << ACTION_LEFT,
    RIGHT = 1 << ACTION_RIGHT,
    BRAKE = 1 << ACTION_DOWN,
    LONGEST_FIGHT = 240 * TICKS_PER_SECOND
};

static const struct {
    const char *name;
    unsigned held;
} KEYS[] = {{"thrust fire", FLY},
            {"thrust fire left", FLY | LEFT},
            {"thrust fire right", FLY | RIGHT},
            {"thrust fire right down", FLY | RIGHT | BRAKE},
            {"fire right", 1 << ACTION_FIRE | RIGHT}};

/* Gives the player an upgrade at its highest level, by letting the choice of it run out of time. */
static void give(World *world, int upgrade)
{
    Player *player = world_player(world);
    while (player->levels[upgrade] < world->arena->upgrades[upgrade].levels) {
        player->choice = (Choice){.count = 1, .age = CHOICE_TICKS, .upgrades = {upgrade}};
        world_tick(world, (Actions){0});
    }
}

/* Returns a game whose wave is about to be `wave`. It tries seeds until one chooses that wave. */
static World *game_at(const Arena *arena, const Wave *wave, uint64_t *seed)
{
    for (;;) {
        World *world = world_create(arena, ++*seed);
        if (!world)
            exit(2);
        world_tick(world, (Actions){1 << ACTION_SKIP});
        world->state.wave = wave->place;
        world->state.between_waves = true;
        world_tick(world, (Actions){0});
        if (world_wave(world) == wave)
            return world;
        world_destroy(world);
    }
}

static bool is_won(const Arena *arena, const Wave *wave, const int pair[2], unsigned held,
                   uint64_t *seed)
{
    World *world = game_at(arena, wave, seed);
    give(world, pair[0]);
    give(world, pair[1]);
    world_player(world)->lives = arena->kinds[PLAYER_KIND].most_lives;
    while (world->state.outcome == OUTCOME_PLAYING && world_wave(world) == wave &&
           !world->state.between_waves && world->state.tick < LONGEST_FIGHT)
        world_tick(world, (Actions){held});
    bool won = world->state.wave_cleared;
    world_destroy(world);
    return won;
}

static int count_wins(const Arena *arena, const Wave *wave)
{
    int fights = 0, wins = 0;
    uint64_t seed = 0;
    for (int i = 0; i < arena->upgrade_count * arena->upgrade_count; i++) {
        const int pair[2] = {i / arena->upgrade_count, i % arena->upgrade_count};
        const Upgrade *first = &arena->upgrades[pair[0]], *second = &arena->upgrades[pair[1]];
        if (pair[0] > pair[1] || !upgrade_takes_slot(first) || !upgrade_takes_slot(second))
            continue;
        for (int keys = 0; keys < COUNT_OF(KEYS); keys++, fights++) {
            if (!is_won(arena, wave, pair, KEYS[keys].held, &seed))
                continue;
            printf("%s falls to %s and %s, holding %s\n", wave->name, first->name, second->name,
                   KEYS[keys].name);
            wins++;
        }
    }
    printf("%s: %d of %d fights won\n", wave->name, wins, fights);
    return wins;
}

int main(int argc, char **argv)
{
    Problem problem = {.message = "give an arena, and a hull if you like"};
    char path[PATH_SIZE];
    Arena *arena = argc > 1 && catalog_resolve(argv[1], path, &problem)
                       ? arena_load(path, (Overrides){.hull = argv[2]}, &problem)
                       : NULL;
    if (!arena) {
        fprintf(stderr, "%s\n", problem.message);
        return 2;
    }
    int wins = 0;
    for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++)
        if (wave_boss(arena, wave))
            wins += count_wins(arena, wave);
    free(arena);
    return wins > 0;
}
