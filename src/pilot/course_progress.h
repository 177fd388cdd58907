/* How far along a course a ship that the pilot imagines has got. */
#ifndef PILOT_COURSE_H
#define PILOT_COURSE_H

#include "sim/world.h"

typedef struct {
    int passed;
    sa_vec2 at;
    float behind; /* the worth, in pixels, of the checkpoints that it has passed on the way */
} Lap;

/* Whether the World is won by a course, and there is some of it left. */
bool course_is_ahead(const World *world);

Lap lap_begin(const World *world);

/* Moves the ship on a little, and returns how far it has to go in pixels, less a constant. It
 * counts only a crossing that is well clear of a checkpoint's ends. */
float lap_follow(Lap *lap, const Arena *arena, sa_vec2 to);

#endif
