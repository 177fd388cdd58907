/* SDL2_image's SVG reader knows few colours, and passes over what it cannot draw without a word.
 * This rewrites a file in the forms that it does know, and notes the rest. */
#ifndef RENDER_SVG_H
#define RENDER_SVG_H

#include <stdbool.h>

#include "base/buffer.h"

enum {
    SVG_VALUE_SIZE = 128
};

/* A short slice as a string, without the spaces round it. */
typedef struct {
    char text[SVG_VALUE_SIZE];
} Word;

/* Starts as all zeros. */
typedef struct {
    bool found; /* there is an <svg> element */
    Word width, height, view_box, aspect;
    Buffer rest; /* all that goes inside <svg> */
    char left_out[200];
} PlainSvg;

void svg_make_plain(PlainSvg *plain, const char *text);

#endif
