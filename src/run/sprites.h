/* Finds the sprite sheets and the sound files that an arena names, and loads the sheets. A file is
 * looked for beside the arena's file first, and then in the game's own assets. */
#ifndef RUN_SPRITES_H
#define RUN_SPRITES_H

#include "arena/arena.h"
#include "render/sheet.h"

/* Loads the sheet of each kind that has one, at that kind's index in `sheets`. The caller frees the
 * sheets, even after a failure. */
bool sprites_load(Sheet sheets[MAX_KINDS], Arena *arena, const char *arena_path, Problem *problem);

/* Gives the path of the sheet with this file name. Letter case is ignored if there is no exact
 * match. */
bool sprites_find(const char *name, const char *arena_path, char path[PATH_SIZE], Problem *problem);

/* Finds a sound or music file in the same way, but among the assets it looks in `sounds`. */
bool sounds_find(const char *name, const char *arena_path, char path[PATH_SIZE], Problem *problem);

/* Loads only the sheets that come with the game, for an arena that may be a stranger's. Any other
 * kind is drawn without its sprite. */
void sprites_load_built_in(Sheet sheets[MAX_KINDS], Arena *arena);

#endif
