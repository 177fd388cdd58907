/* What is said as a wave begins: its number, its act or its boss, and its line of advice.
 * And that a boss has fallen. */
#ifndef VIEW_HUD_ANNOUNCEMENT_H
#define VIEW_HUD_ANNOUNCEMENT_H

#include "sim/world.h"
#include "ui/ui.h"

/* At the top of the box. It goes by the wave's age, and soon draws nothing. */
void draw_announcement(const Ui *ui, Box box, const World *world);

#endif
