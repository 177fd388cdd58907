/* Short messages along the top of any screen. They disappear after a few seconds, and need no key
 * press. */
#ifndef SCREENS_NOTICES_H
#define SCREENS_NOTICES_H

#include "ui/ui.h"

enum {
    MAX_NOTICES = 3,
    NOTICE_SIZE = 600
};

/* The messages that are being shown. Initialise it to zero. */
typedef struct {
    int count;
    struct {
        char text[NOTICE_SIZE];
        double seconds_left;
    } list[MAX_NOTICES];
    char pinned[NOTICE_SIZE];
} Notices;

/* Shows a message, and prints it to standard error. An empty text is ignored. If a notice
 * has the same text, that notice stays longer instead. */
void notices_add(Notices *notices, const char *text);
void notices_show(Notices *notices, const char *text); /* does not print the text */

/* Puts a line of text on the clipboard, and shows it with a notice of whether that worked. */
void notices_copy(Notices *notices, const char *text);

/* Shows a message that does not expire. Pinning another text replaces it, and an empty text removes
 * it. */
void notices_pin(Notices *notices, const char *text);

/* Ages the notices by `seconds`, and removes the expired ones. Returns whether it removed any. */
bool notices_age(Notices *notices, double seconds);
void notices_draw(const Notices *notices, const Ui *ui);

#endif
