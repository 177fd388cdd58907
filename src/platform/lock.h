/* A lock between processes, which the system drops if its holder is killed. */
#ifndef PLATFORM_LOCK_H
#define PLATFORM_LOCK_H

#include <stdint.h>

#include "base/problem.h"

/* Starts as all zeros. */
typedef struct {
    bool open;
    intptr_t handle;
} Lock;

/* Makes the file at `path` if need be. It waits two seconds at most, in case the holder hangs. */
bool lock_take(Lock *lock, const char *path, Problem *problem);

/* Call it whether or not lock_take succeeded. */
void lock_release(Lock *lock);

#endif
