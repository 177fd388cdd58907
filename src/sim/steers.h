/* Turns that come from outside the game, for single chasers: a brain's answers, as actions. */
#ifndef SIM_STEERS_H
#define SIM_STEERS_H

#include <stdint.h>

#include "base/buffer.h"

enum {
    MAX_STEERS = 32, /* in one tick */
    MAX_STEER_DEGREES = 1000000
};

typedef struct {
    uint32_t id;
    float degrees; /* clockwise; the rules hold it within the chaser's own turn */
} Steer;

/* Those of one tick. It points into what someone else keeps. */
typedef struct {
    const Steer *list;
    int count;
} Steers;

/* Those of a whole game. Starts as all zeros. */
typedef struct {
    Buffer ticks, steers;
} SteerLog;

/* Ticks must come in order. Returns false if there is not enough memory. */
bool steer_log_add(SteerLog *log, int tick, Steers steers);

/* They are good until the log is changed. */
Steers steer_log_at(const SteerLog *log, int tick);

/* The first tick from this one on that has any, or INT32_MAX. */
int steer_log_next(const SteerLog *log, int tick);

void steer_log_forget_after(SteerLog *log, int tick);
SteerLog steer_log_copy(const SteerLog *log);
bool steer_log_is_whole(const SteerLog *log);
void steer_log_free(SteerLog *log);

#endif
