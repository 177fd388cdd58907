/* How times, vectors and angles are written on the screen.
 *
 * The game always stores angles as compass headings. A lesson can show them in another Convention,
 * such as that of maths, where 0° is to the right and angles grow anticlockwise. */
#ifndef VIEW_NOTATION_H
#define VIEW_NOTATION_H

#include "arena/arena.h"
#include "shortarc/angle.h"
#include "sim/actions.h"
#include "text/number.h"

/* Formats a number of ticks as minutes and seconds, such as "1:07.25". */
NumberText notation_time(int ticks);

/* Returns the seconds that a countdown shows when some ticks are left. It rounds up. */
int notation_seconds_left(int ticks);

/* Formats whole seconds as minutes and seconds, such as "1:07". */
NumberText notation_clock(int seconds);

/* Formats the seconds between two times, such as "2.31". It is the difference of the two as
 * notation_time shows them, so that a reader's own subtraction agrees. */
NumberText notation_gap(int ticks, int other_ticks);

/* Formats a vector with `places` decimals, such as "(3.5, -2.0)". */
NumberText notation_vector(sa_vec2 v, int places);

/* Converts a compass heading to the angle that a convention would give. */
float notation_angle(float heading, Convention convention);

/* The formulas, as text, that convert between an angle and a vector on the screen in one
 * convention. */
typedef struct {
    /* The functions that give a unit vector's x and y, such as "sin" and "−cos". */
    const char *across, *down;
    const char *first, *second; /* The arguments of atan2, such as "dx" and "−dy". */
    float clockwise;            /* 1 if angles grow clockwise, and -1 if they grow anticlockwise. */
} Trigonometry;

Trigonometry notation_trigonometry(Convention convention);

/* Returns the two numbers to pass to atan2 to get the angle of `v` in a convention. */
sa_vec2 notation_atan2_arguments(sa_vec2 v, Convention convention);

/* Returns the name of a deliberate steering mistake, such as "atan for atan2". */
const char *notation_mistake(Mistake mistake);

#endif
