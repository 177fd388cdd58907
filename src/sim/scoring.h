/* Scoring teaches the idea: what is won by out-turning an enemy is worth more. */
#ifndef SIM_RULES_SCORING_H
#define SIM_RULES_SCORING_H

#include "sim/world.h"

/* Counts a chaser that is about to die. `bonus` is the event that says why the kill is worth more,
 * or EVENT_DIED for no reason. */
void score_kill(World *world, Player *player, Body body, EventType bonus);

/* For a wave that is cleared with this long to spare. */
void score_haste(World *world, Player *player, int ticks_left);

/* Adds the bonus for a kill that follows so many others in one loop, whose size earns this share.
 */
void score_loop_kill(World *world, Player *player, const Kind *kind, int others, float share);

/* Raises the multiplier for a hunter that the ship has just spun out, if that was a real dodge. */
void score_spin_out(World *world, Player *player, Body body);

/* Lets the multiplier fall with time. In an arena without spin-outs, it also raises it for a hunter
 * that has just missed the ship. */
void overshoots_count(World *world, Player *player);

#endif
