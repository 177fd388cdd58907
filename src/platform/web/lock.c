/* A page needs no lock. Each tab has its own files in memory, and web/storage/store.js merges the
 * changes that two tabs make at the same moment. */
#include "platform/lock.h"

#include <emscripten.h>

bool lock_take(Lock *lock, const char *path, Problem *problem)
{
    (void)path;
    (void)problem;
    lock->open = true;
    return true;
}

void lock_release(Lock *lock)
{
    if (lock->open)
        EM_ASM({ Module.page.synchronise(); });
    lock->open = false;
}
