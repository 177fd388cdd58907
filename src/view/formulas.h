/* A lesson's one formula, with the live numbers in it. */
#ifndef VIEW_FORMULAS_H
#define VIEW_FORMULAS_H

#include "sim/world.h"

enum {
    FORMULA_LINES = 4,
    FORMULA_SIZE = 160
};

/* The first line is the rule, and the rest work it out. Lines that are not needed are empty. */
typedef struct {
    char lines[FORMULA_LINES][FORMULA_SIZE];
} Working;

Working formula_work(const World *world);

#endif
