/* A program of the user's that exchanges lines of text with the game, through its standard input
 * and output. Bots and brains are both built on this.
 *
 * No call here waits for longer than it is told to, so a slow program cannot freeze the window. */
#ifndef RUN_EXTERNAL_PROGRAM_H
#define RUN_EXTERNAL_PROGRAM_H

#include "platform/child.h"

/* A running program, and how many answers it still owes. Initialise it to zero. */
typedef struct {
    Child *child;
    const char *name;      /* what messages call it, such as "brain", "bot" or "second bot" */
    const char *expected;  /* what it must do, in words that follow "it must" in a message */
    double seconds_silent; /* how long the game has waited since its last line */
    int answers_due;     /* how many lines the program has been asked for, and has not yet given */
    bool is_out_of_step; /* it has written more lines than it was asked for */
    bool told_of_silence, told_of_surplus;
} ExternalProgram;

/* Runs a command, after stopping any program that was running. */
bool external_program_start(ExternalProgram *program, const char *name, const char *expected,
                            const char *command, Problem *problem);

/* Stops the program. If it is found out of step only now, that is said on standard error. */
void external_program_stop(ExternalProgram *program);

/* Sends text to the program, and frees the buffer. `answers` is the number of lines that the
 * program is to write in reply. */
void external_program_send(ExternalProgram *program, Buffer *text, int answers);

/* Waits up to `seconds` for a line, and returns it for the caller to free. Returns NULL if no line
 * came. It sets `problem` only if none ever will, because the program has ended or sent something
 * that is not text. */
char *external_program_listen(ExternalProgram *program, double seconds, int tick, Problem *problem);

/* Sets a problem that quotes a line which could not be understood, and gives the cause. Returns
 * false. */
bool external_program_said_nonsense(const ExternalProgram *program, int tick, const char *said,
                                    const Problem *cause, Problem *problem);

/* Whether the program has written more lines than it was asked for, so that its answers no longer
 * belong to their questions. It waits a moment for such a line, so do not call it in every tick. */
bool external_program_is_out_of_step(ExternalProgram *program);

/* Gives a notice for the user, and returns true, the first time that the program has been silent
 * for two seconds, and the first time that it is out of step. It does not wait. */
bool external_program_next_notice(ExternalProgram *program, Problem *notice);

#endif
