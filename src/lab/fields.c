#include "lab/fields.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/clamp.h"
#include "base/strings.h"
#include "lab/pages.h"
#include "lab/plot.h"
#include "lab/quiz.h"
#include "lab/typed.h"
#include "text/choice.h"
#include "text/ini.h"
#include "text/textfile.h"

#define ANGLE(type, field) type, offsetof(Lab, field), 1
#define POINT(field)                                                                               \
    FIELD_POINT, offsetof(Lab, field), 1,                                                          \
    {                                                                                              \
        NUMBER_REAL, -MAX_COORDINATE, MAX_COORDINATE                                               \
    }
#define SPEED                                                                                      \
    "speed", "speed", FIELD_AMOUNT, offsetof(Lab, speed), 0.5f,                                    \
    {                                                                                              \
        NUMBER_REAL, 0, MAX_SPEED                                                                  \
    }
#define TURN                                                                                       \
    "turn", "turn", FIELD_AMOUNT, offsetof(Lab, turn), 0.5f,                                       \
    {                                                                                              \
        NUMBER_ANGLE, 0, 180                                                                       \
    }

/* The fields of one page must be next to each other, in the order in which they are shown. */
static const Field FIELDS[] = {
    {PAGE_CIRCLE, "angle", "degrees", ANGLE(FIELD_DEGREES, angle)},
    {PAGE_CIRCLE, "radians", "radians", ANGLE(FIELD_RADIANS, angle)},
    {PAGE_CIRCLE,
     "vector",
     "vector",
     ANGLE(FIELD_VECTOR, angle),
     {NUMBER_REAL, -MAX_COORDINATE, MAX_COORDINATE}},
    {PAGE_CIRCLE, SPEED},
    {PAGE_POINTS, "from", "from A", POINT(from)},
    {PAGE_POINTS, "to", "to B", POINT(to)},
    {PAGE_ARC, "from", "heading", ANGLE(FIELD_DEGREES, heading)},
    {PAGE_ARC, "to", "target", ANGLE(FIELD_DEGREES, target)},
    {PAGE_ARC, TURN},
    {PAGE_ARC, SPEED},
    {PAGE_ROTATE, "angle", "angle", ANGLE(FIELD_DEGREES, rotation)},
    {PAGE_ROTATE, "pivot", "pivot", POINT(pivot)},
    {PAGE_ROTATE, "point", "point A", POINT(point)},
    {PAGE_PATH, "from", "from A", POINT(from)},
    {PAGE_PATH, "to", "to B", POINT(to)},
    {PAGE_PATH, "angle", "heading", ANGLE(FIELD_DEGREES, heading)},
    {PAGE_PATH, SPEED},
    {PAGE_PATH, TURN},
    {PAGE_PATH,
     "velocity",
     "B's velocity",
     FIELD_POINT,
     offsetof(Lab, velocity),
     0.25f,
     {NUMBER_REAL, -MAX_SPEED, MAX_SPEED}},
    {PAGE_PATH, "arrival", "heading at B", ANGLE(FIELD_DEGREES, arrival)},
    {PAGE_DOT, "from", "from A", POINT(from)},
    {PAGE_DOT, "to", "to B", POINT(to)},
    {PAGE_DOT, "angle", "A's heading", ANGLE(FIELD_DEGREES, heading)},
};

const Field *field_of(PageId page, int index)
{
    assert(index >= 0 && index < field_count(page));
    const Field *field = FIELDS;
    while (field->page != page)
        field++;
    return field + index;
}

int field_count(PageId page)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        count += FIELDS[i].page == page;
    return count;
}

const Field *field_find(PageId page, const char *key)
{
    const Field *found = NULL;
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        if (strcmp(field->key, key) == 0 && (!found || field->page == page))
            found = field;
    return found;
}

static NumberText show_pair(sa_vec2 pair, int places)
{
    NumberText shown = {""};
    str_append(shown.text, sizeof shown.text, "%s, %s", number_short(pair.x, places).text,
               number_short(pair.y, places).text);
    return shown;
}

NumberText field_show(const Lab *lab, const Field *field)
{
    const void *value = (const char *)lab + field->offset;
    if (field->type == FIELD_POINT)
        return show_pair(*(const sa_vec2 *)value, 3);
    float number = *(const float *)value;
    if (field->type == FIELD_VECTOR)
        return show_pair(sa_length(lab->vector) > 0 ? lab->vector : lab_unit_vector(lab, number),
                         4);
    if (field->type == FIELD_RADIANS)
        return number_short(sa_to_radians(number), 4);

    bool degrees = field->type == FIELD_DEGREES || field->rule.type == NUMBER_ANGLE;
    NumberText shown = number_short(number, field->type == FIELD_DEGREES ? 2 : 3);
    str_append(shown.text, sizeof shown.text, "%s", degrees ? "°" : "");
    return shown;
}

/* Reads a value of a field's type, within the field's limits. */
static bool read_value(const Lab *lab, const Field *field, const char *text, sa_vec2 *value,
                       Problem *problem)
{
    const double usual_angle =
        3600; /* so that 1,080 could be three turns, but 5,498 is a decimal */
    Wanted wanted = {TYPED_PAIR,       field->key,      field->rule.low, field->rule.high,
                     field->rule.high, lab->convention, lab_y_is_up(lab)};
    if (field->type == FIELD_AMOUNT) {
        wanted.kind = field->rule.type == NUMBER_ANGLE ? TYPED_TURN : TYPED_NUMBER;
    } else if (field->type == FIELD_DEGREES || field->type == FIELD_RADIANS) {
        wanted = (Wanted){TYPED_DIRECTION,
                          field->key,
                          -MAX_ANGLE,
                          MAX_ANGLE,
                          usual_angle,
                          lab->convention,
                          .in_radians = field->type == FIELD_RADIANS};
    }
    return typed_read(text, &wanted, value, problem);
}

static bool set_angle(Lab *lab, const Field *field, const char *text, Problem *problem)
{
    float *angle = (float *)((char *)lab + field->offset);
    bool is_vector = field->type == FIELD_VECTOR || typed_is_pair(text);
    Field as_vector = *field_find(PAGE_CIRCLE, "vector");
    as_vector.key = field->key;
    sa_vec2 value = {0, 0};
    if (!read_value(lab, is_vector ? &as_vector : field, text, &value, problem))
        return false;
    if (is_vector && sa_length(value) == 0)
        return wrong_input(
            problem,
            "the zero vector has no direction, and so no angle; make x or y something else");
    *angle = is_vector ? lab_angle_of(lab, value) : value.x;
    if (angle == &lab->angle)
        lab->vector = is_vector ? value : sa_vec(0, 0);
    lab->has_arrival |= angle == &lab->arrival;
    return true;
}

bool field_set(Lab *lab, const Field *field, const char *text, Problem *problem)
{
    void *value = (char *)lab + field->offset;
    sa_vec2 amount = {0, 0};
    if (field->type == FIELD_POINT)
        return read_value(lab, field, text, value, problem);
    if (field->type != FIELD_AMOUNT)
        return set_angle(lab, field, text, problem);
    if (!read_value(lab, field, text, &amount, problem))
        return false;
    *(float *)value = amount.x;
    return true;
}

static float nudged(const Field *field, float value, float steps)
{
    return clamp(value + steps * field->nudge, (float)field->rule.low, (float)field->rule.high);
}

void field_nudge(Lab *lab, const Field *field, sa_vec2 way)
{
    void *value = (char *)lab + field->offset;
    sa_vec2 *point = value;
    float *number = value;
    if (field->type == FIELD_POINT) {
        bool y_up = lab_y_is_up(lab);
        *point =
            sa_vec(nudged(field, point->x, way.x), nudged(field, point->y, y_up ? -way.y : way.y));
    } else if (field->type == FIELD_AMOUNT) {
        *number = nudged(field, *number, way.x - way.y);
    } else {
        *number = clamp(*number + way.x - way.y, -MAX_ANGLE, MAX_ANGLE);
        lab->vector = number == &lab->angle ? sa_vec(0, 0) : lab->vector;
        lab->has_arrival |= number == &lab->arrival;
    }
}

/* ---- Options of the form --set lab.KEY=VALUE ---- */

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
