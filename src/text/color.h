/* Colours as people write them: #0275fa, #07f, red, rgb(255, 0, 0), hsl(0 100% 50%). */
#ifndef TEXT_COLOR_H
#define TEXT_COLOR_H

#include "base/problem.h"

#include <stdint.h>

/* `rgb` is 0xRRGGBB, and `alpha` from 0 to 1. */
bool color_read(const char *text, uint32_t *rgb, float *alpha, Problem *problem);

#endif
