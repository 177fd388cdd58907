#include "input/script.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/strings.h"
#include "input/script_line.h"
#include "text/choice.h"
#include "text/textfile.h"

enum {
    MAX_LINES = 1000000
};

/* While reading: the start or the end of a line's stretch. Afterwards: all that is held from this
 * tick until the next moment's. */
typedef struct {
    int tick;
    int line; /* 0 for an end */
    Actions actions;
} Moment;

typedef struct {
    int tick, line;
    Steer steer;
} ReadSteer;

struct Script {
    int count, room;
    Moment *moments;
    char path[PATH_SIZE];
    Buffer read_steers; /* until they are put in order */
    SteerLog steers;

    /* The kinds that are tuned. In a Moment, `tuned_kind` is a place in this list. */
    int kind_count;
    struct {
        char name[NAME_SIZE];
        int line;
    } kinds[MAX_KINDS];
};

static bool add_moment(Script *script, Moment moment, Problem *problem)
{
    Moment *moments =
        array_with_room(script->moments, script->count, &script->room, sizeof *moments);
    if (!moments)
        return machine_failed(problem, "not enough memory for the script");
    script->moments = moments;
    script->moments[script->count++] = moment;
    return true;
}

static bool note_kind(Script *script, ScriptLine *line, int number, Problem *problem)
{
    int place = 0;
    while (place < script->kind_count && !str_same(script->kinds[place].name, line->kind))
        place++;
    line->actions.tuned_kind = place;
    if (place < script->kind_count)
        return true;
    if (place == MAX_KINDS || !str_copy(script->kinds[place].name, NAME_SIZE, line->kind))
        return wrong_input(problem, "\"%.80s\" cannot be a kind of the arena", line->kind);
    script->kinds[script->kind_count++].line = number;
    return true;
}

static bool read_line(Script *script, char *text, int number, Problem *problem)
{
    ScriptLine line;
    if (!script_line_read(text, &line, problem) ||
        (line.kind && !note_kind(script, &line, number, problem)))
        return false;
    for (int i = 0; i < line.steer_count; i++)
        buffer_add(&script->read_steers, &(ReadSteer){line.first, number, line.steers[i]},
                   sizeof(ReadSteer));
    return !line.actions.held ||
           (add_moment(script, (Moment){line.first, number, line.actions}, problem) &&
            add_moment(script, (Moment){line.last + 1, 0, line.actions}, problem));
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
    if (action == ACTION_SPEED)
        now->tuning.speed = line.tuning.speed;
    if (action == ACTION_TURN)
        now->tuning.turn = line.tuning.turn;
    if (action == ACTION_MISTAKE)
        now->tuning.mistake = line.tuning.mistake;
    if (TUNING_ACTIONS >> action & 1)
        now->tuned_kind = line.tuned_kind;
    return !actions_equal(before, *now);
}

/* A tick has room for the tuning of one kind. */
static bool check_one_kind(Actions now, Moment moment, Problem *problem)
{
    return !moment.line || !(now.held & TUNING_ACTIONS) ||
           !(moment.actions.held & TUNING_ACTIONS) || now.tuned_kind == moment.actions.tuned_kind ||
           wrong_input(problem, "another kind is tuned in tick %d; give each a tick of its own",
                       moment.tick);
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
        if (!check_one_kind(now, *moment, problem))
            return problem_at(problem, path, moment->line);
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

static int by_tick_and_id(const void *left, const void *right)
{
    const ReadSteer *a = left;
    const ReadSteer *b = right;
    if (a->tick != b->tick)
        return a->tick - b->tick;
    return a->steer.id != b->steer.id ? (a->steer.id > b->steer.id) - (a->steer.id < b->steer.id)
                                      : a->line - b->line;
}

static bool order_steers(Script *script, const char *path, Problem *problem)
{
    ReadSteer *list = (void *)script->read_steers.bytes;
    size_t count = script->read_steers.size / sizeof *list;
    if (count > 0)
        qsort(list, count, sizeof *list, by_tick_and_id);
    for (size_t i = 0; i < count; i++) {
        bool again =
            i > 0 && list[i - 1].tick == list[i].tick && list[i - 1].steer.id == list[i].steer.id;
        if (again || (i >= MAX_STEERS && list[i - MAX_STEERS].tick == list[i].tick)) {
            problem_set(problem, STATUS_INPUT, "a tick may steer %d chasers, each once",
                        MAX_STEERS);
            return problem_at(problem, path, list[i].line);
        }
        steer_log_add(&script->steers, list[i].tick, (Steers){&list[i].steer, 1});
    }
    bool whole = !script->read_steers.out_of_memory && steer_log_is_whole(&script->steers);
    buffer_free(&script->read_steers);
    return whole || machine_failed(problem, "not enough memory for the script");
}

static bool read_lines(Script *script, char *text, const char *path, Problem *problem)
{
    int number = 1;
    for (const char *end = text; (end = strchr(end, '\n')) && *++end;) {
        if (++number > MAX_LINES) {
            problem_set(problem, STATUS_INPUT,
                        "the script is longer than the limit of 1,000,000 lines");
            return problem_at(problem, path, number);
        }
    }
    number = 1;
    str_copy(script->path, sizeof script->path, path);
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
    else if (read_lines(script, text, path, problem) && add_up(script, path, problem) &&
             order_steers(script, path, problem))
        return script;
    script_free(script);
    return NULL;
}

Script *script_load(const char *path, Problem *problem)
{
    char *text = textfile_read(path, MAX_SCRIPT_MEGABYTES, problem);
    Script *script = text ? script_parse(text, path, problem) : NULL;
    free(text);
    return script;
}

void script_free(Script *script)
{
    if (!script)
        return;
    free(script->moments);
    buffer_free(&script->read_steers);
    steer_log_free(&script->steers);
    free(script);
}

static bool find_kind(const Arena *arena, const char *name, int *kind, Problem *problem)
{
    const char *names[MAX_KINDS + 1] = {NULL};
    for (int i = 0; i < arena->kind_count; i++)
        names[i] = arena->kinds[i].name;
    return choice_read(names, name, "kind", kind, problem);
}

bool script_fits(const Script *script, const Arena *arena, Problem *problem)
{
    for (int i = 0, kind = 0; i < script->kind_count; i++)
        if (!find_kind(arena, script->kinds[i].name, &kind, problem))
            return problem_at(problem, script->path, script->kinds[i].line);
    return true;
}

Actions script_actions(const Script *script, const Arena *arena, int tick)
{
    assert(tick >= 1);
    int low = 0;
    int high = script->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (script->moments[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    Actions actions = low > 0 ? script->moments[low - 1].actions : (Actions){0};
    int named = actions.tuned_kind;
    actions.tuned_kind = 0;
    actions.steers = steer_log_at(&script->steers, tick);
    if (actions.held & TUNING_ACTIONS) {
        Problem unused;
        bool fits = find_kind(arena, script->kinds[named].name, &actions.tuned_kind, &unused);
        assert(fits);
    }
    return actions;
}
