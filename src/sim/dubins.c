#include "sim/dubins.h"

#include <assert.h>

static sa_vec2 centre_of(Pose pose, float side, float radius)
{
    return sa_add(pose.at, sa_scale(sa_direction(pose.heading + 90 * side), radius));
}

/* The length of a turn to one side. Rounding must not make a whole circle of no turn. */
static float turn_length(float from, float to, float side, float radius)
{
    const float whole = 359.995f;
    float degrees = sa_wrap(side * (to - from));
    return degrees > whole ? 0 : radius * sa_to_radians(degrees);
}

/* The angle of a right triangle, from the sides that are opposite it and next to it. */
static float angle_of(float opposite, float adjacent)
{
    return sa_heading(sa_vec(opposite, -adjacent));
}

static void keep_shorter(Dubins *best, Dubins other)
{
    other.length = other.parts[0].length + other.parts[1].length + other.parts[2].length;
    if (other.length < best->length)
        *best = other;
}

/* The straight is a tangent to both circles: an outer one if they turn the same way. */
static void try_tangent(Dubins *best, Pose to, float first, float last, sa_vec2 between)
{
    float radius = best->radius;
    float aside = radius * (last - first);
    float square = sa_dot(between, between) - aside * aside;
    if (square < 0)
        return;
    float straight = sqrtf(square);
    float heading =
        sa_length(between) > 0 ? sa_heading(between) - angle_of(aside, straight) : to.heading;
    keep_shorter(best, (Dubins){best->from,
                                radius,
                                0,
                                {{first, turn_length(best->from.heading, heading, first, radius)},
                                 {0, straight},
                                 {last, turn_length(heading, to.heading, last, radius)}}});
}

/* A third circle touches both, on the side that makes its own turn more than a half. */
static void try_three_turns(Dubins *best, Pose to, float side, sa_vec2 between)
{
    float radius = best->radius;
    float half = sa_length(between) / 2;
    if (half > 2 * radius)
        return;
    float lean = side * angle_of(sqrtf(4 * radius * radius - half * half), half);
    float in = sa_heading(between) + lean + 90 * side;
    float out = sa_heading(between) + 180 - lean + 90 * side;
    keep_shorter(best, (Dubins){best->from,
                                radius,
                                0,
                                {{side, turn_length(best->from.heading, in, side, radius)},
                                 {-side, turn_length(in, out, -side, radius)},
                                 {side, turn_length(out, to.heading, side, radius)}}});
}

Dubins dubins_between(Pose from, Pose to, float radius)
{
    assert(radius > 0);
    Dubins best = {from, radius, INFINITY};
    for (int first = -1; first <= 1; first += 2) {
        for (int last = -1; last <= 1; last += 2) {
            sa_vec2 between =
                sa_sub(centre_of(to, (float)last, radius), centre_of(from, (float)first, radius));
            try_tangent(&best, to, (float)first, (float)last, between);
            if (first == last)
                try_three_turns(&best, to, (float)first, between);
        }
    }
    return best;
}

Pose dubins_at(const Dubins *path, float distance)
{
    Pose pose = path->from;
    for (int i = 0; i < DUBINS_PARTS; i++) {
        float side = path->parts[i].side;
        float length = fminf(distance, path->parts[i].length);
        distance -= length;
        if (side == 0) {
            pose.at = sa_add(pose.at, sa_scale(sa_direction(pose.heading), length));
            continue;
        }
        sa_vec2 centre = centre_of(pose, side, path->radius);
        pose.heading = sa_wrap(pose.heading + side * sa_to_degrees(length / path->radius));
        pose.at = centre_of((Pose){centre, pose.heading}, -side, path->radius);
    }
    return pose;
}
