/* Reads text however it was saved, and hands it on in one form: UTF-8 with \n line ends.
 *
 * It takes UTF-8, UTF-16 and Windows-1252, with or without a byte order mark, and any line ends.
 * Unusual spaces and the typeset minus become the plain signs, and invisible marks are dropped. */
#ifndef TEXT_TEXTFILE_H
#define TEXT_TEXTFILE_H

#include <stddef.h>

#include "base/problem.h"

/* Both return text for the caller to free, or NULL with a problem. */
char *textfile_read(const char *path, int max_megabytes, Problem *problem);
char *textfile_decode(const void *bytes, size_t size, const char *place, Problem *problem);

/* Like textfile_read, but bytes that are not text become line ends, so the lines round them
 * survive. */
char *textfile_salvage(const char *path, int max_megabytes, Problem *problem);

/* Cuts off and returns the next line of *cursor, or NULL when there is none. */
char *textfile_next_line(char **cursor);

#endif
