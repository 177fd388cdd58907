/* Small string tools. All of them ignore the locale, and none overruns a buffer. */
#ifndef BASE_STRINGS_H
#define BASE_STRINGS_H

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

bool words_is_digit(char c);
bool words_is_letter(char c);

/* Equal but for letter case. */
bool words_equal(const char *a, const char *b);
bool words_end_with(const char *text, const char *ending);
void words_lower(char *text);

/* Cuts spaces from both ends, in place. */
char *words_trim(char *text);

/* Cuts off and returns the next word of *cursor, or NULL when there is none. */
char *words_next(char **cursor);

/* These cut what does not fit, and return whether all of it did. */
bool words_copy(char *to, size_t size, const char *from);
bool words_append(char *to, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Decodes the UTF-8 character at *cursor and steps past it. A bad byte gives U+FFFD. */
uint32_t words_decode(const char **cursor);
int words_length(const char *text); /* in characters */

/* The part of a path after its last slash. */
const char *words_file_name(const char *path);

/* The index of a word in a NULL-ended list, or -1. */
int words_find(const char *const *list, const char *word);

/* Like words_find, but a miss is a problem that names the nearest word, or all of them.
 * `what` says what was being read: "behavior", "action". */
bool words_choose(const char *const *list, const char *word, const char *what, int *index,
                  Problem *problem);

/* Reads yes or no, in any of their usual forms. */
bool words_switch(const char *word, const char *what, bool *on, Problem *problem);

/* The word of the list that is within a slip of the finger, or NULL. */
const char *words_nearest(const char *const *list, const char *word);

#endif
