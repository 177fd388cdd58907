#include "arena/draft.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "text/choice.h"

/* Where the Arena keeps the sections of one type. */
typedef struct {
    size_t list, count; /* the offsets in Arena of their array, and of the number in use */
    size_t size;        /* the size of one item, or 0 if the type has no array */
    int room;           /* the length of the array */
    bool keeps_name;    /* each item begins with its section's name */
    Role role;          /* the role of a Kind */
} Storage;

#define STORED_IN(array, counter)                                                                  \
    offsetof(Arena, array), offsetof(Arena, counter), sizeof((Arena *)0)->array[0],                \
        COUNT_OF(((Arena *)0)->array)
#define KIND_WITH_ROLE(its_role)                                                                   \
    STORED_IN(kinds, kind_count), .keeps_name = true, .role = (its_role)

/* The keys of [arena] are fields of the Arena itself, and a difficulty has no keys of its own. */
static const Storage STORAGE[SECTION_TYPE_COUNT] = {
    [SECTION_PLAYER] = {KIND_WITH_ROLE(ROLE_PLAYER)},
    [SECTION_CHASER] = {KIND_WITH_ROLE(ROLE_CHASER)},
    [SECTION_ALLY] = {KIND_WITH_ROLE(ROLE_ALLY)},
    [SECTION_PICKUP] = {KIND_WITH_ROLE(ROLE_PICKUP)},
    [SECTION_WEAPON] = {KIND_WITH_ROLE(ROLE_SHOT)},
    [SECTION_WAVE] = {STORED_IN(waves, wave_count), .keeps_name = true},
    [SECTION_WALL] = {STORED_IN(wall_kinds, wall_kind_count)},
    [SECTION_ACT] = {STORED_IN(acts, act_count)},
    [SECTION_UPGRADE] = {STORED_IN(upgrades, upgrade_count), .keeps_name = true},
    [SECTION_HULL] = {STORED_IN(hulls, hull_count), .keeps_name = true},
    [SECTION_CHECKPOINT] = {STORED_IN(checkpoints, checkpoint_count), .keeps_name = true},
    [SECTION_RULE] = {STORED_IN(rule_list, rule_count), .keeps_name = true},
    [SECTION_COUNTER] = {STORED_IN(counters, counter_count), .keeps_name = true},
    [SECTION_TWIST] = {STORED_IN(twists, twist_count)},
};

_Static_assert(offsetof(Kind, name) == 0 && offsetof(Wave, name) == 0 &&
                   offsetof(Upgrade, name) == 0 && offsetof(Hull, name) == 0 &&
                   offsetof(Checkpoint, name) == 0 && offsetof(Rule, name) == 0 &&
                   offsetof(Counter, name) == 0,
               "the name must be the first field");

void *draft_fields(Draft *draft, const Section *section)
{
    const Storage *storage = &STORAGE[section->type];
    return (char *)&draft->arena + storage->list + (size_t)section->index * storage->size;
}

/* Points to the Arena's count of the items in an array. */
static int *count_of(Draft *draft, const Storage *storage)
{
    return (void *)((char *)&draft->arena + storage->count);
}

static Section *add_section(Draft *draft, SectionType type, const char *name)
{
    assert(draft->section_count < COUNT_OF(draft->sections));
    const Storage *storage = &STORAGE[type];
    Section *section = &draft->sections[draft->section_count++];
    section->type = type;
    str_copy(section->name, sizeof section->name, name);
    str_lower(section->name);
    if (storage->size > 0)
        section->index = (*count_of(draft, storage))++;

    void *fields = draft_fields(draft, section);
    if (storage->keeps_name)
        str_copy(fields, NAME_SIZE, section->name);
    if (section_is_kind(section)) {
        Kind *kind = fields;
        kind->role = storage->role;
        kind->weapon.index = kind->target.index = NO_KIND;
    }
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++)
        if (key_belongs(key, type) && key->fallback)
            key_store_default(key, fields);
    return section;
}

void draft_name_after(Draft *draft, const char *path)
{
    char *title = draft->arena.title;
    str_copy(title, TEXT_SIZE, path_file_name(path));
    if (str_ends_with(title, ".ini"))
        title[strlen(title) - strlen(".ini")] = '\0';
    str_make_printable(title);
}

void draft_begin(Draft *draft, const char *path)
{
    memset(draft, 0, sizeof *draft);
    add_section(draft, SECTION_ARENA, "arena");
    add_section(draft, SECTION_PLAYER, "player");
    draft_name_after(draft, path);
}

/* Where a section is, for a message: "on line 12" or "in the base". */
typedef struct {
    char text[32];
} Where;

static Where where_is(const Section *section)
{
    Where where = {"in the base"};
    if (!origin_is_in_base(section->origin))
        snprintf(where.text, sizeof where.text, "on line %d", section->origin);
    return where;
}

/* Whether sections of this type have a name. [arena] and [player] have none, because each always
 * exists exactly once, even if the file leaves it out. */
static bool has_name(SectionType type)
{
    return type != SECTION_ARENA && type != SECTION_PLAYER;
}

static bool check_name(const Draft *draft, const char *type, const char *name, Problem *problem)
{
    static const char *const RESERVED[] = {"arena", "player", "lab", "none", NULL};
    if (!*name)
        return wrong_input(problem, "[%s] needs a name, as in [%s blue]", type, type);
    bool valid = char_is_letter(*name) && strlen(name) < NAME_SIZE;
    for (const char *c = name; *c; c++)
        valid &= char_is_letter(*c) || char_is_digit(*c) || *c == '-' || *c == '_';
    if (!valid)
        return wrong_input(problem,
                           "\"%.80s\" cannot be a name; use a letter followed by letters, digits, "
                           "- or _, at most %d in all, as in [%s first]",
                           name, NAME_SIZE - 1, type);
    if (choice_find(RESERVED, name) >= 0)
        return wrong_input(problem, "the name \"%s\" is reserved; choose another", name);
    FOR_EACH_SECTION (section, draft) {
        if (!str_same(section->name, name))
            continue;
        if (origin_is_in_base(section->origin))
            return wrong_input(problem,
                               "the base has a [%s %s]; write that to change it, or choose another "
                               "name",
                               SECTION_NAMES[section->type], section->name);
        return wrong_input(problem, "the name \"%s\" is already used on line %d; choose another",
                           name, section->origin);
    }
    return true;
}

static bool check_section(Draft *draft, int type, const char *name, Problem *problem)
{
    int opened = 0;
    for (int i = 0; i < draft->section_count; i++)
        opened += draft->sections[i].origin != 0;
    if (opened == MAX_SECTIONS)
        return wrong_input(problem, "too many sections; the limit is %d", MAX_SECTIONS);
    const Storage *storage = &STORAGE[type];
    if (storage->size > 0 && *count_of(draft, storage) == storage->room)
        return wrong_input(problem, "too many %ss; the limit is %d", SECTION_NAMES[type],
                           storage->room);
    if (has_name(type))
        return check_name(draft, SECTION_NAMES[type], name, problem);
    if (*name)
        return wrong_input(problem, "found the name \"%.80s\"; [%s] takes none", name,
                           SECTION_NAMES[type]);
    if (draft->sections[type].origin)
        return wrong_input(problem, "[%s] is given twice; join this one to that on line %d",
                           SECTION_NAMES[type], draft->sections[type].origin);
    return true;
}

/* Gives a specific message for common wrong section types, such as [enemy] or [wave1], where a
 * spelling suggestion would not help. */
static bool check_type(const char *given, Problem *problem)
{
    static const char *const ENEMIES[] = {"enemy", "enemies", "monster", "boss", "hunter", NULL};
    if (strcmp(given, "pillar") == 0)
        return wrong_input(problem,
                           "unknown section \"pillar\"; that is a [wall NAME] without x2 and y2");
    if (choice_find(ENEMIES, given) >= 0)
        return wrong_input(problem, "unknown section \"%s\"; an enemy is a [chaser NAME]", given);
    for (int type = 0; SECTION_NAMES[type]; type++) {
        const char *name = SECTION_NAMES[type];
        if (!str_starts_with(given, name) || !given[strlen(name)] ||
            strcmp(given + strlen(name), "s") == 0)
            continue;
        if (has_name(type))
            return wrong_input(
                problem, "unknown section \"%.80s\"; put a space before its name, as in [%s first]",
                given, name);
        return wrong_input(problem, "unknown section \"%.80s\"; there is only one [%s]%s", given,
                           name,
                           type == SECTION_PLAYER ? ", but an [ally NAME] fights on its side" : "");
    }
    return true;
}

/* Returns the base's section with this type and name, unless the file has opened it already. */
static Section *section_of_base(Draft *draft, SectionType type, const char *name)
{
    for (int i = 0; i < draft->section_count; i++) {
        Section *section = &draft->sections[i];
        if (section->type == type && origin_is_in_base(section->origin) &&
            str_same(has_name(type) ? section->name : "", name))
            return section;
    }
    return NULL;
}

Section *draft_open(Draft *draft, const char *type_name, const char *name, Problem *problem)
{
    int type = 0;
    if (!check_type(type_name, problem) ||
        !choice_read(SECTION_NAMES, type_name, "section", &type, problem))
        return NULL;
    Section *inherited = section_of_base(draft, type, name);
    if (inherited || !check_section(draft, type, name, problem))
        return inherited;
    return has_name(type) ? add_section(draft, type, name) : &draft->sections[type];
}

static bool has_type(const Section *section, SectionType type)
{
    if (type == ANY_SECTION)
        return section->type != SECTION_DIFFICULTY;
    return type == ANY_KIND ? section_is_kind(section) : section->type == type;
}

Section *draft_find(Draft *draft, const char *name, SectionType type, Problem *problem)
{
    const char *names[COUNT_OF(draft->sections) + 1] = {NULL};
    Section *sections[COUNT_OF(draft->sections)] = {NULL};
    int count = 0;
    for (int i = 0; i < draft->section_count; i++) {
        Section *section = &draft->sections[i];
        if (has_type(section, type)) {
            names[count] = section->name;
            sections[count++] = section;
        } else if (str_same(section->name, name) && type != ANY_SECTION && section->origin) {
            problem_set(
                problem, STATUS_INPUT, "\"%s\" is the name of the [%s] %s; a [%s] is needed here",
                name, SECTION_NAMES[section->type], where_is(section).text,
                type == ANY_KIND ? "chaser], [ally], [pickup] or [weapon" : SECTION_NAMES[type]);
            return NULL;
        }
    }
    int found = 0;
    const char *what = type == ANY_SECTION ? "section"
                       : type == ANY_KIND  ? "kind"
                                           : SECTION_NAMES[type];
    if (choice_read(names, name, what, &found, problem))
        return sections[found];
    str_copy(draft->missing, sizeof draft->missing, name);
    return NULL;
}

/* Returns the first line of the section that contains the given line. */
static Origin section_around(const Draft *draft, Origin line)
{
    Origin start = 0;
    for (int i = 0; i < draft->section_count; i++)
        if (draft->sections[i].origin <= line && draft->sections[i].origin > start)
            start = draft->sections[i].origin;
    return start;
}

/* Whether two places are lines of the same section of the file. */
static bool is_same_section(const Draft *draft, Origin a, Origin b)
{
    return a > 0 && b > 0 && !origin_is_in_base(a) && !origin_is_in_base(b) &&
           section_around(draft, a) == section_around(draft, b);
}

/* Stores a SECTION.KEY = VALUE line of an upgrade, for changes.h to read later. */
static bool note_change(const Draft *draft, Upgrade *upgrade, const char *path, const char *value,
                        Origin origin, Problem *problem)
{
    ChangeLine line = {.origin = origin};
    if (!str_copy(line.path, sizeof line.path, path) ||
        !str_copy(line.value, sizeof line.value, value))
        return wrong_input(problem, "this line is too long; write it as in cannon.reload = -20%%");
    int place = 0;
    while (place < upgrade->line_count && !str_same(upgrade->lines[place].path, path))
        place++;
    if (place == MAX_CHANGE_LINES)
        return wrong_input(problem, "%s changes too many numbers; the limit is %d", upgrade->name,
                           MAX_CHANGE_LINES);
    if (is_same_section(draft, upgrade->lines[place].origin, origin))
        return wrong_input(problem, "%s is given twice, here and on line %d; keep one", path,
                           upgrade->lines[place].origin);
    upgrade->lines[place] = line;
    upgrade->line_count += place == upgrade->line_count;
    return true;
}

/* Carries out the key `like`: makes a section that has no keys yet a copy of an earlier one. */
static bool copy_section(Draft *draft, Section *section, const char *name, Problem *problem)
{
    for (int i = 0; i < KEY_COUNT; i++)
        if (section->given[i])
            return wrong_input(problem, "like must be the first key of a new section");
    const Section *original = draft_find(draft, name, section->type, problem);
    if (!original) {
        str_append(problem->message, sizeof problem->message,
                   " (like can name only a section above this one)");
        return false;
    }
    if (original >= section)
        return wrong_input(problem, "like can name only a section above this one");
    memcpy(section->given, original->given, sizeof section->given);
    void *fields = draft_fields(draft, section);
    memcpy(fields, draft_fields(draft, original), STORAGE[section->type].size);
    str_copy(fields, NAME_SIZE, section->name);
    return true;
}

bool draft_set(Draft *draft, Section *section, const char *name, const char *value, Origin origin,
               Problem *problem)
{
    if (section->type == SECTION_UPGRADE && strchr(name, '.'))
        return note_change(draft, draft_fields(draft, section), name, value, origin, problem);
    const Key *key = key_find(section->type, name, problem);
    if (!key)
        return false;
    Origin *given = &section->given[key - KEYS];
    if (is_same_section(draft, *given, origin))
        return wrong_input(problem, "%s is given twice, here and on line %d; keep one", key->name,
                           *given);
    if (strcmp(key->name, "like") == 0 && !copy_section(draft, section, value, problem))
        return false;
    *given = origin;
    return key_store(key, value, draft_fields(draft, section), problem);
}

bool draft_override(Draft *draft, const char *path, const char *value, Origin origin,
                    Problem *problem)
{
    const char *dot = strchr(path, '.');
    char name[2 * NAME_SIZE] = "";
    if (!dot || !str_append(name, sizeof name, "%.*s", (int)(dot - path), path))
        return wrong_input(problem, "found \"%.80s\"; write SECTION.KEY, as in player.speed", path);
    Section *section = draft_find(draft, str_trim(name), ANY_SECTION, problem);
    if (section && section->type == SECTION_ARENA && str_same(dot + 1, "base"))
        return wrong_input(problem, "base can be given only in the file's own [arena] section");
    return section && draft_set(draft, section, dot + 1, value, origin, problem);
}

Origin draft_given(const Section *section, const char *name)
{
    for (int i = 0; i < KEY_COUNT; i++)
        if (section->given[i] && strcmp(KEYS[i].name, name) == 0)
            return section->given[i];
    return 0;
}

void draft_blame(Draft *draft, const Section *section, const char *name)
{
    draft->blamed = draft_origin(section, name);
    draft->missing[0] = '\0';
}
