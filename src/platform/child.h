/* Runs another program through the system's shell, and exchanges lines of text with it. Bots and
 * brains are run like this. The program shares the game's standard error. No call waits for longer
 * than it is told to, so a slow program cannot freeze the game. */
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
    CHILD_NEVER_STARTED, /* The shell could not find the program, or could not run it. */
    CHILD_HAS_ENDED
} ChildAnswer;

/* Starts the program. On failure it returns NULL, and fills in `problem`. */
Child *child_start(const char *command, Problem *problem);

/* Queues text for the program's standard input. What the pipe cannot take now is written while
 * child_listen waits. Once a megabyte is queued, further text is dropped. */
void child_send(Child *child, const Buffer *text);

/* Waits up to `seconds` for the program's next line, and stores it without its newline. A line that
 * does not fit is returned in several pieces. */
ChildAnswer child_listen(Child *child, double seconds, char line[MAX_CHILD_LINE]);

/* Waits up to `seconds` for the program's next line, and leaves it for child_listen to take. */
bool child_has_line(Child *child, double seconds);

/* Closes the program's input and gives it half a second to exit. It then kills the program, and
 * every process that the program started. */
void child_stop(Child *child);

#endif
