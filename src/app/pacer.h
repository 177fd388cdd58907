/* The pacer keeps the game at 60 ticks a second, whatever the display's refresh rate. It reads no
 * clock: the caller passes in the time, in seconds. */
#ifndef APP_PACER_H
#define APP_PACER_H

enum {
    MAX_TICKS_A_FRAME = 6
};

typedef struct {
    double last_time;
    double owed; /* the fraction of a tick that is due but has not been run */
    double next_frame;
} Pacer;

/* Returns a pacer that starts counting at `now`. Call it again after a pause, so that no ticks are
 * run for the time that was spent paused. */
Pacer pacer_start(double now);

/* Returns how many ticks to run in the frame that begins now. Time that was lost in a stall is not
 * caught up, so on a machine that cannot keep up, the game slows down evenly. */
int pacer_ticks_due(Pacer *pacer, double now, double speed);

/* How far the frame is into the next tick, from 0 to 1. */
float pacer_blend(const Pacer *pacer);

/* How long to sleep after a frame, so as to show no more than `rate` a second. The result is 0 if
 * presenting the frame has already waited that long for the display. */
double pacer_rest(Pacer *pacer, double now, double rate);

#endif
