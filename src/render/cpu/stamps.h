/* Paints the stamps of a crowd with the processor.
 *
 * Each stamp is first drawn once for every heading. Those small pictures are mostly black, so only
 * their lit parts are kept, as runs of four pixels. Painting a body then adds a few runs. */
#ifndef RENDER_CPU_STAMPS_H
#define RENDER_CPU_STAMPS_H

#include "render/cpu/bands.h"

typedef struct {
    Rgb light[4];
    int x, y; /* The offset of the first pixel from the spot. */
} StampRun;

/* The runs of one stamp. Start with all zeros, and release it with stamp_runs_free. */
typedef struct {
    Stamp stamp;    /* What the runs were made from. They are kept while it stays the same. */
    StampRun *runs; /* `room` runs for each heading. Those that it does not need are black. */
    int room;
    /* The most runs that any heading needs. This many are painted for every spot, because a loop
     * whose length the processor can predict is the quicker one. */
    int count;
} StampRuns;

/* Returns false if there is not enough memory. */
bool stamp_runs_make(StampRuns *runs, Stamp stamp);
void stamp_runs_free(StampRuns *runs);

/* Paints the spots in a bin, within an area that must lie in the band. */
void stamps_paint(const StampRuns *runs, const Spot *spots, Bin bin, Clip area, const Band *band);

#endif
