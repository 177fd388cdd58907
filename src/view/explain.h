/* A lesson's one formula, with the live numbers in it. */
#ifndef VIEW_EXPLAIN_H
#define VIEW_EXPLAIN_H

#include "arena/arena.h"
#include "render/camera.h"
#include "sim/brains.h"
#include "sim/preview.h"
#include "sim/world.h"
#include "ui/calculation.h"

/* The pool is NULL if there is no chaser. */
Body lesson_chaser(const World *world);

/* The way from it to the ship, or zero. */
sa_vec2 lesson_offset(const World *world);

/* At most: the rule, and then its working. */
enum {
    FORMULA_LINES = 4
};

Calculation formula_explain(const World *world);

void inspection_draw(const Ui *ui, Camera camera, const BodyPreview *sight, Convention convention);
void inspection_explain(Calculation *calculation, const BodyPreview *sight, Convention convention);

void brain_turn_draw(const Ui *ui, Camera camera, const Question *question);
void brain_turn_explain(Calculation *calculation, const Question *question);

#endif
