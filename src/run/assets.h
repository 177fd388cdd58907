/* Where the game's own files are: beside the program in a build tree, or in an installed tree,
 * wherever that has been moved to. */
#ifndef RUN_ASSETS_H
#define RUN_ASSETS_H

#include "base/problem.h"

/* The path of something in the assets folder. If there is no such folder, the problem lists the
 * places that were tried. */
bool assets_path(const char *relative, char path[PATH_SIZE], Problem *problem);

#endif
