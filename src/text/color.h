/* Reads a colour in the forms that CSS uses, such as #0275fa, #07f, red, rgb(255, 0, 0) and
 * hsl(0 100% 50%). */
#ifndef TEXT_COLOR_H
#define TEXT_COLOR_H

#include "base/problem.h"

#include <stdint.h>

/* Gives the colour as 0xRRGGBB in *rgb, and its opacity from 0 to 1 in *alpha. */
bool color_read(const char *text, uint32_t *rgb, float *alpha, Problem *problem);

#endif
