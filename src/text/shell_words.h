/* Words as a POSIX shell quotes them, for commands that are shown to people. None is ever run. */
#ifndef TEXT_SHELL_WORDS_H
#define TEXT_SHELL_WORDS_H

#include "base/buffer.h"

/* Adds a space and the word. A control character could end the line, so it becomes a space. */
void shell_word_write(Buffer *out, const char *word);

/* Cuts off and returns the next word of *cursor without its quotes, or NULL when there is none. */
char *shell_word_next(char **cursor);

#endif
