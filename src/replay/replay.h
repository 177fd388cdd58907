/* A recording, read back with all that is needed to play it. See docs/replays.md.
 *
 * It may be a stranger's file, so nothing in it is run, or used as a path. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "arena/reader.h"
#include "base/buffer.h"
#include "input/script.h"

/* The command in a recording's second line, which says what was played. It is read, and never run.
 */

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

enum {
    REPLAY_FORMAT = 2, /* release 1.0 wrote format 1, and did not say so */
    VERSION_SIZE = 32
};

typedef struct Replay {
    char path[PATH_SIZE];
    char name[TEXT_SIZE];       /* of the player; may be empty */
    char version[VERSION_SIZE]; /* of the game that made it */
    ReplayCommand command;
    Buffer arena_text;  /* its bytes are NULL if the arena is built in */
    const char *claims; /* the summary that it should give */
    Script *script;

    char *header; /* what those point into */
    const char **sets;
} Replay;

/* Both return NULL with a problem. The text is as textfile.h gives it. */
Replay *replay_load(const char *path, Problem *problem);
Replay *replay_parse(const char *text, const char *path, Problem *problem);
void replay_free(Replay *replay);

/* Whether a file begins as a recording does, and so is no arena. */
bool replay_is_in(const char *path);

bool replay_is_from_newer_version(const Replay *replay);

/* One value of a summary, which is empty if it has no such key. */
typedef struct {
    char text[NAME_SIZE];
} Claim;

Claim claim_of(const char *summary, const char *key);

#endif
