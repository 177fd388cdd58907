/* The model on which rival.c tries its gestures. It plays a RivalSight forward for a second and a
 * half.
 *
 * As in gesture_model.h, each gesture that is being tried has a lane, and the loops over the lanes
 * vectorise. The pilot cannot know what a rival will press. It supposes that a rival turns
 * toward the pilot's ship. A rival that is circling, or is turning away, first keeps its present
 * turn for a while. */
#ifndef PILOT_RIVAL_MODEL_H
#define PILOT_RIVAL_MODEL_H

#include "pilot/gesture_model.h"
#include "pilot/rival_sight.h"

/* One ship, as each lane has played it. */
typedef struct {
    Lanes x, y, nose_x, nose_y, step_x, step_y;
    Lanes turning; /* As in ShipControl. */
    Lanes bumped;  /* It met a wall or the border in the latest step. */
    Lanes looped;  /* It has closed a loop, which has spent its wake. */
    Lanes path_x[MODEL_STEPS], path_y[MODEL_STEPS];
} LaneShip;

/* One SeenBody, as each lane has played it. */
typedef struct {
    Lanes x, y, dx, dy;
    Lanes ahead;   /* How far in front of it the pilot's ship is. */
    Lanes hostile; /* It is 0 once the pilot has broken or looped it. */
} LaneBody;

/* What happened in each lane in the latest step. */
typedef struct {
    Lanes danger;   /* The chance that the pilot's ship was hit. */
    Lanes shot;     /* The chance that it shot a rival. */
    Lanes trapped;  /* The chance that its loop or its deadly wake hit a rival. */
    Lanes breaks;   /* The hunters that it broke. */
    Lanes captures; /* The chasers that it looped. */
    Lanes covered;  /* A wall stands between it and the nearest rival. */
} RivalEvents;

typedef struct {
    const RivalSight *sight;
    int step; /* How many steps have been played. */
    LaneShip ships[MAX_PLAYERS];
    LaneBody bodies[MAX_SEEN_BODIES];
    Lanes circling; /* The ticks for which the pilot's ship has been turning one way. */
    Lanes outside;  /* The ticks for which it has been outside the closing border. */
    RivalEvents events;
} RivalModel;

static inline sa_vec2 lane_position(const LaneShip *ship, int lane)
{
    return sa_vec(ship->x[lane], ship->y[lane]);
}

static inline sa_vec2 lane_nose(const LaneShip *ship, int lane)
{
    return sa_vec(ship->nose_x[lane], ship->nose_y[lane]);
}

void rival_model_begin(RivalModel *model, const RivalSight *sight);

/* Plays one step in every lane, and fills in model->events. The pilot always holds thrust. */
void rival_model_step(RivalModel *model, const LaneKeys *keys);

#endif
