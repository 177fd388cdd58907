/* SDL2_image's SVG reader knows few colours, and passes over what it cannot draw without a word.
 * This rewrites a file in the forms that it does know, and notes the rest. */
#ifndef RENDER_SVG_H
#define RENDER_SVG_H

#include "base/buffer.h"
#include "render/svg_scan.h"

/* Starts as all zeros. */
typedef struct {
    bool found; /* there is an <svg> element */
    Word width, height, view_box, aspect;
    Buffer rest; /* all that goes inside <svg> */
    char left_out[200];
} PlainSvg;

void svg_make_plain(PlainSvg *plain, const char *text);

#endif
