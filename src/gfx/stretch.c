#include "gfx/stretch.h"

#include <assert.h>
#include <string.h>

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

void canvas_stretch(const Canvas *canvas, int factor, Target target)
{
    assert(factor >= 1);
    int width = least(target.width, canvas->width * factor);
    int height = least(target.height, canvas->height * factor);
    for (int y = 0; y < height; y++) {
        Rgb *to = target.pixels + (size_t)y * target.stride;
        const Rgb *from = canvas->pixels + (size_t)(y / factor) * (size_t)canvas->width;
        if (y % factor > 0)
            memcpy(to, to - target.stride, (size_t)width * sizeof *to);
        else if (factor == 2) /* the usual one; as a constant, it lets the compiler use vectors */
            stretch_row(to, from, width, 2);
        else
            stretch_row(to, from, width, factor);
    }
}
