#include "screens/drop.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/strings.h"
#include "platform/files.h"
#include "replay/hand_in.h"

bool drop_is_event(const SDL_Event *event)
{
    return event->type >= SDL_DROPFILE && event->type <= SDL_DROPCOMPLETE &&
           event->type != SDL_DROPTEXT;
}

static void add_path(Drop *drop, char *path)
{
    char **paths = array_with_room((void *)drop->paths, drop->count, &drop->room, sizeof *paths);
    if (!paths) {
        SDL_free(path);
        return;
    }
    drop->paths = paths;
    paths[drop->count++] = path;
}

bool drop_take(Drop *drop, const SDL_Event *event)
{
    if (event->type == SDL_DROPFILE)
        add_path(drop, event->drop.file);
    else
        drop->is_open = event->type == SDL_DROPBEGIN;
    return !drop->is_open && drop->count > 0;
}

void drop_clear(Drop *drop)
{
    for (int i = 0; i < drop->count; i++)
        SDL_free(drop->paths[i]);
    free((void *)drop->paths);
    *drop = (Drop){0};
}

static bool note_entry(void *found, const char *name)
{
    (void)name;
    *(bool *)found = true;
    return false;
}

bool drop_is_folder(const char *path)
{
    bool has_entry = false;
    folder_list(path, note_entry, &has_entry);
    return has_entry;
}

bool drop_is_hand_in(const char *path)
{
    return replay_is_in(path) || hand_in_is_quiz(path);
}

/* The file of a built-in challenge may lack its code, as when the program's source was not found.
 */
static bool is_challenge(const char *path)
{
    Problem ignored;
    Replay *replay = replay_is_in(path) ? replay_load(path, &ignored) : NULL;
    bool found =
        replay && (replay->code.size > 0 || str_starts_with(replay->command.arena, "challenge-"));
    replay_free(replay);
    return found;
}

bool drop_is_for_class(const Drop *drop)
{
    for (int i = 0; i < drop->count; i++) {
        const char *path = drop->paths[i];
        if (drop_is_folder(path) ||
            (drop->count > 1 ? drop_is_hand_in(path) : hand_in_is_quiz(path) || is_challenge(path)))
            return true;
    }
    return false;
}
