/* The shortest way from one place and heading to another that turns no tighter than a circle. It is
 * always a turn, a straight and a turn, or three turns (Dubins, 1957). */
#ifndef SIM_DUBINS_H
#define SIM_DUBINS_H

#include "shortarc/angle.h"

typedef struct {
    sa_vec2 at;
    float heading;
} Pose;

enum {
    DUBINS_PARTS = 3
};

typedef struct {
    Pose from;
    float radius, length;
    struct {
        float side; /* -1 to the left, 0 straight on, 1 to the right */
        float length;
    } parts[DUBINS_PARTS];
} Dubins;

/* The radius must be above 0. */
Dubins dubins_between(Pose from, Pose to, float radius);

/* Where it has got to after a distance. */
Pose dubins_at(const Dubins *path, float distance);

#endif
