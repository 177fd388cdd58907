/* Plays the cases of a challenge, which arena/challenge.h explains.
 *
 * A case is laid out from the seed and its number alone, so it does not depend on how the cases
 * before it went. It is played until judge.h gives a verdict. The next tick does nothing but lay
 * out the next case, so the World shows the end of each case for one tick. In versus the rounds of
 * the match are the cases. The game ends with the last case, and is won only if all have passed.
 *
 * The score is the number of cases passed, and world->state.cases has a record of each. */
#ifndef SIM_CASES_H
#define SIM_CASES_H

#include "sim/world.h"

/* Returns how many cases have a verdict. They are the first ones. */
int cases_judged(const World *world);
int cases_passed(const World *world);

/* Whether the next tick will only lay out a case, so that no program needs to be asked. */
bool cases_are_changing(const World *world);

/* ---- For the simulation only ---- */

/* Begins the next case. In versus, its round must have begun. */
void cases_begin_next(World *world);

/* Moves the ship as the case says, in a brain's challenge, where it is the target. */
void cases_move_target(World *world, const Player *player);

/* Judges the tick that has just been played, and ends the game after the last case. */
void cases_advance(World *world);

#endif
