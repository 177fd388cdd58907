/* Squared paper: a piece of the plane, at one scale, in a box of the screen. */
#ifndef LAB_PLOT_H
#define LAB_PLOT_H

#include "ui/labels.h"

enum {
    MAX_COORDINATE = 10000
};

typedef struct {
    Box box;
    sa_vec2 centre; /* the point in the middle of the box */
    float scale;
    bool y_up;
} Plot;

/* The largest scale at which all the points are inside, with a margin of so many pixels. */
Plot plot_fit(Box box, const sa_vec2 *points, int count, float margin);

sa_vec2 plot_to_screen(Plot plot, sa_vec2 point);

/* The nearest point inside, with whole coordinates unless the plot shows only a few of those. */
sa_vec2 plot_from_screen(Plot plot, sa_vec2 at);

/* The space that is left for a plot when its numbers go above it and to its left. */
Box plot_inside_numbers(const Ui *ui, Box box);
void plot_draw_grid(Plot plot, const Ui *ui, bool numbered);

/* A point that can be dragged. */
void handle_draw(const Ui *ui, sa_vec2 at, Rgb color);

#endif
