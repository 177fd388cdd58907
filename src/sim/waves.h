/* Waves, and the walls that change with them. The waves are played in the arena's order. A wave
 * does not place bodies itself: it queues them at the right times, and spawns.h places them.
 *
 * A wave can belong to an act, and an act can have walls of its own, which exist only during the
 * act's waves. The positions of walls can be random, and are then chosen from the game's seed. */
#ifndef SIM_WAVES_H
#define SIM_WAVES_H

#include "sim/world.h"

/* Builds the permanent walls, at the start of a game. These are the walls that have no `act` key,
 * and so do not come and go with the waves. */
void walls_begin(World *world);

/* Starts the first wave, if the arena has any waves. */
void waves_begin(World *world);

/* Begins wave 1 at once, if a training wave is being played. */
void waves_skip_training(World *world);

/* Queues the bodies that are due in this tick. When the wave is cleared or out of time, it offers
 * upgrades if there are any, and then starts the next wave. Waves pause while the AI is off. */
void waves_advance(World *world);

#endif
