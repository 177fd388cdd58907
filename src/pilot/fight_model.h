/* The pilot's model of a fight with spin-outs, loops and walls.
 *
 * It holds the bodies that could reach the ship soonest, and plays them forward a step at a time. A
 * step is TICKS_PER_PLAN ticks. Positions and headings are blurred a little, as a person would see
 * them. The model is in two parts, so that only the part that changes is copied for each plan. */
#ifndef PILOT_FIGHT_MODEL_H
#define PILOT_FIGHT_MODEL_H

#include "pilot/pilot.h"
#include "sim/ship_control.h"

enum {
    MAX_MODELLED = 40, /* The most bodies in a model. */
    MAX_WAKE_STEPS = 100,
    MAX_PATH = MAX_WAKE_STEPS + ROUTE_STEPS + MAX_REACTION_TICKS / TICKS_PER_PLAN,
    MAX_WALLS_SEEN = 12
};

/* The part of the model that stays the same as it is played. Each array has an entry for each body.
 * Yes and no are 1 and 0 as floats, so that the loop over the bodies needs no branches. */
typedef struct {
    const World *world;
    const Player *player; /* Whose ship is flown. */
    int count;
    float radius[MAX_MODELLED]; /* The body's radius plus the ship's. */
    float stride[MAX_MODELLED]; /* The pixels that the body moves in a step. */
    float left[MAX_MODELLED];   /* The sine of its leftmost turn in a step. Left is negative. */
    float right[MAX_MODELLED];  /* The sine of its rightmost turn in a step. */
    float shy[MAX_MODELLED];    /* The cosine of its kind's `shy` angle, or 2 if it has none. */
    float leads[MAX_MODELLED];  /* Whether it aims ahead of the ship. */
    float spin[MAX_MODELLED];   /* The steps for which it spins out after a miss. */
    float pass[MAX_MODELLED];   /* A miss within this many pixels of the ship spins it out. */
    float shield[MAX_MODELLED]; /* The cosine of half its shield's angle, or 2 with no shield. */
    float hurts[MAX_MODELLED];  /* Whether touching it costs a life. */
    float prize[MAX_MODELLED];  /* What killing it is worth to the pilot. A shot is worth 0. */
    bool boss[MAX_MODELLED];
    int wall_count;
    Wall walls[MAX_WALLS_SEEN];
    int wake_steps;                /* How long the ship's wake is, in steps. */
    float loop_reach;              /* The ship closes a loop within this many pixels of its wake. */
    float shot_stride, shot_range; /* The pixels that a shot flies in a step, and in all. */
    bool has_goal;
    sa_vec2 goal; /* An upgrade's gate or a pickup that the ship should fly to. */
} FightModel;

/* The part of the model that changes as it is played. */
typedef struct {
    ShipControl control;
    int safe_steps; /* Steps left in which nothing can hurt the ship. */
    Circling circling;
    float x[MAX_MODELLED], y[MAX_MODELLED];
    float dx[MAX_MODELLED], dy[MAX_MODELLED]; /* Each body's heading, as a unit vector. */
    float alive[MAX_MODELLED];
    float spun[MAX_MODELLED];  /* Steps left of the body's spin-out. */
    float ahead[MAX_MODELLED]; /* How far in front of the body the ship is. */
    /* The ship's path has a point for each step. The wake is the part from path_first on. */
    int path_first, path_count;
    float path_x[MAX_PATH], path_y[MAX_PATH];
} FightState;

/* What happened in one step. */
typedef struct {
    float danger;          /* 1 for each body that touched the ship, and less for each near miss. */
    float spins;           /* How many hunters began to spin out. */
    float wrecked, looped; /* The prizes of the bodies that wrecks and loops killed. */
    float aim;             /* The prize of the best target, reduced if a shot would go wide. */
    float nearest;         /* The pixels to the nearest body that has a prize. */
    bool bumped;           /* The ship met a wall or the border. */
} StepResult;

/* Fills in both parts from the World. The blur is drawn from `random`. */
void fight_model_begin(FightModel *model, FightState *state, const World *world,
                       const Player *player, Random *random);

/* Plays one step in which the ship holds these actions. */
StepResult fight_model_step(const FightModel *model, FightState *state, Actions actions);

/* Returns the prizes that the wake would enclose if it were closed now by a straight line. The
 * result shrinks as that line grows longer. This changes `state`, so call it last. */
float fight_model_open_loop(const FightModel *model, FightState *state);

#endif
