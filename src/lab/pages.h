/* What a page of the lab does, and what the pages share. */
#ifndef LAB_PAGES_H
#define LAB_PAGES_H

#include "gfx/sheet.h"
#include "lab/lab.h"
#include "lab/plot.h"
#include "ui/calculation.h"

/* A page that moves first shows how it ends, for this long, so that a slide is whole. */
enum {
    REST_TICKS = 90
};

/* Where a page is drawn. The page leaves in `plot` what a drag needs to know. */
typedef struct {
    Box box;
    Plot plot;
    bool dragging; /* then the plot must not move under the pointer */
    sa_vec2 pressed_at;
    const Sheet *sprite;
} Board;

typedef struct {
    const char *title;
    bool sweeps, moves; /* when asked to; and always */
    void (*work)(const Lab *lab, Calculation *calculation);
    void (*draw)(const Lab *lab, const Ui *ui, Board *board);
    void (*write_code)(const Lab *lab, Buffer *out);

    /* The pointer is held at a place on the screen. `field` is the one that it holds, or -1 as it
     * is pressed; the one that it moved is returned, or -1 for none. */
    int (*drag)(Lab *lab, const Board *board, sa_vec2 at, int field);
} Page;

extern const Page CIRCLE_PAGE, POINTS_PAGE, ARC_PAGE, ROTATE_PAGE, PATH_PAGE, DOT_PAGE;
extern const Page *const PAGES[PAGE_COUNT];
extern const char *const PAGE_NAMES[];

/* An angle as it is shown: wrapped, and never rounded up to 360. */
NumberText shown_angle(float angle, int places);

/* A number to follow a sign in a sum: in brackets if it is negative. */
NumberText shown_term(float value, int places);
#define TERM(value, places) shown_term(value, places).text

/* Says what an angle wraps to, unless that is itself. */
void work_wrapping(Calculation *calculation, const char *name, float angle);

void work_turning_radius(Calculation *calculation, const Lab *lab);

/* Float constants, for write_code. */
NumberText code_float(float value);
void code_vector(Buffer *out, const char *name, sa_vec2 vector);

/* A circle with degree marks, numbered in the lab's convention. */
void dial_draw(const Lab *lab, const Ui *ui, Labels *labels, sa_vec2 centre, float radius);

/* Squared paper for the points `from` and `to`. It closes in on them when they are near. */
Plot fit_from_and_to(const Lab *lab, const Ui *ui, Box box);

/* Keeps labels off a line on the screen. */
void avoid_line(Labels *labels, const Ui *ui, sa_vec2 from, sa_vec2 to);

/* For a page whose first two fields are the points `from` and `to`. */
int drag_from_or_to(Lab *lab, const Board *board, sa_vec2 at, int field);

#endif
