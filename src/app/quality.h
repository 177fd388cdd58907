/* Chooses the resolution and the level of detail of the next frame. The player's `detail` setting
 * decides, and if that is automatic, the governor does (see governor.h). */
#ifndef APP_QUALITY_H
#define APP_QUALITY_H

#include "app/app.h"

/* Whether the governor is choosing the quality now, and so must be told how long each frame
 * takes. */
bool quality_is_governed(const App *app);

/* Returns the quality for the next frame, and stores its level of detail in the game's Profile. */
Quality quality_choose(App *app);

#endif
