/* Finds and loads the sprite sheets that an arena names. */
#ifndef RUN_SPRITES_H
#define RUN_SPRITES_H

#include "arena/arena.h"
#include "render/sheet.h"

/* Loads the sheet of each kind that has one: from beside the arena's file, or else from the game's
 * assets. The caller frees the sheets, even after a failure. */
bool sprites_load(Sheet sheets[MAX_KINDS], Arena *arena, const char *arena_path, Problem *problem);

/* The path of a sheet. */
bool sprites_find(const char *name, const char *arena_path, char path[PATH_SIZE], Problem *problem);

/* Only those that come with the game. A kind whose sprite is not among them goes without. */
void sprites_load_built_in(Sheet sheets[MAX_KINDS], Arena *arena);

#endif
