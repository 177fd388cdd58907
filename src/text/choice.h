/* One word out of a list that ends in NULL, in any letter case, with "did you mean". */
#ifndef TEXT_CHOICE_H
#define TEXT_CHOICE_H

#include "base/problem.h"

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
