/* Steps through UTF-8 text, a character at a time. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdint.h>

enum {
    REPLACEMENT_CHARACTER = 0xfffd
};

/* Returns the character at *cursor, and steps past it. A bad byte gives REPLACEMENT_CHARACTER. */
uint32_t utf8_next(const char **cursor);

int utf8_length(const char *text); /* in characters */

/* Adds a character to the end of a string that has room for four more bytes. */
void utf8_append(char *text, uint32_t code);

#endif
