#include "store/storefile.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "platform/process.h"
#include "text/number.h"
#include "text/textfile.h"

enum {
    MAX_MEGABYTES = 16,
    LONGEST_NAME = 64,    /* room for a stored file's name, with an ending such as ".lock" */
    MAX_KEPT_ASIDE = 1000 /* the most damaged copies of one file that are kept */
};

bool store_folder(char folder[PATH_SIZE], Problem *problem)
{
    char *path = process_has_home() ? SDL_GetPrefPath("", "shortarc") : NULL;
    bool found = path && str_copy(folder, PATH_SIZE - LONGEST_NAME, path);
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

/* Reads the "version" line. A file in a newer format is marked as not writable. */
static bool read_version(StoreFile *file, const char *value)
{
    Problem ignored;
    double version = 0;
    if (!number_read(value, "", (NumberRule){NUMBER_REAL, 1, 1e15}, &version, &ignored))
        return false;
    if (version > file->format->version)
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
    *file = (StoreFile){.format = format};
    if (!*folder) {
        problem_set(&file->why_not, STATUS_MACHINE, "there is no home folder");
        return;
    }
    str_append(file->path, sizeof file->path, "%s%s", folder, format->name);
    char lock[PATH_SIZE];
    with_ending(lock, file, ".lock");
    file->writable = lock_take(&file->lock, lock, &file->why_not);
    if (!path_exists(file->path) && errno == ENOENT)
        return;
    char *text = textfile_salvage(file->path, MAX_MEGABYTES, &file->why_not);
    if (text) {
        buffer_add(&file->text, text, strlen(text));
        read_lines(file, text, contents);
    }
    file->writable &= text != NULL;
    free(text);
}

/* Keeps a copy of a damaged file as NAME.damaged-N, with the first number that is free. */
static bool keep_aside(const StoreFile *file, char aside[PATH_SIZE])
{
    for (int number = 1; number <= MAX_KEPT_ASIDE; number++) {
        with_ending(aside, file, ".damaged-");
        str_append(aside, PATH_SIZE, "%d", number);
        if (!path_exists(aside))
            return file_keep_as(file->path, aside);
    }
    errno = EEXIST;
    return false;
}

static bool write_contents(const StoreFile *file, const void *contents)
{
    Buffer out = {.out_of_memory = file->text.out_of_memory};
    bool usable = file->text.size > 0 && !file->first_bad_line;
    buffer_print(&out, "version = %d\n", file->format->version);
    file->format->write(contents, usable ? file->text.bytes : NULL, &out);
    errno = ENOMEM;
    bool written = !out.out_of_memory && file_replace(file->path, out.bytes, out.size);
    buffer_free(&out);
    return written;
}

static bool replace(StoreFile *file, const void *contents, Problem *notice)
{
    char aside[PATH_SIZE] = "";
    if ((file->first_bad_line && !keep_aside(file, aside)) || !write_contents(file, contents))
        return machine_failed(&file->why_not, "%s", strerror(errno));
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
    lock_release(&file->lock);
    buffer_free(&file->text);
    return saved;
}

void storefile_update(const char *folder, const StoreFormat *format, void *contents,
                      const void *news, bool *unsaved, Problem *notice)
{
    StoreFile file;
    storefile_open(&file, folder, format, contents);
    bool fits = !news || format->merge(contents, news);
    bool changed = *unsaved || (news && fits);
    *unsaved = !storefile_close(&file, contents, changed, notice) && changed;
    if (!fits)
        problem_set(notice, STATUS_MACHINE,
                    "%s is full, so this is not kept; take some lines out of it", format->name);
}

char *storefile_next_item(char **list)
{
    char *item = *list;
    char *comma = item ? strchr(item, ',') : NULL;
    *list = comma ? comma + 1 : NULL;
    if (comma)
        *comma = '\0';
    return item ? str_trim(item) : NULL;
}
