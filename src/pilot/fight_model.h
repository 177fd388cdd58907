/* The pilot's model of a fight with spin-outs, loops and walls: the nearest bodies, played forward
 * a few ticks at a time. It knows only what is on the screen, and not exactly. */
#ifndef PILOT_REHEARSAL_H
#define PILOT_REHEARSAL_H

#include "pilot/pilot.h"
#include "sim/rules/ship_control.h"

enum {
    LANES = 40,
    MAX_WAKE_STEPS = 100,
    MAX_PATH = MAX_WAKE_STEPS + ROUTE_STEPS + REACTION_TICKS / TICKS_PER_PLAN,
    MAX_WALLS_SEEN = 12
};

/* What does not change as it is played. Each array has a lane for each body. */
typedef struct {
    const World *world;
    int count;
    float radius[LANES]; /* with the ship's */
    float stride[LANES]; /* in a step */
    float left[LANES],
        right[LANES];    /* the sines of the least and the most that it turns in a step */
    float shy[LANES];    /* the cosine of that angle; 2 for none */
    float leads[LANES];  /* 1 if it intercepts */
    float spin[LANES];   /* the steps that a spin-out lasts */
    float pass[LANES];   /* how near it must pass for one */
    float shield[LANES]; /* the cosine of half its shield; 2 for none */
    float hurts[LANES];
    float prize[LANES]; /* for killing it; 0 for a shot */
    bool boss[LANES];
    int wall_count;
    Wall walls[MAX_WALLS_SEEN];
    int wake_steps;
    float loop_reach, shot_stride, shot_range;
    bool has_goal;
    sa_vec2 goal; /* a gate or a pickup */
} Cast;

typedef struct {
    ShipControl control;
    int safe_steps;
    Circling circling;
    float x[LANES], y[LANES], dx[LANES], dy[LANES]; /* where it is, and its direction */
    float alive[LANES], spun[LANES];                /* 1 or 0; steps left */
    float ahead[LANES];                             /* how far in front of it the ship is */
    int path_first, path_count;
    float path_x[MAX_PATH], path_y[MAX_PATH];
} Rehearsal;

/* What one step was good or bad for. */
typedef struct {
    float danger;          /* 1 for a touch, and less for a near thing */
    float spins;           /* how many began */
    float wrecked, looped; /* the prizes */
    float aim;             /* the prize of what is lined up, less for a poor line */
    float nearest;         /* the distance to the nearest prize */
    bool bumped;
} StepResult;

/* `random` blurs what it sees. */
void rehearsal_begin(Cast *cast, Rehearsal *rehearsal, const World *world, Random *random);

/* Plays TICKS_PER_PLAN ticks of these actions. */
StepResult rehearsal_step(const Cast *cast, Rehearsal *rehearsal, Actions actions);

/* The prizes that a loop would take if it were closed now, less for the gap that is left. */
float rehearsal_half_loop(const Cast *cast, Rehearsal *rehearsal);

#endif
