/* Applies the options of the form --set lab.KEY=VALUE. lab.h declares lab_apply_sets. */
#include "lab/lab.h"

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

static const char *const OPTION_NAMES[] = {
    "lab.page",    "lab.convention", "lab.theme",     "lab.sweep",    "lab.print",  "lab.textbook",
    "lab.quiz",    "lab.topic",      "lab.questions", "lab.question", "lab.answer", "lab.angle",
    "lab.radians", "lab.vector",     "lab.from",      "lab.to",       "lab.speed",  "lab.turn",
    "lab.pivot",   "lab.point",      "lab.velocity",  "lab.arrival",  "lab.steps",  NULL};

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
    int number = 0;
    if (!number_read_whole(value, what, 1, MAX_QUESTIONS, &number, problem))
        return false;
    if (key == KEY_QUESTIONS)
        quiz->count = number;
    else
        quiz->number = number - 1;
    return true;
}

static bool set_option(Lab *lab, int key, const char *value, Problem *problem)
{
    const char *what = OPTION_NAMES[key] + strlen("lab.");
    lab->quiz.on |= key >= KEY_TOPIC; /* a quiz option implies that the quiz is on */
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

/* Applies the rules that involve several options, so that their order does not matter. `given` has
 * a bit for each key that was given. A value that is given without a page goes to the first page,
 * and not to the page that was last open. */
static void combine_options(Lab *lab, unsigned given)
{
    Quiz *quiz = &lab->quiz;
    if (given >> FIRST_FIELD_KEY && !(given >> KEY_PAGE & 1))
        lab->page = PAGE_CIRCLE;
    lab->page = quiz->topic == TOPIC_NONE ? lab->page : topic_page(quiz->topic);
    quiz->count = quiz_is_over(quiz) ? quiz->number + 1 : quiz->count;
}

/* Applies one option in one of two passes. Values and the answer wait for the second pass, because
 * their meaning depends on the page and the convention. */
static bool apply_option(Lab *lab, char *set, bool second_pass, unsigned *given, Problem *problem)
{
    char *sign = strchr(set, '=');
    int key = 0;
    if (!sign)
        return wrong_input(problem, "write lab.KEY=VALUE, as in lab.page=points");
    *sign = '\0';
    if (!choice_read(OPTION_NAMES, str_trim(set), "key", &key, problem))
        return false;
    *given |= 1u << key;
    const char *value = ini_unquote(str_trim(sign + 1));
    if (key == KEY_ANSWER)
        return !second_pass || set_answer(lab, value, problem);
    if (key < FIRST_FIELD_KEY)
        return second_pass || set_option(lab, key, value, problem);
    return !second_pass || field_set(lab, field_find(lab->page, OPTION_NAMES[key] + strlen("lab.")),
                                     value, problem);
}

bool lab_apply_sets(Lab *lab, const char *const *sets, int count, Problem *problem)
{
    unsigned given = 0;
    for (int i = 0; i < 2 * count; i++) {
        const char *set = sets[i % count];
        if (i == count)
            combine_options(lab, given);
        char place[128] = "";
        str_append(place, sizeof place, "--set %.100s", set);
        char *text = textfile_decode(set, strlen(set), place, problem);
        bool done = text && (apply_option(lab, text, i >= count, &given, problem) ||
                             problem_at(problem, place, 0));
        free(text);
        if (!done)
            return false;
    }
    return true;
}
