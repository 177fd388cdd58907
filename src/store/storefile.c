#include "store/storefile.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"
#include "platform/files.h"
#include "text/number.h"
#include "text/textfile.h"

enum {
    MAX_MEGABYTES = 16,
    LOCK_TRIES = 400,
    LOCK_WAIT_MS = 5,
    MAX_KEPT_ASIDE = 1000
};

bool store_folder(char folder[PATH_SIZE], Problem *problem)
{
    /* SDL would take an empty variable for the root of the file system. */
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    bool has_data = data && *data == '/';
    if (!has_data)
        unsetenv("XDG_DATA_HOME");
    char *path = has_data || (home && *home) ? SDL_GetPrefPath("", "shortarc") : NULL;
    bool found = path && str_copy(folder, PATH_SIZE - 64, path);
    SDL_free(path);
    if (!found)
        folder[0] = '\0';
    return found || machine_failed(problem, "There is no home folder that can be written to, so "
                                            "settings and scores will not be saved.");
}

static void with_ending(char path[PATH_SIZE], const StoreFile *file, const char *ending)
{
    str_copy(path, PATH_SIZE, file->path);
    str_append(path, PATH_SIZE, "%s", ending);
}

/* The system drops the lock if we are killed. The wait is bounded, in case the other game hangs. */
static bool take_lock(StoreFile *file)
{
    char path[PATH_SIZE];
    with_ending(path, file, ".lock");
    file->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file->lock < 0)
        return machine_failed(&file->why_not, "%s", strerror(errno));
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (int try = 0; try < LOCK_TRIES; try++) {
        if (fcntl(file->lock, F_SETLK, &whole) == 0 || (errno != EACCES && errno != EAGAIN))
            return true;
        SDL_Delay(LOCK_WAIT_MS);
    }
    return machine_failed(&file->why_not, "another game is holding it");
}

static bool read_version(StoreFile *file, const char *value)
{
    Problem ignored;
    double version = 0;
    if (!number_read(value, "", (NumberRule){NUMBER_REAL, 1, 1e15}, &version, &ignored))
        return false;
    if (version > STORE_VERSION)
        file->writable = machine_failed(&file->why_not, "it is from a newer version of the game");
    return true;
}

static void read_lines(StoreFile *file, char *text, void *contents)
{
    int number = 1;
    for (char *source; (source = textfile_next_line(&text)); number++) {
        Problem ignored;
        IniLine line;
        bool good = ini_parse(source, &line, &ignored);
        if (good && line.type == INI_ENTRY)
            good = strcmp(line.name, "version") == 0 ? read_version(file, line.value)
                                                     : file->format->read(contents, line);
        if (!good && file->first_bad_line == 0)
            file->first_bad_line = number;
    }
}

void storefile_open(StoreFile *file, const char *folder, const StoreFormat *format, void *contents)
{
    *file = (StoreFile){.format = format, .lock = -1};
    if (!*folder) {
        problem_set(&file->why_not, STATUS_MACHINE, "there is no home folder");
        return;
    }
    str_append(file->path, sizeof file->path, "%s%s", folder, format->name);
    file->writable = take_lock(file);
    if (access(file->path, F_OK) != 0 && errno == ENOENT)
        return;
    char *text = textfile_salvage(file->path, MAX_MEGABYTES, &file->why_not);
    if (text)
        read_lines(file, text, contents);
    else
        file->writable = false;
    free(text);
}

static bool write_to_disk(const StoreFile *file, const char *path, const void *contents)
{
    FILE *out = fopen(path, "w");
    if (!out)
        return false;
    fprintf(out, "version = %d\n", STORE_VERSION);
    file->format->write(contents, out);
    bool written = fflush(out) == 0 && !ferror(out) && fsync(fileno(out)) == 0;
    int error = errno;
    written &= fclose(out) == 0;
    errno = error;
    return written;
}

/* A second name, so that there is no moment without the file. Not every file system has those. */
static bool keep_aside(const StoreFile *file, char aside[PATH_SIZE])
{
    for (int number = 1; number <= MAX_KEPT_ASIDE; number++) {
        with_ending(aside, file, ".damaged-");
        str_append(aside, PATH_SIZE, "%d", number);
        if (access(aside, F_OK) != 0)
            return link(file->path, aside) == 0 || rename(file->path, aside) == 0;
    }
    errno = EEXIST;
    return false;
}

static bool replace(StoreFile *file, const void *contents, Problem *notice)
{
    char fresh[PATH_SIZE];
    char aside[PATH_SIZE] = "";
    with_ending(fresh, file, ".new");
    if (!write_to_disk(file, fresh, contents) ||
        (file->first_bad_line && !keep_aside(file, aside)) || rename(fresh, file->path) != 0) {
        problem_set(&file->why_not, STATUS_MACHINE, "%s", strerror(errno));
        remove(fresh);
        return false;
    }
    if (file->first_bad_line)
        problem_set(
            notice, STATUS_INPUT,
            "%s was damaged at line %d. Its good lines are kept, and the old file is now %s.",
            file->format->name, file->first_bad_line, path_file_name(aside));
    return true;
}

bool storefile_close(StoreFile *file, const void *contents, bool changed, Problem *notice)
{
    notice->message[0] = '\0';
    bool saved =
        file->writable && (!(changed || file->first_bad_line) || replace(file, contents, notice));
    if (!saved)
        problem_set(notice, STATUS_MACHINE, "%s cannot be saved: %s. It is left as it is.",
                    file->format->name, file->why_not.message);
    if (file->lock >= 0)
        close(file->lock);
    return saved;
}
