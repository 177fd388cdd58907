/* Small string tools. All of them ignore the locale, and none overruns a buffer. */
#ifndef BASE_STRINGS_H
#define BASE_STRINGS_H

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

bool char_is_digit(char c);
bool char_is_letter(char c);

/* Equal but for letter case. */
bool str_same(const char *a, const char *b);
bool str_ends_with(const char *text, const char *ending);
void str_lower(char *text);

/* Cuts spaces from both ends, in place. */
char *str_trim(char *text);

/* Cuts off and returns the next word of *cursor, or NULL when there is none. */
char *str_next_word(char **cursor);

/* These cut what does not fit, and return whether all of it did. */
bool str_copy(char *to, size_t size, const char *from);
bool str_append(char *to, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Decodes the UTF-8 character at *cursor and steps past it. A bad byte gives U+FFFD. */
uint32_t utf8_next(const char **cursor);
int utf8_length(const char *text); /* in characters */

/* The part of a path after its last slash. */
const char *path_file_name(const char *path);

/* The index of a word in a NULL-ended list, or -1. */
int choice_find(const char *const *list, const char *word);

/* Like choice_find, but a miss is a problem that names the nearest word, or all of them.
 * `what` says what was being read: "behavior", "action". */
bool choice_read(const char *const *list, const char *word, const char *what, int *index,
                 Problem *problem);

/* Reads yes or no, in any of their usual forms. */
bool choice_read_switch(const char *word, const char *what, bool *on, Problem *problem);

/* The word of the list that is within a slip of the finger, or NULL. */
const char *choice_nearest(const char *const *list, const char *word);

#endif
