/* Why one body turns as it does: the geometry on the arena, and the same in numbers. */
#ifndef VIEW_EXPLAIN_INSPECTION_H
#define VIEW_EXPLAIN_INSPECTION_H

#include "arena/arena.h"
#include "render/camera.h"
#include "sim/foresight.h"
#include "ui/calculation.h"

void inspection_draw(const Ui *ui, Camera camera, const Foresight *sight, Convention convention);
void inspection_explain(Calculation *calculation, const Foresight *sight, Convention convention);

#endif
