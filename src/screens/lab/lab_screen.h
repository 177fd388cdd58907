/* The screen of the angle lab. It has two sides: a page to explore, and that page's questions. The
 * maths and the diagrams are in src/lab; these files lay them out and handle input.
 *
 *     lab_screen.c   the ScreenTypes, the layout, and what is remembered between launches
 *     lab_page.c     the side that explores a page
 *     lab_quiz.c     the side that asks questions
 *     lab_common.c   the drawing and the keys that both sides share */
#ifndef SCREENS_LAB_LAB_SCREEN_H
#define SCREENS_LAB_LAB_SCREEN_H

#include "lab/fields.h"
#include "lab/pages.h"
#include "screens/lab/keypad.h"
#include "screens/screen.h"
#include "ui/hints.h"

typedef struct {
    Screen screen;    /* Its `takes_all_keys` is true while a value or an answer is being typed. */
    int ticks_left;   /* The ticks until --ticks ends the program. It is -1 if there is no limit. */
    bool is_slide;    /* It is drawn for a headless screenshot, so it has no buttons or hints. */
    bool from_lesson; /* It was opened from a lesson, so going back restarts that lesson. */
    bool wants_back;  /* The event that is being handled asks to leave the lab. */
    int field;        /* The index of the selected value on the page. */
    int dragged;      /* The index of the value that the pointer is dragging. */
    char typed[ANSWER_SIZE];
    char message[256];
    bool message_warns;
    Sheet sprite;
    int first_line; /* The first line of working to show, when not all of it fits. */
    Keypad keypad;

    /* Where things were last drawn, for clicks. The box of anything that is not shown is empty. */
    Board board;
    Box working;
    int next_line; /* The first line of working that did not fit, or 0. */
    Box tabs[PAGE_COUNT], conventions[LAB_CONVENTION_COUNT], fields[MAX_FIELDS];
    Box back;
    Box other_side; /* The button that switches between the page and its questions. */
    Box topics[TOPIC_COUNT], again, next;
} LabScreen;

/* Gives the lab its remembered choices and the seed of its questions. Call it once, at launch. If
 * the launch's setup has a seed, everyone must get the same questions, so only the theme is taken
 * from the profile. */
void lab_prepare(Context *context, const RunSetup *setup);

/* lab_page.c */
void page_event(LabScreen *view, Lab *lab, const SDL_Event *event);
void page_draw_panel(LabScreen *view, const Devices *devices, const Lab *lab, const Ui *ui,
                     Box box);
Hints page_hints(const LabScreen *view, const Devices *devices, const Lab *lab);

/* lab_quiz.c */
void quiz_event(LabScreen *view, Lab *lab, const SDL_Event *event);
void quiz_draw_panel(LabScreen *view, const Devices *devices, const Lab *lab, const Ui *wanted,
                     Box box);
void quiz_draw_board(LabScreen *view, const Profile *profile, const Lab *lab, const Ui *ui,
                     Box box);
Hints quiz_hints(const LabScreen *view, const Devices *devices, const Lab *lab);

/* lab_common.c */

/* Draws a row of words, of which one is highlighted. The list ends with NULL. Each word's box is
 * stored in `boxes`, so that it can be clicked. */
void lab_draw_choices(const Ui *ui, Box row, const char *const *words, int chosen, float size,
                      Box *boxes);

/* Draws the panel's heading at the top of `box`, and takes that space off the box. */
void lab_draw_heading(LabScreen *view, const Lab *lab, const Ui *ui, Box *box, const char *title);

/* Draws the message at the bottom of `box`, and takes that space off the box. */
void lab_draw_message(const LabScreen *view, const Ui *ui, Box *box);

/* Draws the steps of a calculation. If they do not fit, it shows one part at a time. */
void lab_draw_working(LabScreen *view, const Devices *devices, const Ui *ui, Box box,
                      const Calculation *calculation);

/* Sets the message under the working. An empty text clears it. */
void lab_say(LabScreen *view, bool warns, const char *message);

/* Deletes the last character of a UTF-8 text. */
void lab_backspace(char *text);

/* Returns the index of the box that holds a pixel, or -1. */
int lab_box_at(const Box *boxes, int count, sa_vec2 at);

/* These handle the keys and clicks that mean the same on both sides. Each returns whether it did.
 */
bool lab_common_key(LabScreen *view, Lab *lab, Stroke stroke);
bool lab_common_click(LabScreen *view, Lab *lab, sa_vec2 at);

#endif
