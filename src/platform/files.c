/* The part of files.h that is the same on every system. The rest is in each system's own files.c.
 */
#include <errno.h>

#include "platform/files.h"

bool file_read(const char *path, size_t most, Buffer *contents)
{
    FILE *file = file_open(path, "rb");
    if (!file)
        return false;
    char piece[BUFSIZ];
    while (contents->size <= most && !contents->out_of_memory && !feof(file) && !ferror(file))
        buffer_add(contents, piece, fread(piece, 1, sizeof piece, file));
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (contents->out_of_memory)
        error = ENOMEM;
    errno = contents->size > most ? EFBIG : error;
    return errno == 0;
}
