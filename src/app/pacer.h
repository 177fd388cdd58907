/* Sixty ticks a second, on any display. It is told the time, in seconds, and has no clock. */
#ifndef APP_PACER_H
#define APP_PACER_H

typedef struct {
    double last_time;
    double owed; /* ticks, with their fraction */
    double next_frame;
} Pacer;

/* Also for going on after a pause: the time in between is not owed. */
Pacer pacer_start(double now);

/* How many ticks to run for the frame that begins now. A stall is not made up for, and a machine
 * that cannot keep up runs the game evenly slower. */
int pacer_ticks_due(Pacer *pacer, double now, double speed);

/* How far the frame is into the next tick, from 0 to 1. */
float pacer_blend(const Pacer *pacer);

/* How long to sleep after a frame, so as to show no more than `rate` a second. Where presenting has
 * already waited for the display, this is nothing. */
double pacer_rest(Pacer *pacer, double now, double rate);

#endif
