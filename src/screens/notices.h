/* Short messages along the top of any screen. They go by themselves, and never take a key. */
#ifndef SCREENS_NOTICES_H
#define SCREENS_NOTICES_H

#include "ui/ui.h"

enum {
    MAX_NOTICES = 3,
    NOTICE_SIZE = 600
};

/* Starts as all zeros. */
typedef struct {
    int count;
    struct {
        char text[NOTICE_SIZE];
        double seconds_left;
    } list[MAX_NOTICES];
    char pinned[NOTICE_SIZE];
} Notices;

/* It goes to standard error too. An empty text is nothing; one that is showing stays longer. */
void notices_add(Notices *notices, const char *text);
void notices_show(Notices *notices, const char *text); /* only on the screen */

/* Puts a line of text on the clipboard, and shows it with a notice of whether that worked. */
void notices_copy(Notices *notices, const char *text);

/* This one stays until another is pinned, or an empty text. */
void notices_pin(Notices *notices, const char *text);

/* Returns whether one has gone. */
bool notices_age(Notices *notices, double seconds);
void notices_draw(const Notices *notices, const Ui *ui);

#endif
