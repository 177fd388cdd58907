/* The pilot's picture of the next second: the bodies that matter most, each assumed to keep
 * chasing the ship, or to keep its course. */
#ifndef PILOT_FORECAST_H
#define PILOT_FORECAST_H

#include "sim/rules/ship_control.h"

enum {
    MAX_WATCHED = 32
};

typedef struct {
    ShipControl control;
    bool sees_pickup;
    sa_vec2 pickup; /* the nearest */
    float shot_speed, shot_range, shot_inherit;
    bool in_crowd;
    sa_vec2 crowd;
    float wariness; /* how bad a near miss is, beside a touch */
    float caution;  /* the gap at which that is halved */

    int count;
    float x[MAX_WATCHED], y[MAX_WATCHED], heading[MAX_WATCHED];
    float speed[MAX_WATCHED], turn[MAX_WATCHED];
    float radius[MAX_WATCHED];
    float hurts[MAX_WATCHED];  /* 1 if its touch costs a life */
    float prey[MAX_WATCHED];   /* 1 if it can be shot */
    float leads[MAX_WATCHED];  /* 1 if it intercepts */
    float shield[MAX_WATCHED]; /* the cosine of half its front shield */
    float pass[MAX_WATCHED];   /* how near it must pass for an overshoot */
    float coming[MAX_WATCHED]; /* how far ahead of it the ship was in the last tick */
} Forecast;

/* How things stand after one tick of a forecast. */
typedef struct {
    float danger;    /* 1 for each touch, falling off with distance */
    float aim;       /* 1 if a shot now would hit, falling off with the miss */
    float overshoot; /* 1 if a hunter has just gone by */
    float facing;    /* of the nearest prey: 1 dead ahead, -1 astern */
    float distance;  /* to it */
    int prey;        /* its place in the forecast, or -1 */
} Outlook;

void forecast_begin(Forecast *forecast, const World *world);
Outlook forecast_tick(Forecast *forecast, const World *world, Actions actions);

#endif
