/* What a learner must be told, or must have, for the questions on each topic. */
#ifndef LAB_NOTES_H
#define LAB_NOTES_H

#include "lab/question.h"

/* Whether a topic's answers depend on where 0° is, or on which way y grows. */
bool topic_needs_convention(Topic topic);

/* Writes the note that goes under a question: the parts of the convention that it needs, and
 * whether it may need a calculator. The note may be empty. */
void question_write_note(const LabQuestion *question, char note[QUESTION_SIZE]);

/* Adds the notes for the top of the quiz's worksheet, or of its key, with `gap` after each. There
 * are only those that its questions need, and so there may be none. */
void quiz_write_notes(const Lab *lab, bool is_key, const char *gap, Buffer *out);

#endif
