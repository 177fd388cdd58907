/* Turns bytes into UTF-8, with the system's own converter. */
#ifndef PLATFORM_ENCODING_H
#define PLATFORM_ENCODING_H

#include "base/buffer.h"

#include <stdint.h>

typedef enum {
    ENCODING_UTF8, /* a byte that is not part of a UTF-8 character is read as Windows-1252 */
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
} Encoding;

/* Adds the text to `out`, with U+FFFD for whatever has no meaning. Returns false if the system
 * lacks the converter. */
bool encoding_to_utf8(Encoding encoding, const void *bytes, size_t size, Buffer *out);

/* A letter of any alphabet as a capital, or a digit as it is; 0 for any other character. */
uint32_t character_capital(uint32_t code);

/* How many cells of a monospaced line it takes: 0 for an accent, 2 for most of East Asia's. */
int character_columns(uint32_t code);

#endif
