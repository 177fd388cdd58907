/* What marks a boss out: the dials that close on the place where it is due, and the one that it
 * then wears. */
#ifndef VIEW_SCENE_BOSSES_H
#define VIEW_SCENE_BOSSES_H

#include "sim/world.h"
#include "view/scene/figure.h"

/* The pool of the first boss that is alive, or NULL. */
const Pool *boss_alive(const World *world);

/* The one that this wave brings, alive or not; or NULL. */
const Kind *boss_of_wave(const World *world);

/* How many more bosses it leaves behind, one after another. */
int boss_later_phases(const Arena *arena, const Kind *boss);

/* `left` is the share of the warning that is still to run. */
void boss_draw_warning(const Ui *ui, sa_vec2 at, Rgb color, float left);

#endif
