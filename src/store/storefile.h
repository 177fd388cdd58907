/* Reading and saving the files in which the game keeps settings, scores and progress.
 *
 * Each file is INI text that starts with the version of its format. A StoreFormat says how to read
 * and write one kind of file. To change a file, call storefile_open, change the contents in memory,
 * and call storefile_close. storefile_update does all three for the simple files.
 *
 * Nothing of the user's is thrown away. A file is replaced whole or not at all. A damaged file is
 * kept under another name. A file that cannot be read, or that a newer version of the game wrote,
 * is never overwritten. */
#ifndef STORE_STOREFILE_H
#define STORE_STOREFILE_H

#include "base/buffer.h"
#include "platform/lock.h"
#include "text/ini.h"

/* How to read and write one kind of stored file. `contents` is that file's own struct. */
typedef struct {
    const char *name; /* the file's name, such as "scores.ini" */
    int version;      /* the version of the format that is written; older ones can be read */

    /* Reads one "name = value" line into the contents. Returns false if the line is wrong. */
    bool (*read)(void *contents, IniLine entry);

    /* Writes all the lines after the version. `old` is the file's text as it was read, or NULL if
     * there was no file or it was damaged. */
    void (*write)(const void *contents, const char *old, Buffer *out);

    /* Adds `news` to the contents, and returns false if they are full. Only storefile_update needs
     * it. */
    bool (*merge)(void *contents, const void *news);
} StoreFormat;

/* A stored file that is open. It holds a lock, so that two running games take turns with it. */
typedef struct {
    const StoreFormat *format;
    char path[PATH_SIZE];
    Lock lock;
    Buffer text;        /* the file's text, as it was read */
    int first_bad_line; /* the first line that could not be read, or 0 if all could */
    bool writable;
    Problem why_not; /* the reason, if the file is not writable */
} StoreFile;

/* Finds the folder for this user's stored files, and creates it if it is missing. The path ends
 * with a slash. */
bool store_folder(char folder[PATH_SIZE], Problem *problem);

/* Locks a file, and reads its good lines into `contents`. A missing file counts as an empty one. */
void storefile_open(StoreFile *file, const char *folder, const StoreFormat *format, void *contents);

/* Saves the contents if they have changed or the file was damaged, and unlocks the file. Returns
 * whether the file now holds the contents. `notice` gets a message to show to the user, which is
 * empty if all went well. */
bool storefile_close(StoreFile *file, const void *contents, bool changed, Problem *notice);

/* Reads a file into `contents`. Unless `news` is NULL, it then merges that in and saves the file.
 * `unsaved` says whether the contents hold something that the file lacks, which is then saved too.
 * `notice` gets a message to show to the user, which is empty if all went well. */
void storefile_update(const char *folder, const StoreFormat *format, void *contents,
                      const void *news, bool *unsaved, Problem *notice);

/* For reading a value that is a list with commas: cuts the next item off `*list` and returns it, or
 * returns NULL if there is none. `*list` becomes NULL with the last item. */
char *storefile_next_item(char **list);

#endif
