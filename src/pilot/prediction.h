/* The pilot's simplest model of the game, for arenas in which it only dodges and shoots.
 *
 * A Prediction holds the ship and the nearest bodies. It assumes that each hunter keeps chasing the
 * ship, and that everything else keeps its course. Begin one from the World, copy it for each plan,
 * and call prediction_tick on the copy. */
#ifndef PILOT_PREDICTION_H
#define PILOT_PREDICTION_H

#include "pilot/pilot.h"
#include "sim/ship_control.h"

enum {
    MAX_WATCHED = 32
};

typedef struct {
    ShipControl control;
    bool sees_pickup;
    sa_vec2 pickup; /* Where the nearest pickup is, if sees_pickup is set. */
    float shot_speed, shot_range, shot_inherit;
    bool in_crowd;          /* There are too many chasers to watch only the nearest. */
    sa_vec2 crowd;          /* The centre of all the chasers. */
    float near_miss_danger; /* The danger of grazing a body, where a touch is 1. */
    float near_miss_gap;    /* The gap, in pixels, at which that danger has fallen to half. */

    /* The watched bodies, nearest first. Yes and no are 1 and 0 as floats, so that the loop over
     * the bodies can multiply by them and needs no branches. */
    int count;
    float x[MAX_WATCHED], y[MAX_WATCHED], heading[MAX_WATCHED];
    float speed[MAX_WATCHED], turn[MAX_WATCHED];
    float radius[MAX_WATCHED];
    float hurts[MAX_WATCHED];  /* Whether touching the body costs a life. */
    float prey[MAX_WATCHED];   /* Whether the body can be shot. */
    float leads[MAX_WATCHED];  /* Whether the body aims ahead of the ship. */
    float shield[MAX_WATCHED]; /* The cosine of half its shield's angle, or 2 with no shield. */
    float pass[MAX_WATCHED];   /* How near the body must pass for a miss to be an overshoot. */
    float coming[MAX_WATCHED]; /* How far in front of the body the ship was in the last tick. */
} Prediction;

/* How good the ship's position is after one predicted tick. */
typedef struct {
    float danger;    /* 1 for each body that touches the ship, and less for each near miss. */
    float aim;       /* 1 if a shot fired now would hit, and less the wider it would miss. */
    float overshoot; /* 1 if a hunter has just flown past the ship. */
    float facing;    /* 1 if the nearest prey is straight ahead, and -1 if it is straight behind. */
    float distance;  /* The pixels to the nearest prey. */
    int prey;        /* The nearest prey's index in the Prediction, or -1 if there is none. */
} Outlook;

void prediction_begin(Prediction *prediction, const World *world, const Player *player);

/* For a human level, forgets all but the nearest bodies, and blurs those. */
void prediction_limit(Prediction *prediction, Pilot *pilot);

/* Moves the ship by `actions`, and every watched body, through one tick. */
Outlook prediction_tick(Prediction *prediction, const World *world, const Player *player,
                        Actions actions);

#endif
