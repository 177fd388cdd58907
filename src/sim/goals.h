/* The goals of waves. A wave with a `goal` other than `clear` is cleared when
 * WorldState.wave_progress reaches goal_target. The progress is a count of kills, breaks, wrecks or
 * gates, the kills of the best wide loop, or the percentage of its route that an ally has covered.
 *
 * The simulation calls goal_count wherever something happens that a goal may ask for. goal_props.h
 * places the gates and the allies that goals need. */
#ifndef SIM_GOALS_H
#define SIM_GOALS_H

#include "sim/world.h"

/* Returns the goal that is being played for. It is WAVE_CLEAR between waves, and without waves. */
WaveGoal goal_of(const World *world);

/* Returns the progress that meets the current wave's goal. The World must have a wave. */
int goal_target(const World *world);

/* Returns the ally that is being escorted. It is no body if there is none, or if it has died. If
 * rules have brought more allies of its kind, it is the one that is furthest along the route. */
Body goal_escorted(const World *world);

/* ---- For the simulation only ---- */

/* Counts the progress of an escort. Call it in each tick of a wave. */
void goal_advance(World *world);

/* Returns the pool of the allies that the current wave escorts, or NULL. */
Pool *goal_escorted_pool(const World *world);

/* Counts progress toward a goal, if it is the current wave's. */
void goal_count(World *world, WaveGoal goal, int count);

/* Whether the current wave escorts an ally, and none of its kind is alive or about to set out. */
bool goal_has_lost_escort(const World *world);

#endif
