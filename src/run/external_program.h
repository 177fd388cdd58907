/* A program of the user's that takes turns with the game: a bot or a brain. */
#ifndef RUN_EXTERNAL_PROGRAM_H
#define RUN_EXTERNAL_PROGRAM_H

#include "platform/child.h"

/* Starts as all zeros. */
typedef struct {
    Child *child;
    const char *name; /* also that of its option */
    const char *duty; /* what it must do, for messages */
    double seconds_silent;
    bool told_of_silence;
} ExternalProgram;

bool external_program_start(ExternalProgram *program, const char *name, const char *duty,
                            const char *command, Problem *problem);
void external_program_stop(ExternalProgram *program);

/* Takes over the text. */
void external_program_send(ExternalProgram *program, Buffer *text);

/* Waits this long at most for a line, as plain text for the caller to free. It is NULL if none has
 * come. If none ever will, `problem` says why; otherwise that is left alone. */
char *external_program_listen(ExternalProgram *program, double seconds, int tick, Problem *problem);

/* Is false, with a problem that quotes what it said. */
bool external_program_said_nonsense(const ExternalProgram *program, int tick, const char *said,
                                    const Problem *cause, Problem *problem);

/* True once, when it has been silent for two seconds. */
bool external_program_tell_of_silence(ExternalProgram *program, Problem *notice);

#endif
