#include "input/script_line.h"

#include <string.h>

#include "base/strings.h"
#include "text/choice.h"
#include "text/number.h"

const char *const ACTION_NAMES[] = {"left",  "right",  "thrust", "down",    "fire",
                                    "ai-on", "ai-off", "spin",   "click",   "pointer",
                                    "stick", "speed",  "turn",   "mistake", NULL};
_Static_assert(COUNT_OF(ACTION_NAMES) == ACTION_COUNT + 1, "a name for each action");

const char *const MISTAKE_NAMES[] = {"none", "long-way", "atan", "overshoot", NULL};

enum {
    LAST_TICK = 2000000000,
    MAX_ARGUMENT = 1000000
};

static bool read_number(char **cursor, const char *what, NumberRule rule, float *number,
                        Problem *problem)
{
    const char *word = str_next_word(cursor);
    double value = 0;
    if (!word)
        return wrong_input(problem, "%s is missing", what);
    if (!number_read(word, what, rule, &value, problem))
        return false;
    *number = (float)value;
    return true;
}

static bool read_tuning(char **cursor, Action action, ScriptLine *line, Problem *problem)
{
    Tuning *tuning = &line->actions.tuning;
    const char *kind = str_next_word(cursor);
    if (!kind || !char_is_letter(*kind))
        return wrong_input(problem, "%s needs a section's name and a value, as in speed blue 3",
                           ACTION_NAMES[action]);
    if (line->kind && !str_same(line->kind, kind))
        return wrong_input(problem, "the line tunes two kinds; give each a tick of its own");
    line->kind = kind;
    if (action == ACTION_SPEED)
        return read_number(cursor, "N of speed NAME N", (NumberRule){NUMBER_REAL, 0, MAX_SPEED},
                           &tuning->speed, problem);
    if (action == ACTION_TURN)
        return read_number(cursor, "N of turn NAME N", (NumberRule){NUMBER_ANGLE, 0, MAX_ARGUMENT},
                           &tuning->turn, problem);

    const char *word = str_next_word(cursor);
    int mistake = 0;
    bool known = choice_read(MISTAKE_NAMES, word ? word : "", "mistake", &mistake, problem);
    tuning->mistake = mistake;
    return known;
}

static bool read_arguments(char **cursor, Action action, ScriptLine *line, Problem *problem)
{
    static const NumberRule PLACE = {NUMBER_REAL, -MAX_ARGUMENT, MAX_ARGUMENT},
                            TILT = {NUMBER_REAL, -1, 1};
    Actions *actions = &line->actions;
    if (action == ACTION_POINTER)
        return read_number(cursor, "X of pointer X Y", PLACE, &actions->pointer.x, problem) &&
               read_number(cursor, "Y of pointer X Y", PLACE, &actions->pointer.y, problem);
    if (action == ACTION_STICK)
        return read_number(cursor, "X of stick X Y", TILT, &actions->stick.x, problem) &&
               read_number(cursor, "Y of stick X Y", TILT, &actions->stick.y, problem);
    return !(TUNING_ACTIONS >> action & 1) || read_tuning(cursor, action, line, problem);
}

static bool read_steer(char **cursor, ScriptLine *line, Problem *problem)
{
    const char *word = str_next_word(cursor);
    double id = 0;
    if (line->steer_count == MAX_STEERS || line->first != line->last || line->first == 0)
        return wrong_input(problem, "steer is for one tick of a script, and %d chasers at most",
                           MAX_STEERS);
    if (!number_read(word ? word : "", "ID of steer ID N",
                     (NumberRule){NUMBER_WHOLE, 1, UINT32_MAX}, &id, problem))
        return false;
    Steer *steer = &line->steers[line->steer_count++];
    steer->id = (uint32_t)id;
    return read_number(cursor, "N of steer ID N",
                       (NumberRule){NUMBER_REAL, -MAX_STEER_DEGREES, MAX_STEER_DEGREES},
                       &steer->degrees, problem);
}

static bool read_actions(char *text, ScriptLine *line, Problem *problem)
{
    for (char *c = text; *c; c++)
        if (*c == ',' && (c == text || !char_is_digit(c[-1]) || !char_is_digit(c[1])))
            *c = ' ';
    for (char *word; (word = str_next_word(&text));) {
        if (str_same(word, "steer")) {
            if (!read_steer(&text, line, problem))
                return false;
            continue;
        }
        int action = 0;
        if (!choice_read(ACTION_NAMES, word, "action", &action, problem) ||
            !read_arguments(&text, action, line, problem))
            return false;
        actions_add(&line->actions, action);
    }
    return true;
}

bool script_read_actions(char *text, const Arena *arena, Actions *actions, Problem *problem)
{
    ScriptLine line = {0};
    const char *names[MAX_KINDS + 1] = {NULL};
    text[strcspn(text, "#;")] = '\0';
    if (!read_actions(text, &line, problem))
        return false;
    *actions = line.actions;
    for (int i = 0; i < arena->kind_count; i++)
        names[i] = arena->kinds[i].name;
    return !line.kind || choice_read(names, line.kind, "section", &actions->tuned_kind, problem);
}

bool script_line_read(char *text, ScriptLine *line, Problem *problem)
{
    *line = (ScriptLine){0};
    text[strcspn(text, "#;")] = '\0';
    text = str_trim(text);
    if (!*text)
        return true;

    size_t length = 0;
    while (text[length] && !char_is_letter(text[length]))
        length++;
    if (length == 0)
        return wrong_input(
            problem, "found \"%.60s\"; a line starts with its ticks, as in 1..30 thrust", text);
    char stretch[128] = "";
    while (length > 1 && strchr(" :,", text[length - 1]))
        text[--length] = ' ';
    if (!str_append(stretch, sizeof stretch, "%.*s", (int)length, text))
        return wrong_input(problem, "the ticks are too long to read; write them as 1..30");

    double ticks[2];
    if (!number_read_range(stretch, "the tick (N or N..M)",
                           (NumberRule){NUMBER_WHOLE, 1, LAST_TICK}, ticks, problem))
        return false;
    line->first = (int)ticks[0];
    line->last = (int)ticks[1];
    return read_actions(text + length, line, problem) &&
           (line->actions.held || line->steer_count > 0 ||
            wrong_input(problem, "the line has no action; write it as 1..30 thrust fire"));
}

static void write_arguments(Buffer *out, const Arena *arena, Actions actions, Action action)
{
    sa_vec2 pair = action == ACTION_POINTER ? actions.pointer : actions.stick;
    const char *kind = arena->kinds[actions.tuned_kind].name;
    if (action == ACTION_POINTER || action == ACTION_STICK)
        buffer_print(out, " %s %s", number_exact(pair.x).text, number_exact(pair.y).text);
    else if (action == ACTION_SPEED || action == ACTION_TURN)
        buffer_print(
            out, " %s %s", kind,
            number_exact(action == ACTION_SPEED ? actions.tuning.speed : actions.tuning.turn).text);
    else if (action == ACTION_MISTAKE)
        buffer_print(out, " %s %s", kind, MISTAKE_NAMES[actions.tuning.mistake]);
}

void script_write_line(Buffer *out, const Arena *arena, int first, int last, Actions actions)
{
    if (!actions.held)
        return;
    buffer_print(out, first == last ? "%d" : "%d..%d", first, last);
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (actions_have(actions, action)) {
            buffer_print(out, " %s", ACTION_NAMES[action]);
            write_arguments(out, arena, actions, action);
        }
    }
    buffer_print(out, "\n");
}

void script_write_steers(Buffer *out, int tick, Steers steers)
{
    buffer_print(out, "%d", tick);
    for (int i = 0; i < steers.count; i++)
        buffer_print(out, " steer %lu %s", (unsigned long)steers.list[i].id,
                     number_exact(steers.list[i].degrees).text);
    buffer_print(out, "\n");
}
