#include "app/pacer.h"

#include <assert.h>
#include <math.h>

#include "arena/arena.h"

static const double STALL_SECONDS = 0.25;

Pacer pacer_start(double now)
{
    /* Start half a tick ahead, so that at 60 frames a second each frame gets exactly one tick, even
     * if the frames' timing jitters. */
    return (Pacer){.last_time = now, .owed = 0.5, .next_frame = now};
}

int pacer_ticks_due(Pacer *pacer, double now, double speed)
{
    double passed = now - pacer->last_time;
    pacer->last_time = now;
    pacer->owed += passed > STALL_SECONDS ? 1 : passed * TICKS_PER_SECOND * speed;
    double due = floor(pacer->owed);
    pacer->owed -= due;
    return (int)fmin(due, MAX_TICKS_A_FRAME);
}

float pacer_blend(const Pacer *pacer)
{
    return (float)pacer->owed;
}

double pacer_rest(Pacer *pacer, double now, double rate)
{
    assert(rate > 0);
    pacer->next_frame = fmax(pacer->next_frame + 1 / rate, now);
    return pacer->next_frame - now;
}
