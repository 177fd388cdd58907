/* Looks keys up in the table of keys, and parses their values into the fields of an Arena. */
#include "arena/keys.h"

#include <assert.h>
#include <string.h>

#include "base/strings.h"
#include "text/choice.h"
#include "text/color.h"

enum {
    MAX_LIST_LENGTH = 2048
};

_Static_assert(sizeof(Edges) == sizeof(int), "a choice is stored as an int");

bool key_belongs(const Key *key, SectionType type)
{
    return key->sections >> type & 1;
}

/* Converts a key's name to the table's spelling, using `spelled` as the buffer. */
static const char *usual_spelling(const char *name, char spelled[NAME_SIZE])
{
    if (!str_copy(spelled, NAME_SIZE, name))
        return name;
    for (char *c = spelled; *c; c++)
        if (*c == '_' || *c == ' ')
            *c = '-';
    if (str_same(spelled, "colour"))
        return "color";
    if (str_same(spelled, "haze-colour"))
        return "haze-color";
    return str_same(spelled, "behaviour") ? "behavior" : spelled;
}

/* Returns advice for a key name that other games use, or NULL. A spelling suggestion would be
 * misleading for these names. */
static const char *advice_for(const char *name)
{
    static const char *const ADVICE[][2] = {
        {"solid", "bodies pass through each other; touch = stop halts one at the player, and "
                  "pressure keeps a crowd apart"},
        {"x1", "the first end of a wall is x and y"},
        {"thickness", "use radius, which is half of it"},
        {"hp", "use health, or lives for the player"},
        {"size", "use radius, or width and height for the arena"},
        {"velocity", "use speed and heading"},
        {"angle", "use heading"},
        {"image", "use sprite"},
        {"name", "a section's name goes in its brackets, and title is what is shown"},
        {"rate", "use reload, the ticks between shots"},
        {"cooldown", "use reload"},
        {"remove", "write remove = yes in the file itself, in a section that its base has"},
        {"delete", "use remove = yes"},
        {"extends", "use base, in [arena]"},
        {"path", "use route"},
        {"value", "use score for a pickup's points, or amount in a rule"},
        {"splash", "use a rule with on = hit, by = shot, do = damage and a radius"},
        {"slow", "use a [rule] with do = slow, a pace and a duration"},
        {"heal", "use a [rule] with do = heal, or do = life for the ship"},
        {"click", "use a [rule] with on = click"},
        {"pointer", "use at = pointer in a [rule], or control = pointer in [player]"},
        {"max", "use most in a [counter], times in a [rule], or pool for a kind of body"},
        {"when", "a [rule] names its event with on, as in on = kill"},
        {"if",
         "a [rule] tests a [counter] with if-at-least or if-at-most, as in if-at-least = 3 coins"},
        {"cost", "a [rule] pays from a [counter] with spend, as in spend = 3 coins"},
        {"ammo", "add [counter ammo], and let a [rule] fire the weapon, with on = gun, do = fire, "
                 "reloads = yes and spend = 1 ammo"},
        {"coins",
         "add [counter coins], and change it in a [rule] with add = 1 coins or spend = 3 coins"},
        {"fuel", "add [counter fuel], and a [rule] with on = thrust and spend = 1 fuel"},
        {"health-below", "use health-at-most in a [rule], as in health-at-most = 50%"},
        {"points", "use score"}};
    for (int i = 0; i < COUNT_OF(ADVICE); i++)
        if (str_same(name, ADVICE[i][0]))
            return ADVICE[i][1];
    return NULL;
}

const Key *key_find(SectionType type, const char *name, Problem *problem)
{
    char spelled[NAME_SIZE];
    name = usual_spelling(name, spelled);
    const char *names[MAX_KEYS + 1] = {NULL};
    int count = 0;
    unsigned elsewhere = 0;
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++) {
        bool same = str_same(key->name, name);
        if (key_belongs(key, type) && same)
            return key;
        if (key_belongs(key, type))
            names[count++] = key->name;
        else if (same)
            elsewhere |= key->sections;
    }
    /* In a weapon, `cooldown` was surely meant to be `reload`, and not the key of a rule. */
    if (elsewhere && !(elsewhere == 1u << SECTION_RULE && advice_for(name))) {
        problem_set(problem, STATUS_INPUT, "\"%s\" is not a key of [%s]; it belongs in", name,
                    SECTION_NAMES[type]);
        for (int other = 0; other < SECTION_TYPE_COUNT; other++)
            if (elsewhere >> other & 1)
                str_append(problem->message, sizeof problem->message, " [%s]",
                           SECTION_NAMES[other]);
    } else if (advice_for(name)) {
        problem_set(problem, STATUS_INPUT, "unknown key \"%s\"; %s", name, advice_for(name));
    } else if (choice_nearest(names, name)) {
        choice_read(names, name, "key", &count, problem);
    } else {
        problem_set(problem, STATUS_INPUT,
                    "unknown key \"%.80s\"; the keys of [%s] are listed under \"Every key\" in "
                    "the manual's arena-reference.md",
                    name, SECTION_NAMES[type]);
    }
    return NULL;
}

static bool store_number(const Key *key, const char *value, void *field, Problem *problem)
{
    double ends[2];
    if (key->type == KEY_RANGE) {
        if (!number_read_range(value, key->name, key->rule, ends, problem))
            return false;
        *(Range *)field = (Range){(float)ends[0], (float)ends[1]};
        return true;
    }
    bool may_be_none = key->fallback && strcmp(key->fallback, "none") == 0;
    if (may_be_none && str_same(value, "none"))
        value = "0";
    if (!number_read(value, key->name, key->rule, &ends[0], problem))
        return false;
    if (key->type == KEY_WHOLE)
        *(int *)field = (int)ends[0];
    else
        *(float *)field = (float)ends[0];
    return true;
}

static bool store_color(const char *value, uint32_t *color, Problem *problem)
{
    float alpha = 1;
    return color_read(value, color, &alpha, problem) &&
           (alpha == 1 ||
            wrong_input(problem,
                        "color is \"%.40s\"; a body cannot be see-through, so leave out the alpha",
                        value));
}

static bool store_text(const Key *key, const char *value, char *text, size_t size, Problem *problem)
{
    return str_copy(text, size, value) ||
           wrong_input(problem, "%s is too long; the limit is %zu bytes", key->name, size - 1);
}

/* Reads one of a key's choices. Words that other games use get advice, and not the whole list. */
static bool read_choice(const Key *key, const char *word, int *index, Problem *problem)
{
    static const struct {
        const char *key, *word, *advice;
    } ADVICE[] = {
        {"control", "wasd", "use four-way"},
        {"touch", "damage", "use hurt"},
        {"on", "death", "use kill, or life-lost for the ship"},
        {"on", "fire", "use press for each press of the fire key, or gun while it is held"},
        {"do", "despawn", "use remove"},
        {"do", "destroy", "use remove, or damage for a kill that scores"},
        {"do", "kill", "use damage, or remove to take a body away with no score"},
        {"do", "gameover", "use lose"}};
    if (choice_read(key->choices, word, key->name, index, problem))
        return true;
    for (int i = 0; i < COUNT_OF(ADVICE); i++)
        if (str_same(key->name, ADVICE[i].key) && str_same(word, ADVICE[i].word))
            return wrong_input(problem, "unknown %s \"%s\"; %s", key->name, word, ADVICE[i].advice);
    if (str_same(key->name, "do") &&
        (str_starts_with(word, "spawn ") || str_starts_with(word, "fire "))) {
        int length = (int)strcspn(word, " ");
        return wrong_input(
            problem, "unknown do \"%.80s\"; write do = %.*s, and what = %.80s on a line of its own",
            word, length, word, word + length + 1);
    }
    if (str_same(key->name, "readouts") && !choice_nearest(key->choices, word))
        str_append(problem->message, sizeof problem->message,
                   "; to show a count of your own, add a [counter], or give a [rule] a meter");
    return false;
}

static bool store_flag(const Key *key, char *item, void *field, Problem *problem)
{
    int bit = 0;
    if (!read_choice(key, item, &bit, problem))
        return false;
    *(unsigned *)field |= 1u << bit;
    return true;
}

static bool store_squad(const Key *key, char *item, void *field, Problem *problem)
{
    Squads *squads = field;
    char *rest = item;
    const char *number = str_next_word(&rest);
    const char *name = str_next_word(&rest);
    double count = 0;
    if (!name && number && char_is_letter(*number)) {
        name = number;
        number = "1";
    }
    if (!name || str_next_word(&rest))
        return wrong_input(
            problem,
            "%s has a wrong item; write a count and a name for each, as in 6 drone, 2 dart",
            key->name);
    if (char_is_letter(*number) && !strchr(number, '.') &&
        (char_is_digit(*name) || *name == '-' || *name == '+'))
        return wrong_input(problem, "in %s, the count comes before the name; write %.20s %.40s",
                           key->name, name, number);
    if (squads->count == MAX_SQUADS)
        return wrong_input(problem, "%s has too many items; the limit is %d", key->name,
                           MAX_SQUADS);
    NumberRule rule = key->rule.high > 0 ? key->rule : (NumberRule){NUMBER_WHOLE, 0, MAX_BODIES};
    if (!number_read(number, "a count", rule, &count, problem))
        return false;
    Squad *squad = &squads->list[squads->count++];
    squad->count = (int)count;
    return store_text(key, name, squad->kind.name, NAME_SIZE, problem);
}

static bool store_kind(const Key *key, char *item, void *field, Problem *problem)
{
    KindSet *set = field;
    const char *name = str_next_word(&item);
    if (!name || str_next_word(&item))
        return wrong_input(
            problem, "%s has a wrong item; write names with commas between, as in dart, drone",
            key->name);
    return str_append(set->names, sizeof set->names, "%s ", name) ||
           wrong_input(problem, "%s is too long; the limit is %d bytes", key->name, TEXT_SIZE - 1);
}

static bool store_corner(const Key *key, char *item, void *field, Problem *problem)
{
    Outline *outline = field;
    const char *first = str_next_word(&item);
    const char *second = str_next_word(&item);
    double angle = 0;
    double reach = 1;
    if (!first || str_next_word(&item))
        return wrong_input(problem,
                           "%s has a wrong point; write an angle and a share of the radius for "
                           "each, as in 0 1.5, 140 1, 220 1",
                           key->name);
    if (outline->count == MAX_CORNERS)
        return wrong_input(problem, "%s has too many points; the limit is %d", key->name,
                           MAX_CORNERS);
    if (!number_read(first, "a point's angle", (NumberRule){NUMBER_ANGLE, -360, 360}, &angle,
                     problem) ||
        (second && !number_read(second, "a point's share of the radius",
                                (NumberRule){NUMBER_REAL, 0, 4}, &reach, problem)))
        return false;
    outline->corners[outline->count].angle = (float)angle;
    outline->corners[outline->count++].reach = (float)reach;
    return true;
}

static bool store_waypoint(const Key *key, char *item, void *field, Problem *problem)
{
    const NumberRule rule = {NUMBER_PIXELS, -MAX_SIDE, 2 * MAX_SIDE};
    Waypoints *route = field;
    const char *first = str_next_word(&item);
    const char *second = str_next_word(&item);
    double x = 0;
    double y = 0;
    if (!second || str_next_word(&item))
        return wrong_input(
            problem, "%s has a wrong point; write an x and a y for each, as in 100 50, 300 200",
            key->name);
    if (route->count == MAX_WAYPOINTS)
        return wrong_input(problem, "%s has too many points; the limit is %d", key->name,
                           MAX_WAYPOINTS);
    if (!number_read(first, "a point's x", rule, &x, problem) ||
        !number_read(second, "a point's y", rule, &y, problem))
        return false;
    route->points[route->count++] = sa_vec((float)x, (float)y);
    return true;
}

static bool store_stroke(const Key *key, char *item, void *field, Problem *problem)
{
    static const char *const TYPES[] = {"line", "arrow", "arc", "dot", "ship", "foe", NULL};
    static const int NUMBERS[] = {[STROKE_LINE] = 4, [STROKE_ARROW] = 4, [STROKE_ARC] = 5,
                                  [STROKE_DOT] = 3,  [STROKE_SHIP] = 3,  [STROKE_FOE] = 3};
    Sketch *sketch = field;
    const char *word = str_next_word(&item);
    int type = 0;
    if (sketch->count == MAX_STROKES)
        return wrong_input(problem, "%s has too many strokes; the limit is %d", key->name,
                           MAX_STROKES);
    if (!choice_read(TYPES, word ? word : "", "stroke", &type, problem))
        return false;
    for (int i = 0; (word = str_next_word(&item)) || i < NUMBERS[type]; i++) {
        double number = 0;
        if (!word || i == NUMBERS[type])
            return wrong_input(problem, "in %s, %s takes %d numbers", key->name, TYPES[type],
                               NUMBERS[type]);
        if (!number_read(word, "a stroke's number", (NumberRule){NUMBER_REAL, -360, 360}, &number,
                         problem))
            return false;
        sketch->strokes[sketch->count].numbers[i] = (float)number;
    }
    sketch->strokes[sketch->count++].type = type;
    return true;
}

typedef bool StoreItem(const Key *key, char *item, void *field, Problem *problem);

/* Finds the end of a list's item. A comma ends it, unless it is a decimal comma between digits. */
static char *item_end(char *item)
{
    char *end = item;
    while (*end && (*end != ',' || (end > item && char_is_digit(end[-1]) && char_is_digit(end[1]))))
        end++;
    return end;
}

/* Clears a field, and calls `store_item` for each item of a comma-separated list. */
static bool store_list(const Key *key, const char *value, StoreItem *store_item, void *field,
                       size_t size, Problem *problem)
{
    char list[MAX_LIST_LENGTH];
    memset(field, 0, size);
    if (str_same(value, "none"))
        return true;
    if (!store_text(key, value, list, sizeof list, problem))
        return false;
    for (char *item = list; *item;) {
        char *end = item_end(item);
        char *next = *end ? end + 1 : end;
        *end = '\0';
        if (!store_item(key, str_trim(item), field, problem))
            return false;
        item = next;
    }
    return true;
}

bool key_store(const Key *key, const char *value, void *section, Problem *problem)
{
    void *field = (char *)section + key->offset;
    if (!*value && key->type != KEY_TEXT)
        return wrong_input(problem, "%s has no value; give it one, or take the line out",
                           key->name);
    switch (key->type) {
    case KEY_REAL:
    case KEY_RANGE:
    case KEY_WHOLE:
        return store_number(key, value, field, problem);
    case KEY_SWITCH:
        return choice_read_switch(value, key->name, field, problem);
    case KEY_CHOICE:
        return read_choice(key, value, field, problem);
    case KEY_FLAGS:
        return store_list(key, value, store_flag, field, sizeof(unsigned), problem);
    case KEY_SQUADS:
        return store_list(key, value, store_squad, field, sizeof(Squads), problem);
    case KEY_KINDS:
        return store_list(key, value, store_kind, field, sizeof(KindSet), problem);
    case KEY_OUTLINE:
        return store_list(key, value, store_corner, field, sizeof(Outline), problem);
    case KEY_SKETCH:
        return store_list(key, value, store_stroke, field, sizeof(Sketch), problem);
    case KEY_ROUTE:
        return store_list(key, value, store_waypoint, field, sizeof(Waypoints), problem);
    case KEY_COLOR:
        return store_color(value, field, problem);
    case KEY_TEXT:
        return store_text(key, value, field, TEXT_SIZE, problem);
    case KEY_LINK:
        return store_text(key, value, ((Link *)field)->name, NAME_SIZE, problem);
    }
    return false;
}

void key_store_default(const Key *key, void *section)
{
    Problem unused;
    bool stored = key->fallback && key_store(key, key->fallback, section, &unused);
    assert(stored);
}
