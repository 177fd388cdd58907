#include "render/cpu/bands.h"

#include <stdlib.h>
#include <string.h>

/* This is a counting sort. The items are gone through twice: first to count those of each band, and
 * then to put each in its place. `cursors` holds each band's count, and later its next place. */

static inline void note(Bins *bins, int *cursors, bool is_placing, int item, int top, int bottom)
{
    if (top >= bottom)
        return;
    const unsigned last = (unsigned)(bottom - 1) / BAND_ROWS;
    for (unsigned band = (unsigned)top / BAND_ROWS; band <= last; band++) {
        if (is_placing)
            bins->items[cursors[band]] = item;
        cursors[band]++;
    }
}

/* Turns the counts into each band's first place, and makes room for all the items. */
static bool lay_out(Bins *bins, int *cursors)
{
    for (int band = 0; band < MAX_BANDS; band++) {
        bins->starts[band + 1] = bins->starts[band] + cursors[band];
        cursors[band] = bins->starts[band];
    }
    const int total = bins->starts[MAX_BANDS];
    if (total >= bins->room) {
        const int room = total + total / 2 + 1;
        free(bins->items);
        bins->items = malloc((size_t)room * sizeof *bins->items);
        bins->room = bins->items ? room : 0;
    }
    return bins->items != NULL;
}

static inline void note_shapes(Bins *bins, int *cursors, bool is_placing, const DrawList *list)
{
    for (int i = 0, count = list->shape_extent.count; i < count; i++)
        note(bins, cursors, is_placing, i, list->shapes[i].area.top, list->shapes[i].area.bottom);
}

bool bins_sort_shapes(Bins *bins, const DrawList *list)
{
    int cursors[MAX_BANDS] = {0};
    note_shapes(bins, cursors, false, list);
    if (!lay_out(bins, cursors))
        return false;
    note_shapes(bins, cursors, true, list);
    return true;
}

/* Finds how many rows a stamp reaches above and below its spot, at each heading. */
static void find_heights(Stamp stamp, int *rises, int *falls)
{
    const float edge = stroke_reach(stamp.width, 0);
    for (int heading = 0; heading < STAMP_HEADINGS; heading++) {
        const float up = stamp.line * sa_cos((float)heading * 360 / STAMP_HEADINGS);
        rises[heading] = (int)(fmaxf(stamp.radius, up) + edge);
        falls[heading] = (int)(fmaxf(stamp.radius, -up) + edge);
    }
}

static inline void note_spots(Bins *bins, int *cursors, bool is_placing, const DrawList *list)
{
    for (int index = 0; index < list->step_extent.count; index++) {
        const Step *step = &list->steps[index];
        if (step->type != STEP_STAMPS)
            continue;
        const Clip area = step->area;
        int rises[STAMP_HEADINGS], falls[STAMP_HEADINGS];
        find_heights(step->stamp, rises, falls);
        for (int i = step->first, end = i + step->count; i < end; i++) {
            const Spot spot = list->spots[i];
            const int top = spot.y - rises[spot.heading];
            const int bottom = spot.y + falls[spot.heading] + 1;
            note(bins, cursors, is_placing, i, top > area.top ? top : area.top,
                 bottom < area.bottom ? bottom : area.bottom);
        }
    }
}

bool bins_sort_spots(Bins *bins, const DrawList *list)
{
    int cursors[MAX_BANDS] = {0};
    note_spots(bins, cursors, false, list);
    if (!lay_out(bins, cursors))
        return false;
    note_spots(bins, cursors, true, list);
    return true;
}

/* Returns the first place in a sorted range that holds at least `item`, or the range's end. */
static const int *first_from(const int *first, const int *end, int item)
{
    while (first < end) {
        const int *middle = first + (end - first) / 2;
        if (*middle < item)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

Bin bins_find(const Bins *bins, const Step *step, const Band *band)
{
    const int *first = bins->items + bins->starts[band->top / BAND_ROWS];
    const int *end = bins->items + bins->starts[band->top / BAND_ROWS + 1];
    return (Bin){first_from(first, end, step->first),
                 first_from(first, end, step->first + step->count)};
}

void bins_free(Bins *bins)
{
    free(bins->items);
    memset(bins, 0, sizeof *bins);
}
