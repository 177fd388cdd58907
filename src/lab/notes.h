/* What a learner must be told, or must have, for the questions on each topic. */
#ifndef LAB_NOTES_H
#define LAB_NOTES_H

#include "lab/lab.h"

/* Whether a topic needs a square root or a trigonometric function, of numbers that are seldom
 * round. */
bool topic_needs_calculator(Topic topic);

/* Adds the notes for the top of the quiz's worksheet, or of its key, with `gap` after each. There
 * are only those that its questions need, and so there may be none. */
void quiz_write_notes(const Lab *lab, bool is_key, const char *gap, Buffer *out);

#endif
