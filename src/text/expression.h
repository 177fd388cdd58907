/* Evaluates the short expressions that people type in place of a number, such as -√3/2, 3π/4,
 * 1 1/2 turns or sqrt(81 + 16). tokens.h splits the text, and expression.c has the grammar.
 *
 * Some ways of writing have two meanings: 1,500 is one and a half in France, and fifteen hundred in
 * Britain. A Habits value chooses one meaning for each of them. To find all that a text could mean,
 * evaluate it with every value from 0 to ALL_HABITS. */
#ifndef TEXT_EXPRESSION_H
#define TEXT_EXPRESSION_H

#include "text/tokens.h"

typedef unsigned Habits;

enum {
    HABIT_THOUSANDS = 1,    /* 1,500 is 1500, and not 1.5 */
    HABIT_LONG_DIVISOR = 2, /* 1/2√3 is 1/(2√3), and not (1/2)√3 */
    HABIT_LONG_ROOT = 4,    /* √9+16 is √(9+16), and not 3+16 */
    HABIT_RAISED_POINT = 8, /* 3·5 is 3.5, and not 15 */
    HABIT_DEGREES = 16,     /* "30 grad" and "30 turn" are 30°, and not 27° and 10800° */
    ALL_HABITS = 31
};

/* The unit of a number that is written without one. */
typedef enum {
    UNIT_NONE, /* the number is not an angle */
    UNIT_DEGREES,
    UNIT_RADIANS
} Unit;

typedef struct {
    bool valid;
    double value;      /* an angle is always converted to degrees */
    bool says_degrees; /* the angle was written in degrees, with their sign or their name */
    const char *why;   /* if the text is not valid: the cause, or NULL if there is no simple one */
} Evaluation;

/* Evaluates all the tokens of a span as one expression. */
Evaluation expression_evaluate(Span span, Unit unit, Habits habits);

#endif
