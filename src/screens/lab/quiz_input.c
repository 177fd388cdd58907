/* Answering the lab's questions, by keyboard, pointer or pad. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "lab/quiz.h"
#include "screens/lab/lab_screen.h"
#include "text/textfile.h"

static bool is_typing(const Quiz *quiz)
{
    return quiz->typed[0] && !quiz->marked;
}

static void go_to(LabScreen *view, Lab *lab, int number)
{
    quiz_go_to(lab, number);
    view->first_line = view->next_line = 0;
}

/* The help stays, and so does the mark of the first try. */
static void try_again(LabScreen *view, Lab *lab)
{
    go_to(view, lab, lab->quiz.number);
    lab->quiz.hinted = true;
}

static void type(LabScreen *view, Lab *lab, const char *text)
{
    Quiz *quiz = &lab->quiz;
    if (quiz->marked)
        try_again(view, lab);
    if (!quiz_is_over(quiz) && strlen(quiz->typed) + strlen(text) < sizeof quiz->typed)
        str_append(quiz->typed, sizeof quiz->typed, "%s", text);
}

/* Until an answer has been begun, a letter that none starts with is a command. */
static void take_text(LabScreen *view, Lab *lab, const char *text)
{
    bool starts = *text && (strchr("0123456789-+.([pPsSrR", *text) || strstr("π√−½", text));
    if (is_typing(&lab->quiz) || starts)
        type(view, lab, text);
}

static void fire(LabScreen *view, Lab *lab)
{
    Quiz *quiz = &lab->quiz;
    Problem problem;
    if (!quiz->typed[0]) {
        lab_say(view, true, "Give an answer first, or ask for a hint.");
        return;
    }
    char *text = textfile_decode(quiz->typed, strlen(quiz->typed), "your answer", &problem);
    if (text)
        str_copy(quiz->typed, sizeof quiz->typed, text);
    if (!text || !quiz_submit(lab, &problem))
        lab_say(view, true, problem.message);
    free(text);
    view->first_line = view->next_line = 0;
}

/* Fires, or cuts the flight short, or goes to the next question. */
static void go_on(LabScreen *view, Lab *lab)
{
    if (lab->quiz.marked && lab->time < FLIGHT_TICKS)
        lab->time = FLIGHT_TICKS;
    else if (lab->quiz.marked || quiz_is_over(&lab->quiz))
        go_to(view, lab, lab->quiz.number + 1);
    else
        fire(view, lab);
}

static void press(LabScreen *view, Lab *lab, KeypadKey key)
{
    Quiz *quiz = &lab->quiz;
    if (key.action == KEYPAD_TYPES)
        type(view, lab, key.label);
    else if (key.action == KEYPAD_FIRES)
        go_on(view, lab);
    else if (key.action == KEYPAD_SKIPS)
        go_to(view, lab, quiz->number + 1);
    else if (key.action == KEYPAD_HINTS)
        quiz->hinted = !quiz->hinted;
    else if (quiz->marked)
        try_again(view, lab);
    else
        lab_rub_out(quiz->typed);
}

/* The place is as quiz_topic_place counts; after the last comes the first. */
static void choose_topic(Lab *lab, int place)
{
    Topic topics[TOPIC_COUNT];
    int count = quiz_page_topics(lab->page, topics);
    place %= count + 2;
    quiz_begin(lab, place >= 1 && place <= count ? topics[place - 1] : TOPIC_NONE, place > count);
}

static void take_key(LabScreen *view, Game *game, Stroke stroke, Nav nav)
{
    Lab *lab = &game->lab;
    Quiz *quiz = &lab->quiz;
    bool pad = stroke.device == DEVICE_PAD;
    bool has_keypad = pad && !quiz->marked && !quiz_is_over(quiz);
    if (nav == NAV_BACK && is_typing(quiz))
        quiz->typed[0] = '\0';
    else if (nav == NAV_BACK)
        lab_go_back(view, game);
    else if (nav == NAV_CHOOSE && has_keypad)
        press(view, lab, keypad_chosen(&view->keypad));
    else if (nav == NAV_CHOOSE || (pad && stroke.code == BUTTON(START)))
        go_on(view, lab);
    else if (nav != NAV_NONE && has_keypad)
        keypad_move(&view->keypad, nav);
    else if (stroke.code == (pad ? BUTTON(X) : SDL_SCANCODE_BACKSPACE))
        press(view, lab, (KeypadKey){.action = KEYPAD_RUBS_OUT});
    else if (!pad && is_typing(quiz))
        return;
    else if ((nav == NAV_LEFT || nav == NAV_RIGHT) && !stroke.repeat)
        go_to(view, lab, quiz->number + (nav == NAV_LEFT ? -1 : 1));
    else if (lab_stroke_is(stroke, SDL_SCANCODE_H, BUTTON(Y)))
        press(view, lab, (KeypadKey){.action = KEYPAD_HINTS});
    else if (lab_stroke_is(stroke, SDL_SCANCODE_TAB, BUTTON(LEFTSTICK)))
        choose_topic(lab, quiz_topic_place(lab) + 1);
    else if (lab_stroke_is(stroke, SDL_SCANCODE_SPACE, UNBOUND))
        lab->time = 0;
    else
        lab_common_key(view, lab, stroke);
}

static void click(LabScreen *view, Game *game, sa_vec2 at)
{
    Lab *lab = &game->lab;
    int topic = lab_box_at(view->topics, COUNT_OF(view->topics), at);
    if (topic >= 0)
        choose_topic(lab, topic);
    else if (keypad_point(&view->keypad, at))
        press(view, lab, keypad_chosen(&view->keypad));
    else if (box_holds(view->again, at))
        try_again(view, lab);
    else if (box_holds(view->next, at))
        go_to(view, lab, lab->quiz.number + 1);
    else
        lab_common_click(view, game, at);
}

void quiz_event(LabScreen *view, Game *game, const SDL_Event *event)
{
    bool clicked = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    if (clicked || stroke_of(event).down)
        lab_say(view, false, "");
    if (event->type == SDL_TEXTINPUT)
        take_text(view, &game->lab, event->text.text);
    else if (clicked)
        click(view, game, controls_point(event));
    else if (stroke_of(event).down)
        take_key(view, game, stroke_of(event), controls_nav(&(Bindings){0}, event));
    view->screen.takes_all_keys = game->lab.quiz.on && is_typing(&game->lab.quiz);
}
