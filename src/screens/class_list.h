/* The hand-ins that a teacher has dropped, and the teacher's place among them. The list outlives
 * the screen that shows it, so it is still there after a replay has been watched. It is never
 * stored.
 *
 * replay/marking.h marks the files, and screens/class shows them. */
#ifndef SCREENS_CLASS_LIST_H
#define SCREENS_CLASS_LIST_H

#include "replay/marking.h"
#include "screens/drop.h"
#include "ui/ui.h"

enum {
    MAX_CLASS_FILES = 1000
};

typedef enum {
    CLASS_TABLE,    /* one row for each file */
    CLASS_STUDENT,  /* everything about the selected file */
    CLASS_QUESTIONS /* how the whole class did on each question of a quiz */
} ClassView;

/* The columns of the table on the screen. Some of them combine several columns of --verify. */
typedef enum {
    CELL_NAME,
    CELL_WORK,
    CELL_SEED,
    CELL_RESULT,
    CELL_TIME,
    CELL_CHECK,
    CELL_FILE,
    CELL_COUNT
} ClassCell;

/* Initialise it to zero. */
typedef struct ClassList {
    Marking marking;
    uint64_t stamps[MAX_CLASS_FILES]; /* The file_stamp of each file, when it was added. */

    ClassView view;
    ClassCell sorted_by;
    bool is_reversed;
    bool has_selection; /* Until the teacher chooses a row, the first row is the selected one. */
    int selected;       /* The index of that row's file in `marking`. */
    Scroll table_scroll;
    char message[PATH_SIZE]; /* What the last drop or command has to say, or empty. */
} ClassList;

/* Adds the dropped files, and the files in any dropped folders. A file that an earlier drop has
 * added is left out, so the teacher can drop the same folder again when late work has come. Two
 * different files with one name are both added. The message tells of anything that is left out. */
void class_list_add(ClassList *list, const Drop *drop);

/* Takes the file with this index in `marking` out of the list, once every file has been marked. */
void class_list_remove(ClassList *list, int index);

/* Frees everything, and leaves an empty list. */
void class_list_clear(ClassList *list);

#endif
