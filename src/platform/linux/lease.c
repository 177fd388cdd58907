/* A lease is an flock on a file. Unlike a lock from fcntl, that belongs to one open file and not to
 * the process, so lease_is_taken cannot release this process's own lease by accident. */
#include "platform/lease.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

/* Another window's lease_is_taken holds the file for a moment, so a refusal is tried again. */
enum {
    TRIES = 10,
    WAIT_NANOSECONDS = 5000000
};

static bool is_refused(int file, int operation)
{
    return flock(file, operation | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

void lease_take(Lease *lease, const char *path)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    *lease = (Lease){LEASE_HELD, file};
    for (int try = 0; try < TRIES; try++) {
        if (!is_refused(file, LOCK_EX))
            return;
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    }
    lease->state = LEASE_REFUSED;
}

LeaseState lease_state(Lease *lease)
{
    return lease->state;
}

void lease_release(Lease *lease)
{
    if (lease->state != LEASE_NONE && lease->handle >= 0)
        close((int)lease->handle);
    *lease = (Lease){0};
}

bool lease_is_taken(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool taken = is_refused(file, LOCK_SH);
    close(file);
    return taken;
}
