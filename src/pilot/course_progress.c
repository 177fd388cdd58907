#include "pilot/course_progress.h"

#include "sim/courses.h"
#include "sim/edges.h"

/* The pilot aims to cross a checkpoint at least this many pixels from its ends. */
static const float CLEARANCE = 12;
/* A plan that crosses a checkpoint is credited as if it had come this many pixels further. */
static const float WORTH_OF_A_CROSSING = 900;

bool course_is_ahead(const World *world, const Player *player)
{
    return world->arena->goal == GOAL_COURSE && checkpoint_next(world, player);
}

Lap lap_begin(const World *world, const Player *player)
{
    return (Lap){player->checkpoints_passed, ship_position(world, player)};
}

/* Returns a checkpoint's line without its risky ends, relative to `point`. In an arena that wraps,
 * it is the nearest copy of the line. */
static Segment safe_part_from(const Arena *arena, int index, sa_vec2 point)
{
    Segment line = checkpoint_line(&arena->checkpoints[index]);
    sa_vec2 middle =
        edges_offset(arena, arena->kinds[PLAYER_KIND].edges, point, segment_at(line, 0.5f));
    float half = sa_distance(line.from, line.to) / 2;
    sa_vec2 reach =
        sa_scale(sa_normalize(sa_sub(line.to, line.from)), fmaxf(half / 2, half - CLEARANCE));
    return (Segment){sa_sub(middle, reach), sa_add(middle, reach)};
}

static float distance_to(const Arena *arena, int index, sa_vec2 point)
{
    if (index == arena->checkpoint_count)
        return 0;
    return sa_length(segment_nearest(safe_part_from(arena, index, point), sa_vec(0, 0)));
}

/* Returns the length of a path that turns at `radius` and then goes straight to a point. The point
 * is `ahead` pixels in front of the ship, and `aside` pixels toward the side of the turn. A point
 * inside the turning circle cannot be reached like this, and gives infinity. */
static float turn_and_straight(float radius, float aside, float ahead)
{
    sa_vec2 from_centre = sa_vec(ahead, aside - radius); /* The ship's heading is 0 here. */
    float square = sa_dot(from_centre, from_centre) - radius * radius;
    if (square < 0)
        return INFINITY;
    float straight = sqrtf(square);
    float turn = sa_wrap(sa_heading(from_centre) - sa_heading(sa_vec(straight, -radius)));
    return radius * sa_to_radians(turn) + straight;
}

/* Returns the shortest distance that a turning ship must fly to reach a checkpoint. It tries flying
 * straight on, and turning either way to each end and to the middle. */
static float flying_distance_to(const Kind *ship, Segment line, sa_vec2 direction)
{
    const float sight = 2 * MAX_SIDE;
    ClosestPoints ahead = segments_closest((Segment){{0, 0}, sa_scale(direction, sight)}, line);
    float least = ahead.distance == 0 ? ahead.first * sight : INFINITY;
    for (int side = -1; side <= 1; side += 2) {
        float radius =
            sa_turning_radius(ship->speed.low, ship->turn.low * (1 + (float)side * ship->lean));
        for (int halves = 0; halves <= 2 && radius < MAX_SIDE; halves++) {
            sa_vec2 point = segment_at(line, (float)halves / 2);
            least = fminf(least, turn_and_straight(radius, (float)side * sa_cross(direction, point),
                                                   sa_dot(direction, point)));
        }
    }
    return fminf(least, sight);
}

float lap_follow(Lap *lap, const Arena *arena, sa_vec2 to)
{
    Segment step = {{0, 0}, edges_offset(arena, arena->kinds[PLAYER_KIND].edges, lap->at, to)};
    if (lap->passed < arena->checkpoint_count &&
        segments_closest(step, safe_part_from(arena, lap->passed, lap->at)).distance == 0) {
        sa_vec2 middle = segment_at(checkpoint_line(&arena->checkpoints[lap->passed++]), 0.5f);
        lap->credit += WORTH_OF_A_CROSSING + distance_to(arena, lap->passed, middle);
    }
    lap->at = to;
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    bool flies_circles =
        ship->control == CONTROL_ROTATE && ship->inertia == 0 && sa_length(step.to) > 0;
    if (flies_circles && lap->passed < arena->checkpoint_count)
        return flying_distance_to(ship, safe_part_from(arena, lap->passed, to),
                                  sa_normalize(step.to)) -
               lap->credit;
    return distance_to(arena, lap->passed, to) - lap->credit;
}
