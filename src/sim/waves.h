/* The waves, which are played in the arena's order, after any training waves. A wave does not place
 * bodies itself: it queues them at the right times, and spawns.h places them. goals.h counts the
 * progress toward a wave's goal, and this module decides when the wave is over. */
#ifndef SIM_WAVES_H
#define SIM_WAVES_H

#include "sim/world.h"

/* Starts the first wave, if the arena has any waves. */
void waves_begin(World *world);

/* Begins the wave with this index as the ground of a round of versus, or as a case of a challenge.
 * Such a wave brings its chasers as usual, but never ends by itself. */
void waves_begin_ground(World *world, int index);

/* Whether the current wave's goal has been met. */
bool wave_is_cleared(const World *world);

/* Begins wave 1 at once, if a training wave is being played. */
void waves_skip_training(World *world);

/* Queues the bodies that are due in this tick. When the wave is cleared or out of time, it offers
 * upgrades if there are any, and then starts the next wave. Waves pause while the AI is off. */
void waves_advance(World *world);

#endif
