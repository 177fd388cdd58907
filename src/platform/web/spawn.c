/* A web page cannot run another program. spawn_start always fails, so the other functions are never
 * called. */
#include "platform/spawn.h"

#include <stdlib.h>

Spawned *spawn_start(const char *command, Problem *problem)
{
    (void)command;
    problem_set(problem, STATUS_MACHINE, "a browser cannot run another program");
    return NULL;
}

size_t spawn_write(Spawned *spawned, const char *bytes, size_t size)
{
    (void)spawned;
    (void)bytes;
    (void)size;
    abort();
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other systems write to it */
long spawn_read(Spawned *spawned, char *bytes, size_t room, double seconds, bool to_write)
{
    (void)spawned;
    (void)bytes;
    (void)room;
    (void)seconds;
    (void)to_write;
    abort();
}

bool spawn_never_started(Spawned *spawned)
{
    (void)spawned;
    abort();
}

void spawn_stop(Spawned *spawned)
{
    (void)spawned;
    abort();
}
