/* Editing one line of text: typing, the cursor's keys, and the clipboard.
 *
 * The text itself belongs to the caller, and has room for ANSWER_SIZE bytes. A TextBox holds only
 * the cursor. It starts as all zeros, which puts the cursor at the end. */
#ifndef SCREENS_LAB_TEXT_BOX_H
#define SCREENS_LAB_TEXT_BOX_H

#include <SDL.h>

#include "lab/lab.h"
#include "ui/ui.h"

typedef struct {
    size_t tail;       /* The number of bytes after the cursor. */
    bool all_selected; /* The next edit replaces the whole text. */
} TextBox;

/* What an event asks of a text box. */
typedef enum {
    EDIT_NONE,
    EDIT_TYPE,
    EDIT_PASTE,
    EDIT_COPY,
    EDIT_CUT,
    EDIT_SELECT_ALL,
    EDIT_BACKSPACE,
    EDIT_DELETE,
    EDIT_CLEAR,
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_HOME,
    EDIT_END
} Edit;

Edit text_box_edit_of(const SDL_Event *event);

/* Makes an edit. `typed` is the text for EDIT_TYPE. Returns a warning for the user, which is empty
 * if all went well. */
const char *text_box_edit(TextBox *box, char text[ANSWER_SIZE], Edit edit, const char *typed);

/* Draws as much of the text as fits in `row`, and the cursor unless `box` is NULL. Returns the x at
 * which the text ends. */
float text_box_draw(const TextBox *box, const char *text, const Ui *ui, Box row, float size);

#endif
