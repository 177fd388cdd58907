#include "pilot/pilot.h"

#include <string.h>

#include "pilot/flight.h"
#include "pilot/herding.h"
#include "pilot/planners.h"
#include "pilot/pointing.h"

enum {
    PATIENCE = 300, /* in ticks */
    BREAK_AWAY = 60
};

/* When nothing has been won for a while, the prey is circling too close: break away for a moment.
 */
static bool is_restless(Pilot *pilot, const World *world)
{
    if (world->state.score != pilot->score)
        pilot->last_score_tick = world->state.tick;
    pilot->score = world->state.score;
    return (world->state.tick - pilot->last_score_tick) % (PATIENCE + BREAK_AWAY) > PATIENCE;
}

Actions pilot_act(Pilot *pilot, const World *world)
{
    if (pilot->ticks_to_plan-- == 0) {
        Actions *plan = pilot->decided + REACTION_TICKS;
        Control control = world_ship(world)->kind->control;
        if (control == CONTROL_AIM)
            pointing_aim(world, pilot->decided, plan);
        else if (control == CONTROL_ORDERS)
            pointing_order(world, plan);
        else if (herding_suits(world))
            herding_plan(pilot, world, plan);
        else if (dogfight_suits(world))
            dogfight_plan(pilot, world, plan);
        else
            flight_plan(world, is_restless(pilot, world), pilot->decided, plan);
        pilot->ticks_to_plan = TICKS_PER_PLAN - 1;
    }
    Actions now = pilot->decided[0];
    memmove(pilot->decided, pilot->decided + 1, sizeof pilot->decided - sizeof now);
    return now;
}
