/* What a page of the lab does, and what the pages share. */
#ifndef LAB_PAGES_H
#define LAB_PAGES_H

#include "lab/format.h"
#include "lab/lab.h"
#include "lab/plot.h"
#include "ui/calculation.h"

/* A page that moves first shows how it ends, for this long, so that a slide is whole. */
enum {
    REST_TICKS = 90
};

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

#endif
