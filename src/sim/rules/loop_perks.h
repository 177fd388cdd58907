/* What upgrades make the wake and a past loop go on doing: `burn`, `echo` and `well`. */
#ifndef SIM_RULES_LOOP_PERKS_H
#define SIM_RULES_LOOP_PERKS_H

#include "sim/world.h"

void loop_perks_advance(World *world, Player *player);

/* Adds the well's pull to the steps of a batch. */
void well_pull(const World *world, const Player *player, Batch *batch);

#endif
