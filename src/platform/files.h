/* Paths, files and folders, in the same form on every system. Paths are UTF-8. When one of these
 * functions fails, errno says why. Use file_replace to write a file, so that a crash cannot leave
 * it half written. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/problem.h"

/* Returns the part of a path after its last folder separator. */
const char *path_file_name(const char *path);

bool path_exists(const char *path);

/* Follows symbolic links from `path`, and stores where they end, even if no file is there yet. */
bool path_follow_links(const char *path, char target[PATH_SIZE]);

/* Stores the path of an existing file in a form that does not depend on the current folder. */
bool path_in_full(const char *path, char full[PATH_SIZE]);

/* Whether writing to one path would overwrite what the other names, under any spelling or link. */
bool path_is_same_file(const char *a, const char *b);

/* Whether `path` names the file or pipe that `stream`, such as stdout, writes to. */
bool path_is_stream(const char *path, FILE *stream);

/* Returns a number that changes whenever the file is saved, whether in place or by a rename. It is
 * 0 if there is no ordinary file at `path`. */
uint64_t file_stamp(const char *path);

/* Returns the file's size in bytes, or 0 if there is no ordinary file at `path`. */
uint64_t file_size(const char *path);
bool file_remove(const char *path);

/* The same as fopen. On Windows, this and every other function here wait a moment for a file that
 * another program, such as a virus scanner, is holding. */
FILE *file_open(const char *path, const char *mode);

/* Adds a file's contents to a buffer. It fails with EFBIG if there are more than `most` bytes. */
bool file_read(const char *path, size_t most, Buffer *contents);

/* Writes a whole file safely: it writes a temporary file, and renames that over the old one. If the
 * process is killed at any moment, either the old file or the new one is left whole. Symbolic links
 * are followed. A device or a pipe cannot be renamed over, so it is written in place. Except on
 * Windows, a file is also written in place if no new file can be made in its folder. */
bool file_replace(const char *path, const void *bytes, size_t size);

/* Whether file_replace can be expected to work. It changes nothing. */
bool file_can_be_replaced(const char *path);

/* Gives a file a second name, as a hard link. Not every file system can do this. */
bool file_link(const char *path, const char *second_name);

/* Keeps a file's present contents under a second name, as a backup before it is replaced. The
 * second name should not exist yet. */
bool file_keep_as(const char *path, const char *second_name);

bool folder_make(const char *path);

/* Calls `visit` with the name of each entry that is not hidden, until it returns false. A folder
 * that cannot be read is empty. */
typedef bool FolderVisitor(void *context, const char *name);
void folder_list(const char *path, FolderVisitor *visit, void *context);

#endif
