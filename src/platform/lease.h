/* A lease marks something as being in use by one window or tab, for as long as that one wants. The
 * system gives a lease up when its holder ends, even if it is killed.
 *
 * A lease differs from a Lock (lock.h), which is held for a moment and which others wait for. */
#ifndef PLATFORM_LEASE_H
#define PLATFORM_LEASE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    LEASE_NONE,    /* The lease has not been taken, or has been released. */
    LEASE_PENDING, /* A browser has not answered yet. Ask again in a later frame. */
    LEASE_HELD,
    LEASE_REFUSED /* Another window holds it. */
} LeaseState;

/* This window's claim on one lease. Initialise it to zero. */
typedef struct {
    LeaseState state; /* A pending lease changes its state only in lease_state. */
    intptr_t handle;
} Lease;

/* Takes the lease that `path` names. A desktop makes an empty file there. Where that file cannot be
 * made or locked, the lease counts as held. */
void lease_take(Lease *lease, const char *path);

LeaseState lease_state(Lease *lease);

/* Gives the lease up, whatever its state. */
void lease_release(Lease *lease);

/* Whether any window holds the lease, including this one. In a browser, the answer about other tabs
 * may be a fraction of a second old. */
bool lease_is_taken(const char *path);

#endif
