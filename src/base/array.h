/* Arrays that grow at their end. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

/* Returns the array, moved if need be, with room for one more than `count` items. If memory is
 * short it returns NULL, and the array is as it was. A new array is NULL, with a `room` of 0. */
void *array_with_room(void *items, int count, int *room, size_t item_size);

#endif
