/* The bar under a replay that is being watched. It shows the current tick, and marks moments such
 * as deaths, large loops and checkpoints. */
#ifndef SCREENS_PLAY_TIMELINE_H
#define SCREENS_PLAY_TIMELINE_H

#include "replay/seek.h"
#include "ui/ui.h"

#define TIMELINE_HEIGHT 26.0f /* in UI units */

void timeline_draw(const Ui *ui, Box box, const ReplaySeeker *seeker, int tick);

/* Returns the tick of the replay that lies at the screen position `x` on the bar. */
int timeline_tick_at(Box box, const ReplaySeeker *seeker, float x);

/* Returns the tick to skip to: two seconds before the next marked moment, or before the previous
 * one if `way` is negative. If there is no such moment, it is the replay's end or its start. */
int timeline_skip(const ReplaySeeker *seeker, int tick, int way);

#endif
