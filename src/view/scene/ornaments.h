/* What is added to a body's circle, so that kinds differ by more than their colour. */
#ifndef VIEW_SCENE_ORNAMENTS_H
#define VIEW_SCENE_ORNAMENTS_H

#include "view/scene/figure.h"

/* Its trim and its shields. */
void draw_trim(const Ui *ui, Figure figure, Pen pen);

/* Arcs round its circle, unless it has spun out. */
void draw_shield_arcs(const Ui *ui, Figure figure);

#endif
