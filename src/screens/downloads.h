/* Gives the user a file to take away, such as a hand-in or a table of marks. */
#ifndef SCREENS_DOWNLOADS_H
#define SCREENS_DOWNLOADS_H

#include "screens/profile.h"

/* Makes any text safe as a part of a file's name, on every system and in a shell. It keeps the
 * letters and digits of every script, and "+-=". Anything else becomes "_". */
void download_make_name_safe(char *text);

/* In a page, has the browser download the contents under a name, and sets `path` to that name.
 * Otherwise it saves them in the user's folder of downloads or, failing that, beside the stored
 * files, and sets `path` to where they are. No other file is ever replaced: the name gets a number
 * before its ending instead. */
bool download_save(const Profile *profile, const char *name, const Buffer *contents,
                   char path[PATH_SIZE], Problem *problem);

#endif
