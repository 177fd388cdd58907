/* Small pictures that the game and its menus share: upgrades, the ship and medals.
 *
 * A medal has one, two or three chevrons, so its rank can be read without seeing its colour. */
#ifndef VIEW_ICONS_H
#define VIEW_ICONS_H

#include "arena/arena.h"
#include "arena/upgrade.h"
#include "text/number.h"
#include "ui/ui.h"

/* Draws the picture that an upgrade's `picture` key describes, in a square that is `side` pixels
 * wide. */
void upgrade_icon_draw(const Ui *ui, const Upgrade *upgrade, sa_vec2 centre, float side);

typedef struct {
    char text[TEXT_SIZE + 16];
} UpgradeLabel;

/* Returns an upgrade's name on screen. If it has several levels, one is added, as in "Echo 2/3". */
UpgradeLabel upgrade_label(const Upgrade *upgrade, int level);

Rgb upgrade_icon_color(const Theme *theme, const Upgrade *upgrade);

/* Draws a simple ship. `reach` is the distance from its centre to its nose, in pixels. */
void ship_icon_draw(const Ui *ui, sa_vec2 at, float heading, float reach, Rgb color);

Rgb medal_color(const Theme *theme, Medal medal);

/* Returns a medal's name for the screen, such as "Gold". */
const char *medal_title(Medal medal);

/* Formats a result as a time or as a score, whichever the arena is ranked by. */
NumberText medal_figure(const Arena *arena, int64_t result);

/* Draws a medal. If it has not been won, only its outline is drawn. */
void medal_draw(const Ui *ui, sa_vec2 centre, float radius, Medal medal, bool won);

/* Draws the arena's medals in a row, each with the time or score that earns it. Those up to `won`
 * are drawn as won. */
void medal_draw_row(const Ui *ui, Box row, const Arena *arena, Medal won);

#endif
