/* Matches a word that a user typed against a list of allowed words, and suggests the nearest one
 * when it is misspelt. Every list ends with NULL, and letter case is ignored. */
#ifndef TEXT_CHOICE_H
#define TEXT_CHOICE_H

#include "base/problem.h"

/* Returns the index of a word in a list, or -1 if it is not there. */
int choice_find(const char *const *list, const char *word);

/* Stores a word's index in *index. An unknown word is a problem that suggests the nearest word, or
 * else lists them all. `what` names the value in that message, as in "behavior". */
bool choice_read(const char *const *list, const char *word, const char *what, int *index,
                 Problem *problem);

/* Reads yes or no. It also accepts on and off, true and false, and 1 and 0. */
bool choice_read_switch(const char *word, const char *what, bool *on, Problem *problem);

/* Returns the word of the list that `word` is probably a misspelling of, or NULL. */
const char *choice_nearest(const char *const *list, const char *word);

#endif
