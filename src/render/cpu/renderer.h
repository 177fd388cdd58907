/* The CPU renderer draws a draw list into a Picture, with the processor alone. It is the reference
 * that the GPU renderer is checked against. It serves runs without a window, the tests, and
 * machines that have no GPU.
 *
 * The picture is the same, to the bit, for any number of threads. */
#ifndef RENDER_CPU_RENDERER_H
#define RENDER_CPU_RENDERER_H

#include "render/cpu/bloom.h"
#include "render/cpu/stamps.h"

/* The memory that the renderer works in. Start with all zeros, and release it with
 * cpu_renderer_free. */
typedef struct {
    Bins shape_bins, spot_bins;
    Pyramid pyramid;
    StampRuns *stamp_runs; /* One for each step of a list. Only those of stamps are used. */
    Extent stamp_runs_extent;
} CpuRenderer;

/* Draws the canvas's list on a picture of the canvas's size. `workers` may be NULL. Returns false,
 * and draws nothing, if there is not enough memory. */
bool cpu_renderer_draw(CpuRenderer *renderer, const Canvas *canvas, Picture picture,
                       Workers *workers);
void cpu_renderer_free(CpuRenderer *renderer);

#endif
