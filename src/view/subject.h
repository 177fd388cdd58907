/* The chaser that a lesson is about, which is the first one alive. */
#ifndef VIEW_SUBJECT_H
#define VIEW_SUBJECT_H

#include "sim/world.h"

/* The pool is NULL if there is no chaser. */
Body lesson_chaser(const World *world);

/* The way from it to the ship, or zero. */
sa_vec2 lesson_offset(const World *world);

#endif
