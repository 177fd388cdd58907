#include "run/assets.h"

#include <SDL.h>

#include "base/strings.h"
#include "platform/files.h"

bool assets_path(const char *relative, char path[PATH_SIZE], Problem *problem)
{
    static const char *const PLACES[] = {"assets", SHORTARC_DATA_FROM_BIN};
    char *base = SDL_GetBasePath();
    bool found = false;
    char tried[PATH_SIZE] = "";
    for (int i = 0; i < COUNT_OF(PLACES) && !found; i++) {
        path[0] = '\0';
        str_append(path, PATH_SIZE, "%s%s/arenas", base ? base : "", PLACES[i]);
        str_append(tried, sizeof tried, "%s %s", i ? " and" : "", path);
        found = path_exists(path);
        path[0] = '\0';
        str_append(path, PATH_SIZE, "%s%s/%s", base ? base : "", PLACES[i], relative);
    }
    SDL_free(base);
    return found || machine_failed(problem, "the game's assets are missing; looked for%s", tried);
}
