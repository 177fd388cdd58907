/* The lab's editable values. A Field describes one value on one page. The user can type it, step it
 * with the arrow keys, or give it on the command line as --set lab.KEY=VALUE. */
#ifndef LAB_FIELDS_H
#define LAB_FIELDS_H

#include <stddef.h>

#include "lab/lab.h"
#include "text/number.h"

typedef enum {
    FIELD_DEGREES, /* an angle, shown in degrees */
    FIELD_RADIANS, /* an angle, shown in radians */
    FIELD_VECTOR,  /* an angle, shown as a vector that points that way */
    FIELD_POINT,   /* an x and a y */
    FIELD_AMOUNT,  /* a single number, such as a speed */
} FieldType;

typedef struct {
    PageId page;
    const char *key, *label; /* the field's name in --set, and on screen */
    FieldType type;
    size_t offset;   /* the offset of the value in Lab */
    float nudge;     /* how much one press of an arrow key changes the value */
    NumberRule rule; /* the limits of an amount, or of each coordinate of a point */
} Field;

/* The most fields that one page has. */
enum {
    MAX_FIELDS = 7
};

int field_count(PageId page);
const Field *field_of(PageId page, int index);

/* Returns the page's field with this key. If the page has none, it returns another page's field
 * with that key, or else NULL. */
const Field *field_find(PageId page, const char *key);

/* Formats a field's current value for display. */
NumberText field_show(const Lab *lab, const Field *field);

/* Sets a field from typed text. If the text is wrong, the lab is not changed. */
bool field_set(Lab *lab, const Field *field, const char *text, Problem *problem);

/* Steps a field as the arrow keys do. `way` is the number of steps to the right and downward. A
 * point moves that way on screen. A single number grows with steps to the right or upward. */
void field_nudge(Lab *lab, const Field *field, sa_vec2 way);

#endif
