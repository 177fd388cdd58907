/* What changes a shot's course and speed after its first move. */
#include "sim/rules.h"

static void blow_and_slow(Pool *shots, int shot, sa_vec2 wind)
{
    sa_vec2 velocity =
        sa_add(sa_scale(sa_direction(shots->heading[shot]), shots->speed[shot]), wind);
    if (sa_length(wind) > 0)
        shots->heading[shot] = sa_heading(velocity);
    shots->speed[shot] = fmaxf(0, fminf(sa_length(velocity) - shots->kind->drag, 2 * TOP_SPEED));
}

void shots_bend(const World *world, Pool *shots)
{
    float strength = world->arena->wind * shots->kind->windage;
    sa_vec2 wind = sa_scale(sa_direction(world->arena->wind_heading), strength);
    for (int shot = 0; (strength > 0 || shots->kind->drag > 0) && shot < shots->count; shot++)
        if (shots->age[shot] > 0)
            blow_and_slow(shots, shot, wind);
}
