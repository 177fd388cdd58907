/* Ways to get from A to B, tick by tick. */
#ifndef LAB_PAGE_PATH_H
#define LAB_PAGE_PATH_H

#include "lab/lab.h"

typedef enum {
    WAY_STEPS,
    WAY_LERP,
    WAY_UNIT,
    WAY_TURNING,
    WAY_CHASE,
    WAY_LEAD,
    WAY_COUNT
} Way;

enum {
    LERP_TICKS = 60,
    MAX_JOURNEY_TICKS = 36000,
    JOURNEY_POINTS = 200,
    NEVER = -1
};

typedef struct {
    int ticks; /* until it arrives, or NEVER if not within ten minutes */
    int shown; /* the ticks that the points cover */
    int count;
    sa_vec2 path[JOURNEY_POINTS + 2];
} Journey;

/* It arrives in the tick in which B is within its step. */
Journey journey_make(const Lab *lab, Way way);

#endif
