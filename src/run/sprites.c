#include "run/sprites.h"

#include "base/strings.h"
#include "platform/files.h"
#include "run/assets.h"

enum {
    MAX_PIXELS = 2 * MAX_SHEET_SIDE * MAX_SHEET_SIDE
};

bool sprites_find(const Kind *kind, const char *arena_path, char path[PATH_SIZE], Problem *problem)
{
    char beside[PATH_SIZE] = "";
    char relative[2 * TEXT_SIZE] = "";
    str_append(beside, sizeof beside, "%.*s%s", (int)(path_file_name(arena_path) - arena_path),
               arena_path, kind->sprite);
    str_append(relative, sizeof relative, "sprites/%s", kind->sprite);
    if (path_exists(beside))
        return str_copy(path, PATH_SIZE, beside);
    return (assets_path(relative, path, problem) && path_exists(path)) ||
           wrong_input(problem, "it is missing; looked for %s and %s", beside, path);
}

bool sprites_load(Sheet sheets[MAX_KINDS], const Arena *arena, const char *arena_path,
                  Problem *problem)
{
    long pixels = 0;
    for (int i = 0; i < arena->kind_count; i++) {
        const Kind *kind = &arena->kinds[i];
        char path[PATH_SIZE];
        if (!kind->sprite[0])
            continue;
        bool loaded = sprites_find(kind, arena_path, path, problem) &&
                      sheet_load(&sheets[i], path, kind->frames / kind->frame_rows,
                                 kind->frame_rows, problem);
        pixels +=
            (long)sheets[i].levels[0].frame_width * sheets[i].levels[0].frame_height * kind->frames;
        if (pixels > MAX_PIXELS)
            loaded = wrong_input(
                problem, "with it the sheets have over 32 million pixels, which is the limit");
        if (!loaded) {
            char sheet[2 * TEXT_SIZE] = "";
            str_append(sheet, sizeof sheet, "sprite sheet %s", kind->sprite);
            problem_place(problem, sheet, 0);
            return problem_at(problem, arena_path, kind->sprite_line);
        }
    }
    return true;
}
