#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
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

static bool is_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* For a file that does not exist yet: the folder that it would be made in, and its name there. */
static bool find_birthplace(const char *path, struct stat *folder, char name[PATH_SIZE])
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
    return find_birthplace(a, &first, names[0]) && find_birthplace(b, &second, names[1]) &&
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
