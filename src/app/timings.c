#include "app/timings.h"

#include <SDL.h>
#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/array.h"

double clock_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void timings_add(Timings *timings, double seconds)
{
    double *list = array_with_room(timings->seconds, timings->count, &timings->room, sizeof *list);
    if (!list)
        return; /* Out of memory. The durations so far still give a fair figure. */
    timings->seconds = list;
    timings->seconds[timings->count++] = seconds;
}

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double timings_percentile(Timings *timings, double share)
{
    assert(share > 0 && share <= 1);
    if (timings->count == 0)
        return 0;
    qsort(timings->seconds, (size_t)timings->count, sizeof(double), ascending);
    return 1000 * timings->seconds[(size_t)ceil(share * (double)timings->count) - 1];
}

void timings_free(Timings *timings)
{
    free(timings->seconds);
}
