#include "sim/shortest_line.h"

#include "sim/courses.h"
#include "sim/edges.h"

enum {
    PLACES = 7,
    HEADINGS = 37,
    MAX_POSES = PLACES * HEADINGS,
    NEARBY = 5, /* places, and headings, in a narrowed grid; odd, so that the best so far is one */
    NARROWINGS = 20
};

static const float NARROWING = 0.7f;
static const float CHECK_EVERY = 2; /* pixels */

typedef struct {
    float share; /* of the way along the checkpoint */
    float heading;
} Crossing;

/* So many places and headings, to either side of a crossing. */
typedef struct {
    int places, headings;
    Crossing reach;
} Spread;

bool shortest_line_suits(const Arena *arena)
{
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    return arena->goal == GOAL_COURSE && arena->checkpoint_count > 0 &&
           arena->checkpoint_count <= MAX_LINE_LEGS && ship->control == CONTROL_ROTATE &&
           ship->edges != EDGES_WRAP && ship->lean == 0 && ship->inertia == 0 && ship->brake == 1 &&
           ship->brake_turn == 1 && ship->speed.low > 0 && ship->turn.low > 0 &&
           arena->upgrade_count == 0;
}

static Crossing crossing_near(Crossing middle, Spread spread, int index)
{
    int place = index / spread.headings;
    int heading = index % spread.headings;
    float along = 2 * (float)place / (float)(spread.places - 1) - 1;
    float round = 2 * (float)heading / (float)(spread.headings - 1) - 1;
    return (Crossing){clamp(middle.share + along * spread.reach.share, 0, 1),
                      middle.heading + round * spread.reach.heading};
}

static sa_pose pose_at(const Checkpoint *checkpoint, Crossing crossing)
{
    return (sa_pose){segment_at(checkpoint_line(checkpoint), crossing.share), crossing.heading};
}

/* The poses on one checkpoint, and the shortest way to each. */
typedef struct {
    int count;
    sa_pose poses[MAX_POSES];
    float lengths[MAX_POSES];
} Stage;

/* Returns the pose of the stage that it is best to come from. */
static int best_way_to(const Stage *stage, sa_pose to, float radius, float *length)
{
    int best = 0;
    *length = INFINITY;
    for (int i = 0; i < stage->count; i++) {
        if (stage->lengths[i] + sa_distance(stage->poses[i].at, to.at) >= *length)
            continue; /* not even a straight line would do */
        float whole =
            stage->lengths[i] +
            sa_path_length(stage->poses[i].at, stage->poses[i].heading, to.at, to.heading, radius);
        if (whole < *length) {
            *length = whole;
            best = i;
        }
    }
    return best;
}

/* Moves all the crossings at once, to the best of those that are near them. */
static void improve(Crossing *crossings, Spread spread, const Arena *arena, sa_pose start,
                    float radius)
{
    uint16_t came_from[MAX_LINE_LEGS][MAX_POSES] = {0};
    Stage last = {1, {start}};
    for (int leg = 0; leg < arena->checkpoint_count; leg++) {
        Stage stage = {spread.places * spread.headings};
        for (int i = 0; i < stage.count; i++) {
            stage.poses[i] =
                pose_at(&arena->checkpoints[leg], crossing_near(crossings[leg], spread, i));
            came_from[leg][i] =
                (uint16_t)best_way_to(&last, stage.poses[i], radius, &stage.lengths[i]);
        }
        last = stage;
    }
    int best = 0;
    for (int i = 1; i < last.count; i++)
        best = last.lengths[i] < last.lengths[best] ? i : best;
    for (int leg = arena->checkpoint_count - 1; leg >= 0; leg--) {
        crossings[leg] = crossing_near(crossings[leg], spread, best);
        best = came_from[leg][best];
    }
}

static bool ship_fits(const World *world, sa_vec2 at)
{
    const Body ship = player_ship(world, world_player(world));
    const Walls *walls = &world->state.walls;
    float radius = body_radius(ship);
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
        if (sa_distance(at, segment_nearest(wall->line, at)) < wall->radius + radius)
            return false;
    return ship.pool->kind->edges == EDGES_OPEN ||
           sa_distance(at, edges_inside(world->arena, at, radius)) == 0;
}

static bool is_clear(const World *world, const sa_path *leg)
{
    if (!(leg->total < 4 * MAX_SIDE))
        return false;
    for (int i = 1; (float)i * CHECK_EVERY < leg->total; i++)
        if (!ship_fits(world, sa_path_at(*leg, (float)i * CHECK_EVERY).at))
            return false;
    return true;
}

ShortestLine shortest_line_find(const World *world)
{
    const Arena *arena = world->arena;
    const Body ship = player_ship(world, world_player(world));
    if (!shortest_line_suits(arena))
        return (ShortestLine){0};
    sa_pose pose = {body_position(ship), body_heading(ship)};
    float radius = sa_turning_radius(ship.pool->speed[ship.index], ship.pool->turn[ship.index]);
    if (!(radius > 0 && radius < MAX_SIDE))
        return (ShortestLine){0};

    Crossing crossings[MAX_LINE_LEGS];
    for (int i = 0; i < MAX_LINE_LEGS; i++)
        crossings[i] = (Crossing){0.5f, 180};
    improve(crossings, (Spread){PLACES, HEADINGS, {0.5f, 180}}, arena, pose, radius);
    Crossing reach = {2.0f / PLACES, 720.0f / HEADINGS};
    for (int i = 0; i < NARROWINGS; i++) {
        improve(crossings, (Spread){NEARBY, NEARBY, reach}, arena, pose, radius);
        reach = (Crossing){NARROWING * reach.share, NARROWING * reach.heading};
    }

    ShortestLine line = {arena->checkpoint_count};
    for (int i = 0; i < line.count; i++) {
        sa_pose next = pose_at(&arena->checkpoints[i], crossings[i]);
        line.legs[i] = sa_shortest_path(pose.at, pose.heading, next.at, next.heading, radius);
        if (!is_clear(world, &line.legs[i]))
            return (ShortestLine){0};
        line.length += line.legs[i].total;
        pose = next;
    }
    return line;
}
