#include "run/arena_file.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "run/catalog.h"
#include "run/sprites.h"
#include "text/textfile.h"

/* ---- Loading ---- */

static bool file_is_spared(const Run *run, const char *name, Problem *problem)
{
    char path[PATH_SIZE];
    return !*name || !sprites_find(name, run->path, path, problem) ||
           outputs_spare(run->setup.outputs, path, "a sprite or sound of the arena", problem);
}

/* Fails if an output such as --record would overwrite the arena's file, or a file that it uses. */
static bool inputs_are_spared(const Run *run, Problem *problem)
{
    FOR_EACH_KIND (kind, run->arena)
        if (!file_is_spared(run, kind->sprite, problem) ||
            !file_is_spared(run, kind->sound.name, problem))
            return false;
    if (!file_is_spared(run, run->arena->music.file.name, problem))
        return false;
    for (const char *at = run->arena->file_names, *end; (end = strchr(at, '/')); at = end + 1) {
        char name[TEXT_SIZE] = "";
        str_append(name, sizeof name, "%.*s", (int)(end - at), at);
        if (!file_is_spared(run, name, problem))
            return false;
    }
    char base[PATH_SIZE];
    if (run->arena->base[0] && catalog_find_built_in(run->arena->base, base) &&
        !outputs_spare(run->setup.outputs, base, "the arena's base", problem))
        return false;
    return outputs_spare(run->setup.outputs, run->path, "the arena", problem);
}

/* Loads the arena from a built-in name or a path. */
static bool load_from_file(Run *run, const char *name, Problem *problem)
{
    if (!catalog_resolve(name, run->path, problem))
        return false;
    /* The stamp is taken before the file is read, so that a save in between is not missed. */
    run->watch.read = run->watch.seen = file_stamp(run->path);
    run->own_text = textfile_read(run->path, MAX_ARENA_MEGABYTES, problem);
    if (run->own_text)
        run->arena = catalog_parse(run->own_text, run->path, run->setup.overrides, problem);
    if (catalog_is_built_in(run->path)) {
        free(run->own_text);
        run->own_text = NULL;
    }
    return run->arena && sprites_load(run->sheets, run->arena, run->path, problem) &&
           sound_files_load(&run->sounds, run->arena, run->path, sounds_find, problem) &&
           inputs_are_spared(run, problem);
}

/* Loads the arena from RunSetup.arena_text. `name` is used only in messages and replays. */
static bool load_from_text(Run *run, const char *name, Problem *problem)
{
    const char *text = run->setup.arena_text;
    str_copy(run->path, sizeof run->path, name);
    run->own_text = textfile_decode(text, strlen(text), name, problem);
    if (run->own_text)
        run->arena = catalog_parse(run->own_text, name, run->setup.overrides, problem);
    if (run->arena)
        sprites_load_built_in(run->sheets, run->arena);
    return run->arena != NULL;
}

bool arena_file_load(Run *run, const char *name, Problem *problem)
{
    return run->setup.arena_text ? load_from_text(run, name, problem)
                                 : load_from_file(run, name, problem);
}

/* ---- Following edits ---- */

static const double SECONDS_BETWEEN_LOOKS = 0.2;

bool arena_file_was_saved(Run *run, double seconds_passed)
{
    FileWatch *watch = &run->watch;
    watch->seconds += seconds_passed;
    if (run->setup.arena_text || watch->seconds < SECONDS_BETWEEN_LOOKS)
        return false;
    uint64_t now = file_stamp(run->path);
    bool saved = now != 0 && now == watch->seen && now != watch->read;
    *watch = (FileWatch){saved ? now : watch->read, now};
    return saved;
}

/* Skips the lines that renaming an arena may add or change: titles, [arena] and empty lines. */
static const char *skip_title_lines(const char *text)
{
    for (;; text += strcspn(text, "\n")) {
        text += strspn(text, " \t\n");
        bool is_title = SDL_strncasecmp(text, "title", 5) == 0 && strspn(text + 5, " \t=:") > 0;
        if (!is_title && !str_starts_with(text, "[arena]\n"))
            return text;
    }
}

static bool same_but_for_titles(const char *a, const char *b)
{
    for (;;) {
        a = skip_title_lines(a);
        b = skip_title_lines(b);
        size_t length = strcspn(a, "\n");
        if (length != strcspn(b, "\n") || strncmp(a, b, length) != 0)
            return false;
        if (length == 0)
            return true;
        a += length;
        b += length;
    }
}

/* If a text differs from the run's only in the arena's title, gives the run that title and returns
 * true. */
static bool take_new_title(Run *run, const char *text)
{
    Problem ignored; /* A file with a mistake has not only been renamed. */
    Arena *arena = same_but_for_titles(text, run->own_text)
                       ? catalog_parse(text, run->path, run->setup.overrides, &ignored)
                       : NULL;
    bool is_renamed =
        arena && arena->rules == run->arena->rules && strcmp(arena->title, run->arena->title) != 0;
    if (is_renamed)
        str_copy(run->arena->title, sizeof run->arena->title, arena->title);
    free(arena);
    return is_renamed;
}

bool arena_file_follow_save(Run *run)
{
    Problem ignored; /* The restart finds the same problem, and reports it. */
    char *text = run->own_text ? textfile_read(run->path, MAX_ARENA_MEGABYTES, &ignored) : NULL;
    if (!text || (strcmp(text, run->own_text) != 0 && !take_new_title(run, text))) {
        free(text);
        return false;
    }
    free(run->own_text);
    run->own_text = text;
    return true;
}
