/* Hulls and harder rounds, which the player unlocks by getting far in an arena. The profile stores
 * the furthest wave and the hardest round won, and this module works out what those unlock. */
#ifndef SCREENS_UNLOCKS_H
#define SCREENS_UNLOCKS_H

#include "screens/session.h"

/* Returns the stored progress in the current run's arena. A player's own arena has separate
 * progress, even if its file has the same name as a built-in one. */
ArenaProgress unlocks_progress(const Session *session);

/* These return the hull's index and the round that were chosen in the hangar. If the arena has no
 * such hull or round, they return its first hull or its nearest round. */
int unlocks_chosen_hull(const ArenaProgress *progress, const Arena *arena);
int unlocks_chosen_round(const ArenaProgress *progress, const Arena *arena);

/* Makes the current run unranked if its hull or its round is still locked. Call it as play begins,
 * before unlocks_progress. */
void unlocks_check(Session *session);

/* Stores how far a ranked run has got, and adds whatever that unlocks to session->unlocked. */
void unlocks_update(Session *session);

#endif
