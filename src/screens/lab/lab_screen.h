/* The lab's screen, which shows a page or that page's questions. lab_screen.c and quiz_screen.c
 * draw the two, and lab_input.c and quiz_input.c take their events. */
#ifndef SCREENS_LAB_LAB_SCREEN_H
#define SCREENS_LAB_LAB_SCREEN_H

#include "lab/fields.h"
#include "lab/pages.h"
#include "screens/game.h"
#include "screens/lab/keypad.h"

#define QUESTIONS_KEY SDL_SCANCODE_K

typedef struct {
    Screen screen;      /* it takes all keys while a value is being typed */
    int ticks_left;     /* below 0 for no limit */
    int field, dragged; /* the chosen one, and the one that the pointer holds */
    char typed[ANSWER_SIZE];
    char message[256];
    bool message_warns;
    Sheet sprite;
    int first_line;   /* of the working, if it is shown a part at a time */
    bool from_lesson; /* then going back leads to game->run's */
    Keypad keypad;

    /* As last drawn. What is not shown is empty. */
    Board board;
    Box working;
    int next_line; /* where the next part of the working begins */
    Box tabs[PAGE_COUNT], conventions[LAB_CONVENTION_COUNT], fields[MAX_FIELDS];
    Box back, other_side; /* the second leads from the page to its questions, and from them to it */
    Box topics[TOPIC_COUNT], again, next;
} LabScreen;

/* lab_parts.c: what the page and its questions both draw. */
void lab_draw_button(const Ui *ui, Box box, const char *label, bool lit);

/* A row of words, ended by NULL, of which one is lit. Each leaves its box, to be clicked. */
void lab_draw_choices(const Ui *ui, Box row, const char *const *words, int chosen, float size,
                      Box *boxes);

/* These take what they use off a box: the top of the panel, and the message from its bottom. */
void lab_draw_heading(LabScreen *view, const Game *game, const Ui *ui, Box *box, const char *title);
void lab_draw_message(const LabScreen *view, const Ui *ui, Box *box);

/* Working that is too long for its box is shown a part at a time. */
void lab_draw_working(LabScreen *view, const Game *game, const Ui *ui, Box box,
                      const Calculation *calculation);

/* quiz_screen.c */
void quiz_draw_panel(LabScreen *view, const Game *game, const Ui *wanted, Box box);
void quiz_draw_board(LabScreen *view, const Game *game, const Ui *ui, Box box);
Hints quiz_hints(const LabScreen *view, const Game *game);

/* Where the quiz is in its row of topics: the page's mixed, then each of them, then all pages. */
int quiz_topic_place(const Lab *lab);

/* lab_input.c */
void lab_screen_event(Screen *screen, Game *game, const SDL_Event *event);
bool lab_stroke_is(Stroke stroke, SDL_Scancode key, int button);
void lab_say(LabScreen *view, bool warns, const char *message);
void lab_rub_out(char *text);
int lab_box_at(const Box *boxes, int count, sa_vec2 at); /* or -1 */
void lab_go_back(const LabScreen *view, Game *game);

/* The keys and the clicks that mean the same on a page and in its questions. Each returns whether
 * it was one. */
bool lab_common_key(LabScreen *view, Lab *lab, Stroke stroke);
bool lab_common_click(LabScreen *view, Game *game, sa_vec2 at);

/* quiz_input.c */
void quiz_event(LabScreen *view, Game *game, const SDL_Event *event);

/* lab_memory.c. Stores the choice or the first try that has made game->lab differ. */
void lab_remember(Game *game, const Lab *before);

#endif
