/* The command in a recording's second line, which says what was played. It is read, and never run.
 */
#ifndef REPLAY_REPLAY_COMMAND_H
#define REPLAY_REPLAY_COMMAND_H

#include "arena/reader.h"
#include "base/buffer.h"

enum {
    MAX_REPLAY_TICKS = 4 * 3600 * TICKS_PER_SECOND
};

typedef struct {
    const char *arena;
    uint64_t seed;
    Overrides overrides;
    int ticks;
} ReplayCommand;

void replay_command_write(Buffer *out, const ReplayCommand *command, const char *input);

/* Cuts up what follows the word "shortarc", and points into it. `sets` needs room for every word.
 */
bool replay_command_read(char *text, ReplayCommand *command, const char **sets, Problem *problem);

#endif
