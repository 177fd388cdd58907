/* In a page, a program is a learner's JavaScript, and its command is the path of that file. The
 * page runs it in a Web Worker: see web/code/runner.js.
 *
 * A page cannot wait, so spawn_read returns at once. When an answer comes, the script calls
 * page_catch_up in host.c, and the game reads again. */
#include "platform/spawn.h"

#include <emscripten.h>
#include <stdlib.h>

struct Spawned {
    int id;
};

Spawned *spawn_start(const char *command, Problem *problem)
{
    Spawned *spawned = calloc(1, sizeof *spawned);
    if (spawned)
        spawned->id = EM_ASM_INT({ return Module.page.runner().start(UTF8ToString($0)); }, command);
    if (spawned && spawned->id)
        return spawned;
    free(spawned);
    problem_set(problem, STATUS_MACHINE, "a page runs code only when you press Run");
    return NULL;
}

size_t spawn_write(Spawned *spawned, const char *bytes, size_t size)
{
    EM_ASM({ Module.page.runner().write($0, UTF8ToString($1, $2)); }, spawned->id, bytes, size);
    return size;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the script writes to it */
long spawn_read(Spawned *spawned, char *bytes, size_t room, double seconds, bool to_write)
{
    (void)seconds;
    (void)to_write;
    const int count =
        EM_ASM_INT({ return Module.page.runner().read($0, HEAPU8.subarray($1, $1 + $2)); },
                   spawned->id, bytes, room);
    if (count < 0)
        return SPAWN_ENDED;
    return count > 0 ? count : SPAWN_SILENT;
}

bool spawn_never_started(Spawned *spawned)
{
    (void)spawned;
    return false;
}

void spawn_stop(Spawned *spawned)
{
    EM_ASM({ Module.page.runner().close($0); }, spawned->id);
    free(spawned);
}
