#include "input/script.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/strings.h"
#include "text/choice.h"
#include "text/number.h"
#include "text/textfile.h"

/* The words that a script uses for each Action, and for each steering mistake. */
static const char *const ACTION_NAMES[] = {
    "left",  "right",   "thrust", "down",  "fire", "ai-on",   "ai-off", "spin",
    "click", "pointer", "stick",  "speed", "turn", "mistake", "skip",   NULL};
_Static_assert(COUNT_OF(ACTION_NAMES) == ACTION_COUNT + 1, "a name for each action");

static const char *const MISTAKE_NAMES[] = {"none", "long-way", "atan", "overshoot", NULL};

enum {
    LAST_TICK = 2000000000,
    MAX_ARGUMENT = 1000000
};

/* ---- Reading one line ---- */

/* One parsed line of a script. */
typedef struct {
    int first, last; /* the ticks that the line covers */
    int ship;        /* the index of the ship that it is for */
    Actions actions; /* empty for a blank line */
    int steer_count;
    Steer steers[MAX_STEERS];
    const char *kind; /* the name of the kind that the line tunes, or NULL */
} ScriptLine;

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
        const char *name = str_same(word, "up") ? ACTION_NAMES[ACTION_THRUST] : word;
        int action = 0;
        if (!choice_read(ACTION_NAMES, name, "action", &action, problem) ||
            !read_arguments(&text, action, line, problem))
            return false;
        actions_add(&line->actions, action);
    }
    return true;
}

/* Finds the index of the kind that has this name. `what` is the word for a kind in the message. */
static bool find_kind(const Arena *arena, const char *name, const char *what, int *kind,
                      Problem *problem)
{
    const char *names[MAX_KINDS + 1] = {NULL};
    for (int i = 0; i < arena->kind_count; i++)
        names[i] = arena->kinds[i].name;
    return choice_read(names, name, what, kind, problem);
}

bool script_read_actions(char *text, const Arena *arena, Actions *actions, Problem *problem)
{
    ScriptLine line = {0};
    text[strcspn(text, "#;")] = '\0';
    if (!read_actions(text, &line, problem))
        return false;
    *actions = line.actions;
    return !line.kind || find_kind(arena, line.kind, "section", &actions->tuned_kind, problem);
}

/* Reads a word such as "p2" at the start of a line's actions, if there is one, and blanks it. */
static bool read_ship(char *text, ScriptLine *line, Problem *problem)
{
    text += strspn(text, " \t");
    if ((text[0] != 'p' && text[0] != 'P') || !char_is_digit(text[1]))
        return true;
    const size_t length = strcspn(text, " \t,:");
    if (length != 2 || text[1] < '1' || text[1] > '0' + MAX_PLAYERS)
        return wrong_input(problem, "found \"%.*s\"; the ships are p1 to p%d",
                           length < 20 ? (int)length : 20, text, MAX_PLAYERS);
    line->ship = text[1] - '1';
    memset(text, ' ', length + (text[length] == ':'));
    return true;
}

static bool parse_line(char *text, ScriptLine *line, Problem *problem)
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
    return read_ship(text + length, line, problem) && read_actions(text + length, line, problem) &&
           (line->actions.held || line->steer_count > 0 ||
            wrong_input(problem, "the line has no action; write it as 1..30 thrust fire"));
}

/* ---- Reading a whole script ---- */

/* A tick at which the held actions change. While a script is being read, each line adds one Change
 * where it starts and one where it ends. accumulate_changes then rewrites `actions` to be
 * everything that is held from this tick until the next Change. */
typedef struct {
    int tick;
    int line; /* the number of the line that starts here, or 0 where a line ends */
    Actions actions;
} Change;

typedef struct {
    int tick, line;
    Steer steer;
} ReadSteer;

/* The changes of one ship's actions. */
typedef struct {
    int count, room;
    Change *changes;
    int first_line; /* the number of the first line for this ship, or 0 if there is none */
} ShipScript;

struct Script {
    ShipScript ships[MAX_PLAYERS];
    char path[PATH_SIZE];
    Buffer read_steers; /* an array of ReadSteer, which order_steers moves into `steers` */
    SteerLog steers;

    /* The kinds that the script tunes. In a Change, `tuned_kind` is an index in this list, because
     * the arena is not known while the script is read. */
    int kind_count;
    struct {
        char name[NAME_SIZE];
        int line;
    } kinds[MAX_KINDS];
};

static bool add_change(ShipScript *script, Change change, Problem *problem)
{
    Change *changes =
        array_with_room(script->changes, script->count, &script->room, sizeof *changes);
    if (!changes)
        return machine_failed(problem, "not enough memory for the script");
    script->changes = changes;
    script->changes[script->count++] = change;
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
    if (!parse_line(text, &line, problem) ||
        (line.kind && !note_kind(script, &line, number, problem)))
        return false;
    for (int i = 0; i < line.steer_count; i++)
        buffer_add(&script->read_steers, &(ReadSteer){line.first, number, line.steers[i]},
                   sizeof(ReadSteer));
    ShipScript *ship = &script->ships[line.ship];
    ship->first_line = ship->first_line > 0 ? ship->first_line : number;
    return !line.actions.held ||
           (add_change(ship, (Change){line.first, number, line.actions}, problem) &&
            add_change(ship, (Change){line.last + 1, 0, line.actions}, problem));
}

static int by_time(const void *left, const void *right)
{
    const Change *a = left;
    const Change *b = right;
    return a->tick != b->tick ? a->tick - b->tick : a->line - b->line;
}

/* Copies an action's arguments, such as the pointer's position, from a line that starts into the
 * current actions. Returns whether that changed anything. */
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

/* Refuses a line that tunes one kind while another is being tuned. Actions has room for only
 * one. */
static bool check_one_kind(Actions now, Change change, Problem *problem)
{
    return !change.line || !(now.held & TUNING_ACTIONS) ||
           !(change.actions.held & TUNING_ACTIONS) || now.tuned_kind == change.actions.tuned_kind ||
           wrong_input(problem, "another kind is tuned in tick %d; give each a tick of its own",
                       change.tick);
}

/* Sorts the starts and ends of the lines, and works out what is held after each. Lines may overlap,
 * so it counts how many of them hold each action. */
static bool accumulate_changes(ShipScript *script, const char *path, Problem *problem)
{
    int holders[ACTION_COUNT] = {0};
    Change started[ACTION_COUNT] = {{0}};
    Actions now = {0};
    if (script->count > 0)
        qsort(script->changes, (size_t)script->count, sizeof(Change), by_time);
    for (int i = 0; i < script->count; i++) {
        Change *change = &script->changes[i];
        if (!check_one_kind(now, *change, problem))
            return problem_at(problem, path, change->line);
        now.held = 0;
        for (int action = 0; action < ACTION_COUNT; action++) {
            if (actions_have(change->actions, action))
                holders[action] += change->line ? 1 : -1;
            if (holders[action] > 0)
                actions_add(&now, action);
            if (!change->line || !actions_have(change->actions, action))
                continue;
            if (take_arguments(&now, change->actions, action) &&
                started[action].tick == change->tick) {
                problem_set(problem, STATUS_INPUT, "line %d gives another %s for tick %d; keep one",
                            started[action].line, ACTION_NAMES[action], change->tick);
                return problem_at(problem, path, change->line);
            }
            started[action] = *change;
        }
        change->actions = now;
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
        if (++number > MAX_SCRIPT_LINES) {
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
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (!accumulate_changes(&script->ships[i], path, problem))
            return false;
    return true;
}

Script *script_parse(char *text, const char *path, Problem *problem)
{
    Script *script = calloc(1, sizeof *script);
    if (!script)
        problem_set(problem, STATUS_MACHINE, "not enough memory for the script");
    else if (read_lines(script, text, path, problem) && order_steers(script, path, problem))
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
    for (int i = 0; i < MAX_PLAYERS; i++)
        free(script->ships[i].changes);
    buffer_free(&script->read_steers);
    steer_log_free(&script->steers);
    free(script);
}

bool script_fits(const Script *script, const Arena *arena, Problem *problem)
{
    for (int i = 0, kind = 0; i < script->kind_count; i++)
        if (!find_kind(arena, script->kinds[i].name, "kind", &kind, problem))
            return problem_at(problem, script->path, script->kinds[i].line);
    for (int i = arena->players; i < MAX_PLAYERS; i++) {
        if (script->ships[i].first_line == 0)
            continue;
        problem_set(problem, STATUS_INPUT, "the line is for p%d, but the game has %d ship%s%s",
                    i + 1, arena->players, arena->players == 1 ? "" : "s",
                    i < arena->most_players ? "; give more with --players" : "");
        return problem_at(problem, script->path, script->ships[i].first_line);
    }
    return true;
}

static Actions actions_of_ship(const Script *script, const ShipScript *ship, const Arena *arena,
                               int tick)
{
    /* A binary search for the last Change at or before this tick. */
    int low = 0;
    int high = ship->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (ship->changes[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    Actions actions = low > 0 ? ship->changes[low - 1].actions : (Actions){0};
    int named = actions.tuned_kind;
    actions.tuned_kind = 0;
    if (actions.held & TUNING_ACTIONS) {
        Problem unused;
        bool fits =
            find_kind(arena, script->kinds[named].name, "kind", &actions.tuned_kind, &unused);
        assert(fits);
    }
    return actions;
}

TickActions script_all_actions(const Script *script, const Arena *arena, int tick)
{
    assert(tick >= 1);
    TickActions actions;
    for (int i = 0; i < MAX_PLAYERS; i++)
        actions.ships[i] = actions_of_ship(script, &script->ships[i], arena, tick);
    actions.ships[0].steers = steer_log_at(&script->steers, tick);
    return actions;
}

/* ---- Writing a script ---- */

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

void script_write_line(Buffer *out, const Arena *arena, int ship, int first, int last,
                       Actions actions)
{
    if (!actions.held)
        return;
    buffer_print(out, first == last ? "%d" : "%d..%d", first, last);
    if (ship > 0)
        buffer_print(out, " p%d", ship + 1);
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
