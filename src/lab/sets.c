/* --set lab.KEY=VALUE */
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/fields.h"
#include "lab/pages.h"
#include "lab/quiz.h"
#include "text/choice.h"
#include "text/ini.h"
#include "text/textfile.h"

enum {
    KEY_PAGE,
    KEY_CONVENTION,
    KEY_THEME,
    KEY_SWEEP,
    KEY_PRINT,
    KEY_TEXTBOOK,
    KEY_QUIZ,
    KEY_TOPIC,
    KEY_QUESTIONS,
    KEY_QUESTION,
    KEY_ANSWER,
    FIRST_FIELD_KEY
};

static const char *const NAMES[] = {
    "lab.page",    "lab.convention", "lab.theme",     "lab.sweep",    "lab.print",  "lab.textbook",
    "lab.quiz",    "lab.topic",      "lab.questions", "lab.question", "lab.answer", "lab.angle",
    "lab.radians", "lab.vector",     "lab.from",      "lab.to",       "lab.speed",  "lab.turn",
    "lab.pivot",   "lab.point",      "lab.velocity",  "lab.arrival",  NULL};

static bool set_choice(Lab *lab, int key, const char *what, const char *value, Problem *problem)
{
    static const char *const PRINTS[] = {"lines", "c", "all", "worksheet", "key", NULL};
    static const char *const *const CHOICES[] = {[KEY_PAGE] = PAGE_NAMES,
                                                 [KEY_CONVENTION] = LAB_CONVENTIONS,
                                                 [KEY_THEME] = LAB_THEMES,
                                                 [KEY_PRINT] = PRINTS};
    int choice = 0;
    if (!choice_read(CHOICES[key],
                     key == KEY_CONVENTION && str_same(value, "math") ? "maths" : value, what,
                     &choice, problem))
        return false;
    if (key == KEY_PAGE)
        lab->page = choice;
    else if (key == KEY_CONVENTION)
        lab_set_convention(lab, choice);
    else if (key == KEY_THEME)
        lab->light = choice;
    else
        lab->printout = choice;
    return true;
}

static bool set_textbook(Lab *lab, const char *value, Problem *problem)
{
    bool on = false;
    if (!choice_read_switch(value, "textbook", &on, problem))
        return false;
    lab_set_convention(lab, on ? TEXTBOOK : (int)lab->convention);
    return true;
}

static bool set_topic(Quiz *quiz, const char *value, Problem *problem)
{
    const char *names[TOPIC_COUNT + 1];
    int choice = 0;
    memcpy(names, TOPIC_NAMES, sizeof names);
    names[TOPIC_NONE] = "all";
    if (!choice_read(names, value, "topic", &choice, problem))
        return false;
    quiz->topic = choice;
    quiz->every_page = choice == TOPIC_NONE;
    return true;
}

static bool set_number(Quiz *quiz, int key, const char *what, const char *value, Problem *problem)
{
    double number = 0;
    if (!number_read(value, what, (NumberRule){NUMBER_WHOLE, 1, MAX_QUESTIONS}, &number, problem))
        return false;
    if (key == KEY_QUESTIONS)
        quiz->count = (int)number;
    else
        quiz->number = (int)number - 1;
    return true;
}

static bool set_option(Lab *lab, int key, const char *value, Problem *problem)
{
    const char *what = NAMES[key] + strlen("lab.");
    lab->quiz.on |= key >= KEY_TOPIC; /* these mean nothing without it */
    if (key == KEY_SWEEP || key == KEY_QUIZ)
        return choice_read_switch(value, what, key == KEY_QUIZ ? &lab->quiz.on : &lab->sweeping,
                                  problem);
    if (key == KEY_TEXTBOOK)
        return set_textbook(lab, value, problem);
    if (key == KEY_TOPIC)
        return set_topic(&lab->quiz, value, problem);
    if (key == KEY_QUESTIONS || key == KEY_QUESTION)
        return set_number(&lab->quiz, key, what, value, problem);
    return set_choice(lab, key, what, value, problem);
}

static bool set_answer(Lab *lab, const char *value, Problem *problem)
{
    lab->quiz.on = true;
    lab->quiz.marked = false;
    if (!str_copy(lab->quiz.typed, ANSWER_SIZE, value))
        return wrong_input(problem, "the answer is longer than %d letters", ANSWER_SIZE - 1);
    if (!quiz_submit(lab, problem))
        return false;
    lab->time = FLIGHT_TICKS;
    return true;
}

/* What the options say together, whatever their order. `given` has a bit for each key. A value
 * without a page is for the first page, and not for one that was remembered. */
static void settle(Lab *lab, unsigned given)
{
    Quiz *quiz = &lab->quiz;
    if (given >> FIRST_FIELD_KEY && !(given >> KEY_PAGE & 1))
        lab->page = PAGE_CIRCLE;
    lab->page = quiz->topic == TOPIC_NONE ? lab->page : topic_page(quiz->topic);
    quiz->count = quiz_is_over(quiz) ? quiz->number + 1 : quiz->count;
}

/* The fields and the answer wait for the second pass, because the rest says what they mean. */
static bool apply(Lab *lab, char *set, bool second_pass, unsigned *given, Problem *problem)
{
    char *sign = strchr(set, '=');
    int key = 0;
    if (!sign)
        return wrong_input(problem, "write lab.KEY=VALUE, as in lab.page=points");
    *sign = '\0';
    if (!choice_read(NAMES, str_trim(set), "key", &key, problem))
        return false;
    *given |= 1u << key;
    const char *value = ini_unquote(str_trim(sign + 1));
    if (key == KEY_ANSWER)
        return !second_pass || set_answer(lab, value, problem);
    if (key < FIRST_FIELD_KEY)
        return second_pass || set_option(lab, key, value, problem);
    return !second_pass ||
           field_set(lab, field_find(lab->page, NAMES[key] + strlen("lab.")), value, problem);
}

bool lab_apply_sets(Lab *lab, const char *const *sets, int count, Problem *problem)
{
    unsigned given = 0;
    for (int i = 0; i < 2 * count; i++) {
        const char *set = sets[i % count];
        if (i == count)
            settle(lab, given);
        char place[128] = "";
        str_append(place, sizeof place, "--set %.100s", set);
        char *text = textfile_decode(set, strlen(set), place, problem);
        bool done = text && (apply(lab, text, i >= count, &given, problem) ||
                             problem_at(problem, place, 0));
        free(text);
        if (!done)
            return false;
    }
    return true;
}
