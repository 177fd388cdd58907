/* This file computes with doubles, because a float has too little precision for a small radius
 * next to a long step. */
#include "sim/collide/walls.h"

#include "sim/edges.h"

enum {
    /* The most straight legs in one step. A body that has bounced this often stops for the tick. */
    MAX_LEGS = 160
};

/* The smallest distance at which a circle touches a wall, in pixels. With less, rounding could
 * let a point slip through a thin wall. */
static const double MIN_REACH = 0.01;
/* A gap smaller than this many pixels counts as touching. */
static const double TOUCHING = 1e-6;

typedef struct {
    double x, y;
} Point;

static Point point_of(sa_vec2 v)
{
    return (Point){v.x, v.y};
}

static Point moved(Point point, Point way, double times)
{
    return (Point){point.x + way.x * times, point.y + way.y * times};
}

static double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static sa_vec2 rounded(Point point)
{
    return sa_vec((float)point.x, (float)point.y);
}

/* The first contact of one straight leg with a wall or the border. */
typedef struct {
    /* The fraction of the leg at which the contact happens, or SWEEP_NEVER for no contact. */
    double time;
    Point normal;
    /* How far the circle already overlaps the wall, in pixels. */
    double depth;
    bool is_wall;
} Contact;

static void keep_if_sooner(Contact *first, Contact contact)
{
    if (contact.time <= 1 && contact.time < first->time)
        *first = contact;
}

/* Tests a moving circle against the round end of a wall. `offset` is the vector from the centre
 * of that end to the centre of the circle. */
static void meet_end(Contact *first, Point offset, Point step, double reach)
{
    double closing = -dot(offset, step);
    double gap = dot(offset, offset) - reach * reach;
    double square = closing * closing - dot(step, step) * gap;
    if (closing <= 0 || square <= 0)
        return;
    double time = gap / (closing + sqrt(square));
    keep_if_sooner(
        first,
        (Contact){time, moved((Point){0, 0}, moved(offset, step, time), 1 / reach), 0, true});
}

/* Whether a coordinate lies more than `margin` outside the interval between a and b. */
static bool is_beyond(double at, double a, double b, double margin)
{
    return (at < a - margin && at < b - margin) || (at > a + margin && at > b + margin);
}

/* Tests a moving circle against one wall: first its flat side, and then its two round ends. */
static void meet_wall(Contact *first, const Wall *wall, Point at, Point step, double radius)
{
    double reach = radius + wall->radius > MIN_REACH ? radius + wall->radius : MIN_REACH;
    double far = reach + fabs(step.x) + fabs(step.y) + 1;
    if (is_beyond(at.x, wall->line.from.x, wall->line.to.x, far) ||
        is_beyond(at.y, wall->line.from.y, wall->line.to.y, far))
        return;

    Point offset = moved(at, point_of(wall->line.from), -1);
    Point line = moved(point_of(wall->line.to), point_of(wall->line.from), -1);
    double length = sqrt(dot(line, line));
    Point along = length > 0 ? (Point){line.x / length, line.y / length} : (Point){1, 0};
    Point side = {-along.y, along.x};
    Point gap = moved(offset, along, -fmin(fmax(dot(offset, along), 0), length));
    double distance = sqrt(dot(gap, gap));
    if (distance > reach + fabs(step.x) + fabs(step.y))
        return;

    /* A wall is convex, so a circle that touches it and is not moving into it cannot meet it
     * again on this leg. */
    if (distance <= reach + TOUCHING) {
        Point normal = distance > 0 ? (Point){gap.x / distance, gap.y / distance} : side;
        if (dot(step, normal) < -TOUCHING)
            keep_if_sooner(first, (Contact){0, normal, reach - distance, true});
        return;
    }
    if (dot(offset, side) < 0)
        side = (Point){-side.x, -side.y};
    if (dot(step, side) < 0 && dot(offset, side) >= reach) {
        double time = (reach - dot(offset, side)) / dot(step, side);
        double place = dot(moved(offset, step, time), along);
        if (place >= 0 && place <= length)
            keep_if_sooner(first, (Contact){time, side, 0, true});
    }
    meet_end(first, offset, step, reach);
    meet_end(first, moved(offset, line, -1), step, reach);
}

/* Tests a moving circle against the two borders on one axis. `inward` is the normal of the
 * border at the low end of the axis. */
static void meet_border(Contact *first, double at, double step, double low, double high,
                        Point inward)
{
    if (step < -TOUCHING)
        keep_if_sooner(first, (Contact){fmax(0, (low - at) / step), inward});
    else if (step > TOUCHING)
        keep_if_sooner(first, (Contact){fmax(0, (high - at) / step), {-inward.x, -inward.y}});
}

/* Returns the first contact of one leg. If the path wraps, it also tests the eight copies of
 * each wall that lie one arena width or height away. */
static Contact first_contact(const Walls *walls, const Arena *arena, const Path *path, Point at,
                             Point step)
{
    Contact first = {SWEEP_NEVER};
    int copies = path->edges == EDGES_WRAP;
    if (copies)
        at = (Point){at.x - arena->width * floor(at.x / arena->width),
                     at.y - arena->height * floor(at.y / arena->height)};
    for (int row = -copies; row <= copies; row++)
        for (int column = -copies; column <= copies; column++)
            for (int i = 0; i < walls->count; i++)
                meet_wall(&first, &walls->list[i],
                          (Point){at.x + column * (double)arena->width,
                                  at.y + row * (double)arena->height},
                          step, path->radius);
    if (edges_are_closed(path->edges)) {
        meet_border(&first, at.x, step.x, path->radius, arena->width - path->radius, (Point){1, 0});
        meet_border(&first, at.y, step.y, path->radius, arena->height - path->radius,
                    (Point){0, 1});
    }
    return first;
}

/* Whether a line starts outside a wall and enters it. A line that starts on the wall's surface may
 * start a little inside it through rounding, so a thin skin of the wall does not count. */
static bool enters(const Wall *wall, Segment line)
{
    const float skin = 0.05f;
    float core = fmaxf(0, wall->radius - skin);
    return segments_closest(line, wall->line).distance <= core &&
           sa_distance(line.from, segment_nearest(wall->line, line.from)) > core;
}

bool walls_separate(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 from, sa_vec2 to)
{
    int copies = edges == EDGES_WRAP;
    sa_vec2 way = edges_offset(arena, edges, from, to);
    from = copies ? edges_wrap(arena, from) : from;
    for (int row = -copies; row <= copies; row++) {
        for (int column = -copies; column <= copies; column++) {
            sa_vec2 copy =
                sa_add(from, sa_vec((float)column * arena->width, (float)row * arena->height));
            for (int i = 0; i < walls->count; i++)
                if (enters(&walls->list[i], (Segment){copy, sa_add(copy, way)}))
                    return true;
        }
    }
    return false;
}

/* Whether pushing a circle out of the wall that it overlaps would take it through another wall. */
static bool is_wedged(const Walls *walls, const Arena *arena, const Path *path, Point at,
                      Contact contact)
{
    if (contact.depth < MIN_REACH)
        return false;
    sa_vec2 pushed = rounded(moved(at, contact.normal, contact.depth));
    return walls_separate(walls, arena, path->edges, rounded(at), pushed) ||
           walls_separate(walls, arena, path->edges, pushed,
                          edges_confine(arena, path->edges, pushed, path->radius));
}

Travel walls_travel(const Walls *walls, const Arena *arena, Path path, ContactRule rule)
{
    Travel travel = {0};
    Point at = point_of(path.from);
    Point left = point_of(path.step);
    Point direction = point_of(sa_normalize(path.step));
    Point last_normal = {0, 0};
    /* A leg that wraps is at most half the arena long, because only the nearest copies of the
     * walls are tested. */
    double longest = path.edges == EDGES_WRAP ? fminf(arena->width, arena->height) / 2 : INFINITY;
    for (int leg = 0; leg < MAX_LEGS && dot(left, left) > 0; leg++) {
        Point step = moved((Point){0, 0}, left, fmin(1, longest / sqrt(dot(left, left))));
        Contact contact = first_contact(walls, arena, &path, at, step);
        if (is_wedged(walls, arena, &path, at, contact)) {
            travel.met_wall = true;
            break;
        }
        at = moved(moved(at, step, fmin(contact.time, 1)), contact.normal, contact.depth);
        left = moved(left, step, -fmin(contact.time, 1));
        if (contact.time == SWEEP_NEVER)
            continue;

        travel.met_wall |= contact.is_wall;
        travel.met_border |= !contact.is_wall;
        bool bounces = path.edges == EDGES_BOUNCE;
        left = moved(left, contact.normal, (bounces ? -2 : -1) * dot(left, contact.normal));
        if (bounces)
            direction = moved(direction, contact.normal, -2 * dot(direction, contact.normal));
        /* A sliding circle stops if it is wedged between two surfaces, or would have to slide
         * backward. */
        bool cornered = !bounces && ((contact.time == 0 && dot(left, last_normal) < -TOUCHING) ||
                                     dot(left, direction) <= 0);
        if (rule == CONTACT_ENDS || cornered)
            break;
        last_normal = contact.normal;
    }
    travel.step = rounded(moved(at, point_of(path.from), -1));
    travel.direction = rounded(direction);
    return travel;
}

/* Returns the vector to a point from the nearest point of a wall's centre line. If `edges`
 * wraps, the wall's copies across the seam are considered too. */
static sa_vec2 offset_from(const Wall *wall, const Arena *arena, Edges edges, sa_vec2 point)
{
    sa_vec2 nearest = sa_sub(point, segment_nearest(wall->line, point));
    if (edges != EDGES_WRAP)
        return nearest;
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            sa_vec2 copy =
                sa_add(point, sa_vec((float)column * arena->width, (float)row * arena->height));
            sa_vec2 offset = sa_sub(copy, segment_nearest(wall->line, copy));
            nearest = sa_dot(offset, offset) < sa_dot(nearest, nearest) ? offset : nearest;
        }
    }
    return nearest;
}

float walls_clearance(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point)
{
    float least = INFINITY;
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
        least = fminf(least, sa_length(offset_from(wall, arena, edges, point)) - wall->radius);
    return least;
}

/* A search for a position where a circle overlaps no wall. It tries positions on larger and larger
 * rings around the point where the circle is. */
typedef struct {
    int rings;
    int degrees_apart; /* The angle between two positions on one ring. */
    bool keeps_side;   /* No wall may separate the position from the point. */
} RingSearch;

static sa_vec2 search_rings(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point,
                            float radius, RingSearch search)
{
    for (int ring = 1; ring <= search.rings; ring++) {
        float share = (float)ring / (float)search.rings;
        for (int degrees = 0; degrees < 360; degrees += search.degrees_apart) {
            sa_vec2 way = sa_scale(sa_direction((float)(degrees + 13 * ring)),
                                   share * share * fmaxf(arena->width, arena->height));
            sa_vec2 place = edges_confine(arena, edges, sa_add(point, way), radius);
            if (walls_clearance(walls, arena, edges, place) >= radius &&
                !(search.keeps_side && walls_separate(walls, arena, edges, point, place)))
                return place;
        }
    }
    return point;
}

sa_vec2 walls_any_free_place(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point,
                             float radius)
{
    static const float ROOM = 0.01f;
    sa_vec2 place = point;
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++) {
        sa_vec2 offset = offset_from(wall, arena, edges, place);
        float depth = wall->radius + radius - sa_length(offset);
        if (depth > 0)
            place = edges_confine(
                arena, edges, sa_add(place, sa_scale(sa_normalize(offset), depth + ROOM)), radius);
    }
    /* Where walls overlap, pushing the circle out of one can push it into another. */
    if (walls_clearance(walls, arena, edges, place) >= radius)
        return place;
    return search_rings(walls, arena, edges, point, radius, (RingSearch){24, 30, false});
}

sa_vec2 walls_free_place(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point,
                         float radius)
{
    sa_vec2 place = walls_any_free_place(walls, arena, edges, point, radius);
    if (sa_distance(point, place) == 0 || !walls_separate(walls, arena, edges, point, place))
        return place;
    /* Search more finely than walls_any_free_place does, because the only way out may be along a
     * narrow corridor. */
    return search_rings(walls, arena, edges, point, radius, (RingSearch){48, 6, true});
}
