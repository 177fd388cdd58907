#include "platform/lock.h"

#include <string.h>

#include "platform/windows/system.h"

enum {
    TRIES = 200,
    MILLISECONDS_BETWEEN = 10
};

/* The lock is held by opening its file with sharing switched off. */
bool lock_take(Lock *lock, const char *path, Problem *problem)
{
    *lock = (Lock){0};
    for (int try = 0; try < TRIES; try++) {
        HANDLE file =
            CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            *lock = (Lock){true, (intptr_t)file};
            return true;
        }
        system_failed();
        if (errno != EBUSY)
            return machine_failed(problem, "%s", strerror(errno));
        Sleep(MILLISECONDS_BETWEEN);
    }
    return machine_failed(problem, "another game is holding it");
}

void lock_release(Lock *lock)
{
    if (lock->open)
        CloseHandle((HANDLE)lock->handle); /* NOLINT(performance-no-int-to-ptr): it was a handle */
    lock->open = false;
}
