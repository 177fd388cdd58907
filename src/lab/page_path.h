/* The calculation behind the lab's path page, which compares six ways of getting from A to B by
 * simulating each one tick by tick. */
#ifndef LAB_PAGE_PATH_H
#define LAB_PAGE_PATH_H

#include "lab/lab.h"

typedef enum {
    WAY_STEPS,   /* moves by up to the speed in x and in y separately */
    WAY_LERP,    /* interpolates from A to B in LERP_TICKS, whatever the distance */
    WAY_UNIT,    /* moves at its speed straight toward B */
    WAY_TURNING, /* turns toward B at a limited rate, and moves along its heading */
    WAY_CHASE,   /* heads for where a moving B is now */
    WAY_LEAD,    /* heads for where it will meet a moving B */
    WAY_COUNT
} Way;

enum {
    LERP_TICKS = 60,
    MAX_JOURNEY_TICKS = 36000, /* ten minutes */
    JOURNEY_POINTS = 200,
    NEVER = -1
};

typedef struct {
    int ticks; /* ticks until it arrives, or NEVER if that is over MAX_JOURNEY_TICKS */
    int shown; /* the number of ticks that `path` covers */
    int count; /* the number of points in `path` */
    sa_vec2 path[JOURNEY_POINTS + 2]; /* positions at regular intervals, and the last position */
} Journey;

/* Simulates one way from A to B. It arrives in the tick in which B is within one step. */
Journey journey_make(const Lab *lab, Way way);

#endif
