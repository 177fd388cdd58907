#include "sim/rules/ballistics.h"

#include "sim/targets.h"
#include "sim/turning.h"

enum {
    MAX_CURLING_TICKS = 40 /* then it flies straight, rather than round and round */
};

static void blow_and_slow(Pool *shots, int shot, sa_vec2 wind)
{
    sa_vec2 velocity =
        sa_add(sa_scale(sa_direction(shots->heading[shot]), shots->speed[shot]), wind);
    if (sa_length(wind) > 0)
        shots->heading[shot] = sa_heading(velocity);
    shots->speed[shot] = fmaxf(0, fminf(sa_length(velocity) - shots->kind->drag, MAX_SHOT_SPEED));
}

/* A target inside the turning circle cannot be reached by turning: a missile that tried would
 * circle it for ever. So it flies straight until the target is outside, and then comes round. */
static float homing_heading(World *world, const Pool *shots, int shot)
{
    float heading = shots->heading[shot];
    Body target = target_seek(world, shots, shot);
    sa_vec2 offset = offset_to(world, shots, shot, target);
    if (sa_length(offset) == 0)
        return heading;
    float bearing = sa_heading(offset);
    float radius = sa_turning_radius(shots->speed[shot], fminf(shots->turn[shot], 180));
    int side = sa_arc(heading, bearing) < 0 ? -1 : 1;
    sa_vec2 centre = turning_centre(heading, shots->turn[shot], radius, side);
    return sa_distance(centre, offset) < radius - pool_radius(target.pool, target.index) / 2
               ? heading
               : bearing;
}

void shots_home(World *world, Batch *batch)
{
    const Pool *shots = batch->pool;
    for (int i = 0, shot = batch->first; i < batch->count; i++, shot++)
        if (shots->turn[shot] > 0 && shots->age[shot] > 0)
            batch->want[i] = homing_heading(world, shots, shot);
}

void shots_bend(const World *world, Pool *shots)
{
    float strength = world->arena->wind * shots->kind->windage;
    sa_vec2 wind = sa_scale(sa_direction(world->arena->wind_heading), strength);
    if (shots->curl)
        for (int shot = 0; shot < shots->count; shot++)
            shots->heading[shot] =
                sa_wrap(shots->heading[shot] +
                        (shots->age[shot] < MAX_CURLING_TICKS ? shots->curl[shot] : 0));
    if (strength == 0 && shots->kind->drag == 0)
        return;
    for (int shot = 0; shot < shots->count; shot++)
        if (shots->age[shot] > 0)
            blow_and_slow(shots, shot, wind);
}
