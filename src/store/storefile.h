/* A stored file: INI text with a version, which is replaced whole or not at all.
 *
 * Nothing that the user has is thrown away. A damaged file is kept under another name, and one that
 * cannot be read, or comes from a newer version, is never written to. */
#ifndef STORE_STOREFILE_H
#define STORE_STOREFILE_H

#include "base/buffer.h"
#include "platform/lock.h"
#include "text/ini.h"

enum {
    STORE_VERSION = 1
};

/* What goes in one kind of file. */
typedef struct {
    const char *name;
    bool (*read)(void *contents, IniLine entry); /* false for a line that is wrong */
    /* `old` is the file as it was read, or NULL if there was none or it was damaged. */
    void (*write)(const void *contents, const char *old, Buffer *out);
    /* For storefile_update: adds `news` to the contents. Returns false if they are full. */
    bool (*merge)(void *contents, const void *news);
} StoreFormat;

/* An open file holds a lock, so that two games take turns. */
typedef struct {
    const StoreFormat *format;
    char path[PATH_SIZE];
    Lock lock;
    Buffer text;        /* as it was read */
    int first_bad_line; /* 0 if there is none */
    bool writable;
    Problem why_not;
} StoreFile;

/* The folder for this user's files, with a slash at the end. It is made if need be. */
bool store_folder(char folder[PATH_SIZE], Problem *problem);

/* Reads the good lines into `contents`. A file that is not there is empty. */
void storefile_open(StoreFile *file, const char *folder, const StoreFormat *format, void *contents);

/* Writes the contents if they have changed or the file was damaged, and unlocks it. Returns whether
 * the file now holds them. Whatever the user should be told is put in `notice`, or else that is
 * left empty. */
bool storefile_close(StoreFile *file, const void *contents, bool changed, Problem *notice);

/* Reads a file into `contents`, merges `news` into them unless it is NULL, and saves the result. */
void storefile_update(const char *folder, const StoreFormat *format, void *contents,
                      const void *news, Problem *notice);

#endif
