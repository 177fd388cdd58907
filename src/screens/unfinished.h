/* Continuing a saved game, and giving one up. screens/autosave.h writes the saves.
 *
 * A save holds only actions, so a game is continued by playing them all again, which is called
 * catching up. Call unfinished_open, then unfinished_catch_up until it is done, and then open the
 * play screen. */
#ifndef SCREENS_UNFINISHED_H
#define SCREENS_UNFINISHED_H

#include "screens/session.h"

/* Makes a saved game the session's run, ready to catch up. If it fails, the session's run stays. */
bool unfinished_open(Session *session, uint64_t id, Problem *problem);

/* Like unfinished_open, for the saved game that the title screen offers first. */
bool unfinished_open_first(Session *session, Problem *problem);

typedef enum {
    CATCH_UP_GOING,
    CATCH_UP_DONE,
    CATCH_UP_FAILED /* The problem says why. The session's run must not be played. */
} CatchUp;

/* Plays the saved actions for about this many milliseconds, or until they end. */
CatchUp unfinished_catch_up(Session *session, unsigned milliseconds, Problem *problem);

/* Ends a saved game for good, and enters its score if that is in the top ten. Its replay stays
 * among the recent games. The player is told of a score, or of a failure. If no game has this id,
 * nothing happens. */
void unfinished_give_up(Session *session, uint64_t id);

/* Gives up saved games until there is room for the game in play, and tells the player which. Games
 * of the lowest SavePriority go first. Among those, games under a minute long go first, and then
 * those that have waited longest. Call it in each tick, since a game's priority rises at the
 * player's first key. */
void unfinished_make_room(Session *session);

/* Describes a saved game in a line, such as "Sortie, wave 3, 12,300 points in 4:12.00". */
void unfinished_describe(const SavedGame *game, char text[TEXT_SIZE]);

#endif
