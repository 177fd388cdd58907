/* Starts another program, with a pipe to its input and one from its output. Each system has its own
 * spawn.c. Only child.c uses this; the rest of the game uses child.h. */
#ifndef PLATFORM_SPAWN_H
#define PLATFORM_SPAWN_H

#include <stddef.h>

#include "base/problem.h"

enum {
    MILLISECONDS_TO_FINISH = 500
};

typedef struct Spawned Spawned;

/* Runs a shell command. On failure it returns NULL, and fills in `problem`. */
Spawned *spawn_start(const char *command, Problem *problem);

/* Writes to the program's input without waiting, and returns how many bytes were taken. If the
 * program has closed its input, all the bytes are dropped, and count as taken. */
size_t spawn_write(Spawned *spawned, const char *bytes, size_t size);

enum {
    SPAWN_SILENT = -1,
    SPAWN_ENDED = -2
};

/* Waits up to `seconds` for the program's output. Returns how many bytes were read, SPAWN_SILENT if
 * none came in time, or SPAWN_ENDED if the output has closed. If `to_write` is set, it may also
 * return 0, as soon as the program's input has room. */
long spawn_read(Spawned *spawned, char *bytes, size_t room, double seconds, bool to_write);

/* Whether the shell failed to find or run the program. Call it only after SPAWN_ENDED. */
bool spawn_never_started(Spawned *spawned);

/* Closes the program's input and gives it MILLISECONDS_TO_FINISH to exit. It then kills the
 * program, and every process that the program started. */
void spawn_stop(Spawned *spawned);

#endif
