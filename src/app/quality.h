/* How large and how rich the next picture is: as the player or else the governor says. */
#ifndef APP_QUALITY_H
#define APP_QUALITY_H

#include "app/app.h"

/* Whether the governor chooses now, and so is to be told how long the frame took. */
bool quality_is_governed(const App *app);

/* Also tells the game, whose Look has the detail. */
Quality quality_choose(App *app);

#endif
