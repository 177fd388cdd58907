/* The interface of the lab's pages. Each page_*.c file defines one Page, and PAGES lists them in
 * the order of PageId. To add a page, also give it a name in pages.c, its values in fields.c, and
 * any new keys of those in options.c. */
#ifndef LAB_PAGES_H
#define LAB_PAGES_H

#include "lab/format.h"
#include "lab/lab.h"
#include "lab/plot.h"
#include "ui/calculation.h"

/* An animated page first shows its final state for this many ticks. A screenshot or a slide that is
 * taken at once then shows the complete picture. */
enum {
    REST_TICKS = 90
};

typedef struct {
    const char *title;
    bool sweeps; /* the user can make the page's angle advance by itself */
    bool moves;  /* the page is always animated */

    /* Adds the page's worked calculation, line by line. */
    void (*work)(const Lab *lab, Calculation *calculation);
    void (*draw)(const Lab *lab, const Ui *ui, Board *board);
    /* Appends the body of a C main function that does the same calculation. */
    void (*write_code)(const Lab *lab, Buffer *out);

    /* Handles the pointer being held at the screen position `at`. `field` is the index of the
     * page's Field that is being dragged, or -1 on the first press. Returns the index of the field
     * that was changed, or -1 for none. */
    int (*drag)(Lab *lab, const Board *board, sa_vec2 at, int field);
} Page;

extern const Page CIRCLE_PAGE, POINTS_PAGE, ARC_PAGE, ROTATE_PAGE, PATH_PAGE, DOT_PAGE;
extern const Page *const PAGES[PAGE_COUNT];
extern const char *const PAGE_NAMES[];

#endif
