/* Converts text to UTF-8, and answers questions about Unicode characters, with the system's own
 * library. */
#ifndef PLATFORM_ENCODING_H
#define PLATFORM_ENCODING_H

#include "base/buffer.h"

#include <stdint.h>

typedef enum {
    ENCODING_UTF8, /* A byte that is not valid UTF-8 is read as Windows-1252. */
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
} Encoding;

/* Appends the text to `out`. Bytes that cannot be decoded become the replacement character, U+FFFD.
 * Returns false if the system lacks the converter. */
bool encoding_to_utf8(Encoding encoding, const void *bytes, size_t size, Buffer *out);

/* Returns the capital form of a letter in any alphabet. A digit is returned unchanged, and any
 * other character gives 0. */
uint32_t character_capital(uint32_t code);

/* Returns how many columns a character takes in monospaced text. That is 0 for a combining accent,
 * 2 for most East Asian characters, and otherwise 1. */
int character_columns(uint32_t code);

#endif
