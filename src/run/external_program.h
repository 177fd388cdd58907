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
} Partner;

bool partner_start(Partner *partner, const char *name, const char *duty, const char *command,
                   Problem *problem);
void partner_stop(Partner *partner);

/* Takes over the text. */
void partner_send(Partner *partner, Buffer *text);

/* Waits this long at most for a line, as plain text for the caller to free. It is NULL if none has
 * come. If none ever will, `problem` says why; otherwise that is left alone. */
char *partner_listen(Partner *partner, double seconds, int tick, Problem *problem);

/* Is false, with a problem that quotes what it said. */
bool partner_said_nonsense(const Partner *partner, int tick, const char *said, const Problem *cause,
                           Problem *problem);

/* True once, when it has been silent for two seconds. */
bool partner_tell_of_silence(Partner *partner, Problem *notice);

#endif
