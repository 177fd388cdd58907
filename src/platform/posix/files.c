#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"
#include "base/strings.h"

enum {
    MAX_LINKS = 40
};

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

bool path_follow_links(const char *path, char target[PATH_SIZE])
{
    bool fits = str_copy(target, PATH_SIZE, path);
    for (int links = 0; fits && links < MAX_LINKS; links++) {
        char next[PATH_SIZE] = "";
        if (readlink(target, next, sizeof next - 1) < 0)
            return true;
        target[*next == '/' ? 0 : path_file_name(target) - target] = '\0';
        fits = str_append(target, PATH_SIZE, "%s", next);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return false;
}

bool path_in_full(const char *path, char full[PATH_SIZE])
{
    char *real = realpath(path, NULL);
    bool found = real && str_copy(full, PATH_SIZE, real);
    free(real);
    return found;
}

FILE *file_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

static bool is_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* For a file that may not exist yet, finds the folder that it would be made in, and its name there.
 */
static bool find_future_place(const char *path, struct stat *folder, char name[PATH_SIZE])
{
    char target[PATH_SIZE];
    if (!path_follow_links(path, target))
        return false;
    str_copy(name, PATH_SIZE, path_file_name(target));
    target[path_file_name(target) - target] = '\0';
    return stat(*target ? target : ".", folder) == 0;
}

bool path_is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    char names[2][PATH_SIZE];
    if (stat(a, &first) == 0 && stat(b, &second) == 0)
        return S_ISREG(first.st_mode) && is_same(&first, &second);
    return find_future_place(a, &first, names[0]) && find_future_place(b, &second, names[1]) &&
           is_same(&first, &second) && strcmp(names[0], names[1]) == 0;
}

bool path_is_stream(const char *path, FILE *stream)
{
    struct stat named;
    struct stat opened;
    return stat(path, &named) == 0 && fstat(fileno(stream), &opened) == 0 &&
           !S_ISCHR(named.st_mode) && is_same(&named, &opened);
}

uint64_t file_stamp(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return 0;
    uint64_t stamp = random_scramble(file.st_ino + random_scramble((uint64_t)file.st_size));
    stamp = random_scramble(stamp + (uint64_t)file.st_ctim.tv_sec);
    return random_scramble(stamp + (uint64_t)file.st_ctim.tv_nsec) | 1;
}

uint64_t file_size(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) ? (uint64_t)file.st_size : 0;
}

bool file_remove(const char *path)
{
    return unlink(path) == 0;
}

bool folder_make(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

void folder_list(const char *path, FolderVisitor *visit, void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.' && !visit(context, entry->d_name))
            break;
    closedir(folder);
}

enum {
    MAX_NAMES_TRIED = 100
};

typedef struct {
    char target[PATH_SIZE];    /* The file to replace, after following any links. */
    char temporary[PATH_SIZE]; /* The new file's path. It is empty for a write in place. */
    int file;                  /* The new file's descriptor. */
} Replacement;

static bool make_temporary(Replacement *replacement)
{
    const char *target = replacement->target;
    for (int i = 0; i < MAX_NAMES_TRIED; i++) {
        replacement->temporary[0] = '\0';
        str_append(replacement->temporary, PATH_SIZE, "%.*s.shortarc-%ld-%d",
                   (int)(path_file_name(target) - target), target, (long)getpid(), i);
        replacement->file =
            open(replacement->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (replacement->file >= 0)
            return true;
        if (errno != EEXIST)
            break;
    }
    replacement->temporary[0] = '\0';
    return false;
}

static bool begin_replacement(Replacement *replacement, const char *path)
{
    struct stat old;
    *replacement = (Replacement){.file = -1};
    if (stat(path, &old) != 0)
        return errno == ENOENT && *path && path_follow_links(path, replacement->target) &&
               make_temporary(replacement);
    if (S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (access(path, W_OK) != 0 || !path_follow_links(path, replacement->target))
        return false;
    if (!path_is_same_file(path, replacement->target))
        return true; /* A device, a pipe or a deleted file must be written in place. */
    if (!make_temporary(replacement))
        return errno == EACCES || errno == EPERM || errno == EROFS;
    fchmod(replacement->file, old.st_mode & 0777);
    return true;
}

/* Writes the bytes, and closes the file even if that fails. `to_disk` waits until they are on the
 * disk. */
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
    if (!begin_replacement(&replacement, path))
        return false;
    if (!replacement.temporary[0])
        return write_and_close(fopen(path, "wb"), bytes, size, false);

    bool written = write_and_close(fdopen(replacement.file, "wb"), bytes, size, true);
    if (written && rename(replacement.temporary, replacement.target) == 0)
        return true;
    int error = errno;
    remove(replacement.temporary);
    errno = error;
    /* A rename fails on a file that is a mount point, or that another user owns in a shared folder.
     * Such a file is written in place.
     */
    return written && (error == EBUSY || error == EPERM) &&
           write_and_close(fopen(path, "wb"), bytes, size, false);
}

bool file_can_be_replaced(const char *path)
{
    Replacement replacement;
    if (!begin_replacement(&replacement, path))
        return false;
    if (replacement.temporary[0]) {
        close(replacement.file);
        remove(replacement.temporary);
    }
    return true;
}

bool file_link(const char *path, const char *second_name)
{
    return linkat(AT_FDCWD, path, AT_FDCWD, second_name, AT_SYMLINK_FOLLOW) == 0;
}
