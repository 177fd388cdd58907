/* Checks the GPU renderer against the CPU renderer, which is the reference.
 *
 * The two round differently, so their pictures are never quite the same. A pixel's difference is
 * that of its most different channel, from 0 to 255. Two pictures agree if the average difference
 * is at most MOST_MEAN_DIFFERENCE, and no more than MOST_STRAY_SHARE of the pixels differ by more
 * than STRAY_DIFFERENCE. */
#ifndef RENDER_GL_CHECK_H
#define RENDER_GL_CHECK_H

#include "render/gl/renderer.h"

#define MOST_MEAN_DIFFERENCE 3.0
#define MOST_STRAY_SHARE 0.001

enum {
    STRAY_DIFFERENCE = 16
};

typedef struct {
    double mean, stray_share;
    int most;
} Difference;

/* Compares two pictures of the same size. */
Difference pictures_compare(const Picture *a, const Picture *b);

static inline bool is_agreement(Difference difference)
{
    return difference.mean <= MOST_MEAN_DIFFERENCE && difference.stray_share <= MOST_STRAY_SHARE;
}

/* Draws a small test card, which has every kind of shape, blend and step, with both renderers.
 * Returns whether the pictures agree. */
bool gl_renderer_check(GlRenderer *renderer);

#endif
