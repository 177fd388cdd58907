#include "arena/changes.h"

#include <math.h>
#include <string.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "text/choice.h"

/* ---- Reading ---- */

/* Finds the section that a change is for. The name `weapons` means every weapon, unless a section
 * has that name. */
static bool read_target(Draft *draft, const char *name, NumberChange *change, Problem *problem)
{
    bool may_be_all = str_same(name, "weapons");
    const Section *section =
        draft_find(draft, name, ANY_SECTION, may_be_all ? &(Problem){0} : problem);
    if (!section && !may_be_all)
        return false;
    SectionType type = section ? section->type : SECTION_WEAPON;
    if (type != SECTION_PLAYER && type != SECTION_WEAPON && type != SECTION_RULE)
        return wrong_input(problem,
                           "\"%s\" is a [%s]; an upgrade can change the player, a weapon or a rule",
                           name, SECTION_NAMES[type]);
    change->is_for_rule = type == SECTION_RULE;
    change->target = section ? section->index : EVERY_WEAPON;
    return true;
}

static bool check_key(const Key *key, Problem *problem)
{
    /* An upgrade cannot change these keys. They are used only as the game begins, or decide whether
     * a rule is active at all. */
    static const char *const FIXED[] = {"x", "y", "heading", "pool", "level", NULL};
    if (strcmp(key->name, "lives") == 0)
        return wrong_input(problem, "to give lives, use the upgrade's own key, as in lives = 1");
    bool is_number = key->type == KEY_REAL || key->type == KEY_RANGE || key->type == KEY_WHOLE;
    if (key->only_looks || !(is_number || key->type == KEY_SWITCH) ||
        choice_find(FIXED, key->name) >= 0)
        return wrong_input(problem,
                           "an upgrade cannot change %s; it changes the numbers and the yes or no "
                           "keys that are used during play",
                           key->name);
    return true;
}

/* Reads +2, -0.5s or +20%. For a key that is itself a share, +20% adds 0.2. */
static bool read_difference(const Key *key, const char *value, NumberChange *change,
                            Problem *problem)
{
    const double most_share = 100;
    NumberRule rule = key->rule;
    bool scales = str_ends_with(value, "%") && rule.type != NUMBER_SHARE;
    double span = rule.high - rule.low;
    double number = 0;
    rule =
        scales ? (NumberRule){NUMBER_SHARE, -1, most_share} : (NumberRule){rule.type, -span, span};
    if (!number_read(value, key->name, rule, &number, problem))
        return false;
    change->type = scales ? CHANGE_SCALE : CHANGE_ADD;
    change->value = (float)number;
    return true;
}

static bool read_value(const Key *key, char *value, NumberChange *change, Problem *problem)
{
    bool on = false;
    double number = 0;
    value = number_plain_minus(value);
    if (key->type != KEY_SWITCH && (*value == '+' || *value == '-'))
        return read_difference(key, value, change, problem);
    if (key->type == KEY_SWITCH ? !choice_read_switch(value, key->name, &on, problem)
                                : !number_read(value, key->name, key->rule, &number, problem))
        return false;
    change->type = CHANGE_SET;
    change->value = key->type == KEY_SWITCH ? (float)on : (float)number;
    return true;
}

static bool read_change(Draft *draft, ChangeLine line, NumberChange *change, Problem *problem)
{
    char *dot = strchr(line.path, '.');
    *dot = '\0';
    if (!read_target(draft, str_trim(line.path), change, problem))
        return false;
    SectionType type = change->target == PLAYER_KIND ? SECTION_PLAYER : SECTION_WEAPON;
    const Key *key = key_find(change->is_for_rule ? SECTION_RULE : type, dot + 1, problem);
    if (!key || !check_key(key, problem))
        return false;
    change->key = (int)(key - KEYS);
    return read_value(key, line.value, change, problem);
}

bool changes_resolve(Draft *draft, Upgrade *upgrade, Problem *problem)
{
    Arena *arena = &draft->arena;
    for (const ChangeLine *line = upgrade->lines; line < upgrade->lines + upgrade->line_count;
         line++) {
        NumberChange *change = &upgrade->changes[upgrade->change_count++];
        draft->blamed = line->origin;
        if (!read_change(draft, *line, change, problem))
            return false;
        for (int kind = 0; kind < arena->kind_count; kind++)
            arena->kinds[kind].can_grow |=
                change_is_for(change, arena, kind, offsetof(Kind, radius));
    }
    return true;
}

/* ---- Applying ---- */

bool change_is_for(const NumberChange *change, const Arena *arena, int kind, size_t offset)
{
    return change_reaches(change, &arena->kinds[kind], kind) && KEYS[change->key].offset == offset;
}

float change_number(const NumberChange *change, const Arena *arena, float number)
{
    const Key *key = &KEYS[change->key];
    bool is_radius = !change->is_for_rule && key->offset == offsetof(Kind, radius);
    float result = change->value;
    if (change->type == CHANGE_ADD)
        result = number + change->value;
    else if (change->type == CHANGE_SCALE)
        result = number * (1 + change->value);
    return clamp(result, (float)key->rule.low,
                 is_radius ? arena_largest_radius(arena) : (float)key->rule.high);
}

/* Returns a whole number after a change. The result is rounded, but moves by at least 1. Otherwise
 * a share of a small number would be lost, and the upgrade would do nothing. */
static int change_whole(const NumberChange *change, const Arena *arena, int number)
{
    float exact = change_number(change, arena, (float)number);
    int rounded = (int)roundf(exact);
    if (rounded != number)
        return rounded;
    return number + (exact > (float)number) - (exact < (float)number);
}

void change_apply(const NumberChange *change, const Arena *arena, void *fields)
{
    const Key *key = &KEYS[change->key];
    void *field = (char *)fields + key->offset;
    Range *range = field;
    if (key->type == KEY_SWITCH)
        *(bool *)field = change->value != 0;
    else if (key->type == KEY_WHOLE)
        *(int *)field = change_whole(change, arena, *(int *)field);
    else if (key->type == KEY_REAL)
        *(float *)field = change_number(change, arena, *(float *)field);
    else
        *range = (Range){change_number(change, arena, range->low),
                         change_number(change, arena, range->high)};
}
