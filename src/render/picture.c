#include "render/picture.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "platform/memory.h"

bool picture_resize(Picture *picture, int width, int height)
{
    if (picture->pixels && picture->width == width && picture->height == height)
        return true;
    picture_free(picture);
    Rgb *pixels = memory_for_sweeping((size_t)width * (size_t)height * sizeof(Rgb));
    if (pixels)
        *picture = (Picture){pixels, width, height, width};
    return pixels != NULL;
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    *picture = (Picture){0};
}

/* Enlarging a picture. */

enum {
    ROWS_IN_A_PART = 64 /* The rows of the picture that a thread takes at a time. */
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
    const Picture *picture;
    int factor;
    Picture target;
} Stretching;

static void stretch_part(void *context, int part, int worker)
{
    const Stretching *stretching = context;
    const Picture *picture = stretching->picture;
    const Picture target = stretching->target;
    const int factor = stretching->factor;
    int width = least(target.width, picture->width * factor);
    int end = least(target.height, least(picture->height, (part + 1) * ROWS_IN_A_PART) * factor);
    (void)worker;
    for (int y = part * ROWS_IN_A_PART * factor; y < end; y++) {
        Rgb *to = picture_row(&target, y);
        const Rgb *from = picture_row(picture, y / factor);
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

void picture_stretch(const Picture *picture, int factor, Picture target, Workers *workers)
{
    assert(factor >= 1);
    workers_share(workers, picture->height / ROWS_IN_A_PART + 1, stretch_part,
                  &(Stretching){picture, factor, target});
}
