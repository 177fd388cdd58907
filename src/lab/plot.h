/* Squared paper: a piece of the plane, at one scale, in a box of the screen. */
#ifndef LAB_PLOT_H
#define LAB_PLOT_H

#include "lab/lab.h"
#include "render/sheet.h"
#include "ui/diagram.h"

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

/* Where a page is drawn. The page leaves in `plot` what a drag needs to know. */
typedef struct {
    Box box;
    Plot plot;
    bool dragging; /* then the plot must not move under the pointer */
    sa_vec2 pressed_at;
    const Sheet *sprite;
} Board;

/* A circle with degree marks, numbered in the lab's convention. */
void dial_draw(const Lab *lab, const Ui *ui, Labels *labels, sa_vec2 centre, float radius);

/* Squared paper for the points `from` and `to`. It closes in on them when they are near. */
Plot fit_from_and_to(const Lab *lab, const Ui *ui, Box box);

/* Keeps labels off a line on the screen. */
void avoid_line(Labels *labels, const Ui *ui, sa_vec2 from, sa_vec2 to);

/* For a page whose first two fields are the points `from` and `to`. */
int drag_from_or_to(Lab *lab, const Board *board, sa_vec2 at, int field);

#endif
