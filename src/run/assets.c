#include "run/assets.h"

#include <SDL.h>

#include "base/strings.h"
#include "platform/files.h"

bool assets_path(const char *relative, char path[PATH_SIZE], Problem *problem)
{
    static const char *const PLACES[] = {"assets", SHORTARC_DATA_FROM_BIN};
    char base[PATH_SIZE];
    char *program_folder = SDL_GetBasePath();
    str_copy(base, sizeof base, program_folder ? program_folder : "");
    SDL_free(program_folder);

    char tried[PATH_SIZE] = "";
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        char arenas[PATH_SIZE] = "";
        str_append(arenas, sizeof arenas, "%s%s/arenas", base, PLACES[i]);
        str_append(tried, sizeof tried, "%s %s", i ? " and" : "", arenas);
        path[0] = '\0';
        str_append(path, PATH_SIZE, "%s%s/%s", base, PLACES[i], relative);
        if (path_exists(arenas))
            return true;
    }
    return machine_failed(problem, "the game's assets are missing; looked for%s", tried);
}
