/* Collects the durations of ticks and frames for --bench, and finds their percentiles. */
#ifndef APP_TIMINGS_H
#define APP_TIMINGS_H

#include <stddef.h>

/* A growing list of durations, in seconds. Initialise it to zero. */
typedef struct {
    int count, room;
    double *seconds;
} Timings;

/* Returns the time in seconds from an arbitrary start, so only differences are meaningful. */
double clock_now(void);

void timings_add(Timings *timings, double seconds);

/* Returns a percentile of the durations, in milliseconds. A `share` of 0.5 gives the median. */
double timings_percentile(Timings *timings, double share);
void timings_free(Timings *timings);

#endif
