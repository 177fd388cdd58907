/* The words that open a wave: its number, its act or its boss, then its goal and its line of
 * advice. A boss's death is announced too. */
#ifndef VIEW_HUD_ANNOUNCEMENTS_H
#define VIEW_HUD_ANNOUNCEMENTS_H

#include "sim/world.h"
#include "ui/ui.h"

/* Draws the current announcement at the top of the box. A few seconds into a wave there is none. */
void announcement_draw(const Ui *ui, Box box, const World *world);

#endif
