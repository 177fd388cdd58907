/* Ships that are out. In a game with several ships and an `out-time`, a hit does not cost a life at
 * once. The ship is out instead: it cannot act, be hunted or be hurt, and its body drifts as a
 * beacon. It comes back in one of these ways:
 * - A partner closes a loop round the beacon. This is a rescue, and costs nothing.
 * - Its `out-time` ends. That costs a life, so it must wait while its side has only one.
 * - The wave ends. That costs a life too, unless it is the last one.
 *
 * A side has lost when all its ships are out and it has no life to spare. player_hurt, in damage.h,
 * is what puts a ship out. */
#ifndef SIM_BEACONS_H
#define SIM_BEACONS_H

#include "sim/world.h"

/* Whether a ship that is out can return without a rescue, once its time has come. */
static inline bool beacon_can_return(const World *world, const Player *player)
{
    return player->lives > 1 || world_is_training(world);
}

/* Moves a beacon for one tick. */
void beacon_drift(World *world, const Player *player);

/* Brings back each of a player's partners whose beacon is inside that player's latest loop. */
void beacons_rescue(World *world, Player *rescuer);

/* Brings back every ship that is out, unless its side has lost. Call it when a wave ends. */
void beacons_recall(World *world);

/* Brings back the ships whose time has come, and takes the last life of a side that has lost. A
 * ship with no lives is out for good. Call it after everything that can hurt a ship. */
void beacons_advance(World *world);

#endif
