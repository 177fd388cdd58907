/* Evaluates the short expressions that people type in place of a number, such as -√3/2 or 3π/4.
 *
 * Letter case and spaces do not matter, and a comma between digits is a decimal point. Text that
 * could mean two things, such as 1/2π, is refused. expression.c has the grammar. */
#ifndef TEXT_EXPRESSION_H
#define TEXT_EXPRESSION_H

#include <stdbool.h>

/* Evaluates numbers, fractions and square roots that are multiplied or divided: 2 sqrt(5), ½√3.
 * Returns false if the text is not such an expression or has no value, as 1/0 has none. */
bool expression_evaluate(const char *text, double *value);

/* Evaluates an angle, and gives it in degrees. It may have one unit, such as π, tau, turn or grad,
 * but no square root. An angle without a unit is multiplied by `default_unit`, which is the size of
 * the expected unit in degrees. Returns false if the text is not such an angle. */
bool expression_evaluate_angle(const char *text, double default_unit, double *degrees);

#endif
