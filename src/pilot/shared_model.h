/* Adds shared loops to a GestureModel. It tries the path of each lane against the partner's path,
 * with the game's own geometry. */
#ifndef PILOT_SHARED_MODEL_H
#define PILOT_SHARED_MODEL_H

#include "pilot/gesture_model.h"
#include "sim/collide/shared_loop.h"

/* A place where the two paths meet, as the index of a point of each. */
typedef struct {
    int own, other;
} Join;

typedef struct {
    bool is_on;            /* A partner is flying, and the arena has shared loops. */
    SharedLoopQuery query; /* Its two paths are filled in for each lane. */
    int own_first;         /* The first point of the ship's path that can be shared. */
    Join latest[LANES];    /* Each lane's latest join. Its indexes are -1 if there is none. */
    bool has_closed[LANES];
} SharedModel;

void shared_model_begin(SharedModel *shared, const GestureModel *model);

/* Closes the shared loops of the model's latest step, and adds them to model->events. */
void shared_model_step(SharedModel *shared, GestureModel *model);

/* Returns the prizes that a lane is on its way to enclosing with the partner. */
float shared_model_open_loop(const SharedModel *shared, const GestureModel *model, int lane);

#endif
