/* Paths, files and folders. Paths are UTF-8. Where one of these fails, errno says why. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/problem.h"

/* The last part of a path. */
const char *path_file_name(const char *path);

bool path_exists(const char *path);

/* Where a chain of links ends, whether or not there is a file there. */
bool path_follow_links(const char *path, char target[PATH_SIZE]);

/* Whether writing to one path would overwrite what the other names, under any spelling or link. */
bool path_is_same_file(const char *a, const char *b);

/* Whether it is the file or pipe that one of this process's standard streams goes to. */
bool path_is_stream(const char *path, FILE *stream);

/* A number that changes whenever the file is saved, in place or by a rename. It is 0 if there is
 * no plain file there. */
uint64_t file_stamp(const char *path);

/* In bytes; 0 if there is no plain file there. */
uint64_t file_size(const char *path);
bool file_remove(const char *path);

/* Adds a file's contents to a buffer. It fails with EFBIG if there are more than `most` bytes. */
bool file_read(const char *path, size_t most, Buffer *contents);

/* The one way in which a file is written, but for a trace. Killed at any moment, it leaves the old
 * file or the new, whole. A link is followed. What cannot be swapped for another file is written in
 * place: a device, a pipe or, but on Windows, a file in a folder that takes no new ones. */
bool file_replace(const char *path, const void *bytes, size_t size);

/* Whether file_replace can be expected to work. It changes nothing. */
bool file_can_be_replaced(const char *path);

/* Keeps a file's present contents under a second name, for when it is about to be replaced. */
bool file_keep_as(const char *path, const char *second_name);

bool folder_make(const char *path);

/* Calls `visit` with the name of each entry that is not hidden, until it returns false. A folder
 * that cannot be read is empty. */
typedef bool FolderVisitor(void *context, const char *name);
void folder_list(const char *path, FolderVisitor *visit, void *context);

#endif
