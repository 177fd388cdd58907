/* Small functions for characters and strings. None depends on the locale, so only ASCII letters
 * have a case, and none writes past the end of a buffer. A `cursor` parameter points to the text
 * that is still to be read, and the function advances it. */
#ifndef BASE_STRINGS_H
#define BASE_STRINGS_H

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

bool char_is_digit(char c);
bool char_is_letter(char c); /* true only for A to Z and a to z */
char char_lower(char c);

/* Whether two strings are equal, ignoring letter case. */
bool str_same(const char *a, const char *b);

/* Whether a text ends with `ending`, ignoring letter case. */
bool str_ends_with(const char *text, const char *ending);

/* Converts a text to lower case, in place. */
void str_lower(char *text);

/* Whether a text begins with `start`. Letter case matters. */
bool str_starts_with(const char *text, const char *start);

/* If *cursor begins with `start`, advances past it and returns true. Letter case matters. */
bool str_take(char **cursor, const char *start);

/* Removes spaces and tabs from the end of a text, and returns a pointer past those at its start. */
char *str_trim(char *text);

/* Removes the spaces from the end of a text, and then `ending` if it is there in any letter case.
 * Returns whether it was there. */
bool str_cut_ending(char *text, const char *ending);

/* Returns the next word of *cursor, or NULL if there is none. It ends the word with a zero byte. */
char *str_next_word(char **cursor);

/* Copies a string into a buffer of `size` bytes. Returns false if it had to be cut short. */
bool str_copy(char *to, size_t size, const char *from);

/* Appends printf-formatted text to the string in a buffer of `size` bytes. Returns false if it had
 * to be cut short. */
bool str_append(char *to, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Replaces each control character, and each byte that is not valid UTF-8, with a question mark. Use
 * it on a user's text before that goes to a terminal or into a line of a file. */
void str_make_printable(char *text);

#endif
