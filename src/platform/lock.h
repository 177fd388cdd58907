/* A lock that lets several running games take turns to change the stored files. The system releases
 * it if the process that holds it is killed. */
#ifndef PLATFORM_LOCK_H
#define PLATFORM_LOCK_H

#include <stdint.h>

#include "base/problem.h"

/* A Lock that is all zeros is not held. */
typedef struct {
    bool open;
    intptr_t handle;
} Lock;

/* Takes the lock, by locking the file at `path`. It makes that file if it is missing. It gives up
 * after two seconds, in case the other game has hung. */
bool lock_take(Lock *lock, const char *path, Problem *problem);

/* Releases the lock. Call it after every lock_take, even one that failed. */
void lock_release(Lock *lock);

#endif
