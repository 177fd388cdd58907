#include "arena/base.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "text/choice.h"
#include "text/ini.h"
#include "text/textfile.h"

/* ---- Before the reading ---- */

static bool says_remove(IniLine entry)
{
    bool is_on = false;
    return str_same(entry.name, "remove") &&
           choice_read_switch(entry.value, "remove", &is_on, &(Problem){0}) && is_on;
}

static void add_removal(Base *base, Removal section)
{
    if (base->removal_count < MAX_SECTIONS)
        base->removals[base->removal_count++] = section;
}

/* A callback that receives one key of an arena's text, with its section and its line number. */
typedef void KeyVisitor(Base *base, Removal section, IniLine entry, int line);

static void visit_key_of_file(Base *base, Removal section, IniLine entry, int line)
{
    if (section.type == SECTION_ARENA && str_same(entry.name, "base") && !base->line) {
        str_copy(base->name, sizeof base->name, entry.value);
        base->line = line;
    } else if (says_remove(entry) && !base_removal_at(base, section.line)) {
        add_removal(base, section);
    }
}

/* Marks a rule of the base as removed if its `upgrade` key names an upgrade that is removed. */
static void visit_key_of_base(Base *base, Removal section, IniLine entry, int line)
{
    (void)line;
    section.line = 0;
    if (section.type == SECTION_RULE && str_same(entry.name, "upgrade") &&
        base_leaves_out(base, "upgrade", entry.value))
        add_removal(base, section);
}

/* Calls `visit` for each key of an arena's text. Lines with mistakes are skipped, because the
 * reader reports them in the order of their lines. */
static bool look_through(Base *base, const char *text, KeyVisitor *visit, Problem *problem)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    if (!copy)
        return machine_failed(problem, "not enough memory to read the arena");
    char *rest = memcpy(copy, text, size);
    Removal section = {.type = ANY_SECTION};
    Problem ignored;
    int number = 0;
    for (char *source; (source = textfile_next_line(&rest));) {
        IniLine line;
        number++;
        if (!ini_parse(source, &line, &ignored))
            continue;
        if (line.type == INI_SECTION) {
            int type = choice_find(SECTION_NAMES, line.name);
            section = (Removal){type < 0 ? ANY_SECTION : (SectionType)type, .line = number};
            str_copy(section.name, sizeof section.name, line.value);
        } else if (line.type == INI_ENTRY && section.type != ANY_SECTION) {
            visit(base, section, line, number);
        }
    }
    free(copy);
    return true;
}

/* Whether `pinned` is `name` with a version added. */
static bool is_version_of(const char *pinned, const char *name)
{
    return str_starts_with(pinned, name) && pinned[strlen(name)] == '@';
}

bool base_open(Base *base, const char *text, const char *pinned, BaseFinder *find, Problem *problem)
{
    if (!look_through(base, text, visit_key_of_file, problem))
        return false;
    if (!base->name[0])
        return true;
    if (!find)
        return wrong_input(problem, "this arena cannot have a base");
    str_lower(base->name);
    if (is_version_of(pinned, base->name))
        str_copy(base->name, sizeof base->name, pinned);
    if (find(base->name, base->path, problem))
        base->text = textfile_read(base->path, MAX_ARENA_MEGABYTES, problem);
    return base->text && look_through(base, base->text, visit_key_of_base, problem);
}

/* ---- Removed sections ---- */

const Removal *base_leaves_out(Base *base, const char *type, const char *name)
{
    const Removal *found = NULL;
    for (Removal *removal = base->removals; removal < base->removals + base->removal_count;
         removal++) {
        if (removal->name[0] && str_same(removal->name, name) &&
            str_same(SECTION_NAMES[removal->type], type)) {
            removal->is_found = true;
            found = removal;
        }
    }
    return found;
}

bool base_lacks_section_of(const Base *base, const char *change)
{
    char name[NAME_SIZE] = "";
    str_append(name, sizeof name, "%.*s", (int)strcspn(change, "."), change);
    for (int i = 0; i < base->removal_count; i++)
        if (base->removals[i].is_found && str_same(base->removals[i].name, name))
            return true;
    return false;
}

const Removal *base_removal_at(const Base *base, int line)
{
    for (int i = 0; i < base->removal_count; i++)
        if (base->removals[i].line == line)
            return &base->removals[i];
    return NULL;
}

bool base_check_removal(const Base *base, const Removal *removal, Draft *draft, Problem *problem)
{
    const char *type = SECTION_NAMES[removal->type];
    if (removal->is_found)
        return true;
    if (removal->type == SECTION_ARENA || removal->type == SECTION_PLAYER)
        return wrong_input(problem, "[%s] cannot be removed, because every arena has one", type);
    if (!base->text)
        return wrong_input(problem,
                           "remove drops a section of the base, and this file has no base; name "
                           "one in [arena], as in base = sortie, or delete the section");
    Problem hint = {0};
    draft_find(draft, removal->name, removal->type, &hint);
    return wrong_input(problem, "%s has no [%s %s] to remove%s%.600s", base->name, type,
                       removal->name, hint.message[0] ? ": " : "", hint.message);
}

static bool has_word(const char *words, const char *word)
{
    char copy[TEXT_SIZE];
    char *rest = copy;
    str_copy(copy, sizeof copy, words);
    for (const char *next; (next = str_next_word(&rest));)
        if (str_same(next, word))
            return true;
    return false;
}

static bool key_names(const Key *key, const void *fields, const char *name)
{
    const void *field = (const char *)fields + key->offset;
    const Squads *squads = field;
    if (key->type == KEY_KINDS)
        return has_word(((const KindSet *)field)->names, name);
    if (key->type == KEY_LINK)
        return str_same(((const Link *)field)->name, name);
    for (int i = 0; key->type == KEY_SQUADS && i < squads->count; i++)
        if (str_same(squads->list[i].kind.name, name))
            return true;
    return false;
}

/* Lists the base's keys that name a section, as in "omens.spawn, carrier.launch". */
static void list_links_to(Draft *draft, const char *name, char *list, size_t size)
{
    FOR_EACH_SECTION (section, draft)
        for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++)
            if (origin_is_in_base(section->given[key - KEYS]) &&
                key_names(key, draft_fields(draft, section), name))
                str_append(list, size, "%s%s.%s", *list ? ", " : "", section->name, key->name);
}

bool base_check_links(const Base *base, Draft *draft, Problem *problem)
{
    for (const Removal *removal = base->removals; removal < base->removals + base->removal_count;
         removal++) {
        char list[1024] = "";
        /* The file may have added a new section with the name of the one that it removed. */
        if (!draft_find(draft, removal->name, removal->type, &(Problem){0}))
            list_links_to(draft, removal->name, list, sizeof list);
        if (!*list)
            continue;
        draft->blamed = removal->line ? removal->line : base->line;
        return wrong_input(problem,
                           "%s is removed, but %s still uses it. Give these keys another "
                           "value, or remove their sections too: %s",
                           removal->name, base->name, list);
    }
    return true;
}
