/* A lease is one of the browser's Web Locks. web/storage/leases.js asks for them. */
#include "platform/lease.h"

#include <emscripten.h>

void lease_take(Lease *lease, const char *path)
{
    *lease = (Lease){LEASE_PENDING,
                     EM_ASM_INT({ return Module.page.leases().take(UTF8ToString($0)); }, path)};
}

LeaseState lease_state(Lease *lease)
{
    int handle = (int)lease->handle;
    if (lease->state == LEASE_PENDING &&
        EM_ASM_INT({ return Module.page.leases().isAnswered($0); }, handle))
        lease->state = EM_ASM_INT({ return Module.page.leases().isHeld($0); }, handle)
                           ? LEASE_HELD
                           : LEASE_REFUSED;
    return lease->state;
}

void lease_release(Lease *lease)
{
    if (lease->state != LEASE_NONE)
        EM_ASM({ Module.page.leases().release($0); }, (int)lease->handle);
    *lease = (Lease){0};
}

bool lease_is_taken(const char *path)
{
    return EM_ASM_INT({ return Module.page.leases().isTaken(UTF8ToString($0)); }, path);
}
