/* The values of the lab that can be typed, nudged, or given by --set. */
#ifndef LAB_FIELDS_H
#define LAB_FIELDS_H

#include <stddef.h>

#include "lab/lab.h"
#include "text/number.h"

typedef enum {
    FIELD_DEGREES, /* these three show and set one angle */
    FIELD_RADIANS,
    FIELD_VECTOR,
    FIELD_POINT,
    FIELD_AMOUNT,
} FieldType;

typedef struct {
    PageId page;
    const char *key, *label;
    FieldType type;
    size_t offset;
    float nudge;
    NumberRule rule; /* of an amount, or of each part of a point */
} Field;

/* On one page. */
enum {
    MAX_FIELDS = 7
};

int field_count(PageId page);
const Field *field_of(PageId page, int index);

/* The page's field with this key, or else another page's. NULL if there is none. */
const Field *field_find(PageId page, const char *key);

NumberText field_show(const Lab *lab, const Field *field);

/* Leaves the lab as it is if the text is wrong. */
bool field_set(Lab *lab, const Field *field, const char *text, Problem *problem);

/* `way` is in steps: right and down. A single number grows to the right, and upward. */
void field_nudge(Lab *lab, const Field *field, sa_vec2 way);

#endif
