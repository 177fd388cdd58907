/* Decodes and encodes UTF-8, one character (Unicode code point) at a time. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdint.h>

enum {
    REPLACEMENT_CHARACTER = 0xfffd
};

/* Returns the character at *cursor, and advances past it. An invalid byte gives
 * REPLACEMENT_CHARACTER. */
uint32_t utf8_next(const char **cursor);

/* Returns the number of characters in a text, which may be fewer than its bytes. */
int utf8_length(const char *text);

/* Appends a character to a string, which must have room for four more bytes. */
void utf8_append(char *text, uint32_t code);

#endif
