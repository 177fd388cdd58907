/* Points and the multiplier. The scoring rewards out-turning an enemy. Dodging a hunter raises the
 * multiplier, and a kill is worth more if it is made from behind, by a crash, by a wreck or by a
 * loop. The rest of the simulation calls the score_ functions when one of these things happens. */
#ifndef SIM_SCORING_H
#define SIM_SCORING_H

#include "sim/world.h"

/* Scores the kill of a chaser. Call it just before the chaser is removed. `bonus` says how it died:
 * EVENT_FROM_BEHIND, EVENT_CRASHED, EVENT_WRECKED, or EVENT_DIED for an ordinary kill. */
void score_kill(World *world, Player *player, Body body, EventType bonus);

/* Gives a player the points for a kill in a shared loop that was counted for the partner. */
void score_assist(World *world, Player *player, const Kind *kind);

/* Adds the `haste-bonus` for a wave that was cleared with `ticks_left` ticks to spare. */
void score_haste(World *world, Player *player, int ticks_left);

/* Adds the `loop-bonus` for one kill in a loop. The bonus grows with `others`, the number of
 * chasers that this loop has already killed. `share`, from 0 to 1, reduces the bonus of a small
 * loop. */
void score_loop_kill(World *world, Player *player, const Kind *kind, int others, float share);

/* Raises the multiplier for a hunter that has just spun out, if the player really dodged it. */
void score_spin_out(World *world, Player *player, Body body);

/* Lowers the multiplier by one if it has not changed for `multiplier-time` ticks. In an arena
 * without spin-outs, this also raises it when a hunter narrowly misses the ship. */
void multiplier_advance(World *world, Player *player);

/* Pays `park-score` points for each chaser that cannot reach a stationary ship, because the ship is
 * inside one of the chaser's two turning circles. */
void parking_resolve(World *world, Player *player);

#endif
