/* Short forms. Some keys of an [upgrade] section are a short way to write a rule, or a change to a
 * number. The tables here say what each one expands to, and the simulation sees only the result.
 *
 * docs/arena-reference.md shows the same tables to users, so change both together. */
#include <assert.h>

#include "arena/draft.h"
#include "base/strings.h"

enum {
    MAX_SETTINGS = 5
};

/* One line of a [rule] section. */
typedef struct {
    const char *key, *value;
} Setting;

/* These keys add their value to a number of the ship or of its weapons. */
static const struct {
    const char *name;
    int target;
    ChangeType type;
} NUMBERS[] = {{"speed", PLAYER_KIND, CHANGE_SCALE},    {"turn", PLAYER_KIND, CHANGE_SCALE},
               {"wake", PLAYER_KIND, CHANGE_ADD},       {"loop-damage", PLAYER_KIND, CHANGE_ADD},
               {"loop-reach", PLAYER_KIND, CHANGE_ADD}, {"pierce", EVERY_WEAPON, CHANGE_ADD}};

/* Each of these keys expands to one rule, which all the upgrades that have the key share. The
 * rule's `number` starts at 0, and each of those upgrades adds its value to it. */
static const struct {
    const char *name, *number;
    Setting settings[MAX_SETTINGS];
} SHARED_RULES[] = {
    {"echo", "delay", {{"on", "loop"}, {"do", "loop"}, {"restart", "yes"}}},
    {"guard", "least", {{"on", "loop"}, {"do", "guard"}}},
    {"shockwave", "radius", {{"on", "loop"}, {"least", "1"}, {"do", "spin-out"}, {"at", "ship"}}},
    {"ram", "duration", {{"on", "spin-out"}, {"chain", "no"}, {"do", "ram"}}},
    {"domino",
     "radius",
     {{"on", "wreck"}, {"of", "hunters"}, {"chain", "no"}, {"limit", "16"}, {"do", "spin-out"}}},
    {"blast",
     "radius",
     {{"on", "wreck"}, {"of", "hunters"}, {"chain", "no"}, {"limit", "16"}, {"do", "damage"}}}};

_Static_assert(MAX_SECTIONS + COUNT_OF(SHARED_RULES) <= MAX_RULES, "raise MAX_RULES");
_Static_assert(MAX_CHANGE_LINES + COUNT_OF(NUMBERS) + COUNT_OF(SHARED_RULES) <= MAX_CHANGES,
               "raise MAX_CHANGES");

/* An upgrade's `weapon` expands to a rule with these settings, and then those of its `trigger`. */
static const Setting FIRING[MAX_SETTINGS] = {
    {"do", "fire"}, {"at", "ship"}, {"aim", "mirrored"}, {"reloads", "yes"}};

static const Setting TRIGGERS[][MAX_SETTINGS] = {
    [TRIGGER_GUN] = {{"on", "gun"}},
    [TRIGGER_TURN] = {{"on", "turn"}, {"least", "8"}}, /* a shorter turn is a tap to aim */
    [TRIGGER_REVERSAL] = {{"on", "reversal"}, {"least", "45"}},
    [TRIGGER_BRAKE] = {{"on", "brake"}},
    [TRIGGER_BUMP] = {{"on", "bump"}},
    [TRIGGER_SPIN_OUT] = {{"on", "spin-out"}, {"chain", "no"}},
    [TRIGGER_LOOP_KILL] = {
        {"on", "kill"}, {"by", "loop"}, {"at", "event"}, {"aim", "outward"}, {"reloads", "no"}}};

static const Key *known_key(SectionType type, const char *name)
{
    const Key *key = key_find(type, name, &(Problem){0});
    assert(key);
    return key;
}

static void apply_settings(Rule *rule, const Setting settings[MAX_SETTINGS])
{
    for (int i = 0; i < MAX_SETTINGS && settings[i].key; i++) {
        bool stored = key_store(known_key(SECTION_RULE, settings[i].key), settings[i].value, rule,
                                &(Problem){0});
        assert(stored);
    }
}

static Rule *add_rule(Arena *arena, const char *name, const Setting settings[MAX_SETTINGS])
{
    Rule *rule = &arena->rule_list[arena->rule_count++];
    str_copy(rule->name, sizeof rule->name, name);
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++)
        if (key_belongs(key, SECTION_RULE) && key->fallback)
            key_store_default(key, rule);
    rule->is_short_form = true;
    rule->upgrade.index = rule->during.index = NO_KIND;
    apply_settings(rule, settings);
    return rule;
}

/* Returns the number that an upgrade has for one of its keys. */
static float value_of(const Upgrade *upgrade, const Key *key)
{
    const void *field = (const char *)upgrade + key->offset;
    return key->type == KEY_WHOLE ? (float)*(const int *)field : *(const float *)field;
}

static void add_change(Upgrade *upgrade, NumberChange change, const Key *key)
{
    change.key = (int)(key - KEYS);
    upgrade->changes[upgrade->change_count++] = change;
}

static void expand_number(Arena *arena, int row)
{
    int target = NUMBERS[row].target;
    const Key *own = known_key(SECTION_UPGRADE, NUMBERS[row].name);
    const Key *changed =
        known_key(target == PLAYER_KIND ? SECTION_PLAYER : SECTION_WEAPON, NUMBERS[row].name);
    /* The short form only lengthens a wake. It gives none to a ship that has none. */
    if (changed->offset == offsetof(Kind, wake) && arena->kinds[PLAYER_KIND].wake == 0)
        return;
    for (Upgrade *upgrade = arena->upgrades; upgrade < arena->upgrades + arena->upgrade_count;
         upgrade++)
        if (value_of(upgrade, own) != 0)
            add_change(upgrade,
                       (NumberChange){.target = target,
                                      .type = NUMBERS[row].type,
                                      .value = value_of(upgrade, own)},
                       changed);
}

static void expand_shared_rule(Arena *arena, int row)
{
    const Key *own = known_key(SECTION_UPGRADE, SHARED_RULES[row].name);
    Rule *rule = NULL;
    for (int i = 0; i < arena->upgrade_count; i++) {
        float value = value_of(&arena->upgrades[i], own);
        if (value == 0)
            continue;
        rule = rule ? rule : add_rule(arena, own->name, SHARED_RULES[row].settings);
        rule->owners |= UINT64_C(1) << i;
        add_change(&arena->upgrades[i],
                   (NumberChange){.is_for_rule = true,
                                  .target = (int)(rule - arena->rule_list),
                                  .type = CHANGE_ADD,
                                  .value = value},
                   known_key(SECTION_RULE, SHARED_RULES[row].number));
    }
}

static void expand_weapon(Arena *arena, int index)
{
    const Upgrade *upgrade = &arena->upgrades[index];
    if (upgrade->weapon.index == NO_KIND)
        return;
    Rule *rule = add_rule(arena, upgrade->name, FIRING);
    apply_settings(rule, TRIGGERS[upgrade->trigger]);
    rule->owners = UINT64_C(1) << index;
    rule->what = (Squads){1, {{1, upgrade->weapon}}};
    rule->angle = rule->aim == FIRE_OUTWARD ? 0 : upgrade->angle;
}

void draft_expand_short_forms(Draft *draft)
{
    Arena *arena = &draft->arena;
    if (arena->upgrade_count == 0)
        return;
    for (int row = 0; row < COUNT_OF(NUMBERS); row++)
        expand_number(arena, row);
    for (int row = 0; row < COUNT_OF(SHARED_RULES); row++)
        expand_shared_rule(arena, row);
    for (int i = 0; i < arena->upgrade_count; i++)
        expand_weapon(arena, i);
}
