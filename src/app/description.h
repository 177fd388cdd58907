/* What a browser's page asks of the game, for its links and its editor. */
#ifndef APP_DESCRIPTION_H
#define APP_DESCRIPTION_H

#include "screens/game.h"

/* Lines of KEY=VALUE: `playing`, the arena's `path`, the verdict on a `replay`, and the options
 * that would open what is shown. An arena that is not built in follows after an empty line. */
void describe_game(const Game *game, Buffer *out);

/* An arena file's mistake or else its warnings, one a line, each as "LINE: what". */
void describe_mistakes(const char *path, Buffer *out);

#endif
