#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"
#include "base/strings.h"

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

bool path_is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0)
        return strcmp(a, b) == 0;
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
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

static bool write_to_disk(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int error = errno;
    written &= fclose(file) == 0;
    errno = error;
    return written;
}

bool file_replace(const char *path, const void *bytes, size_t size)
{
    char fresh[PATH_SIZE] = "";
    str_append(fresh, sizeof fresh, "%s.new", path);
    if (write_to_disk(fresh, bytes, size) && rename(fresh, path) == 0)
        return true;
    int error = errno;
    remove(fresh);
    errno = error;
    return false;
}

/* A link leaves no moment without the file, but not every file system has links. */
bool file_keep_as(const char *path, const char *second_name)
{
    return link(path, second_name) == 0 || rename(path, second_name) == 0;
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
