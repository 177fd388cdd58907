#include "platform/memory.h"

#include <stdlib.h>

/* Here, aligned memory could not be given to free, and huge pages need a privilege. */
void *memory_for_sweeping(size_t size)
{
    return malloc(size);
}
