/* The angle lab: five pages, each a drawing and a calculation of the same few values. */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include <stdio.h>

#include "arena/arena.h"
#include "base/buffer.h"
#include "base/problem.h"
#include "shortarc/angle.h"

typedef enum {
    PAGE_CIRCLE,
    PAGE_POINTS,
    PAGE_ARC,
    PAGE_ROTATE,
    PAGE_PATH,
    PAGE_COUNT
} PageId;

/* Directions are kept as they were typed: in the lab's convention, and not wrapped. */
typedef struct {
    PageId page;
    Convention convention;
    bool light, sweeping;
    bool prints_code;
    int time; /* ticks since anything changed, for animation */

    float angle;
    sa_vec2 vector; /* the one that gave the angle, or zero */
    float heading, target;
    float speed, turn;
    sa_vec2 from, to, velocity;
    float rotation;
    sa_vec2 pivot, point;
} Lab;

Lab lab_default(void);

/* Each is lab.KEY=VALUE. The page and the convention count first, wherever they stand. */
bool lab_apply_sets(Lab *lab, const char *const *sets, int count, Problem *problem);

/* Every direction stays as it is, and gets its number in the new convention. */
void lab_set_convention(Lab *lab, Convention convention);

void lab_tick(Lab *lab);

/* The page's worked lines, or its C. */
void lab_print(const Lab *lab, FILE *file);

/* The page's calculation, as a whole program for angle.h. */
void lab_write_code(const Lab *lab, Buffer *out);

/* Between an angle of the lab's convention and a compass heading. */
float lab_heading(const Lab *lab, float angle);
float lab_angle(const Lab *lab, float heading);

/* A turn in the lab's convention, as degrees clockwise. In maths, angles grow anticlockwise. */
float lab_clockwise(const Lab *lab, float turn);

/* The vector of length 1 at an angle, and the angle of a vector. In maths, y is up. */
sa_vec2 lab_unit_vector(const Lab *lab, float angle);
float lab_angle_of(const Lab *lab, sa_vec2 vector);

#endif
