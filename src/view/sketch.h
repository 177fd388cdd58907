/* An upgrade's small picture. */
#ifndef VIEW_SKETCH_H
#define VIEW_SKETCH_H

#include "arena/upgrade.h"
#include "ui/ui.h"

/* `side` is that of the square that it fills, in pixels. */
void upgrade_icon_draw(const Ui *ui, const Upgrade *upgrade, sa_vec2 centre, float side);

Rgb upgrade_icon_color(const Theme *theme, const Upgrade *upgrade);

/* The ship as a sign. `reach` is from its centre to its nose, in pixels. */
void ship_icon_draw(const Ui *ui, sa_vec2 at, float heading, float reach, Rgb color);

#endif
