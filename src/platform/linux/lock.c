#include "platform/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    TRIES = 400,
    WAIT_NANOSECONDS = 5000000
};

bool lock_take(Lock *lock, const char *path, Problem *problem)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    *lock = (Lock){.open = file >= 0, .handle = file};
    if (file < 0)
        return machine_failed(problem, "%s", strerror(errno));

    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (int try = 0; try < TRIES; try++) {
        /* Any other failure means that this file system has no locks, so we go on without. */
        bool held_by_another =
            fcntl(file, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN);
        if (!held_by_another)
            return true;
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    }
    return machine_failed(problem, "another game is holding it");
}

void lock_release(Lock *lock)
{
    if (lock->open)
        close((int)lock->handle);
    lock->open = false;
}
