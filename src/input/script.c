#include "input/script.h"

#include <stdlib.h>
#include <string.h>

#include "text/number.h"
#include "text/textfile.h"
#include "text/words.h"

const char *const ACTION_NAMES[] = {"left",   "right", "thrust", "down",    "fire",  "ai-on",
                                    "ai-off", "spin",  "click",  "pointer", "stick", NULL};
_Static_assert(COUNT_OF(ACTION_NAMES) == ACTION_COUNT + 1, "a name for each action");

enum {
    MOST_MEGABYTES = 16,
    LAST_TICK = 2000000000,
    FARTHEST = 1000000
};

/* While reading: the start or the end of a line's stretch. Afterwards: all that is held from this
 * tick until the next moment's. */
typedef struct {
    int tick;
    int line; /* 0 for an end */
    Actions actions;
} Moment;

struct Script {
    int count, room;
    Moment *moments;
};

static bool add_moment(Script *script, Moment moment, Problem *problem)
{
    if (script->count == script->room) {
        script->room = 2 * script->room + 64;
        Moment *more = realloc(script->moments, (size_t)script->room * sizeof *more);
        if (!more)
            return machine_failed(problem, "not enough memory for the script");
        script->moments = more;
    }
    script->moments[script->count++] = moment;
    return true;
}

static bool read_number(char **cursor, const char *what, NumberRule rule, float *number,
                        Problem *problem)
{
    const char *word = words_next(cursor);
    double value = 0;
    if (!word)
        return wrong_input(problem, "%s is missing", what);
    if (!number_read(word, what, rule, &value, problem))
        return false;
    *number = (float)value;
    return true;
}

static bool read_arguments(char **cursor, Action action, Actions *actions, Problem *problem)
{
    static const NumberRule PLACE = {NUMBER_REAL, -FARTHEST, FARTHEST};
    if (action == ACTION_POINTER)
        return read_number(cursor, "X of pointer X Y", PLACE, &actions->pointer.x, problem) &&
               read_number(cursor, "Y of pointer X Y", PLACE, &actions->pointer.y, problem);
    static const NumberRule TILT = {NUMBER_REAL, -1, 1};
    if (action == ACTION_STICK)
        return read_number(cursor, "X of stick X Y", TILT, &actions->stick.x, problem) &&
               read_number(cursor, "Y of stick X Y", TILT, &actions->stick.y, problem);
    return true;
}

static bool read_actions(char *text, Actions *actions, Problem *problem)
{
    for (char *c = text; *c; c++)
        if (*c == ',' && (c == text || !words_is_digit(c[-1]) || !words_is_digit(c[1])))
            *c = ' ';
    for (char *word; (word = words_next(&text));) {
        int action = 0;
        if (!words_choose(ACTION_NAMES, word, "action", &action, problem) ||
            !read_arguments(&text, action, actions, problem))
            return false;
        actions_add(actions, action);
    }
    return actions->held ||
           wrong_input(problem, "the line has no action; write it as 1..30 thrust fire");
}

static bool read_line(Script *script, char *text, int line, Problem *problem)
{
    text[strcspn(text, "#;")] = '\0';
    text = words_trim(text);
    if (!*text)
        return true;

    size_t length = 0;
    while (text[length] && !words_is_letter(text[length]))
        length++;
    if (length == 0)
        return wrong_input(
            problem, "found \"%.60s\"; a line starts with its ticks, as in 1..30 thrust", text);
    char stretch[128] = "";
    while (length > 1 && strchr(" :,", text[length - 1]))
        text[--length] = ' ';
    if (!words_append(stretch, sizeof stretch, "%.*s", (int)length, text))
        return wrong_input(problem, "the ticks are too long to read; write them as 1..30");

    double ticks[2];
    Actions actions = {0};
    return number_read_range(stretch, "the tick (N or N..M)",
                             (NumberRule){NUMBER_WHOLE, 1, LAST_TICK}, ticks, problem) &&
           read_actions(text + length, &actions, problem) &&
           add_moment(script, (Moment){(int)ticks[0], line, actions}, problem) &&
           add_moment(script, (Moment){(int)ticks[1] + 1, 0, actions}, problem);
}

static int by_time(const void *left, const void *right)
{
    const Moment *a = left;
    const Moment *b = right;
    return a->tick != b->tick ? a->tick - b->tick : a->line - b->line;
}

/* Takes over the numbers of a line that starts. Returns whether that changed any. */
static bool take_arguments(Actions *now, Actions line, Action action)
{
    Actions before = *now;
    if (action == ACTION_POINTER)
        now->pointer = line.pointer;
    if (action == ACTION_STICK)
        now->stick = line.stick;
    return sa_distance(before.pointer, now->pointer) + sa_distance(before.stick, now->stick) > 0;
}

/* Turns starts and ends into what is held, by counting the lines that hold each action. */
static bool add_up(Script *script, const char *path, Problem *problem)
{
    int holders[ACTION_COUNT] = {0};
    Moment started[ACTION_COUNT] = {{0}};
    Actions now = {0};
    if (script->count > 0)
        qsort(script->moments, (size_t)script->count, sizeof(Moment), by_time);
    for (int i = 0; i < script->count; i++) {
        Moment *moment = &script->moments[i];
        now.held = 0;
        for (int action = 0; action < ACTION_COUNT; action++) {
            if (actions_have(moment->actions, action))
                holders[action] += moment->line ? 1 : -1;
            if (holders[action] > 0)
                actions_add(&now, action);
            if (!moment->line || !actions_have(moment->actions, action))
                continue;
            if (take_arguments(&now, moment->actions, action) &&
                started[action].tick == moment->tick) {
                problem_set(problem, STATUS_INPUT, "line %d gives another %s for tick %d; keep one",
                            started[action].line, ACTION_NAMES[action], moment->tick);
                return problem_at(problem, path, moment->line);
            }
            started[action] = *moment;
        }
        moment->actions = now;
    }
    return true;
}

static bool read_lines(Script *script, char *text, const char *path, Problem *problem)
{
    int number = 1;
    for (char *line; (line = textfile_next_line(&text)); number++)
        if (!read_line(script, line, number, problem))
            return problem_at(problem, path, number);
    return true;
}

Script *script_parse(char *text, const char *path, Problem *problem)
{
    Script *script = calloc(1, sizeof *script);
    if (!script)
        problem_set(problem, STATUS_MACHINE, "not enough memory for the script");
    else if (read_lines(script, text, path, problem) && add_up(script, path, problem))
        return script;
    script_free(script);
    return NULL;
}

Script *script_load(const char *path, Problem *problem)
{
    char *text = textfile_read(path, MOST_MEGABYTES, problem);
    Script *script = text ? script_parse(text, path, problem) : NULL;
    free(text);
    return script;
}

void script_free(Script *script)
{
    if (script)
        free(script->moments);
    free(script);
}

Actions script_actions(const Script *script, int tick)
{
    int low = 0;
    int high = script->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (script->moments[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? script->moments[low - 1].actions : (Actions){0};
}
