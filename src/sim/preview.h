/* What one body is about to do, found by running the real rules on a copy of the World. */
#ifndef SIM_FORESIGHT_H
#define SIM_FORESIGHT_H

#include "sim/world.h"

enum {
    FORESEEN_TICKS = 120
};

typedef struct {
    uint32_t id;
    const Kind *kind; /* NULL if there is no such body */
    sa_vec2 at;
    float heading, radius;
    int spun;      /* the ticks of its spin-out that are left */
    int wake;      /* of the ship: the ticks that it has */
    Tuning tuning; /* the speed, turn and mistake that it has in the coming tick */

    /* The coming tick. */
    bool has_target;
    bool meets_wall;
    bool survives; /* if not, the new heading and the step are unknown */
    sa_vec2 offset;
    float want, new_heading;
    sa_vec2 step;

    int path_count;
    sa_vec2 path[FORESEEN_TICKS]; /* where it ends each tick, until it dies */
} Foresight;

/* Supposes that the actions stay held. `scratch` is a World of the same arena. The coming tick is
 * exact; after it, the others of a crowd are left out, to keep this quick. */
Foresight foresee(World *scratch, const World *world, uint32_t id, Actions actions);

#endif
