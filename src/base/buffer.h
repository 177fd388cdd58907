/* Bytes that are put together in memory, and grow as they must. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>

#include "base/problem.h"

/* Starts as all zeros. A lack of memory is remembered, so it can be checked once, at the end. */
typedef struct {
    char *bytes; /* with a zero after them; NULL until something is added */
    size_t size, room;
    bool out_of_memory;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_free(Buffer *buffer);

/* Its contents as a string, which is empty if nothing has been added. */
const char *buffer_text(const Buffer *buffer);

#endif
