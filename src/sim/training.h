/* Training waves must leave no trace, so that nobody gains by playing them or by skipping them.
 *
 * While world_is_training, the game cannot end, lives do not change, and no upgrade is offered.
 * Everything else works as usual, and is taken back here. */
#ifndef SIM_TRAINING_H
#define SIM_TRAINING_H

#include "sim/world.h"

/* Puts the players and the bodies back as they were at the start of the game. Only the ships fly on
 * undisturbed. Call it after the last training wave, and before wave 1 begins. */
void training_forget(World *world);

#endif
