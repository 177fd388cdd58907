/* Finds where to put a file that the user is to take away, such as a hand-in. */
#ifndef PLATFORM_DOWNLOADS_H
#define PLATFORM_DOWNLOADS_H

#include "base/problem.h"

/* Gives the user's folder of downloads, or else the home folder, with a separator at its end.
 * Returns false if there is neither. A page gives a folder in memory; see host_download. */
bool downloads_folder(char folder[PATH_SIZE]);

#endif
