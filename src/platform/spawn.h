/* What child.c needs of a system: another program, with a pipe each way. */
#ifndef PLATFORM_SPAWN_H
#define PLATFORM_SPAWN_H

#include <stddef.h>

#include "base/problem.h"

enum {
    MILLISECONDS_TO_FINISH = 500
};

typedef struct Spawned Spawned;

/* Returns NULL with a problem. */
Spawned *spawn_start(const char *command, Problem *problem);

/* Never waits. Returns how many bytes it took, which is all of them if the program has stopped
 * reading for good. */
size_t spawn_write(Spawned *spawned, const char *bytes, size_t size);

enum {
    SPAWN_SILENT = -1,
    SPAWN_ENDED = -2
};

/* Returns how many bytes came, or one of those. With `to_write`, it returns 0 as soon as more can
 * be written. */
long spawn_read(Spawned *spawned, char *bytes, size_t room, double seconds, bool to_write);

/* Once its output has ended: whether the shell could not find it, or run it. */
bool spawn_never_started(Spawned *spawned);

/* Closes its input, gives it a moment to finish, and then ends it and all that it has started. */
void spawn_stop(Spawned *spawned);

#endif
