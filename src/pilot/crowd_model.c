/* The loops over parcels have no branches, so they vectorise. */
#include "pilot/crowd_model.h"

#include "base/clamp.h"
#include "pilot/geometry.h"

static const float CAUTION = 40;       /* the gap, in pixels, within which a pass is a near thing */
static const float NEAR_THING = 0.08f; /* what one that grazes counts for, beside a touch */
static const float BODIES_PER_PIXEL = 0.03f; /* of its radius: a parcel with fewer has gaps in it */
static const float PRESSURE_KEPT = 0.9f;     /* from passage to passage, as a crowd settles */
static const float MAX_LEAD = 100;           /* passages */

static const float MAX_ARC = 3;     /* in radians: as far as chord_of is good */
static const float MAX_SINE = 0.6f; /* of a turn in one passage */

/* 1 or 0, for all but the tiniest values. A compiler would join comparisons into branches. */
static inline float if_positive(float value)
{
    return clamp(value * 1e12f, 0, 1);
}

/* Where a step ends if it is bent through an arc: sin(arc) / arc ahead, and (1 - cos(arc)) / arc
 * aside. */
static inline sa_vec2 chord_of(sa_vec2 step, float arc)
{
    float square = arc * arc;
    float ahead = 1 - square * (1.0f / 6 - square * (1.0f / 120));
    float aside = arc * (0.5f - square * (1.0f / 24 - square * (1.0f / 720)));
    return sa_vec(step.x * ahead - step.y * aside, step.y * ahead + step.x * aside);
}

/* It adds in several columns at once, since the compiler may not change the order of a sum. */
static float sum_of(const float *values, int count)
{
    float columns[PARCELS_AT_ONCE] = {0};
    float sum = 0;
    for (int first = 0; first + PARCELS_AT_ONCE <= count; first += PARCELS_AT_ONCE)
        for (int i = 0; i < PARCELS_AT_ONCE; i++)
            columns[i] += values[first + i];
    for (int i = 0; i < PARCELS_AT_ONCE; i++)
        sum += columns[i];
    return sum;
}

/* What each lane found. */
typedef struct {
    float danger[MAX_PARCELS], spins[MAX_PARCELS], thickness[MAX_PARCELS];
} Findings;

static void move_parcels(const Parcels *restrict p, Shoal *restrict s, Passage passage,
                         Findings *restrict found)
{
    const sa_vec2 stride = sa_sub(passage.path.to, passage.path.from);
    const float ticks = passage.ticks;
    const float pushed = ticks * s->pressure;
    s->pressure *= PRESSURE_KEPT;
    const int count = p->count;
    for (int i = 0; i < count; i++) {
        sa_vec2 before = sa_vec(passage.path.from.x - s->x[i], passage.path.from.y - s->y[i]);
        sa_vec2 old = sa_vec(s->dx[i], s->dy[i]);
        float own_stride = p->speed[i] * ticks;
        float square = sa_dot(before, before);
        float gaining = own_stride * sqrtf(square) - sa_dot(stride, before);
        float lead = p->leads[i] * clamp(square / clamp(gaining, 1, INFINITY), 0, MAX_LEAD);
        sa_vec2 chord =
            chord_of(stride, p->curves[i] * clamp(passage.bend * lead, -MAX_ARC, MAX_ARC));
        sa_vec2 way = sa_add(before, sa_scale(chord, 0.5f + lead));
        float side = approach_turn(old, way);
        float most = clamp(p->turn[i] * ticks, 0, MAX_SINE) *
                     if_positive(square - p->commit[i] * p->commit[i]);
        float sine = clamp(side, -most, most);
        float cosine = 1 - sine * sine / 2;
        sa_vec2 course = sa_vec(old.x * cosine - old.y * sine, old.y * cosine + old.x * sine);
        sa_vec2 step = sa_add(sa_scale(sa_add(old, course), own_stride / 2),
                              sa_vec(p->push_x[i] * pushed, p->push_y[i] * pushed));
        s->dx[i] = course.x;
        s->dy[i] = course.y;
        s->x[i] += step.x;
        s->y[i] += step.y;

        sa_vec2 closing = sa_sub(stride, step);
        float gap = approach_distance(before, closing) - p->radius[i];
        float solid = clamp(s->bodies[i] / (BODIES_PER_PIXEL * p->radius[i] + 1), 0, 1);
        float touches = if_positive(-gap);
        float narrow = 1 - if_positive(p->per_area[i]);
        found->danger[i] = narrow * solid * (touches + NEAR_THING * clamp(1 - gap / CAUTION, 0, 1));
        found->thickness[i] = touches * s->bodies[i] * p->per_area[i];

        float missed = p->hunts[i] * if_positive(sa_dot(old, before)) *
                       if_positive(-sa_dot(course, sa_add(before, closing))) *
                       if_positive(passage.pass - gap - p->radius[i]);
        found->spins[i] = solid * missed;
        s->bodies[i] *= 1 - missed;
    }
}

Encounter shoal_chase(const Parcels *parcels, Shoal *shoal, Passage passage)
{
    Findings found;
    int count = parcels->count;
    move_parcels(parcels, shoal, passage, &found);
    return (Encounter){sum_of(found.danger, count), sum_of(found.spins, count),
                       sum_of(found.thickness, count)};
}

float shoal_shoot(const Parcels *restrict parcels, Shoal *restrict shoal, Volley volley)
{
    float exposed[MAX_PARCELS];
    const int count = parcels->count;
    for (int i = 0; i < count; i++) {
        sa_vec2 way = sa_vec(shoal->x[i] - volley.from.x, shoal->y[i] - volley.from.y);
        float ahead = sa_dot(volley.nose, way);
        bool in_lane = (ahead > 0) & (ahead < volley.range) &
                       (fabsf(sa_cross(volley.nose, way)) < volley.half_width);
        float open = shoal->bodies[i] * (1 - parcels->hunts[i]);
        exposed[i] = (in_lane & (parcels->per_area[i] == 0)) ? open : 0;
    }
    float targets = sum_of(exposed, count);
    float share = fminf(1, volley.kills / (targets + 0.001f));
    for (int i = 0; i < count; i++)
        shoal->bodies[i] -= share * exposed[i];
    return targets;
}

float shoal_loop(const Parcels *restrict parcels, Shoal *restrict shoal, const sa_vec2 *corners,
                 int count)
{
    int crossings[MAX_PARCELS] = {0};
    const int lanes = parcels->count;
    sa_vec2 from = corners[count - 1];
    for (int corner = 0; corner < count; from = corners[corner++]) {
        sa_vec2 to = corners[corner];
        float slope = to.y == from.y ? 0 : (to.x - from.x) / (to.y - from.y);
        for (int i = 0; i < lanes; i++)
            crossings[i] += ((from.y > shoal->y[i]) != (to.y > shoal->y[i])) &
                            (shoal->x[i] < from.x + slope * (shoal->y[i] - from.y));
    }
    float haul = 0;
    for (int i = 0; i < lanes; i++) {
        float taken = (float)(crossings[i] % 2) * shoal->bodies[i];
        haul += taken;
        shoal->bodies[i] -= taken;
    }
    return haul;
}
