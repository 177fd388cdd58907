/* The rows of the class's table, in a teacher's words and in the order that the teacher has chosen.
 * They point into the ClassList, so make them again whenever its files change. */
#ifndef SCREENS_CLASS_ROWS_H
#define SCREENS_CLASS_ROWS_H

#include "screens/class_list.h"

/* What the teacher should look into. A row can have several of these. The lower ones matter more.
 */
typedef enum {
    FINDING_UNREADABLE,
    FINDING_EDITED,
    FINDING_COPY,
    FINDING_ASSISTED,
    FINDING_ALIKE, /* This one and those after it are no cause for alarm. */
    FINDING_REPEAT,
    FINDING_COUNT
} Finding;

typedef struct {
    const MarkedFile *file;
    char cells[CELL_COUNT][TEXT_SIZE];
    unsigned findings; /* One bit for each Finding. */
    Buffer warnings;   /* Sentences that explain the alarming findings. */
    Buffer notes;      /* Sentences about anything else. */
} Row;

/* Initialise it to zero. */
typedef struct {
    int count;
    Row *list;
} Rows;

extern const char *const CELL_HEADINGS[CELL_COUNT];

static inline bool row_is_alarming(const Row *row)
{
    return row->findings & ((1u << FINDING_ALIKE) - 1);
}

/* Makes a row for each file that has been marked. There are none if memory runs out. */
void rows_make(Rows *rows, const ClassList *list);
void rows_free(Rows *rows);

/* Returns the place of the selected row. */
int rows_selected(const Rows *rows, const ClassList *list);

/* Selects the row at a place, or else the nearest row to it. */
void rows_select(const Rows *rows, ClassList *list, int place);

/* Counts the files and their findings, as in "30 files: 27 ok, 2 copies, 1 unreadable." */
void rows_summarize(const Rows *rows, char summary[TEXT_SIZE]);

/* Adds the table to `out` as CSV, in the order of the files. It has the columns of --verify, and
 * then `check` and `notes`. */
void rows_write_csv(Buffer *out, const Rows *rows, const ClassList *list);

#endif
