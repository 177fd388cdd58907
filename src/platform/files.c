/* The part of files.h that is the same on every system. The rest is in each system's own files.c.
 */
#include <errno.h>
#include <stdint.h>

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

/* A hard link is tried first, because it needs no room on the disk. Otherwise the file is copied.
 */
bool file_keep_as(const char *path, const char *second_name)
{
    if (file_link(path, second_name))
        return true;
    Buffer contents = {0};
    bool kept = file_read(path, SIZE_MAX, &contents) &&
                file_replace(second_name, buffer_text(&contents), contents.size);
    buffer_free(&contents);
    return kept;
}
