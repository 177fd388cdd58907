/* The CPU renderer's bloom. render/bloom.h describes the effect.
 *
 * It takes three calls: pyramid_extract for every band, then pyramid_blur, and then
 * pyramid_composite for every band. */
#ifndef RENDER_CPU_BLOOM_H
#define RENDER_CPU_BLOOM_H

#include "render/cpu/bands.h"

/* A shrunken copy of the picture, with 16 bits for each channel. A black border of one cell saves
 * the blur from checking for edges. */
typedef struct {
    uint16_t *cells;
    int width, height;
    float weight;
} Level;

/* The temporary rows of one thread. */
typedef struct {
    uint16_t *scratch, *doubled;
    Rgb *cells;        /* One row of the largest level, with 8 bits for each channel. */
    Rgb *stretched[2]; /* Two such rows, enlarged to the picture's width. */
} WorkerRows;

/* Start with all zeros, and release it with pyramid_free. */
typedef struct {
    int width, height; /* The size of the picture that it fits. */
    int count;
    Level levels[MAX_BLOOM_LEVELS];
    WorkerRows worker_rows[MAX_WORKERS];
    void *memory;
} Pyramid;

/* Sizes the pyramid for a picture. Returns false if there is not enough memory. */
bool pyramid_fit(Pyramid *pyramid, int width, int height);
void pyramid_free(Pyramid *pyramid);

/* Copies the bright parts of a band to the largest level. */
void pyramid_extract(const Pyramid *pyramid, const Step *step, const Band *band);

/* Blurs the bright parts, and adds the step's lights. */
void pyramid_blur(const Pyramid *pyramid, const DrawList *list, const Step *step);

/* Adds the glow to a band. */
void pyramid_composite(const Pyramid *pyramid, const Step *step, const Band *band);

#endif
