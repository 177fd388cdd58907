#include "pilot/course.h"

#include "sim/edges.h"
#include "sim/rules/checkpoints.h"

static const float CLEARANCE = 12, WORTH_OF_A_CROSSING = 300; /* in pixels */

bool course_is_ahead(const World *world)
{
    return world->arena->goal == GOAL_COURSE && checkpoint_next(world);
}

Lap lap_begin(const World *world)
{
    return (Lap){world->state.checkpoints_passed, pool_position(world_ship(world), 0)};
}

/* The safe part of a checkpoint, as it is seen from a point the short way. */
static Segment seen_from(const Arena *arena, int index, sa_vec2 point)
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
    return sa_length(segment_nearest(seen_from(arena, index, point), sa_vec(0, 0)));
}

float lap_follow(Lap *lap, const Arena *arena, sa_vec2 to)
{
    Segment step = {{0, 0}, edges_offset(arena, arena->kinds[PLAYER_KIND].edges, lap->at, to)};
    if (lap->passed < arena->checkpoint_count &&
        segments_meet(step, seen_from(arena, lap->passed, lap->at)).distance == 0) {
        sa_vec2 middle = segment_at(checkpoint_line(&arena->checkpoints[lap->passed++]), 0.5f);
        lap->behind += WORTH_OF_A_CROSSING + distance_to(arena, lap->passed, middle);
    }
    lap->at = to;
    return distance_to(arena, lap->passed, to) - lap->behind;
}
