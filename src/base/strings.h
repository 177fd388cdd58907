/* Small string tools. All of them ignore the locale, and none overruns a buffer. */
#ifndef BASE_STRINGS_H
#define BASE_STRINGS_H

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

bool char_is_digit(char c);
bool char_is_letter(char c); /* of ASCII */
char char_lower(char c);

/* These two take no notice of letter case. */
bool str_same(const char *a, const char *b);
bool str_ends_with(const char *text, const char *ending);
void str_lower(char *text);

/* In these two, letter case counts. str_take steps *cursor past the start, if it is there. */
bool str_starts_with(const char *text, const char *start);
bool str_take(char **cursor, const char *start);

/* Cuts spaces from both ends, in place. */
char *str_trim(char *text);

/* Cuts the spaces from the end, and then the ending if it is there, in any letter case. */
bool str_cut_ending(char *text, const char *ending);

/* Cuts off and returns the next word of *cursor, or NULL when there is none. */
char *str_next_word(char **cursor);

/* These cut what does not fit, and return whether all of it did. */
bool str_copy(char *to, size_t size, const char *from);
bool str_append(char *to, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Turns each control character, and each byte that is not UTF-8, into a question mark. Whatever a
 * user has named goes through this on its way to a terminal or into a line of a file. */
void str_make_printable(char *text);

#endif
