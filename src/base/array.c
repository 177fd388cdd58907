#include "base/array.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    FIRST_ROOM = 64
};

void *array_with_room(void *items, int count, int *room, size_t item_size)
{
    if (count < *room)
        return items;
    if (*room > INT_MAX / 2 || (size_t)*room > SIZE_MAX / 2 / item_size)
        return NULL;
    int more = *room > 0 ? 2 * *room : FIRST_ROOM;
    void *moved = realloc(items, (size_t)more * item_size);
    if (moved)
        *room = more;
    return moved;
}
