/* A lease is held by opening its file with sharing switched off. */
#include "platform/lease.h"

#include "platform/windows/system.h"

/* Another window's lease_is_taken holds the file for a moment, so a refusal is tried again. */
enum {
    TRIES = 10,
    MILLISECONDS_BETWEEN = 10
};

static bool was_refused(HANDLE file)
{
    return file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
}

void lease_take(Lease *lease, const char *path)
{
    for (int try = 0; try < TRIES; try++) {
        HANDLE file =
            CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
        *lease = (Lease){was_refused(file) ? LEASE_REFUSED : LEASE_HELD, (intptr_t)file};
        if (lease->state == LEASE_HELD)
            return;
        Sleep(MILLISECONDS_BETWEEN);
    }
}

LeaseState lease_state(Lease *lease)
{
    return lease->state;
}

void lease_release(Lease *lease)
{
    HANDLE file = (HANDLE)lease->handle; /* NOLINT(performance-no-int-to-ptr): it was a handle */
    if (lease->state == LEASE_HELD && file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    *lease = (Lease){0};
}

bool lease_is_taken(const char *path)
{
    HANDLE file = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    bool taken = was_refused(file);
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    return taken;
}
