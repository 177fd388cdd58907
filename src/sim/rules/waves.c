#include "sim/rules/waves.h"

#include "sim/rules/births.h"
#include "sim/rules/player.h"

static void begin_next_wave(World *world)
{
    world->state.wave++;
    world->state.wave_age = 0;
    FOR_EACH_POOL (pool, world)
        pool->arrivals.has_gate = false;
    if (world_wave(world)->weapon.index != NO_KIND)
        world->state.player.weapon = world_wave(world)->weapon.index;
    player_give_lives(world, world_wave(world)->lives);
    world_emit(world, EVENT_WAVE_BEGAN, world_ship(world), 0, world->state.wave);
}

void waves_begin(World *world)
{
    if (world->arena->wave_count > 0)
        begin_next_wave(world);
    else
        world->state.waves_done = true;
}

/* How many of a squad have been called by a wave of this age. The first comes at once. */
static int called_by(const Wave *wave, int count, int age)
{
    int64_t ticks = age - wave->rest;
    if (ticks <= 0 || ticks >= wave->over)
        return ticks <= 0 ? 0 : count;
    return (int)((count * ticks + wave->over - 1) / wave->over);
}

static int turn_of(const Wave *wave, int item)
{
    return wave->rest + 1 +
           (wave->spawn.count > 1 && wave->over > 0
                ? item * (wave->over - 1) / (wave->spawn.count - 1)
                : 0);
}

static void call_bodies(World *world, const Wave *wave, int age)
{
    float factor = 1 + world->arena->growth * (float)world_wave_repeats(world);
    for (const Squad *squad = wave->spawn.list; squad < wave->spawn.list + wave->spawn.count;
         squad++) {
        int count = (int)fminf((float)squad->count * factor, MAX_BODIES);
        Pool *pool = &world->pools[squad->kind.index];
        if (wave->pace == PACE_EVENLY) {
            spawns_queue(pool, called_by(wave, count, age) - called_by(wave, count, age - 1));
        } else if (age == turn_of(wave, (int)(squad - wave->spawn.list))) {
            pool->arrivals.has_gate = false;
            spawns_queue(pool, count);
        }
    }
}

void waves_advance(World *world)
{
    WorldState *state = &world->state;
    const Wave *wave = world_wave(world);
    if (!wave || state->ai_off)
        return;
    call_bodies(world, wave, ++state->wave_age);
    if (state->wave_age <= wave->rest || state->wave_age < wave->rest + wave->over)
        return;
    if (state->wave == world->arena->wave_count && world->arena->repeat.index == NO_KIND)
        state->waves_done = true;
    else if (world_is_cleared(world) || (wave->time > 0 && state->wave_age >= wave->time))
        begin_next_wave(world);
}
