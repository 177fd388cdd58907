/* A page's files are in memory, and the browser's storage has a copy. Script never runs beside the
 * game's own, so to take turns with another tab is only to read before a change and write after it.
 */
#include "platform/lock.h"

#include <emscripten.h>

bool lock_take(Lock *lock, const char *path, Problem *problem)
{
    (void)path;
    (void)problem;
    lock->open = true;
    EM_ASM({ Module.page.synchronise(); });
    return true;
}

void lock_release(Lock *lock)
{
    if (lock->open)
        EM_ASM({ Module.page.synchronise(); });
    lock->open = false;
}
