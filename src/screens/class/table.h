/* Draws the rows of the class's table. On a wide screen they stand in columns. On a narrow one,
 * each row has a few lines of its own. A row's warnings and notes are written under it in full. */
#ifndef SCREENS_CLASS_TABLE_H
#define SCREENS_CLASS_TABLE_H

#include "screens/class/rows.h"

enum {
    MAX_SHOWN_ROWS = 200
};

/* Where the table's parts were last drawn, for clicks. Initialise it to zero. */
typedef struct {
    Box headings[CELL_COUNT]; /* The box of a heading that cannot be clicked is empty. */
    int first_shown, shown;
    Box rows[MAX_SHOWN_ROWS];
} TablePlaces;

/* Draws the table as the part of the screen that scrolls. When `reveal` differs from its value in
 * the last call, the selected row is brought into view. */
TablePlaces table_draw(const Rows *rows, const ClassList *list, const Ui *ui, Box box, int reveal);

#endif
