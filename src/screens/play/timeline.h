/* The bar under a replay: where it stands, and the moments worth seeing. */
#ifndef SCREENS_PLAY_TIMELINE_H
#define SCREENS_PLAY_TIMELINE_H

#include "replay/seek.h"
#include "ui/ui.h"

#define TIMELINE_HEIGHT 26.0f /* in units */

void timeline_draw(const Ui *ui, Box box, const ReplaySeeker *seeker, int tick);

/* The tick that lies at a pixel across it. */
int timeline_tick_at(Box box, const ReplaySeeker *seeker, float x);

/* A little before the next moment, or the last if `way` is negative; else that end of the replay.
 */
int timeline_skip(const ReplaySeeker *seeker, int tick, int way);

#endif
