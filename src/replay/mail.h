/* Reads the lines of a file that may have been pasted into an e-mail, and quoted there with "> ".
 */
#ifndef REPLAY_MAIL_H
#define REPLAY_MAIL_H

#include <stdbool.h>
#include <stddef.h>

/* One line of a text, without the "> " that quotes it and the spaces round it. */
typedef struct {
    const char *start;
    size_t length;
} MailLine;

/* Returns the first line of a text. */
MailLine mail_line(const char *text);

/* Returns what follows the first line of a text. */
const char *mail_next_line(const char *text);

bool mail_line_is(MailLine line, const char *text);

/* Finds the first line that starts with `start`, quoted or not. Returns NULL if there is none. */
const char *mail_find_line(const char *text, const char *start);

#endif
