/* The pilot is the built-in player, which flies for --autopilot and behind the title.
 *
 * It reads the World and answers with the same Actions that a person could give. It has a reaction
 * time: what it decides now reaches the controls REACTION_TICKS later. To use it, start with a
 * Pilot that is all zeros, and call pilot_act once before each tick. planners.h says how it
 * decides.
 */
#ifndef PILOT_PILOT_H
#define PILOT_PILOT_H

#include "sim/world.h"

enum {
    REACTION_TICKS = 12,
    TICKS_PER_PLAN = 3, /* The pilot plans again after this many ticks, which are one step. */
    ROUTE_STEPS = 34,   /* How many steps a Route looks ahead. */
    CURVE_STEPS = 110   /* How many steps a Curve looks ahead. */
};

/* A plan for a fight: the keys to hold in each coming step, as bits of Actions.held. */
typedef struct {
    uint8_t keys[ROUTE_STEPS];
} Route;

/* A plan for a crowd: a heading to follow, and the degrees by which it bends in each coming step.
 */
typedef struct {
    float course;
    float bends[CURVE_STEPS];
} Curve;

typedef struct {
    /* The actions that are already decided for the coming ticks. The next tick's come first. */
    Actions decided[REACTION_TICKS + TICKS_PER_PLAN];
    int ticks_to_plan;   /* Ticks left until the pilot plans again. */
    int64_t score;       /* The score when the pilot last looked at it. */
    int last_score_tick; /* The last tick at which the pilot saw the score change. */
    Route route;         /* The best plan so far, which the next search starts from. */
    Curve curve;         /* The best plan so far for flying in a crowd. */
    Random random;       /* The pilot's own generator, so that it never disturbs the World's. */
} Pilot;

/* Returns the actions for the next tick. */
Actions pilot_act(Pilot *pilot, const World *world);

#endif
