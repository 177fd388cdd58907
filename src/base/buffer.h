/* A Buffer is a sequence of bytes on the heap that grows as text or data is appended. Running out
 * of memory is recorded in the Buffer, so a caller can append many times and check once at the
 * end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>

#include "base/problem.h"

/* Initialise it to zero, and release it with buffer_free. */
typedef struct {
    char *bytes;        /* always followed by a zero byte; NULL until something is added */
    size_t size, room;  /* the number of bytes in use, and the number allocated */
    bool out_of_memory; /* an append failed, and all later ones were ignored */
} Buffer;

/* Appends raw bytes. */
void buffer_add(Buffer *buffer, const void *bytes, size_t size);

/* Appends text that is formatted as by printf. */
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Frees the bytes and leaves an empty Buffer, which can be used again. */
void buffer_free(Buffer *buffer);

/* Returns the contents as a string. It is never NULL. */
const char *buffer_text(const Buffer *buffer);

#endif
