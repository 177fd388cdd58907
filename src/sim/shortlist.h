/* Of the bodies that it is offered, those of the lowest rank, in order. A tie goes to the earlier.
 */
#ifndef SIM_SHORTLIST_H
#define SIM_SHORTLIST_H

#include "sim/pool.h"

typedef struct {
    Body body;
    float rank;
} Ranked;

typedef struct {
    Ranked *list; /* the caller's, with `room` places */
    int room, count;
} Shortlist;

static inline void shortlist_offer(Shortlist *best, Body body, float rank)
{
    if (best->count == best->room && rank >= best->list[best->room - 1].rank)
        return;
    int place = best->count < best->room ? best->count++ : best->room - 1;
    for (; place > 0 && best->list[place - 1].rank > rank; place--)
        best->list[place] = best->list[place - 1];
    best->list[place] = (Ranked){body, rank};
}

#endif
