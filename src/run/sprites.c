#include "run/sprites.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "platform/files.h"
#include "run/catalog.h"

#include <string.h>

enum {
    /* The most pixels in all of an arena's PNG sheets together. Its SVG sheets may have as many. */
    MAX_PIXELS = 2 * MAX_IMAGE_SIDE * MAX_IMAGE_SIDE,
    MAX_PIXEL_ART_SIDE = 32 /* frames up to this size are scaled without smoothing, by default */
};

/* An SVG is turned into pixels once, large enough to be sharp on a screen of this height. The other
 * two numbers limit the side of one frame, in pixels. */
static const float SCREEN_HEIGHT = 2160, MIN_DRAWN_SIDE = 32, MAX_DRAWN_SIDE = 1024;

typedef struct {
    const char *wanted;
    char found[TEXT_SIZE];
} Search;

static bool look_at(void *context, const char *name)
{
    Search *search = context;
    if (str_same(name, search->wanted) &&
        strcmp(name, search->found) > 0) /* of several, always pick the same */
        str_copy(search->found, sizeof search->found, name);
    return true;
}

/* Changes `path` to a file whose name differs only in letter case, if there is one. Windows and
 * macOS ignore case, so an arena that was made there may spell a name differently. */
static bool find_in_any_case(char path[PATH_SIZE])
{
    char folder[PATH_SIZE] = "";
    Search search = {path_file_name(path)};
    str_append(folder, sizeof folder, "%.*s", (int)(search.wanted - path), path);
    folder_list(*folder ? folder : ".", look_at, &search);
    return search.found[0] && str_copy(path, PATH_SIZE, folder) &&
           str_append(path, PATH_SIZE, "%s", search.found);
}

/* Looks for a file beside the arena, and then in the named folder of the game's assets. */
static bool find_file(const char *folder, const char *name, const char *arena_path,
                      char path[PATH_SIZE], Problem *problem)
{
    char beside[PATH_SIZE] = "";
    char relative[2 * TEXT_SIZE] = "";
    str_append(beside, sizeof beside, "%.*s%s", (int)(path_file_name(arena_path) - arena_path),
               arena_path, name);
    str_append(relative, sizeof relative, "%s/%s", folder, name);
    assets_path(relative, path, problem);
    if (path_exists(beside) || (!path_exists(path) && find_in_any_case(beside)))
        return str_copy(path, PATH_SIZE, beside);
    return path_exists(path) || find_in_any_case(path) ||
           wrong_input(problem, "it is missing; looked for %s and %s", beside, path);
}

bool sprites_find(const char *name, const char *arena_path, char path[PATH_SIZE], Problem *problem)
{
    return find_file("sprites", name, arena_path, path, problem);
}

bool sounds_find(const char *name, const char *arena_path, char path[PATH_SIZE], Problem *problem)
{
    return find_file("sounds", name, arena_path, path, problem);
}

/* Returns the size, in pixels, at which to draw one frame of a kind's SVG sheet. */
static float wanted_side(const Arena *arena, const Kind *kind)
{
    int frames = 0;
    FOR_EACH_KIND (other, arena)
        frames += other->sprite[0] ? other->frames + other->frame_rows - 1 : 0;
    float on_screen = kind->radius.high * kind->sprite_size * SCREEN_HEIGHT /
                      fmaxf(arena->height, arena->width * 9 / 16);
    return fminf(clamp(on_screen, MIN_DRAWN_SIDE, MAX_DRAWN_SIDE),
                 sqrtf((float)MAX_PIXELS / (float)frames));
}

static bool load(Sheet *sheet, Arena *arena, const Kind *kind, const char *path, Problem *problem)
{
    Problem doubt;
    SheetLayout layout = {kind->frames, kind->frame_rows, kind->frame_gap, kind->frame_margin,
                          wanted_side(arena, kind)};
    if (!sheet_load(sheet, path, layout, &doubt, problem))
        return false;
    if (doubt.message[0])
        warnings_add(&arena->warnings, kind->sprite_line, "sprite sheet %.60s: %.250s",
                     kind->sprite, doubt.message);
    bool is_small = !sheet->is_drawing && sheet->levels[0].frame_width <= MAX_PIXEL_ART_SIDE &&
                    sheet->levels[0].frame_height <= MAX_PIXEL_ART_SIDE;
    sheet->pixel_art =
        kind->pixel_art == PIXEL_ART_AUTO ? is_small : kind->pixel_art == PIXEL_ART_YES;
    return true;
}

bool sprites_load(Sheet sheets[MAX_KINDS], Arena *arena, const char *arena_path, Problem *problem)
{
    long pixels = 0;
    FOR_EACH_KIND (kind, arena) {
        Sheet *sheet = &sheets[kind - arena->kinds];
        if (!kind->sprite[0])
            continue;
        char path[PATH_SIZE];
        bool loaded = sprites_find(kind->sprite, arena_path, path, problem) &&
                      load(sheet, arena, kind, path, problem);
        if (!sheet->is_drawing)
            pixels +=
                (long)sheet->levels[0].frame_width * sheet->levels[0].frame_height * kind->frames;
        if (pixels > MAX_PIXELS)
            loaded = wrong_input(
                problem, "with it the sheets have over 32 million pixels, which is the limit");
        if (!loaded) {
            char name[2 * TEXT_SIZE] = "";
            str_append(name, sizeof name, "sprite sheet %s", kind->sprite);
            problem_place(problem, name, 0);
            return problem_at(problem, arena_path, kind->sprite_line);
        }
    }
    return true;
}

/* The path is built from a name in the folder's own listing, never from the arena's text, so a
 * stranger's arena cannot point at another file. */
void sprites_load_built_in(Sheet sheets[MAX_KINDS], Arena *arena)
{
    FOR_EACH_KIND (kind, arena) {
        char path[PATH_SIZE];
        Problem ignored;
        Search search = {kind->sprite};
        Sheet *sheet = &sheets[kind - arena->kinds];
        if (!kind->sprite[0] || !assets_path("sprites", path, &ignored))
            continue;
        folder_list(path, look_at, &search);
        if (search.found[0] && str_append(path, sizeof path, "/%s", search.found) &&
            !load(sheet, arena, kind, path, &ignored))
            sheet_free(sheet);
    }
}
