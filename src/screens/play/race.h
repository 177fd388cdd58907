/* The ghost in a game: which replay it is, its picture, and how far ahead the player is. */
#ifndef SCREENS_PLAY_RACE_H
#define SCREENS_PLAY_RACE_H

#include "render/camera.h"
#include "replay/ghost.h"
#include "screens/game.h"

/* Starts as all zeros. */
typedef struct {
    Replay *best; /* the player's own, if that is the one */
    Ghost *ghost; /* or NULL */
} Rival;

/* The replay that game->run was asked to race or, where everyone has its seed, the best so far. */
Rival rival_find(Game *game);
void rival_free(Rival *rival);

void rival_tick(Rival *rival, const World *world);
void rival_draw(const Rival *rival, const Ui *ui, Camera camera, const World *world);

#endif
