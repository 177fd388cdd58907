#include "pilot/pilot.h"

#include <string.h>

#include "pilot/planners.h"

Actions pilot_act(Pilot *pilot, const World *world)
{
    if (pilot->ticks_to_plan-- == 0) {
        Actions *plan = pilot->decided + REACTION_TICKS;
        Control control = world_ship(world)->kind->control;
        if (control == CONTROL_AIM)
            pointer_plan_aim(pilot, world, plan);
        else if (control == CONTROL_ORDERS)
            pointer_plan_orders(world, plan);
        else if (crowd_plan_suits(world))
            crowd_plan(pilot, world, plan);
        else
            fight_plan(pilot, world, plan);
        pilot->ticks_to_plan = TICKS_PER_PLAN - 1;
    }
    Actions now = pilot->decided[0];
    memmove(pilot->decided, pilot->decided + 1, sizeof pilot->decided - sizeof now);
    return now;
}
