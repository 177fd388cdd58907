/* The arena file of a Run: loading it with its sprites and sounds, and noticing when it is edited
 * during play. */
#ifndef RUN_ARENA_FILE_H
#define RUN_ARENA_FILE_H

#include "run/run.h"

/* Loads the arena for run_open. `name` is a built-in name or a path. If the run's setup has
 * `arena_text`, that text is loaded instead. */
bool arena_file_load(Run *run, const char *name, Problem *problem);

/* Returns true once for each save of the file. It waits until the file has stopped changing,
 * because an editor may empty or remove a file before writing it. Call it in every frame. */
bool arena_file_was_saved(Run *run, double seconds_passed);

/* Reads the file after a save, and returns whether the game can go on without a restart. It can if
 * nothing has changed, or only the arena's title, which the run then takes. */
bool arena_file_follow_save(Run *run);

#endif
