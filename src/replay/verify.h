/* --verify: plays replays without a window, and says of each whether its result is true and whether
 * the player had help. See "Marking homework" in docs/replays.md. */
#ifndef REPLAY_VERIFY_H
#define REPLAY_VERIFY_H

#include "pilot/pilot.h"
#include "run/run.h"

/* Prints a row of CSV for each file, and the reason for any fault to standard error. Fails with
 * STATUS_DIFFERS unless every file is ok. */
bool verify_files(const char *const *paths, int count, RunSetup setup, Problem *problem);

/* Finds out from a game's actions whether the player had help: switching the AI off, tuning the
 * chasers, a brain, or the pilot.
 *
 * A replay's "flown-by" line can be deleted, so the pilot is also recognised by its moves. At each
 * tick it is asked what it would do. It decides from the World alone, so it agrees with its own run
 * at every tick, but soon disagrees with a person. An Assistance starts as all zeros. */
typedef struct {
    const char *found; /* a description of the help, or NULL if none has been found yet */
    Pilot pilot;
    Actions pilot_before, player_before; /* what each did in the previous tick */
    int ticks_apart;  /* how many ticks the pilot and the player have steered differently in */
    int shared_moves; /* how often both made the same change of steering in the same tick */
} Assistance;

/* Looks at one tick. Call it before the tick, with the actions that are about to be played. */
void assistance_watch(Assistance *assistance, const World *world, Actions actions);

/* Returns a description of the help, or NULL if there was none. Call it at the end of the game. */
const char *assistance_found(const Assistance *assistance);

#endif
