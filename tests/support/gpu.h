/* The GPU renderer in a window that shows nothing. Without a GPU, Mesa's llvmpipe stands in. */
#ifndef SUPPORT_GPU_H
#define SUPPORT_GPU_H

#include "support/stage.h"

/* Makes SDL use a video driver that has OpenGL and needs no display. */
void use_offscreen_display(void);

/* Returns the GPU renderer's picture of a canvas, which is good until the next. If this machine has
 * no OpenGL, the test is skipped. */
const Picture *gpu_picture_of(const Canvas *canvas);

#endif
