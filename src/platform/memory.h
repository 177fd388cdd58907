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

#endif
