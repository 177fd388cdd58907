/* The drawing that the lab's pages and questions share: graph paper, dials and drag handles. A Plot
 * maps a region of the plane onto a box of the screen, at the same scale on both axes. */
#ifndef LAB_PLOT_H
#define LAB_PLOT_H

#include "lab/lab.h"
#include "render/sheet.h"
#include "ui/diagram.h"

enum {
    MAX_COORDINATE = 10000
};

typedef struct {
    Box box;        /* where the plot is on the screen */
    sa_vec2 centre; /* the point of the plane that is in the middle of the box */
    float scale;    /* screen pixels for each unit of the plane */
    bool y_up;
} Plot;

/* Returns the plot with the largest scale at which all the points are inside the box, at least
 * `margin` pixels from its edges. */
Plot plot_fit(Box box, const sa_vec2 *points, int count, float margin);

sa_vec2 plot_to_screen(Plot plot, sa_vec2 point);

/* Converts a screen position to the nearest point inside the plot. The coordinates are rounded to
 * whole numbers, or to hundredths if the plot is less than four units high. */
sa_vec2 plot_from_screen(Plot plot, sa_vec2 at);

/* Returns what is left of a box after reserving room for axis numbers above and to the left. */
Box plot_inside_numbers(const Ui *ui, Box box);

/* Draws the plot's graph paper, with axis numbers if `numbered` is set. */
void plot_draw_grid(Plot plot, const Ui *ui, bool numbered);

/* Draws the marker of a point that can be dragged. */
void handle_draw(const Ui *ui, sa_vec2 at, Rgb color);

/* The area of the screen in which a page is drawn, and the state of a drag on it. */
typedef struct {
    Box box;
    Plot plot;          /* set when the page is drawn, and used to interpret a drag */
    bool dragging;      /* the plot must then not be refitted, or it would move under the pointer */
    sa_vec2 pressed_at; /* the screen position at which the drag began */
    const Sheet *sprite; /* the picture that the rotate page turns */
} Board;

/* Draws a circle with a mark every 10°, and numbers its quarters in the lab's convention. */
void dial_draw(const Lab *lab, const Ui *ui, Labels *labels, sa_vec2 centre, float radius);

/* Returns a plot that shows the points A and B. It zooms in on them if they are too close together
 * for their labels. */
Plot fit_from_and_to(const Lab *lab, const Ui *ui, Box box);

/* Keeps later labels away from a line on the screen, by reserving points along it. */
void avoid_line(Labels *labels, const Ui *ui, sa_vec2 from, sa_vec2 to);

/* A Page's drag function that moves A or B, whichever was nearer to the press. They must be the
 * page's first two fields. */
int drag_from_or_to(Lab *lab, const Board *board, sa_vec2 at, int field);

#endif
