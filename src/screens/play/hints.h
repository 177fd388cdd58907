/* The row of keys that is shown in play. */
#ifndef SCREENS_PLAY_HINTS_H
#define SCREENS_PLAY_HINTS_H

#include "screens/game.h"

/* The keys that matter in the arena being played, as they are bound. */
Hints play_hints(const Game *game);

/* Likewise for the inspector. `steers` is whether the chosen body can make a mistake. */
Hints inspector_hints(const Game *game, bool frozen, bool steers);

#endif
