#include "arena/reader.h"

#include <stdlib.h>
#include <string.h>

#include "arena/base.h"
#include "arena/draft.h"
#include "arena/lint.h"
#include "arena/mistakes.h"
#include "arena/reach.h"
#include "base/strings.h"
#include "platform/files.h"
#include "text/choice.h"
#include "text/ini.h"
#include "text/textfile.h"

/* One SECTION.KEY = VALUE line of a [difficulty], a [hull] or a [twist]. It may name a section
 * further down the file, so it is applied only after the whole file has been read. */
typedef struct {
    int section;
    int line;
    char *path, *value;
} Override;

typedef struct {
    Draft file;    /* the arena as the file gives it */
    Draft variant; /* a copy of it, with one choice of difficulty, hull and options applied */
    Base base;
    Override *changes;
    int change_count;
    /* The keys of the base's removed sections, which other sections may be `like`. Here `section`
     * is an index among the base's removals. */
    Override *removed_keys;
    int removed_key_count;
    Lint lint;
    bool failed_to_resolve; /* the latest variant has keys that do not fit together */
    char file_names[sizeof((Arena *)0)->file_names];
} Reader;

static bool read_entry(Reader *reader, Section *section, IniLine entry, int line, Problem *problem)
{
    if (!section)
        return wrong_input(problem,
                           "\"%.80s\" stands before any section; put [arena], or the section it "
                           "belongs to, above it",
                           entry.name);
    bool is_override = section->type == SECTION_DIFFICULTY ||
                       ((section->type == SECTION_HULL || section->type == SECTION_TWIST) &&
                        strchr(entry.name, '.'));
    if (!is_override)
        return draft_set(&reader->file, section, entry.name, entry.value, line, problem);
    reader->changes[reader->change_count++] =
        (Override){(int)(section - reader->file.sections), line, entry.name, entry.value};
    return true;
}

/* Warns that a text value may have been cut short by a ; or # that was not meant as a comment. */
static void warn_if_text(Reader *reader, IniLine entry, int line)
{
    const char *dot = strrchr(entry.name, '.');
    const char *name = dot ? dot + 1 : entry.name;
    if (str_same(name, "music") || str_same(name, "sound"))
        return; /* A value that was cut short is an error for these keys. */
    if (str_ends_with(entry.value, ".png") || str_ends_with(entry.value, ".svg"))
        return; /* the value is a complete file name, so nothing was cut off */
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++)
        if (key->type == KEY_TEXT && str_same(key->name, name))
            warnings_add(&reader->lint.warnings, line,
                         "%s is only \"%.80s\", because ; and # start a comment; put the whole "
                         "text in quotes",
                         name, entry.value);
}

static bool names_file(IniLine entry)
{
    if (str_ends_with(entry.name, "music"))
        return strchr(entry.value, '.') != NULL;
    return entry.value[0] &&
           (str_ends_with(entry.name, "sprite") || str_ends_with(entry.name, "sound"));
}

/* Where the reading of one text has got to. */
typedef struct {
    Section *section;       /* the section that the next key belongs to, or NULL before the first */
    const Removal *removal; /* set if the section is removed, so that its keys are not stored */
} Cursor;

static bool open_section(Reader *reader, Cursor *cursor, IniLine header, Origin origin,
                         Problem *problem)
{
    const Removal *removal = base_removal_at(&reader->base, origin);
    cursor->removal = origin_is_in_base(origin)
                          ? base_leaves_out(&reader->base, header.name, header.value)
                          : removal;
    if (cursor->removal)
        return !removal || base_check_removal(&reader->base, removal, &reader->file, problem);
    cursor->section = draft_open(&reader->file, header.name, header.value, problem);
    if (cursor->section)
        cursor->section->origin = origin;
    return cursor->section != NULL;
}

/* Returns the removed section of the base that an entry's `like` names, or NULL. */
static const Removal *removed_original(Reader *reader, const Section *section, IniLine entry,
                                       Origin origin)
{
    return section && origin_is_in_base(origin) && str_same(entry.name, "like")
               ? base_leaves_out(&reader->base, SECTION_NAMES[section->type], entry.value)
               : NULL;
}

static bool read_key(Reader *reader, Cursor cursor, IniLine entry, Origin origin, Problem *problem);

/* Gives a section of the base the keys of the removed section that it is `like`. A file can
 * therefore remove an original and keep its copies. */
static bool read_removed_keys(Reader *reader, Cursor cursor, const Removal *original,
                              Problem *problem)
{
    for (int i = 0; i < reader->removed_key_count; i++) {
        const Override *key = &reader->removed_keys[i];
        IniLine entry = {.type = INI_ENTRY, .name = key->path, .value = key->value};
        if (key->section == original - reader->base.removals &&
            !read_key(reader, cursor, entry, key->line, problem))
            return false;
    }
    return true;
}

static bool read_key(Reader *reader, Cursor cursor, IniLine entry, Origin origin, Problem *problem)
{
    /* base_open has acted on this key already, so only its value is left to check. */
    if ((cursor.section || cursor.removal) && str_same(entry.name, "remove"))
        return choice_read_switch(entry.value, "remove", &(bool){false}, problem);
    if (cursor.removal && !origin_is_in_base(origin))
        return wrong_input(problem, "this section has remove = yes, so it can have no other key");
    if (cursor.removal) {
        reader->removed_keys[reader->removed_key_count++] = (Override){
            (int)(cursor.removal - reader->base.removals), origin, entry.name, entry.value};
        return true;
    }
    const Removal *original = removed_original(reader, cursor.section, entry, origin);
    if (original)
        return read_removed_keys(reader, cursor, original, problem);
    if (origin_is_in_base(origin) && strchr(entry.name, '.') &&
        base_lacks_section_of(&reader->base, entry.name))
        return true;
    if (!read_entry(reader, cursor.section, entry, origin, problem))
        return false;
    if (entry.comment_is_doubtful)
        warn_if_text(reader, entry, origin);
    if (names_file(entry))
        str_append(reader->file_names, sizeof reader->file_names, "%s/", entry.value);
    return true;
}

/* Reads the text of the file or of its base. The text's line n gets the Origin `origin` + n. */
static bool read_lines(Reader *reader, char *text, Origin origin, Problem *problem)
{
    Cursor cursor = {0};
    for (char *source; (source = textfile_next_line(&text));) {
        IniLine line;
        reader->variant.blamed = ++origin;
        if (!ini_parse(source, &line, problem) ||
            (line.type == INI_ENTRY && !read_key(reader, cursor, line, origin, problem)) ||
            (line.type == INI_SECTION && !open_section(reader, &cursor, line, origin, problem)))
            return false;
    }
    return true;
}

/* Reads the base, if there is one, and then the file. The base's title is not inherited, so that
 * the two arenas can be told apart in lists. */
static bool read_texts(Reader *reader, char *text, const char *path, Problem *problem)
{
    Base *base = &reader->base;
    size_t size = strlen(text) + (base->text ? strlen(base->text) : 0);
    size_t most_keys = size / strlen("a=\n") + 2;
    reader->changes = calloc(most_keys, sizeof(Override));
    reader->removed_keys = calloc(most_keys, sizeof(Override));
    if (!reader->changes || !reader->removed_keys)
        return machine_failed(problem, "not enough memory to read the arena");
    draft_begin(&reader->file, path);
    reader->file.base_line = base->line;
    if (base->text && !read_lines(reader, base->text, BASE_ORIGIN, problem))
        return false;
    draft_name_after(&reader->file, path);
    if (!read_lines(reader, text, 0, problem))
        return false;
    str_copy(reader->file.arena.base, TEXT_SIZE, base->name);
    return true;
}

static bool apply_set(Draft *draft, const char *set, Origin origin, Problem *problem)
{
    char *copy = textfile_decode(set, strlen(set), "--set", problem);
    char *sign = copy ? strchr(copy, '=') : NULL;
    bool done = false;
    draft->blamed = origin;
    if (sign) {
        *sign = '\0';
        done =
            draft_override(draft, str_trim(copy), ini_unquote(str_trim(sign + 1)), origin, problem);
    } else {
        problem_set(problem, STATUS_INPUT, "write SECTION.KEY=VALUE, as in player.speed=5");
    }
    free(copy);
    return done;
}

/* Applies the overrides of one section, which is given by its index among the sections. */
static bool apply_changes(Reader *reader, int section, Problem *problem)
{
    for (const Override *change = reader->changes; change < reader->changes + reader->change_count;
         change++) {
        reader->variant.blamed = change->line;
        if (change->section == section &&
            !draft_override(&reader->variant, change->path, change->value, change->line, problem))
            return false;
    }
    return true;
}

/* Applies the twists that a round has, in the file's order. */
static bool apply_twists(Reader *reader, int round, Problem *problem)
{
    FOR_EACH_SECTION (section, &reader->file)
        if (section->type == SECTION_TWIST && section->index < round - 1 &&
            !apply_changes(reader, (int)(section - reader->file.sections), problem))
            return false;
    return true;
}

/* A choice of hull and difficulty, as indices of their sections. The index 0 means none. */
typedef struct {
    int hull, difficulty;
} Variant;

/* Fills reader->variant with the file, after applying a hull, a difficulty, the round and the --set
 * options. */
static bool make_variant(Reader *reader, Variant choice, Overrides overrides, Problem *problem)
{
    Draft *draft = &reader->variant;
    Arena *arena = &draft->arena;
    *draft = reader->file;
    draft->missing[0] = '\0';
    reader->failed_to_resolve = false;
    if (!apply_changes(reader, choice.hull, problem) ||
        !apply_changes(reader, choice.difficulty, problem) ||
        !apply_twists(reader, overrides.round, problem))
        return false;
    for (int i = 0; i < overrides.set_count; i++)
        if (!apply_set(draft, overrides.sets[i], -(i + 1), problem))
            return false;
    arena->players = overrides.players > 0 ? overrides.players : arena->usual_players;
    arena->round = overrides.round > 0 ? overrides.round : 1;
    arena->enemy_speed += arena->round_speed * (float)(arena->round - 1);
    arena->enemy_count += arena->round_count * (float)(arena->round - 1);
    reader->failed_to_resolve =
        !base_check_links(&reader->base, draft, problem) || !draft_resolve(draft, problem);
    if (reader->failed_to_resolve)
        return false;
    lint_note_keys(&reader->lint, draft);
    lint_note_rules(&reader->lint, draft);
    return true;
}

/* Tries every difficulty, hull and twist, so that a mistake is reported even in one that is not
 * played. */
static bool check_each_variant(Reader *reader, Overrides overrides, Problem *problem)
{
    for (int i = 0; i < reader->file.section_count; i++) {
        SectionType type = reader->file.sections[i].type;
        if (type != SECTION_DIFFICULTY && type != SECTION_HULL)
            continue;
        if (!make_variant(reader,
                          type == SECTION_HULL ? (Variant){.hull = i} : (Variant){.difficulty = i},
                          overrides, problem))
            return false;
        lint_game(&reader->lint.warnings, &reader->variant);
    }
    overrides.round = reader->file.arena.twist_count + 1;
    if (overrides.round == 1)
        return true;
    if (!make_variant(reader, (Variant){0}, overrides, problem))
        return false;
    lint_game(&reader->lint.warnings, &reader->variant);
    return true;
}

/* Returns the section of the named hull, or of the first hull if `name` is NULL. In an arena
 * without hulls that is section 0, which means none. */
static const Section *chosen_hull(Draft *draft, const char *name, Problem *problem)
{
    if (name)
        return draft_find(draft, name, SECTION_HULL, problem);
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_HULL)
            return section;
    return draft->sections;
}

static void list_difficulties(const Draft *file, Arena *arena)
{
    FOR_EACH_SECTION (section, file)
        if (section->type == SECTION_DIFFICULTY &&
            arena->difficulty_count < MAX_LISTED_DIFFICULTIES)
            str_copy(arena->difficulties[arena->difficulty_count++], NAME_SIZE, section->name);
}

/* Returns the section of the named difficulty. If there is no such section, it returns section 0,
 * which means none. */
static const Section *usual_difficulty(Draft *draft, const char *name)
{
    Problem ignored;
    const Section *found = name ? draft_find(draft, name, SECTION_DIFFICULTY, &ignored) : NULL;
    return found ? found : draft->sections;
}

/* Copies the warnings to the arena. A warning about a line of the base is attached to the line of
 * the user's file that has the `base` key. */
static void keep_warnings(const Reader *reader, Warnings *kept)
{
    const Warnings *found = &reader->lint.warnings;
    kept->overflowed = found->overflowed;
    for (const Warning *warning = found->list; warning < found->list + found->count; warning++)
        warnings_add(kept, draft_line(&reader->file, warning->line), "%s", warning->text);
}

static bool players_are_allowed(const Arena *arena, Problem *problem)
{
    const int fewest = arena->fewest_players, most = arena->most_players;
    if (arena->players >= fewest && arena->players <= most)
        return true;
    if (fewest < most)
        return wrong_input(problem, "this arena is for %d to %d players, and not %d", fewest, most,
                           arena->players);
    return wrong_input(problem, "this arena is for %d player%s, and not %d", most,
                       most == 1 ? "" : "s", arena->players);
}

/* Checks every variant, and leaves the one that is to be played in reader->variant. */
static bool choose_variant(Reader *reader, Overrides overrides, Problem *problem)
{
    if (!check_each_variant(reader, overrides, problem))
        return false;
    /* Also try the file without the --set options. A key that has an effect there gets no warning,
     * even if a --set makes it useless. */
    if (overrides.set_count > 0)
        make_variant(reader, (Variant){0}, (Overrides){0}, &(Problem){0});
    const Section *chosen = NULL;
    reader->variant.blamed = 0;
    if (overrides.difficulty)
        chosen = draft_find(&reader->file, overrides.difficulty, SECTION_DIFFICULTY, problem);
    else
        chosen = usual_difficulty(&reader->file, overrides.usual_difficulty);
    const Section *hull = chosen ? chosen_hull(&reader->file, overrides.hull, problem) : NULL;
    if (!hull || !make_variant(reader,
                               (Variant){(int)(hull - reader->file.sections),
                                         (int)(chosen - reader->file.sections)},
                               overrides, problem))
        return false;
    Arena *arena = &reader->variant.arena;
    reader->variant.blamed = 0;
    if (arena->round > arena->rounds)
        return wrong_input(problem, "there is no round %d; this arena has %d", arena->round,
                           arena->rounds);
    if (!players_are_allowed(arena, problem))
        return false;
    arena->hull = hull->index;
    str_copy(arena->difficulty, NAME_SIZE, chosen->type == SECTION_DIFFICULTY ? chosen->name : "");
    list_difficulties(&reader->file, arena);
    arena->rules = draft_digest_rules(&reader->variant);
    arena->legacy_rules = draft_legacy_digest(&reader->variant);
    lint_game(&reader->lint.warnings, &reader->variant);
    reach_check_walls(&reader->lint.warnings, &reader->variant);
    lint_report_unused_keys(&reader->lint, &reader->variant);
    lint_report_rules(&reader->lint, &reader->variant);
    keep_warnings(reader, &arena->warnings);
    str_copy(arena->file_names, sizeof arena->file_names, reader->file_names);
    return true;
}

/* Starts a problem's message with its place, which is a line of the file or a --set option. */
static void place_problem(Problem *problem, Origin origin, const char *path, Overrides overrides)
{
    char option[128] = "";
    if (origin < 0)
        str_append(option, sizeof option, "--set %.100s", overrides.sets[-origin - 1]);
    problem_place(problem, origin < 0 ? option : path, origin);
}

/* Starts a problem's message with the place of the mistake. A mistake on a line of the base was
 * caused by a change in the file, so the message then has both the base's line and the file's line
 * that names the base. */
static void place_mistake(const Reader *reader, const char *path, Overrides overrides,
                          Problem *problem)
{
    Origin origin = reader->variant.blamed;
    if (origin_is_in_base(origin)) {
        char place[TEXT_SIZE] = "";
        str_append(place, sizeof place, "with this file's changes, %s",
                   path_file_name(reader->base.path));
        problem_place(problem, place, origin - BASE_ORIGIN);
    }
    place_problem(problem, draft_line(&reader->file, origin), path, overrides);
}

static Blame blame_of(const Reader *reader)
{
    Origin origin = reader->variant.blamed;
    Blame blame = {.line = draft_line(&reader->file, origin),
                   .depends_on_keys = reader->failed_to_resolve};
    blame.is_base_line = blame.line == reader->base.line;
    str_copy(blame.missing, sizeof blame.missing, reader->variant.missing);
    return blame;
}

Arena *arena_parse_blaming(const char *text, const char *path, Overrides overrides,
                           BaseFinder *find, Blame *blame, Problem *problem)
{
    size_t size = strlen(text) + 1;
    char *lines = malloc(size);
    Reader *reader = calloc(1, sizeof *reader);
    Arena *arena = malloc(sizeof *arena);
    bool done = lines && reader && arena;
    if (done) {
        done = base_open(&reader->base, text, overrides.base, find, problem);
        reader->variant.blamed = reader->base.line;
        done = done && read_texts(reader, memcpy(lines, text, size), path, problem) &&
               choose_variant(reader, overrides, problem);
        if (done)
            *arena = reader->variant.arena;
        else
            place_mistake(reader, path, overrides, problem);
        *blame = blame_of(reader);
        free(reader->changes);
        free(reader->removed_keys);
        free(reader->base.text);
    } else {
        problem_set(problem, STATUS_MACHINE, "not enough memory to read %s", path);
    }
    free(reader);
    free(lines);
    if (done)
        return arena;
    free(arena);
    return NULL;
}

Arena *arena_parse_with_base(const char *text, const char *path, Overrides overrides,
                             BaseFinder *find, Problem *problem)
{
    return arena_parse_blaming(text, path, overrides, find, &(Blame){0}, problem);
}

Arena *arena_parse(const char *text, const char *path, Overrides overrides, Problem *problem)
{
    return arena_parse_with_base(text, path, overrides, NULL, problem);
}

Arena *arena_load(const char *path, Overrides overrides, Problem *problem)
{
    char *text = textfile_read(path, MAX_ARENA_MEGABYTES, problem);
    Arena *arena = text ? arena_parse(text, path, overrides, problem) : NULL;
    free(text);
    return arena;
}

bool arena_warning(const Arena *arena, int index, const char *path, Overrides overrides,
                   Problem *said)
{
    const Warnings *warnings = &arena->warnings;
    if (index < warnings->count) {
        problem_set(said, STATUS_DONE, "warning: %s", warnings->list[index].text);
        place_problem(said, warnings->list[index].line, path, overrides);
        return true;
    }
    problem_set(said, STATUS_DONE, "warning: there are more; mend these first");
    problem_place(said, path, 0);
    return index == warnings->count && warnings->overflowed;
}
