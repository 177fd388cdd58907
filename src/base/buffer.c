#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Buffer *buffer, size_t more)
{
    size_t needed = buffer->size + more + 1;
    if (buffer->out_of_memory || needed <= buffer->room)
        return !buffer->out_of_memory;
    char *bytes = realloc(buffer->bytes, 2 * needed);
    if (!bytes) {
        buffer->out_of_memory = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->room = 2 * needed;
    return true;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size)
{
    if (!make_room(buffer, size))
        return;
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !make_room(buffer, (size_t)length))
        return;

    va_start(arguments, format);
    vsnprintf(buffer->bytes + buffer->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)length;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}
