/* Explains the game's maths with the live numbers: a lesson's formula, and the inspector's account
 * of why a body turns as it does.
 *
 * The functions that end in _draw put a diagram on the arena. Those that end in _explain give the
 * same facts as a Calculation. */
#ifndef VIEW_EXPLAIN_H
#define VIEW_EXPLAIN_H

#include "arena/arena.h"
#include "render/camera.h"
#include "sim/brains.h"
#include "sim/preview.h"
#include "sim/world.h"
#include "ui/calculation.h"

/* Returns the chaser that a lesson is about, which is the first living one. Its pool is NULL if
 * there is none. */
Body lesson_chaser(const World *world);

/* Returns the vector from the lesson's chaser to the ship, or zero if there is no chaser. */
sa_vec2 lesson_offset(const World *world);

/* The most lines that a lesson's formula takes, including its working. */
enum {
    FORMULA_LINES = 4
};

/* Returns the formula that the arena's `formula` key names, worked with the current numbers. It has
 * no lines if the arena has no formula. */
Calculation formula_explain(const World *world);

/* These show the next tick of one body: its turning circles, its bearing, the shorter arc and its
 * step. */
void inspection_draw(const Ui *ui, Camera camera, const BodyPreview *sight, Convention convention);
void inspection_explain(Calculation *calculation, const BodyPreview *sight, Convention convention);

/* These show how a brain (a user's program) turned a chaser in the last tick. If it
 * `should_chase`, they compare that with the turn that a plain chase would have made. */
void brain_turn_draw(const Ui *ui, Camera camera, const Question *question, bool should_chase);
void brain_turn_explain(Calculation *calculation, const Question *question, bool should_chase);

#endif
