/* Rewrites an SVG file into the simple subset that SDL2_image draws correctly.
 *
 * SDL2_image knows few colour names and little CSS, and silently skips what it cannot draw. The
 * rewrite resolves styles and colours into plain attributes, and lists the features that will be
 * missing, so that the user can be warned. */
#ifndef RENDER_SVG_H
#define RENDER_SVG_H

#include <stdbool.h>

#include "base/buffer.h"

enum {
    SVG_VALUE_SIZE = 128
};

/* A short piece of the file as a string, without the spaces round it. */
typedef struct {
    char text[SVG_VALUE_SIZE];
} Word;

/* A rewritten file. Start with all zeros, and release `rest` with buffer_free. */
typedef struct {
    bool found; /* False if the text has no <svg> element. */
    Word width, height, view_box, aspect;
    Buffer rest; /* The rewritten elements that go inside <svg>. */
    char left_out[200];
} PlainSvg;

void svg_make_plain(PlainSvg *plain, const char *text);

#endif
