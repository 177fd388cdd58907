/* Hulls and harder rounds, which the player unlocks by getting far in an arena. The profile stores
 * the furthest wave, the hardest round won and the hulls that are earned. This module keeps those
 * up to date, and puts what is left to earn into words. */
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

/* Returns a number that changes whenever a game does something that could unlock anything. */
int unlocks_milestones(const World *world);

/* Stores how far a ranked run has got. It adds whatever that unlocks to session->unlocked, and
 * shows a notice of it if the game goes on. */
void unlocks_update(Session *session);

/* Stores that the player has learned the moves up to this one, in the current run's arena. */
void unlocks_learn(Session *session, Learned learned);

typedef struct {
    char text[3 * TEXT_SIZE];
} UnlockText;

/* Says what earns a hull, as in "Reach wave 5 to earn the Moth." */
UnlockText unlocks_describe_hull(const Hull *hull);

/* These describe the next hull and the next round for the player to aim at, in the current run's
 * arena. The text is empty if there is none. */
UnlockText unlocks_next_hull(const Session *session);
UnlockText unlocks_next_round(const Session *session);

#endif
