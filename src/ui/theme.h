/* The colours of everything but the bodies. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "render/canvas.h"

#include <stdbool.h>

typedef struct {
    Rgb outside, ground, grid, frame, panel;
    Rgb text, dim, accent, good, warning;
    Rgb across, down; /* the x and y parts of a vector */
    bool color_blind;
    bool light;
} Theme;

extern const Theme THEME_DARK, THEME_COLOR_BLIND, THEME_LIGHT, THEME_LIGHT_COLOR_BLIND;

#endif
