/* Which points a loop winds round.
 *
 * The loop is cut into level strips, and each lists the few edges that pass through it. A point is
 * tried against those alone, which is exact, and as quick for a long loop as for a short one. */
#ifndef SIM_COLLIDE_ENCLOSURE_H
#define SIM_COLLIDE_ENCLOSURE_H

#include "sim/collide/loop.h"

enum {
    ENCLOSURE_STRIPS = 64,
    EDGES_IN_A_WORD = 64,
    EDGE_WORDS = (MAX_WAKE + 3) / EDGES_IN_A_WORD + 1
};

typedef struct {
    const Track *loop;
    Bounds bounds;
    sa_vec2 seam;
    float strips_per_pixel;
    uint64_t edges[EDGE_WORDS][ENCLOSURE_STRIPS]; /* a bit for the edge that ends at each corner */
} Enclosure;

/* The loop must outlive it. `seam` is zero if the arena does not wrap. */
void enclosure_make(Enclosure *enclosure, const Track *loop, sa_vec2 seam);

/* Whether the loop winds round a point or, if the arena wraps, round any of its copies. */
bool enclosure_holds(const Enclosure *enclosure, sa_vec2 point);

#endif
