/* Grows an array on the heap as items are appended. Keep a pointer, a count and a capacity
 * (`room`), all starting at zero, and call array_with_room before each append. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

/* Returns the array with room for at least `count` + 1 items, and updates *room. The array may have
 * moved. If memory runs out, it returns NULL and leaves the old array valid. */
void *array_with_room(void *items, int count, int *room, size_t item_size);

#endif
