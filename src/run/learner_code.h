/* Finds the code that plays a challenge, so that its replay can show it to a teacher. */
#ifndef RUN_LEARNER_CODE_H
#define RUN_LEARNER_CODE_H

#include "base/buffer.h"

enum {
    MAX_CODE_MEGABYTES = 1
};

/* Adds the text of the source file that a bot's or a brain's command names, if there is one. That
 * is the last word that names a file with the ending of a known language. If none does, it is the
 * program itself if that is a script, or else the C file of the same name. */
void learner_code_read(Buffer *code, const char *command);

#endif
