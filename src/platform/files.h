/* Paths and files. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

/* The last part of a path. */
const char *path_file_name(const char *path);

#endif
