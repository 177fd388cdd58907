/* Ways to get from A to B, tick by tick. */
#ifndef LAB_JOURNEY_H
#define LAB_JOURNEY_H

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

/* Only the ticks, without the points. */
int journey_ticks(const Lab *lab, Way way);

/* It arrives in the tick in which B is within its step. */
Journey journey_make(const Lab *lab, Way way);

/* Where B is after so many ticks. */
sa_vec2 journey_target(const Lab *lab, Way way, int tick);

/* The body of a C program that works out the same ticks. */
void journey_write_code(const Lab *lab, Buffer *out);

#endif
