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

/* The release that this file is from, as major * 10000 + minor * 100 + patch. */
#define SA_VERSION 30000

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

/* One step of at most max_step along the straight line. It lands on `to` exactly and stays there.
 * A negative step counts as 0. */
static inline sa_vec2 sa_move_toward(sa_vec2 from, sa_vec2 to, float max_step)
{
    double dx = (double)to.x - (double)from.x;
    double dy = (double)to.y - (double)from.y;
    double distance = sqrt(dx * dx + dy * dy);
    double step = max_step < 0.0f ? 0.0 : (double)max_step;
    if ((float)distance <= (float)step)
        return to;
    return sa_vec((float)((double)from.x + dx / distance * step),
                  (float)((double)from.y + dy / distance * step));
}

/* A velocity after it bounces off a wall. The normal has length 1, and points out of either face.
 */
static inline sa_vec2 sa_reflect(sa_vec2 v, sa_vec2 unit_normal)
{
    return sa_sub(v, sa_scale(unit_normal, 2.0f * sa_dot(v, unit_normal)));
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

/* ---- The same in radians ----
 *
 * No float is pi, so the nearest, SA_PI, stands for it at the ends of each range. Whole turns are
 * taken off in doubles, which keeps a float's accuracy up to a thousand million radians. */

#define SA_PI 3.14159265358979323846f
#define SA_TURN_RAD 6.28318530717958647692 /* a double */

/* The same direction, less than a turn from 0. */
static inline double sa_reduce_rad(float radians)
{
    return fabsf(radians) == 2.0f * SA_PI ? 0.0 : fmod((double)radians, SA_TURN_RAD);
}

/* The same direction in [0, 2 pi): never 2 * SA_PI, never -0. */
static inline float sa_wrap_rad(float radians)
{
    double reduced = sa_reduce_rad(radians);
    float wrapped = (float)(reduced + (reduced < 0.0 ? SA_TURN_RAD : 0.0));
    return wrapped == 2.0f * SA_PI ? 0.0f : wrapped;
}

/* The shorter way round, in (-pi, pi]. A half turn is +SA_PI. */
static inline float sa_arc_rad(float from, float to)
{
    double arc = fmod(sa_reduce_rad(to) - sa_reduce_rad(from), SA_TURN_RAD);
    if (fabsf((float)arc) > SA_PI)
        arc -= copysign(SA_TURN_RAD, arc);
    return (float)arc == -SA_PI ? SA_PI : (float)arc + 0.0f;
}

/* Like sa_turn_toward: it lands exactly on sa_wrap_rad(target). */
static inline float sa_turn_toward_rad(float heading, float target, float max_step)
{
    float arc = sa_arc_rad(heading, target);
    float step = max_step < 0.0f ? 0.0f : max_step;
    if (isnan(arc) || isnan(step))
        return NAN;
    return sa_wrap_rad(fabsf(arc) > step ? sa_wrap_rad(heading) + copysignf(step, arc) : target);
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

/* ---- Seams and hits ---- */

/* An offset along an axis whose ends are joined, the short way round: in (-side / 2, side / 2].
 * It is sa_wrap_signed with `side` for 360. A side of 0 means that the ends are not joined. */
static inline float sa_short_way(float offset, float side)
{
    if (side <= 0.0f)
        return offset;
    offset = fmodf(offset, side);
    offset -= offset > side / 2.0f ? side : 0.0f;
    return offset + (offset <= -side / 2.0f ? side : 0.0f);
}

/* The way from one point to another in a world of this size that wraps, across the seam if that is
 * shorter. In a world 640 wide, from x = 630 to x = 10 is +20. */
static inline sa_vec2 sa_seam_offset(sa_vec2 from, sa_vec2 to, sa_vec2 size)
{
    return sa_vec(sa_short_way(to.x - from.x, size.x), sa_short_way(to.y - from.y, size.y));
}

/* Two circles each make a straight step, however long. Returns the share of it, in [0, 1], after
 * which they first touch: 0 if they touch already, and -1 if they miss or anything is NaN.
 * Seen from a, only b moves, and this is the first root of |offset + step t| = reach. */
static inline float sa_hit_time(sa_vec2 a, sa_vec2 a_step, float a_radius, sa_vec2 b,
                                sa_vec2 b_step, float b_radius)
{
    double x = (double)b.x - (double)a.x, step_x = (double)b_step.x - (double)a_step.x;
    double y = (double)b.y - (double)a.y, step_y = (double)b_step.y - (double)a_step.y;
    double reach = (double)a_radius + (double)b_radius;
    double apart = x * x + y * y - reach * reach;
    double nearing = -(x * step_x + y * step_y);
    double aside = x * step_y - y * step_x;
    double square = (step_x * step_x + step_y * step_y) * reach * reach - aside * aside;
    if (apart <= 0.0 && !isnan(square))
        return 0.0f;
    if (nearing <= 0.0 || square < 0.0)
        return -1.0f;
    float time = (float)(apart / (nearing + sqrt(square)));
    return time <= 1.0f ? time : -1.0f;
}

/* ---- The shortest path for a body with a turning circle ----
 *
 * Dubins proved that it has three pieces: a tightest turn, then a straight or a turn the other way,
 * then a tightest turn. That makes six shapes, and sa_shortest_path tries each. */

typedef struct {
    sa_vec2 at;
    float heading;
} sa_pose;

typedef struct {
    sa_pose start;
    float radius;
    float turn[3];   /* of each piece: degrees, clockwise if positive; 0 for a straight */
    float length[3]; /* of each piece; any may be 0 */
    float total;
} sa_path;

/* A turn by this angle, made to one side: 1 is right and -1 is left. To the left, 90 is -270. */
static inline float sa_turn_to_side(float degrees, float side)
{
    return side * sa_wrap(side * degrees) + 0.0f;
}

/* Whether a point is on the ray from the origin along a unit vector, give or take the slack. */
static inline bool sa_is_on_ray(sa_vec2 direction, sa_vec2 point, float slack)
{
    return fabsf(sa_cross(direction, point)) <= slack && sa_dot(direction, point) >= -slack;
}

/* The path of one shape, whose three sides are each 1, -1, or 0 for a straight. Its total is
 * infinite if that shape cannot join the poses. It may end `slack` away from `to`. */
static inline sa_path sa_path_of_shape(sa_pose from, sa_pose to, float radius, const float side[3],
                                       float slack)
{
    sa_path path = {from, radius, {0, 0, 0}, {0, 0, 0}, INFINITY};
    sa_vec2 out = sa_direction(from.heading), in = sa_direction(to.heading);
    float whole = sa_arc(from.heading, to.heading);

    /* From the centre of the first circle to that of the last. Each is a radius to one side. */
    sa_vec2 shift = sa_scale(sa_sub(sa_scale(in, side[2]), sa_scale(out, side[0])), radius);
    sa_vec2 gap = sa_add(sa_sub(to.at, from.at), sa_vec(-shift.y, shift.x));
    float apart = sa_length(gap), across = 2.0f * radius;
    float first = sa_atan2(sa_cross(out, gap), sa_dot(out, gap)), middle = 0.0f, straight = 0.0f;

    if (side[1] != 0.0f) { /* round a third circle that touches both */
        if (apart > 2.0f * across)
            return path;
        float half = apart / 2.0f;
        float lean = sa_atan2(sqrtf(across - half) * sqrtf(across + half), half);
        first += side[0] * (90.0f + lean);
        middle = side[1] * (180.0f + 2.0f * lean);
    } else if (side[0] != side[2]) { /* along the tangent that crosses between them */
        if (apart < across - slack)
            return path;
        straight = apart > across ? sqrtf(apart - across) * sqrtf(apart + across) : 0.0f;
        first += side[0] * sa_atan2(across, straight);
    } else { /* parallel to the gap. A turn that is only rounding must not become a whole circle. */
        straight = apart;
        if (sa_is_on_ray(out, gap, slack))
            first = 0.0f;
        else if (sa_is_on_ray(in, gap, slack))
            first = whole;
    }
    path.turn[0] = sa_turn_to_side(first, side[0]);
    path.turn[1] = middle;
    path.turn[2] = sa_turn_to_side(whole - first - middle, side[2]);
    for (int i = 0; i < 3; i++)
        path.length[i] = sa_to_radians(fabsf(path.turn[i])) * radius;
    path.length[1] += straight;
    path.total = path.length[0] + path.length[1] + path.length[2];
    return path;
}

/* The shortest way from one place and heading to another, turning no tighter than the radius. A
 * radius of 0 or less turns on the spot. The total is NaN unless every argument is finite.
 *
 * A target a hair inside the turning circle costs a whole turn more than one that is on it. So a
 * miss that may be rounding, a millionth of the sizes given, counts as arriving. */
static inline sa_path sa_shortest_path(sa_vec2 from, float from_heading, sa_vec2 to,
                                       float to_heading, float radius)
{
    static const float SHAPES[6][3] = {{1, 0, 1},  {-1, 0, -1}, {1, 0, -1},
                                       {-1, 0, 1}, {1, -1, 1},  {-1, 1, -1}};
    sa_pose start = {from, sa_wrap(from_heading)}, end = {to, sa_wrap(to_heading)};
    radius = radius < 0.0f && isfinite(radius) ? 0.0f : radius;
    float slack = 1e-6f * fmaxf(sa_length(from), sa_length(to)) + 2e-6f * radius;
    sa_path best = sa_path_of_shape(start, end, radius, SHAPES[0], slack);
    for (int i = 1; i < 6; i++) {
        sa_path path = sa_path_of_shape(start, end, radius, SHAPES[i], slack);
        if (path.total < best.total - slack) /* of equals, the earlier */
            best = path;
    }
    best.total = isfinite(slack) ? best.total : NAN;
    return best;
}

static inline float sa_path_length(sa_vec2 from, float from_heading, sa_vec2 to, float to_heading,
                                   float radius)
{
    return sa_shortest_path(from, from_heading, to, to_heading, radius).total;
}

/* Where a body is, and how it heads, after flying this far along a path. It stops at the ends. */
static inline sa_pose sa_path_at(sa_path path, float distance)
{
    sa_pose pose = path.start;
    float left = distance >= path.total ? INFINITY : distance;
    if (isnan(distance) || isnan(path.total)) {
        sa_pose nowhere = {{NAN, NAN}, NAN};
        return nowhere;
    }
    for (int i = 0; i < 3 && left > 0.0f; i++) {
        float share = left < path.length[i] ? left / path.length[i] : 1.0f;
        float turn = path.turn[i] * share;
        float chord = path.turn[i] == 0.0f ? path.length[i] * share
                                           : 2.0f * path.radius * sa_sin(fabsf(turn) / 2.0f);
        pose.at = sa_add(pose.at, sa_scale(sa_direction(pose.heading + turn / 2.0f), chord));
        pose.heading = sa_wrap(pose.heading + turn);
        left -= path.length[i];
    }
    return pose;
}

#endif
