/* angle.h: the angle maths of Shortest Arc. One header for C99 and C++; MIT licence.
 *
 * Angles are degrees in the compass convention. On the screen, y grows downward:
 *
 *              0                 A heading h moves a body by (sin h, -cos h) * speed.
 *              |                 Angles grow clockwise.
 *       270 ---+--- 90
 *              |                 heading  = sa_turn_toward(heading, sa_bearing(me, you), 3);
 *             180                me       = sa_add(me, sa_scale(sa_direction(heading), speed));
 *
 * Every function is pure, and takes any finite angle, wrapped or not. An angle that is NaN or
 * infinite gives NaN, at once.
 *
 * The trigonometry is done by the polynomials below, because libm's last bits differ between
 * systems. Compile with -ffp-contract=off and the results are the same everywhere.
 *
 * A function reduces its arguments exactly and then calls a `_core`. The cores have no branches, so
 * a loop over them vectorises; call them directly when your angles are already in their range. */
#ifndef SHORTARC_ANGLE_H
#define SHORTARC_ANGLE_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} sa_vec2;

/* ---- Vectors ---- */

static inline sa_vec2 sa_vec(float x, float y)
{
    sa_vec2 v = {x, y};
    return v;
}

static inline sa_vec2 sa_add(sa_vec2 a, sa_vec2 b)
{
    return sa_vec(a.x + b.x, a.y + b.y);
}

static inline sa_vec2 sa_sub(sa_vec2 a, sa_vec2 b)
{
    return sa_vec(a.x - b.x, a.y - b.y);
}

static inline sa_vec2 sa_scale(sa_vec2 v, float factor)
{
    return sa_vec(v.x * factor, v.y * factor);
}

/* With a unit vector for a: how far b lies ahead of it. */
static inline float sa_dot(sa_vec2 a, sa_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* With a unit vector for a: how far b lies to its right, the clockwise side. */
static inline float sa_cross(sa_vec2 a, sa_vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* The length as a double, in which the square of no float overflows or vanishes. */
static inline double sa_length_core(sa_vec2 v)
{
    return sqrt((double)v.x * (double)v.x + (double)v.y * (double)v.y);
}

static inline float sa_length(sa_vec2 v)
{
    return (float)sa_length_core(v);
}

static inline float sa_distance(sa_vec2 a, sa_vec2 b)
{
    return sa_length(sa_sub(b, a));
}

/* The vector of length 1 that points the same way. The zero vector stays zero. */
static inline sa_vec2 sa_normalize(sa_vec2 v)
{
    double length = sa_length_core(v);
    if (length == 0.0)
        return sa_vec(0.0f, 0.0f);
    return sa_vec((float)((double)v.x / length), (float)((double)v.y / length));
}

/* ---- Units ---- */

static inline float sa_to_radians(float degrees)
{
    return degrees * 0.017453292519943295f;
}

static inline float sa_to_degrees(float radians)
{
    return radians * 57.29577951308232f;
}

/* ---- Wrapping and the shorter arc ---- */

/* sa_wrap for an angle in [-360, 720). The second step also catches a tiny negative angle, which
 * the first rounds up to 360; adding zero turns -0 into 0. */
static inline float sa_wrap_core(float degrees)
{
    degrees += degrees < 0.0f ? 360.0f : 0.0f;
    return degrees - (degrees >= 360.0f ? 360.0f : 0.0f);
}

/* The same direction in [0, 360): never 360, never -0. sa_wrap(-30) is 330. */
static inline float sa_wrap(float degrees)
{
    return sa_wrap_core(fmodf(degrees, 360.0f));
}

/* sa_arc for headings that are at most 360 apart. */
static inline float sa_arc_core(float from, float to)
{
    float arc = to - from;
    arc -= arc > 180.0f ? 360.0f : 0.0f;
    return arc + (arc <= -180.0f ? 360.0f : 0.0f);
}

/* The same direction in (-180, 180]. Unlike sa_wrap it never rounds: -0.00001 stays -0.00001. */
static inline float sa_wrap_signed(float degrees)
{
    return sa_arc_core(0.0f, fmodf(degrees, 360.0f));
}

/* The shorter way round from one heading to another, in (-180, 180].
 * Positive is clockwise, and so is an exact half turn: sa_arc(275, 25) is 110. */
static inline float sa_arc(float from, float to)
{
    return sa_arc_core(sa_wrap_signed(from), sa_wrap_signed(to));
}

/* sa_turn_toward for angles that are both wrapped or both signed, and a step of 0 or more. */
static inline float sa_turn_toward_core(float heading, float target, float max_step)
{
    float arc = sa_arc_core(heading, target);
    float stepped = heading + (arc < 0.0f ? -max_step : max_step);
    return sa_wrap_core(fabsf(arc) > max_step ? stepped : target);
}

/* One step of at most max_step along the shorter arc; wrapped. It lands on the target exactly and
 * stays there, so nothing shivers. A negative step counts as 0. */
static inline float sa_turn_toward(float heading, float target, float max_step)
{
    if (!isfinite(heading) || isnan(max_step))
        return NAN;
    return sa_turn_toward_core(sa_wrap_signed(heading), sa_wrap_signed(target),
                               max_step < 0.0f ? 0.0f : max_step);
}

/* The heading a share t of the way along the shorter arc; wrapped. Halfway from 1 to 359 is 0. */
static inline float sa_lerp_angle(float from, float to, float t)
{
    return sa_wrap(t == 1.0f ? to : sa_wrap_signed(from) + sa_arc(from, to) * t);
}

/* ---- From an angle to a vector ---- */

/* sa_direction for a heading in [-360, 720). Taking off the nearest quarter turn is exact, and
 * leaves at most 45 degrees, where five terms of each Taylor series are enough for a float. */
static inline sa_vec2 sa_direction_core(float heading)
{
    int quarters = (int)(heading * (1.0f / 90.0f) + 4.5f) - 4;
    float r = sa_to_radians(heading - 90.0f * (float)quarters);
    float q = r * r;
    float s = r + r * q * (-1.0f / 6 + q * (1.0f / 120 + q * (-1.0f / 5040 + q * (1.0f / 362880))));
    float c = 1.0f + q * (-1.0f / 2 + q * (1.0f / 24 + q * (-1.0f / 720 + q * (1.0f / 40320))));

    /* Put the quarter turns back. 0 - v, unlike -v, never makes -0. */
    float x = quarters & 1 ? c : s;
    float y = quarters & 1 ? s : 0.0f - c;
    return sa_vec(quarters & 2 ? 0.0f - x : x, quarters & 2 ? 0.0f - y : y);
}

/* The unit vector of a heading, (sin, -cos): within 2e-7, and exact on the four axes. */
static inline sa_vec2 sa_direction(float heading)
{
    if (!isfinite(heading))
        return sa_vec(NAN, NAN);
    return sa_direction_core(fmodf(heading, 360.0f));
}

static inline float sa_sin(float degrees)
{
    return sa_direction(degrees).x;
}

static inline float sa_cos(float degrees)
{
    return 0.0f - sa_direction(degrees).y;
}

/* Turns a vector clockwise on the screen: (1, 0) by 90 is (0, 1). */
static inline sa_vec2 sa_rotate(sa_vec2 v, float degrees)
{
    float s = sa_sin(degrees);
    float c = sa_cos(degrees);
    return sa_vec(v.x * c - v.y * s, v.x * s + v.y * c);
}

/* ---- From a vector to an angle ---- */

/* sa_atan2 for finite x and y, the larger of them between 1e-30 and 1e30 in size, or both zero.
 * Mirrors fold the plane into one eighth of a turn, whose upper half is measured from 45 degrees.
 * That leaves a slope within tan 22.5, where a fitted polynomial is good to 4e-7 degrees. */
static inline float sa_atan2_core(float y, float x)
{
    float ax = fabsf(x);
    float ay = fabsf(y);
    float small = ax < ay ? ax : ay;
    float large = ax < ay ? ay : ax;
    bool upper = small > 0.41421356f * large;
    float rise = upper ? small - large : small;
    float run = upper ? small + large : large;
    float t = rise / (run == 0.0f ? 1.0f : run);
    float q = t * t;
    float angle =
        t * (57.2957784f +
             q * (-19.0982793f + q * (11.4443022f + q * (-7.93455718f + q * 4.56993526f))));

    angle += upper ? 45.0f : 0.0f;
    angle = ax < ay ? 90.0f - angle : angle;
    angle = x < 0.0f ? 180.0f - angle : angle;
    angle = y < 0.0f ? 0.0f - angle : angle;
    return angle == -180.0f ? 180.0f : angle;
}

/* The angle from the x axis toward the y axis, in (-180, 180]. It is 0 for the zero vector, and NaN
 * unless x and y are finite. Scaling by a power of two brings any vector into the core's range. */
static inline float sa_atan2(float y, float x)
{
    float size = fabsf(x) + fabsf(y);
    float scale = size > 1e30f ? 1.0f / 4294967296.0f : 1.0f;
    if (!isfinite(x) || !isfinite(y))
        return NAN;
    if (size < 1e-29f)
        scale = 18446744073709551616.0f;
    return sa_atan2_core(y * scale, x * scale);
}

/* The heading of a vector that is in the range of sa_atan2_core. */
static inline float sa_heading_core(sa_vec2 v)
{
    return sa_wrap_core(sa_atan2_core(v.x, -v.y));
}

/* The heading that a vector points along, in [0, 360); 0 for the zero vector. */
static inline float sa_heading(sa_vec2 v)
{
    return sa_wrap_core(sa_atan2(v.x, -v.y));
}

/* The heading that leads from one point to another, in [0, 360); 0 where they are equal.
 * Within 0.00005 degrees, and exact on the four axes. */
static inline float sa_bearing(sa_vec2 from, sa_vec2 to)
{
    sa_vec2 offset = sa_sub(to, from);
    if (isinf(offset.x) || isinf(offset.y))
        offset = sa_sub(sa_scale(to, 0.5f), sa_scale(from, 0.5f));
    return sa_heading(offset);
}

/* ---- The three conventions; all results are wrapped ----
 *
 *   compass  0 is up,    clockwise      this header, maps, ships
 *   maths    0 is right, anticlockwise  textbooks
 *   screen   0 is right, clockwise      atan2(dy, dx) where y grows downward */

static inline float sa_compass_to_maths(float compass)
{
    return sa_wrap(90.0f - sa_wrap_signed(compass));
}

static inline float sa_maths_to_compass(float maths)
{
    return sa_compass_to_maths(maths); /* a mirror is its own inverse */
}

static inline float sa_compass_to_screen(float compass)
{
    return sa_wrap(sa_wrap_signed(compass) - 90.0f);
}

static inline float sa_screen_to_compass(float screen)
{
    return sa_wrap(sa_wrap_signed(screen) + 90.0f);
}

static inline float sa_maths_to_screen(float maths)
{
    return sa_wrap(-maths);
}

static inline float sa_screen_to_maths(float screen)
{
    return sa_wrap(-screen);
}

/* ---- Pursuit ---- */

/* The radius of the circle flown by turning `turn` degrees and then moving `speed`, over and over:
 * 38.2 for speed 2 and turn 3. Infinite for a body that does not turn. */
static inline float sa_turning_radius(float speed, float turn)
{
    float chord = 2.0f * fabsf(sa_sin(turn / 2.0f));
    return chord == 0.0f ? INFINITY : fabsf(speed) / chord;
}

/* How long something of this speed needs to meet a target that is at `offset` from it and keeps its
 * velocity; -1 if it never can. This is the first root of |offset + velocity t| = speed t, in the
 * form that also holds when both speeds are equal. It has no branches. */
static inline float sa_lead_time(sa_vec2 offset, sa_vec2 velocity, float speed)
{
    float a = sa_dot(velocity, velocity) - speed * speed;
    float b = sa_dot(offset, velocity);
    float c = sa_dot(offset, offset);
    float square = b * b - a * c;
    float divisor = sqrtf(square < 0.0f ? 0.0f : square) - b;
    float time = c / (divisor > 0.0f ? divisor : 1.0f);
    time = divisor > 0.0f ? time : -1.0f;
    time = square < 0.0f ? -1.0f : time;

    /* Speeds that differ only by rounding are equal, and then the target must be coming nearer. */
    float rounding = 4e-6f * speed * speed;
    bool as_fast = fabsf(a) <= rounding;
    bool nearing = -b > 1e-6f * fabsf(speed) * sqrtf(c);
    time = (as_fast & !nearing) ? -1.0f : time;
    return c == 0.0f ? 0.0f : time;
}

/* Where to aim at a moving target: the point at which they meet. If the target cannot be caught,
 * returns false and sets *aim to where the target is now. */
static inline bool sa_lead(sa_vec2 from, float speed, sa_vec2 target, sa_vec2 velocity,
                           sa_vec2 *aim)
{
    float time = sa_lead_time(sa_sub(target, from), velocity, speed);
    *aim = time >= 0.0f ? sa_add(target, sa_scale(velocity, time)) : target;
    return time >= 0.0f;
}

#endif
