/* The model on which gestures.c tries its gestures. It plays a Sight forward for a second and a
 * half.
 *
 * The model plays all the gestures that are being tried at once, a step at a time. Each gesture has
 * a lane, which is one entry in each array, so the loops over the lanes vectorise. That is what
 * makes a whole game cost only a few seconds. Yes and no are 1 and 0 as floats, so that those loops
 * need no branches. */
#ifndef PILOT_GESTURE_MODEL_H
#define PILOT_GESTURE_MODEL_H

#include "pilot/sight.h"

enum {
    LANES = 40,
    MODEL_STEPS = MAX_REACTION_TICKS / TICKS_PER_PLAN + GESTURE_STEPS,
    MAX_OLD_WAKE = 200, /* The most points of the real wake that the model holds, one a step. */
    MAX_PATH_POINTS = MAX_OLD_WAKE + MODEL_STEPS
};

#define FOR_EACH_LANE(lane) for (int lane = 0; (lane) < LANES; (lane)++)

typedef float Lanes[LANES];

/* The keys that each lane holds for one step. `side` is -1 for left, 1 for right, or 0. */
typedef struct {
    Lanes side, thrust, brake;
} LaneKeys;

/* What happened in each lane in the latest step. */
typedef struct {
    Lanes danger;                /* 1 for each touch, and less for each near miss. */
    Lanes spins;                 /* How many hunters began to spin out. */
    Lanes wrecked, looped, shot; /* The prizes that each way of killing won. */
    Lanes shared;                /* The same for shared loops. */
    Lanes aim;                   /* The chance that a shot fired now hits anything. */
    Lanes bumped;                /* The ship met a wall or the border. */
    Lanes crossed;               /* The worth of the Crossing that the ship flew through. */
} LaneEvents;

/* One Thing, as each lane has played it. */
typedef struct {
    Lanes x, y, dx, dy; /* Its position, and its heading as a unit vector. */
    Lanes alive;        /* The share of it that loops and wrecks have left. */
    Lanes unshot;       /* The share of it that shots are expected to have left. */
    Lanes spun, immune; /* Steps left of its spin-out, and of its recovery. */
    Lanes ahead;        /* How far in front of it the ship is. */
} LaneThing;

/* How much danger the pilot sees in passing a body without touching it. A touch is 1. */
typedef struct {
    float graze; /* The danger of grazing a body. */
    /* The same for a body with less than half the ship's speed. It is low because a loop passes
     * close to a flock for many steps, and these would otherwise add up to look like a certain hit.
     */
    float slow_graze;
    float gap;       /* The danger of a fast body falls to half at a gap of this many pixels. */
    float growth;    /* What each step adds to that gap, because errors grow with time. */
    float when_shot; /* A body that the ship shoots at keeps this share of its danger. */
} Caution;

typedef struct {
    const Sight *sight;
    Caution caution;
    bool shoots;       /* If not, the gun is left out of the model. */
    float shot_stride; /* The pixels that a shot flies in a step. */
    int step;          /* How many steps have been played. */

    /* The ship. The arrays hold what ShipControl and Circling do. */
    float speed, turn, radius;
    Lanes x, y, heading, nose_x, nose_y, step_x, step_y, turning, circling, circling_gap;
    Lanes from_x, from_y; /* Where the ship was when the latest step began. */
    int safe_steps;       /* The steps in which nothing can hurt the ship. */

    /* The ship's path has a point for each step. The real wake comes first and is the same in every
     * lane. A lane's wake is its path from the point `wake_first` on. */
    int old_count, wake_steps;
    sa_vec2 old[MAX_OLD_WAKE];
    Lanes path_x[MODEL_STEPS], path_y[MODEL_STEPS];
    int wake_first[LANES];
    /* With `keep-wake`, a narrow loop spends only the points from `spent_from` to `spent_to`. */
    int spent_from[LANES], spent_to[LANES];

    LaneThing things[MAX_THINGS];
    LaneEvents events;
} GestureModel;

void gesture_model_begin(GestureModel *model, const Sight *sight, Caution caution, bool shoots);

/* Plays one step in every lane, and fills in model->events. */
void gesture_model_step(GestureModel *model, const LaneKeys *keys);

/* Returns a point of a lane's path. */
static inline sa_vec2 gesture_model_point(const GestureModel *model, int lane, int point)
{
    int own = point - model->old_count;
    return own < 0 ? model->old[point] : sa_vec(model->path_x[own][lane], model->path_y[own][lane]);
}

/* How a path lies round each thing of a lane. */
typedef struct {
    float laps[MAX_THINGS];  /* How often it goes round the thing, in either direction. */
    float depth[MAX_THINGS]; /* How clear of the thing it stays, from 0 to 1. */
    float area;              /* The area inside it, if a straight line closes it. */
} Winding;

Winding gesture_model_winding(const GestureModel *model, int lane, const sa_vec2 *path, int points);

/* Strikes what is inside a loop, and returns the prizes for that. */
float gesture_model_strike(GestureModel *model, int lane, const Winding *winding, bool is_shared);

/* Returns the prizes that a loop is on its way to enclosing. Each counts for more, the further the
 * loop has gone round it. */
float gesture_model_promise(const GestureModel *model, int lane, const Winding *winding,
                            bool is_shared);

/* Returns that promise for a lane's own wake. */
float gesture_model_open_loop(const GestureModel *model, int lane);

#endif
