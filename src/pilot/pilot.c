#include "pilot/pilot.h"

#include <string.h>

#include "pilot/flight.h"

/* When nothing has been hit for a while, the prey is circling too close: break away for a moment.
 */
static bool is_restless(Pilot *pilot, const World *world)
{
    if (world->state.kills != pilot->kills)
        pilot->last_kill_tick = world->state.tick;
    pilot->kills = world->state.kills;
    return (world->state.tick - pilot->last_kill_tick) % 360 > 300;
}

Actions pilot_act(Pilot *pilot, const World *world)
{
    if (pilot->ticks_to_plan-- == 0) {
        flight_plan(world, is_restless(pilot, world), pilot->decided,
                    pilot->decided + REACTION_TICKS);
        pilot->ticks_to_plan = TICKS_PER_PLAN - 1;
    }
    Actions now = pilot->decided[0];
    memmove(pilot->decided, pilot->decided + 1, sizeof pilot->decided - sizeof now);
    return now;
}
