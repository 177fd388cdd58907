/* A lesson's one formula, with the live numbers in it. */
#ifndef VIEW_EXPLAIN_H
#define VIEW_EXPLAIN_H

#include "sim/world.h"
#include "ui/calculation.h"

/* At most: the rule, and then its working. */
enum {
    FORMULA_LINES = 4
};

Calculation formula_explain(const World *world);

#endif
