/* A medal as a picture and in words. It has a chevron for each rank, so colour is not needed. */
#ifndef VIEW_ICONS_H
#define VIEW_ICONS_H

#include "arena/arena.h"
#include "arena/upgrade.h"
#include "text/number.h"
#include "ui/ui.h"

/* `side` is that of the square that it fills, in pixels. */
void upgrade_icon_draw(const Ui *ui, const Upgrade *upgrade, sa_vec2 centre, float side);

Rgb upgrade_icon_color(const Theme *theme, const Upgrade *upgrade);

/* The ship as a sign. `reach` is from its centre to its nose, in pixels. */
void ship_icon_draw(const Ui *ui, sa_vec2 at, float heading, float reach, Rgb color);

Rgb medal_color(const Theme *theme, Medal medal);
const char *medal_title(Medal medal); /* "Gold" */

/* A time or a score, as the arena is ranked. */
NumberText medal_figure(const Arena *arena, int64_t result);

/* One that is not won is only an outline. */
void medal_draw(const Ui *ui, sa_vec2 centre, float radius, Medal medal, bool won);

/* The arena's medals side by side, each with what it needs; those up to `won` are filled. */
void medal_draw_row(const Ui *ui, Box row, const Arena *arena, Medal won);

#endif
