/* Memory that is laid out for speed. */
#ifndef PLATFORM_MEMORY_H
#define PLATFORM_MEMORY_H

#include <stddef.h>

enum {
    CACHE_LINE = 64 /* bytes */
};

/* Like malloc, for a block that is swept in every tick or frame. Where the system allows, it is
 * aligned to a cache line and, if it is large, asks for huge pages, without which much of the time
 * goes to finding pages. */
void *memory_for_sweeping(size_t size);

/* The system finds a page only when it is first written to, and in a virtual machine that can take
 * milliseconds for each megabyte. This has it done now, and changes nothing. */
static inline void memory_touch(void *block, size_t size)
{
    const size_t page = 4096;
    volatile char *bytes = block;
    for (size_t i = 0; i < size; i += page)
        bytes[i] = bytes[i];
}

#endif
