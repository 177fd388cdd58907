/* Quotes and unquotes the words of a command line, as a POSIX shell does. The commands are written
 * for people to read and paste. The game never passes them to a shell. */
#ifndef TEXT_SHELL_WORDS_H
#define TEXT_SHELL_WORDS_H

#include "base/buffer.h"

/* Appends a space and the word, in quotes if it needs them. Control characters become spaces, so
 * that the command stays on one line. */
void shell_word_write(Buffer *out, const char *word);

/* Returns the next word of *cursor without its quotes, or NULL if there is none. It changes the
 * text in place, and advances the cursor. */
char *shell_word_next(char **cursor);

#endif
