#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */
#include "platform/memory.h"

#include <stdlib.h>

#ifdef _WIN32
/* On Windows, aligned memory cannot be passed to free, and huge pages need a special privilege. */
void *memory_for_sweeping(size_t size)
{
    return malloc(size);
}
#else
#include <sys/mman.h>

enum {
    HUGE_PAGE = 2 << 20
};

void *memory_for_sweeping(size_t size)
{
    size_t alignment = size >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
    void *block = aligned_alloc(alignment, (size / alignment + 1) * alignment);
#ifdef MADV_HUGEPAGE
    if (block && alignment == HUGE_PAGE)
        madvise(block, size, MADV_HUGEPAGE);
#endif
    return block;
}
#endif
