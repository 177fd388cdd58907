/* The part of files.h that writes: a new file is made beside the old, and renamed over it. */
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/strings.h"
#include "platform/files.h"

enum {
    MAX_NAMES_TRIED = 100
};

typedef struct {
    char target[PATH_SIZE]; /* the file that is meant, past any links */
    char fresh[PATH_SIZE];  /* its successor; empty if it is to be written in place */
    int file;               /* the successor's descriptor */
} Replacement;

static bool make_successor(Replacement *replacement)
{
    const char *target = replacement->target;
    for (int i = 0; i < MAX_NAMES_TRIED; i++) {
        replacement->fresh[0] = '\0';
        str_append(replacement->fresh, PATH_SIZE, "%.*s.shortarc-%ld-%d",
                   (int)(path_file_name(target) - target), target, (long)getpid(), i);
        replacement->file = open(replacement->fresh, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (replacement->file >= 0)
            return true;
        if (errno != EEXIST)
            break;
    }
    replacement->fresh[0] = '\0';
    return false;
}

static bool begin(Replacement *replacement, const char *path)
{
    struct stat old;
    *replacement = (Replacement){.file = -1};
    if (stat(path, &old) != 0)
        return errno == ENOENT && *path && path_follow_links(path, replacement->target) &&
               make_successor(replacement);
    if (S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (access(path, W_OK) != 0 || !path_follow_links(path, replacement->target))
        return false;
    if (!path_is_same_file(path, replacement->target))
        return true; /* a device, a pipe, or an open file that has lost its name */
    if (!make_successor(replacement))
        return errno == EACCES || errno == EPERM || errno == EROFS;
    fchmod(replacement->file, old.st_mode & 0777);
    return true;
}

/* Closes the file, whatever happens. */
static bool write_and_close(FILE *file, const void *bytes, size_t size, bool to_disk)
{
    if (!file)
        return false;
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   (!to_disk || fsync(fileno(file)) == 0);
    int error = errno;
    if (fclose(file) != 0)
        return false;
    errno = error;
    return written;
}

bool file_replace(const char *path, const void *bytes, size_t size)
{
    Replacement replacement;
    if (!begin(&replacement, path))
        return false;
    if (!replacement.fresh[0])
        return write_and_close(fopen(path, "wb"), bytes, size, false);

    bool written = write_and_close(fdopen(replacement.file, "wb"), bytes, size, true);
    if (written && rename(replacement.fresh, replacement.target) == 0)
        return true;
    int error = errno;
    remove(replacement.fresh);
    errno = error;
    /* A file that is mounted by itself, or is another's in a shared folder, cannot be renamed over.
     */
    return written && (error == EBUSY || error == EPERM) &&
           write_and_close(fopen(path, "wb"), bytes, size, false);
}

bool file_can_be_replaced(const char *path)
{
    Replacement replacement;
    if (!begin(&replacement, path))
        return false;
    if (replacement.fresh[0]) {
        close(replacement.file);
        remove(replacement.fresh);
    }
    return true;
}

/* A second link leaves no moment without the file. Failing that, it is copied. */
bool file_keep_as(const char *path, const char *second_name)
{
    if (linkat(AT_FDCWD, path, AT_FDCWD, second_name, AT_SYMLINK_FOLLOW) == 0)
        return true;
    Buffer contents = {0};
    bool kept = file_read(path, SIZE_MAX, &contents) &&
                file_replace(second_name, buffer_text(&contents), contents.size);
    buffer_free(&contents);
    return kept;
}
