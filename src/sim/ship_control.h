/* How a ship answers each kind of control. It is pure, so that the pilot can try a plan on a copy.
 */
#ifndef SIM_RULES_SHIP_CONTROL_H
#define SIM_RULES_SHIP_CONTROL_H

#include "sim/world.h"

typedef struct {
    sa_vec2 position, pointer;
    float speed, turn;  /* the most that it can do in a tick */
    float longest_jump; /* to the pointer: across the arena, and no further */
    float heading;
    sa_vec2 step;
    int turning; /* for how many ticks it has been turned one way; negative for left */
    bool cruising;
    Actions before; /* the last tick's */
} ShipControl;

/* The ship's control, as the last tick left it. */
ShipControl ship_control_of(const World *world, const Player *player);

/* One tick: sets the heading and the step, and makes the step. Edges are left to the caller. */
void ship_control_step(ShipControl *control, const Kind *kind, Actions actions);

/* One tick of turning to a side: -1 for left, 1 for right, or 0. */
void circling_step(Circling *circling, int side);

#endif
