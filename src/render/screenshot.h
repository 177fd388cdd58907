/* A canvas as the bytes of a PNG file. */
#ifndef RENDER_SCREENSHOT_H
#define RENDER_SCREENSHOT_H

#include "base/buffer.h"
#include "render/canvas.h"

bool screenshot_make(const Canvas *canvas, Buffer *out, Problem *problem);

#endif
