/* Durations for --bench. */
#ifndef APP_TIMINGS_H
#define APP_TIMINGS_H

#include <stddef.h>

/* Starts as all zeros. */
typedef struct {
    int count, room;
    double *seconds;
} Timings;

/* Seconds since some moment. */
double clock_now(void);

void timings_add(Timings *timings, double seconds);

/* The time that this share of them stays within, in milliseconds: 0.5 gives the median. */
double timings_percentile(Timings *timings, double share);
void timings_free(Timings *timings);

#endif
