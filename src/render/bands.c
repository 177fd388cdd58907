#include "render/bands.h"

#include <assert.h>
#include <string.h>

enum {
    PIXELS_IN_A_BAND = 32000
};

typedef struct {
    const Canvas *canvas;
    BandPainter *painter;
    void *context;
    int rows;   /* The number of rows in each band. */
    int parity; /* 0 while the even bands are painted, and 1 for the odd ones. */
} Painting;

static void paint(void *context, int part, int worker)
{
    const Painting *painting = context;
    Canvas band = *painting->canvas;
    band.clip.top += (2 * part + painting->parity) * painting->rows;
    if (band.clip.top + painting->rows < band.clip.bottom)
        band.clip.bottom = band.clip.top + painting->rows;
    painting->painter(painting->context, &band, worker);
}

/* The even bands are painted first and the odd ones afterwards, so that two threads never work on
 * neighbouring bands. */
void bands_paint(const Canvas *canvas, Workers *workers, BandPainter *painter, void *context)
{
    Clip area = canvas->clip;
    if (area.right <= area.left || area.bottom <= area.top)
        return;
    int rows = BAND_SPILL + PIXELS_IN_A_BAND / (area.right - area.left);
    int bands = (area.bottom - area.top + rows - 1) / rows;
    for (int parity = 0; parity < 2; parity++)
        workers_share(workers, (bands + 1 - parity) / 2, paint,
                      &(Painting){canvas, painter, context, rows, parity});
}

/* Enlarging a canvas. */

enum {
    ROWS_IN_A_PART = 64 /* The rows of the canvas that a thread takes at a time. */
};

static inline void stretch_row(Rgb *restrict to, const Rgb *restrict from, int width, int factor)
{
    int whole = width / factor;
    for (int x = 0; x < whole; x++)
        for (int copy = 0; copy < factor; copy++)
            to[x * factor + copy] = from[x];
    for (int x = whole * factor; x < width; x++)
        to[x] = from[whole];
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

typedef struct {
    const Canvas *canvas;
    int factor;
    Target target;
} Stretching;

static void stretch_part(void *context, int part, int worker)
{
    const Stretching *stretching = context;
    const Canvas *canvas = stretching->canvas;
    const Target target = stretching->target;
    const int factor = stretching->factor;
    int width = least(target.width, canvas->width * factor);
    int end = least(target.height, least(canvas->height, (part + 1) * ROWS_IN_A_PART) * factor);
    (void)worker;
    for (int y = part * ROWS_IN_A_PART * factor; y < end; y++) {
        Rgb *to = target.pixels + (size_t)y * target.stride;
        const Rgb *from = canvas->pixels + (size_t)(y / factor) * (size_t)canvas->width;
        if (factor == 1)
            memcpy(to, from, (size_t)width * sizeof *to);
        else if (y % factor > 0)
            memcpy(to, to - target.stride, (size_t)width * sizeof *to);
        else if (factor == 2)
            /* 2 is the usual factor. Passing it as a constant lets the compiler use vector
             * instructions. */
            stretch_row(to, from, width, 2);
        else
            stretch_row(to, from, width, factor);
    }
}

void canvas_stretch(const Canvas *canvas, int factor, Target target, Workers *workers)
{
    assert(factor >= 1);
    workers_share(workers, canvas->height / ROWS_IN_A_PART + 1, stretch_part,
                  &(Stretching){canvas, factor, target});
}
