#ifndef GFX_SCREENSHOT_H
#define GFX_SCREENSHOT_H

#include <stdio.h>

#include "base/problem.h"
#include "gfx/canvas.h"

/* Writes a canvas as PNG. Whether the bytes arrived is for the caller to check, with ferror. */
bool screenshot_write(const Canvas *canvas, FILE *file, Problem *problem);

#endif
