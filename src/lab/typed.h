/* Reads everything that people type into the lab and its quizzes: numbers, angles and points, with
 * the labels and words that go with them. Examples are "x = -9.2, y = 0.9", "150 left", "N 30° E"
 * and "d = √97 ≈ 9.8 (1 d.p.)". The arithmetic is done by text/expression.h.
 *
 * Every way to read the text is tried. If there is exactly one reading, that is the value. If there
 * are two, the text is refused with a message that shows both, so the game never guesses what was
 * meant. */
#ifndef LAB_TYPED_H
#define LAB_TYPED_H

#include "arena/arena.h"
#include "base/problem.h"
#include "shortarc/angle.h"

enum {
    MAX_ANGLE = 1000000 /* the largest angle that can be typed, in degrees either way */
};

typedef enum {
    TYPED_NUMBER,
    TYPED_AHEAD,     /* a distance that may say "ahead" or "behind" */
    TYPED_SIDE,      /* a distance that may say "left" or "right" */
    TYPED_TURN,      /* an angle that may say which way it turns */
    TYPED_DIRECTION, /* an angle from 0°, which may also be a compass bearing */
    TYPED_PAIR
} TypedKind;

/* Describes the value that a text box expects, which decides how its text is read. */
typedef struct {
    TypedKind kind;
    const char *what; /* the name of the value, for messages */
    double low, high; /* the limits of the value, or of each coordinate; angles in degrees */
    /* If the text can be read in several ways, a value above this is taken only if there is no
     * other. */
    double usual;
    Convention convention; /* where 0° is, and whether left or right is positive */
    bool y_is_up;          /* for a pair such as "3 right, 4 up" */
    bool in_radians;       /* an angle without a unit is in radians */
    bool refuses_degrees;  /* an angle may not be written in degrees */
    bool follows_turn; /* "330 left" could be the heading 330° after a turn to the left, or −330° */
} Wanted;

/* Reads typed text into `value`. A single number is stored in x, and an angle is stored in degrees.
 * If the text is refused, `value` is not changed. */
bool typed_read(const char *text, const Wanted *wanted, sa_vec2 *value, Problem *problem);

/* Whether a text is meant as a pair, for a box that accepts either an angle or a pair. There, "2,5"
 * is an angle, but "2, 5" and "(2,5)" are pairs. */
bool typed_is_pair(const char *text);

#endif
