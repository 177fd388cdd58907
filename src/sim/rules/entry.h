/* Where a new body appears: `enter`, `gate` and `safe-distance`. */
#ifndef SIM_RULES_ENTRY_H
#define SIM_RULES_ENTRY_H

#include "sim/world.h"

typedef struct {
    sa_vec2 at;
    float heading;
} Entry;

/* Draws a place that is safe for the player or, after a few tries, takes the farthest. */
Entry entry_choose(World *world, Pool *pool);

/* As a body of this kind would go: across the seam if it wraps. */
float distance_to_player(const World *world, const Kind *kind, sa_vec2 at);

#endif
