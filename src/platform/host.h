/* What the game runs in: a desktop, where it has its own loop, or a browser's page. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include "base/buffer.h"

typedef struct {
    void *context;

    /* Returns false when the program is over; otherwise `rest` is the seconds until the next. */
    bool (*frame)(void *context, double *rest);
    int (*finish)(void *context); /* returns the exit status */

    /* For a page's editor and its links: what is on the screen, and what is wrong with an arena
     * file. */
    void (*describe)(void *context, Buffer *out);
    void (*check)(const char *path, Buffer *out);
} Program;

/* Returns the exit status. In a page it does not return, and the frames come from the browser. */
int host_run(Program program);

/* Returns whether the game runs in a browser's page, which cannot be quit and has no folders to
 * show. */
bool host_is_page(void);

bool host_copy_text(const char *text);

/* Lets the user have one of the game's files: a page saves it, and a desktop copies its path. */
bool host_hand_over(const char *path);

#endif
