/* Keeps the game that is being played on the disk: among the recent games, and as an unfinished
 * game if it can be continued. screens/unfinished.h is the other half, which reads such games.
 *
 * A game is saved every few seconds. It is also saved at once when a life is lost, when it becomes
 * unranked ("practice") and when it ends, so that quitting cannot undo any of those. */
#ifndef SCREENS_AUTOSAVE_H
#define SCREENS_AUTOSAVE_H

#include "replay/record.h"
#include "screens/profile.h"
#include "store/saved_games.h"

/* How much an unfinished game matters. A game never pushes out one of a higher priority. */
typedef enum {
    PRIORITY_NONE,
    PRIORITY_IDLE,
    PRIORITY_PRACTICE,
    PRIORITY_RANKED
} SavePriority;

/* It starts as all zeros, and must not be moved, because it holds a Journal. */
typedef struct {
    Journal journal;
    SavedGame game; /* The facts at the top of the last saved file. */
    Lease lease;    /* Keeps other windows off this game, from its first save or from Continue. */
    bool can_continue;          /* The game is also saved in a form that Continue can resume. */
    bool has_warned;            /* The player has been told that saving fails. */
    SavePriority room_made_for; /* The game's priority when room was last made for its save. */
} Autosave;

/* Starts saving a run. If autosave->game has an id, the run continues that saved game, and
 * autosave->lease is held. Otherwise it is a new game. */
void autosave_begin(Autosave *autosave, const Profile *profile, const Run *run);

/* Saves if that is due. Call it after each tick. */
void autosave_tick(Autosave *autosave, Profile *profile, const Run *run);

/* Saves if the run has become unranked since the last save. Call it when no ticks are passing. */
void autosave_check(Autosave *autosave, Profile *profile, const Run *run);

/* Saves now, and returns when that is done. */
void autosave_now(Autosave *autosave, Profile *profile, const Run *run);

/* Whether the player has pressed nothing in this run, and has no points. */
bool autosave_is_idle(const Run *run);

/* Whether the run has a file among the unfinished games. */
bool autosave_has_unfinished_game(const Autosave *autosave);

/* Deletes the unfinished game once its score is stored, because there is nothing left to continue.
 */
void autosave_forget(Autosave *autosave, Profile *profile);

/* Saves for the last time, and lets other windows continue the game. `run` may be NULL if nothing
 * was begun. autosave->game stays as it is. */
void autosave_end(Autosave *autosave, Profile *profile, const Run *run);

/* Keeps the folder of replays in its limits. */
void autosave_tidy_replays(const Profile *profile);

#endif
