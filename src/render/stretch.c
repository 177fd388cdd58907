#include "render/stretch.h"

#include <assert.h>
#include <string.h>

enum {
    ROWS_IN_A_PART = 64 /* of the canvas */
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
        else if (factor == 2) /* the usual one; as a constant, it lets the compiler use vectors */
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
