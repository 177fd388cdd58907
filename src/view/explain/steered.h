/* A chaser that a brain steers: its last turn, beside a plain chase's. */
#ifndef VIEW_EXPLAIN_STEERED_H
#define VIEW_EXPLAIN_STEERED_H

#include "render/camera.h"
#include "sim/question.h"
#include "ui/calculation.h"

void brain_turn_draw(const Ui *ui, Camera camera, const Question *question);
void brain_turn_explain(Calculation *calculation, const Question *question);

#endif
