/* Reads a text file however it was saved, and returns it in one form: UTF-8 with line feeds.
 *
 * It accepts UTF-8, UTF-16 and Windows-1252, with or without a byte order mark, and any line ends.
 * Tabs and unusual spaces become plain spaces, the typographic minus becomes "-", and invisible
 * characters are dropped. */
#ifndef TEXT_TEXTFILE_H
#define TEXT_TEXTFILE_H

#include <stddef.h>

#include "base/problem.h"

/* Returns a file's text, which the caller must free, or NULL with a problem. */
char *textfile_read(const char *path, int max_megabytes, Problem *problem);

/* Like textfile_read, for bytes that are in memory. `place` names them in error messages. */
char *textfile_decode(const void *bytes, size_t size, const char *place, Problem *problem);

/* Like textfile_read, for a file that may be damaged. A control character is not an error, but
 * becomes a line that holds only "?", so that the undamaged lines can still be read. */
char *textfile_salvage(const char *path, int max_megabytes, Problem *problem);

/* Returns the next line of *cursor, or NULL at the end. It replaces the line's end with a zero
 * byte, and advances the cursor. */
char *textfile_next_line(char **cursor);

#endif
