/* The health of each boss, in bars that are let into the arena's top border, side by side. */
#ifndef VIEW_HUD_BOSS_BARS_H
#define VIEW_HUD_BOSS_BARS_H

#include "sim/world.h"
#include "ui/ui.h"

void draw_boss_bars(const Ui *ui, Box arena, const World *world);

#endif
