/* Allocates the large arrays that every tick or frame reads from end to end, so that they are fast.
 */
#ifndef PLATFORM_MEMORY_H
#define PLATFORM_MEMORY_H

#include <stddef.h>

enum {
    CACHE_LINE = 64 /* The size of a line of the processor's cache, in bytes. */
};

/* Allocates like malloc, and the block is released with free. Where the system allows, the block is
 * aligned to a cache line, and a large one uses huge pages. With ordinary pages, a loop over a
 * million bodies spends much of its time translating addresses. */
void *memory_for_sweeping(size_t size);

/* Writes to each page of a block, without changing its contents. The system maps a page only when
 * it is first written to, and in a virtual machine that can take milliseconds for each megabyte.
 * Doing it before play avoids a late frame. */
static inline void memory_touch(void *block, size_t size)
{
    const size_t page = 4096;
    volatile char *bytes = block;
    for (size_t i = 0; i < size; i += page)
        bytes[i] = bytes[i];
}

#endif
