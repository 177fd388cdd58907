/* A piece of work that a student can hand in: what it is called, and the file that holds it. */
#ifndef SCREENS_RESULTS_WORK_H
#define SCREENS_RESULTS_WORK_H

#include "screens/screen.h"

typedef enum {
    WORK_OF_LAB,   /* the lab's quiz */
    WORK_OF_RUN,   /* the session's game, as far as it has been played */
    WORK_OF_REPLAY /* the replay that is being watched */
} WorkSource;

enum {
    WORK_WORDS_SIZE = 3 * TEXT_SIZE
};

/* Says what the work is and what the teacher will see, in a few sentences. */
void work_describe(const Context *context, WorkSource source, char words[WORK_WORDS_SIZE]);

/* Makes the work's file under a student's name, and gives it to the user with download_save. */
bool work_save(const Context *context, WorkSource source, const char *student, char path[PATH_SIZE],
               Problem *problem);

#endif
