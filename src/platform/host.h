/* The host is what the game runs in: a desktop, or a page in a browser. On a desktop the game has
 * its own loop. In a page the browser calls the game once for each refresh of the screen.
 *
 * main.c describes the game as a Program, and passes it to host_run. The other functions are the
 * few services that work differently on the two hosts. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include <SDL.h>

#include "base/buffer.h"

typedef struct {
    void *context; /* The first argument of the functions below. */

    /* Runs one frame, and sets `rest` to the seconds to wait before the next. Returns false when
     * the program is over. */
    bool (*frame)(void *context, double *rest);

    /* Is called once, after the last frame. Returns the exit status. */
    int (*finish)(void *context);

    /* Only a web page calls the remaining functions. `describe` writes what is on the screen; see
     * app/description.h. */
    void (*describe)(void *context, Buffer *out);

    /* Writes the worksheet of the lab's quiz, for the page to print; see lab/quiz.h. */
    void (*describe_paper)(void *context, Buffer *out);

    /* Writes the mistakes in an arena file, for the page's editor. */
    void (*check)(const char *path, Buffer *out);

    /* Writes the text of a file that may be an arena, and the table of keys, for that editor. */
    void (*read_arena)(const char *path, Buffer *out);
    void (*list_keys)(Buffer *out);

    /* Whether a file that the user has opened is a replay or a quiz's hand-in. */
    bool (*is_hand_in)(const char *path);

    /* Whether the game has a use for this press of a key or a mouse button. If it has none, the
     * browser keeps the press. */
    bool (*uses_press)(void *context, const SDL_Event *press);

    /* Starts the open arena again, with a bot or a brain: see start_with_program. */
    bool (*run_code)(void *context, const char *kind, const char *command);

    /* Opens the screen that hands in a challenge, if its result is shown. */
    void (*hand_in)(void *context);

    /* Runs the ticks that have been waiting for a bot or a brain, as far as it has answered.
     * Returns whether any are still waiting. */
    bool (*catch_up)(void *context);
} Program;

/* Runs the program's frames, and returns its exit status. In a page it never returns. */
int host_run(Program program);

/* Whether the game runs in a browser's page, which cannot be quit and has no folders to show. */
bool host_is_page(void);

/* Whether the main pointer is a finger, as on a phone or a tablet. Only a page can tell. */
bool host_is_touched(void);

/* An SDL_FINGERUP has this pressure if the system took the touch away, as it does for a swipe from
 * the screen's edge. SDL 2 has no event of its own for that. */
#define PRESSURE_OF_CANCELLED_TOUCH (-1.0f)

typedef enum {
    COPY_REFUSED,
    COPY_DONE,
    COPY_ASKED /* A browser answers later. The page then tells the user, so the game must not. */
} CopyResult;

/* Puts text on the clipboard. */
CopyResult host_copy(const char *text);

/* Asks the browser to download one of the game's files. On a desktop it does nothing. */
void host_download(const char *path);

/* Whether the page's link has `no-key`, which hides a quiz's answer key from students. */
bool host_hides_key(void);

/* Asks for a line of text in the browser's own box, which a phone's keyboard and every input method
 * can type in. The answer comes later, as an SDL_DROPTEXT event. On a desktop it does nothing. */
void host_ask_text(const char *question, const char *text);

/* host_edit_arena opens the page's editor on one of the user's own arenas. host_show_files opens
 * the page's list of those arenas, in which they can be renamed and deleted. On a desktop they do
 * nothing. */
void host_edit_arena(const char *path);
void host_show_files(void);

/* Rewrites a message in place, so that it speaks of what this host's user can see. A page removes
 * its internal folders and the command line's words. A desktop changes nothing. */
void host_reword(char *message, size_t size);

#endif
