/* How a ship answers its controls. It is pure, so that the pilot can try out a plan on a copy. */
#ifndef SIM_HELM_H
#define SIM_HELM_H

#include "sim/world.h"

typedef struct {
    float speed, turn; /* its best */
    float heading;
    sa_vec2 step;
} Helm;

/* The player's helm, as the last tick left it. */
Helm helm_of(const World *world);

/* One tick of `control = rotate`: sets the heading, and the step to make. */
void helm_rotate(Helm *helm, const Kind *kind, Actions actions);

#endif
