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
    FINDING_COPY,   /* An earlier file with another student's name has the same work. */
    FINDING_COPIED, /* A later one has. */
    FINDING_ASSISTED,
    FINDING_REPEAT, /* The same student has handed in the same work before. */
    FINDING_COUNT
} Finding;

typedef struct {
    const MarkedFile *file;
    char cells[CELL_COUNT][TEXT_SIZE];
    unsigned findings; /* One bit for each Finding. */
    Buffer warnings;   /* Sentences that explain the findings. */
    Buffer notes;      /* Sentences about anything else. */
} Row;

/* Initialise it to zero. */
typedef struct {
    int count;
    Row *list;
} Rows;

extern const char *const CELL_HEADINGS[CELL_COUNT];

/* Makes a row for each file that has been marked. There are none if memory runs out. */
void rows_make(Rows *rows, const ClassList *list);
void rows_free(Rows *rows);

/* Returns the place of the selected row. */
int rows_selected(const Rows *rows, const ClassList *list);

/* Selects the row at a place, or else the nearest row to it. */
void rows_select(const Rows *rows, ClassList *list, int place);

/* Counts the files and their findings, as in "30 files: 28 ok, 1 copy, 1 unreadable." */
void rows_summarize(const Rows *rows, char summary[TEXT_SIZE]);

#endif
