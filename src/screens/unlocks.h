/* Hulls and harder rounds, which are earned by getting far in an arena. */
#ifndef SCREENS_UNLOCKS_H
#define SCREENS_UNLOCKS_H

#include "screens/game.h"

/* What has been done in game->run's arena. One of the user's own has its own record, even if its
 * file is named like a built-in one. */
ArenaProgress earning_feats(const Game *game);

/* The hull and the round that were chosen, as near as this arena has them. */
int earning_chosen_hull(const ArenaProgress *feats, const Arena *arena);
int earning_chosen_round(const ArenaProgress *feats, const Arena *arena);

/* Makes game->run practice if its hull or its round has not been earned. */
void earning_check(Game *game);

/* Stores how far game->run has got, if it is ranked and that earns anything. What is new is
 * left in game->earned. */
void earning_note(Game *game);

#endif
