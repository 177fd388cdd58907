/* Paths, files and folders. Paths are UTF-8. Where one of these fails, errno says why. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The last part of a path. */
const char *path_file_name(const char *path);

bool path_exists(const char *path);

/* Whether writing to one path would overwrite what the other names, under any spelling or link. */
bool path_is_same_file(const char *a, const char *b);

/* A number that changes whenever the file is saved, in place or by a rename. It is 0 if there is
 * no plain file there. */
uint64_t file_stamp(const char *path);

/* Gives the file these contents. Killed at any moment, it leaves the old file or the new, whole. */
bool file_replace(const char *path, const void *bytes, size_t size);

/* Keeps a file's present contents under a second name, for when it is about to be replaced. */
bool file_keep_as(const char *path, const char *second_name);

bool folder_make(const char *path);

/* Calls `visit` with the name of each entry that is not hidden, until it returns false. A folder
 * that cannot be read is empty. */
typedef bool FolderVisitor(void *context, const char *name);
void folder_list(const char *path, FolderVisitor *visit, void *context);

#endif
