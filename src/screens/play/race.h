/* A race against a ghost, which is a replay that flies beside the player. This module chooses the
 * replay, draws the ghost, and shows how far ahead the player is. */
#ifndef SCREENS_PLAY_RACE_H
#define SCREENS_PLAY_RACE_H

#include "render/camera.h"
#include "replay/ghost.h"
#include "screens/screen.h"

/* The ghost that is being raced, if there is one. Initialise it to zero. */
typedef struct {
    Replay *best;    /* the player's own best replay, if the ghost plays that; else NULL */
    Ghost *ghost;    /* NULL if there is no race */
    int place;       /* The place of `best` in its top ten, from 1. */
    bool is_missing; /* There are scores to race, but none of their replays is left. */
    bool is_checked; /* The ghost has played to its end, and any difference has been reported. */
} Race;

/* Sets up the race for the session's run, against the replay that the run was asked to race. If
 * there is none, and the seed is the same for everyone, the ghost is the player's best stored
 * replay. */
Race race_find(Session *session);
void race_free(Race *race);

void race_tick(Race *race, const World *world);

/* Lets the ghost play ahead, and tells the player if it does not end as its replay claims. Call it
 * once a frame. Returns whether the picture has changed. */
bool race_idle(Race *race, Session *session);

void race_draw(const Race *race, const Ui *ui, Camera camera, const World *world);

#endif
