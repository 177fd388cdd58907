/* The built-in pilot. It reads the World and answers with a player's actions, nothing more, and
 * what it decides reaches the controls only a player's reaction time later. */
#ifndef PILOT_PILOT_H
#define PILOT_PILOT_H

#include "sim/world.h"

enum {
    REACTION_TICKS = 12,
    TICKS_PER_PLAN = 3,
    ROUTE_STEPS = 34, /* of that many ticks each */
    CURVE_STEPS = 110
};

/* A plan for a dogfight: the keys for each step, as bits of Actions.held. */
typedef struct {
    uint8_t keys[ROUTE_STEPS];
} Route;

/* A plan for a crowd: a heading, and the degrees by which it bends in each step. */
typedef struct {
    float course;
    float bends[CURVE_STEPS];
} Curve;

/* Starts as all zeros. */
typedef struct {
    Actions decided[REACTION_TICKS + TICKS_PER_PLAN]; /* for the coming ticks, the next one first */
    int ticks_to_plan;
    int64_t score; /* as last seen */
    int last_score_tick;
    Route route;
    Curve curve;
    Random random;
} Pilot;

/* The actions for the next tick. Call it once a tick. */
Actions pilot_act(Pilot *pilot, const World *world);

#endif
