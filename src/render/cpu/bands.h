/* The CPU renderer cuts the picture into bands, which are strips of whole rows. A band fits in the
 * processor's cache, and one thread paints everything that touches it before going on to the next.
 *
 * Bins sort the shapes or the spots of a draw list by band, so that a band does not have to look
 * through them all. */
#ifndef RENDER_CPU_BANDS_H
#define RENDER_CPU_BANDS_H

#include "render/canvas.h"
#include "render/picture.h"

enum {
    BAND_ROWS = 32, /* A multiple of BLOOM_CELL, so that no cell lies in two bands. */
    MAX_BANDS = MAX_CANVAS_SIDE / BAND_ROWS
};

/* A painter may change only the rows from `top` up to but not including `bottom`. */
typedef struct {
    Picture picture;
    int top, bottom;
    int worker; /* The number of the thread that paints it. */
} Band;

/* Returns the part of an area that is in the band. */
static inline Clip band_area(const Band *band, Clip area)
{
    return (Clip){area.left, area.top > band->top ? area.top : band->top, area.right,
                  area.bottom < band->bottom ? area.bottom : band->bottom};
}

/* Start with all zeros, and release it with bins_free. */
typedef struct {
    int *items; /* Indexes into the list's array: those of band 0 in order, then band 1's... */
    int room;
    int starts[MAX_BANDS + 1]; /* Where each band's indexes begin in `items`. */
} Bins;

/* The indexes of some of the items that touch one band, in the order of drawing. */
typedef struct {
    const int *first, *end;
} Bin;

/* These fill the bins, and return false if there is not enough memory. */
bool bins_sort_shapes(Bins *bins, const DrawList *list);
bool bins_sort_spots(Bins *bins, const DrawList *list);

/* Returns the items of a step that touch a band. */
Bin bins_find(const Bins *bins, const Step *step, const Band *band);
void bins_free(Bins *bins);

#endif
