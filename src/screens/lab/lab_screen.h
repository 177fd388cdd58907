/* The screen of the angle lab. It has two sides: a page to explore, and that page's questions. The
 * maths and the diagrams are in src/lab; these files lay them out and handle input.
 *
 *     lab_screen.c   the ScreenTypes and the layout
 *     lab_compact.c  the layout on a compact screen
 *     lab_memory.c   what is remembered between visits
 *     lab_page.c     the side that explores a page
 *     lab_quiz.c     the side that asks questions
 *     lab_common.c   the drawing and the keys that both sides share */
#ifndef SCREENS_LAB_LAB_SCREEN_H
#define SCREENS_LAB_LAB_SCREEN_H

#include "lab/fields.h"
#include "lab/pages.h"
#include "screens/lab/keypad.h"
#include "screens/lab/text_box.h"
#include "screens/screen.h"
#include "ui/hints.h"

/* The commands that the pages and their questions share. Each has a letter, a key that types
 * nothing, and a button of the pad. While a box has the cursor, the letter needs Alt. */
typedef enum {
    SHORTCUT_NONE,
    SHORTCUT_HINT,
    SHORTCUT_OTHER_SIDE,
    SHORTCUT_CONVENTION,
    SHORTCUT_TEXTBOOK,
    SHORTCUT_THEME,
    SHORTCUT_MORE,
    SHORTCUT_NEXT_PAGE,
    SHORTCUT_PREVIOUS_PAGE,
    SHORTCUT_COUNT
} Shortcut;

enum {
    MAX_RECENT_LETTERS = 3
};

/* A letter that acted as a shortcut on a page. It is undone if it proves to begin a word. */
typedef struct {
    char text[8];
    Lab lab; /* The lab and the selected value, as they were before the shortcut acted. */
    int field;
} RecentLetter;

typedef struct {
    Screen screen;    /* Its `takes_all_keys` is true while a box has the cursor. */
    int ticks_left;   /* The ticks until --ticks ends the program. It is -1 if there is no limit. */
    bool is_slide;    /* The lab is drawn for a headless screenshot, with no buttons or hints. */
    bool from_lesson; /* The lab was opened from a lesson, so going back restarts that lesson. */
    bool hides_key;   /* The web page was opened by a link for students. */
    bool wants_back;  /* The event that is being handled asks to leave the lab. */
    bool wants_hand_in;      /* That event asks to hand the quiz in. */
    bool is_reviewing;       /* Next passes over the questions that were right at the first try. */
    int field;               /* The index of the selected value on the page. */
    int dragged;             /* The index of the value that the pointer is dragging. */
    int own_convention;      /* The lab's convention before a lesson chose another, or -1. */
    char typed[ANSWER_SIZE]; /* The value that is being typed on a page. */
    TextBox box;             /* The cursor in that value, or in the quiz's answer. */
    int shortcut_key;        /* The scancode of the key that last acted as a shortcut. */
    bool drops_text;         /* The next text comes from that key, and so is not typed. */
    int recent_count;
    RecentLetter recent[MAX_RECENT_LETTERS];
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
    Box back, theme;
    Box other_side; /* The button beside the title, which usually changes sides. */
    Box topics[TOPIC_COUNT], again, next, hand_in;
} LabScreen;

/* lab_memory.c */

/* Gives the lab its remembered choices and the seed of its questions. Call it once, at launch. If
 * the launch's setup has a seed, everyone must get the same questions, so only the theme is taken
 * from the profile. */
void lab_prepare(Context *context, const RunSetup *setup);

/* If the quiz is on, brings it up to date with what is stored. A set that has just been chosen goes
 * on from where it was left. For a lesson, it must be one that began in the lab's convention. */
void lab_recall_quiz(Profile *profile, Lab *lab, bool for_lesson);

/* Opens a set of the log, at the place where it was left. */
void lab_open_kept_set(const QuizLog *log, Lab *lab, const KeptSet *set);

/* Opens the unfinished quiz that was used last. */
void lab_continue_quiz(Profile *profile, Lab *lab);

/* Ends the quiz, and stores its unanswered questions as skipped for good. Call it when the quiz is
 * handed in, because whoever marks that file is shown their answers. */
void lab_close_skipped(Profile *profile, Lab *lab);

/* Stores whatever an event has changed. */
void lab_remember(Profile *profile, Lab *lab, const Lab *before);

/* lab_compact.c */
void lab_draw_compact(LabScreen *view, const Context *context, const Ui *ui);

/* Each side draws its panel in one of two ways. On a compact screen, the panel's top part scrolls,
 * and is left open: the function returns what is left of it. */

/* lab_page.c */
void page_event(LabScreen *view, Lab *lab, const SDL_Event *event);
void page_draw_panel(LabScreen *view, const Devices *devices, const Lab *lab, const Ui *ui,
                     Box box);
Box page_draw_compact_panel(LabScreen *view, const Lab *lab, const Ui *ui, Box box);
Hints page_hints(const LabScreen *view, const Devices *devices, const Lab *lab);

/* lab_quiz.c */
void quiz_event(LabScreen *view, Lab *lab, const SDL_Event *event);
void quiz_draw_panel(LabScreen *view, const Devices *devices, const Lab *lab, const Ui *wanted,
                     Box box);
Box quiz_draw_compact_panel(LabScreen *view, const Context *context, const Ui *ui, Box box);
void quiz_draw_topics(LabScreen *view, const Lab *lab, const Ui *ui, Box *box);
void quiz_draw_board(LabScreen *view, const Profile *profile, const Lab *lab, const Ui *ui,
                     Box box);
Hints quiz_hints(const LabScreen *view, const Devices *devices, const Lab *lab);

/* lab_common.c */

/* Draws a row of words at the top of `box`, and takes that space off the box. One word is
 * highlighted. The list ends with NULL. Each word's box is stored in `boxes`, so that it can be
 * clicked. An assigned quiz allows no choice, so it shows only the highlighted word. */
void lab_draw_choices(const LabScreen *view, const Lab *lab, const Ui *ui, Box *box,
                      const char *const *words, int chosen, float size, Box *boxes);

void lab_draw_tabs(LabScreen *view, const Lab *lab, const Ui *ui, Box *box);
void lab_draw_conventions(LabScreen *view, const Lab *lab, const Ui *ui, Box *box);

/* Whether the screen shows a quiz that a teacher has assigned, by a link for students. */
bool lab_is_assigned(const LabScreen *view, const Lab *lab);

/* Whether the learner may go on to the page or to the next set. The page would work out the
 * answers, so an assigned quiz must first be at its end, with a score that is final. */
bool lab_may_move_on(const LabScreen *view, const Lab *lab);

/* Whether Hand in takes the place of Explore, as it does during an assigned quiz. */
bool lab_offers_early_hand_in(const LabScreen *view, const Lab *lab);

/* Returns true, and tells the learner why, if the quiz's topics and convention must not change. */
bool lab_refuses_changes(LabScreen *view, const Lab *lab);

/* Draws a title in a row, with the button for the other side or for Hand in at its right. */
void lab_draw_title(LabScreen *view, const Lab *lab, const Ui *ui, Box row);

/* Draws the panel's heading at the top of `box`, and takes that space off the box. */
void lab_draw_heading(LabScreen *view, const Lab *lab, const Ui *ui, Box *box);

/* Draws the message at the bottom of `box`, and takes that space off the box. */
void lab_draw_message(const LabScreen *view, const Ui *ui, Box *box);

/* Draws the steps of a calculation. If they do not fit, it shows one part at a time. */
void lab_draw_working(LabScreen *view, const Devices *devices, const Ui *ui, Box box,
                      const Calculation *calculation);

/* Sets the message under the working. An empty text clears it. */
void lab_say(LabScreen *view, bool warns, const char *message);

/* Returns the shortcut that an event presses. `has_cursor` says that letters are for typing. */
Shortcut lab_shortcut_of(const SDL_Event *event, bool has_cursor);

/* Returns the name of the key or the button that gives a shortcut just now. */
KeyName lab_shortcut_name(const LabScreen *view, const Devices *devices, Shortcut shortcut);

/* Carries out the shortcut that an event presses, if any. */
void lab_take_shortcut(LabScreen *view, Lab *lab, const SDL_Event *event);

/* Handles a click that means the same on both sides. Returns whether it was one. */
bool lab_common_click(LabScreen *view, Lab *lab, sa_vec2 at);

#endif
