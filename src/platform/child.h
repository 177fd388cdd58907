/* Another program, run by the system's shell, with which lines are exchanged. Its standard error
 * passes through. No call waits for longer than it is told to. */
#ifndef PLATFORM_CHILD_H
#define PLATFORM_CHILD_H

#include "base/buffer.h"

enum {
    MAX_CHILD_LINE = 4096
};

typedef struct Child Child;

typedef enum {
    CHILD_SPOKE,
    CHILD_IS_SILENT,
    CHILD_NEVER_STARTED, /* the shell could not find it, or run it */
    CHILD_HAS_ENDED
} ChildAnswer;

/* Returns NULL with a problem. */
Child *child_start(const char *command, Problem *problem);

/* The text goes out while child_listen waits. A program that never reads is not sent more. */
void child_send(Child *child, const Buffer *text);

/* Waits for its next line, which comes without its end. A longer line is cut into several. */
ChildAnswer child_listen(Child *child, double seconds, char line[MAX_CHILD_LINE]);

/* Closes its input, gives it a moment to finish, and then ends it and all that it has started. */
void child_stop(Child *child);

#endif
