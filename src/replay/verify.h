/* --verify: replays each file, and prints a row of CSV for it. See docs/replays.md. */
#ifndef REPLAY_VERIFY_H
#define REPLAY_VERIFY_H

#include "pilot/pilot.h"
#include "run/run.h"

/* Whether a run had help, as its actions show: the AI off, tuning, or the pilot's own moves.
 *
 * The pilot is asked what it would do at each tick of the run. It decides from the World alone, so
 * on its own run it agrees tick for tick, and with a person it soon does not. */

/* Starts as all zeros. */
typedef struct {
    const char *found; /* what the help was, or NULL */
    Pilot pilot;
    Actions pilot_before, player_before;
    int ticks_apart;  /* in which the two steered differently */
    int shared_moves; /* changes of steering that both made in the same tick */
} Assistance;

/* Call before each tick, with the actions that are about to be played. */
void assistance_watch(Assistance *assistance, const World *world, Actions actions);

/* What the help was, or NULL. */
const char *assistance_found(const Assistance *assistance);

/* What is wrong with a file goes to standard error. It fails with STATUS_DIFFERS unless all are ok.
 */
bool verify_files(const char *const *paths, int count, RunSetup setup, Problem *problem);

#endif
