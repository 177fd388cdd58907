/* The ghost in a game: which replay it is, its picture, and how far ahead the player is. */
#ifndef SCREENS_PLAY_RACE_H
#define SCREENS_PLAY_RACE_H

#include "render/camera.h"
#include "replay/ghost.h"
#include "screens/screen.h"

/* Starts as all zeros. */
typedef struct {
    Replay *best; /* the player's own, if that is the one */
    Ghost *ghost; /* or NULL */
} Race;

/* The replay that game->run was asked to race or, where everyone has its seed, the best so far. */
Race race_find(Session *session);
void race_free(Race *race);

void race_tick(Race *race, const World *world);
void race_draw(const Race *race, const Ui *ui, Camera camera, const World *world);

#endif
