/* SDL2_image's SVG reader knows few colours, and passes over what it cannot draw without a word.
 * This rewrites a file in the forms that it does know, and notes the rest. */
#ifndef GFX_SVG_PLAIN_H
#define GFX_SVG_PLAIN_H

#include "base/buffer.h"

enum {
    SVG_VALUE_SIZE = 128
};

/* Starts as all zeros. */
typedef struct {
    bool found; /* there is an <svg> element */
    char width[SVG_VALUE_SIZE], height[SVG_VALUE_SIZE], view_box[SVG_VALUE_SIZE],
        aspect[SVG_VALUE_SIZE];
    Buffer rest; /* all that follows "<svg", without those four attributes */
    char left_out[200];
} PlainSvg;

void svg_make_plain(PlainSvg *plain, const char *text);

#endif
