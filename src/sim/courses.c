#include "sim/courses.h"

#include "sim/collide/sweep.h"
#include "sim/edges.h"
#include "sim/rules.h"

/* ---- Crossing the checkpoints ---- */

const Checkpoint *checkpoint_next(const World *world, const Player *player)
{
    int passed = player->checkpoints_passed;
    return passed < world->arena->checkpoint_count ? &world->arena->checkpoints[passed] : NULL;
}

/* Returns the fraction of a leg at which it crosses a checkpoint's line, or SWEEP_NEVER. The
 * shift moves the line, so that its copies across the seam can be tested too. */
static double crossing(PathLeg leg, const Checkpoint *line, double shift_x, double shift_y)
{
    double along_x = (double)line->x2 - line->x, along_y = (double)line->y2 - line->y;
    double x = leg.x - shift_x - line->x, y = leg.y - shift_y - line->y;
    double x2 = leg.x2 - shift_x - line->x, y2 = leg.y2 - shift_y - line->y;
    double side = along_x * y - along_y * x;
    double side_after = along_x * y2 - along_y * x2;
    if (side == 0 || side * side_after > 0)
        return SWEEP_NEVER;
    double fraction = side / (side - side_after);
    double along = (x + (x2 - x) * fraction) * along_x + (y + (y2 - y) * fraction) * along_y;
    return along >= 0 && along <= along_x * along_x + along_y * along_y ? fraction : SWEEP_NEVER;
}

/* In an arena that wraps, a checkpoint has a copy at every multiple of the arena's width and
 * height. This is the range of copies, along one axis, that a leg can reach. */
typedef struct {
    int first, last;
} Copies;

static Copies copies_between(double from, double to, double end, double other_end, double side)
{
    if (side == 0)
        return (Copies){0, 0};
    return (Copies){(int)ceil((fmin(from, to) - fmax(end, other_end)) / side),
                    (int)floor((fmax(from, to) - fmin(end, other_end)) / side)};
}

/* Returns the first fraction of a leg, later than `after`, at which it crosses any copy of a
 * checkpoint's line. Returns SWEEP_NEVER if there is none. */
static double first_crossing(PathLeg leg, const Checkpoint *line, sa_vec2 seam, double after)
{
    Copies columns = copies_between(leg.x, leg.x2, line->x, line->x2, seam.x);
    Copies rows = copies_between(leg.y, leg.y2, line->y, line->y2, seam.y);
    double first = SWEEP_NEVER;
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            double fraction = crossing(leg, line, (double)column * seam.x, (double)row * seam.y);
            if (fraction > after && fraction < first)
                first = fraction;
        }
    }
    return first;
}

/* Counts the checkpoints that one leg crosses. A fast ship can cross several in one leg. */
static void cross_checkpoints(World *world, Player *player, PathLeg leg, sa_vec2 seam)
{
    double fraction = 0;
    for (const Checkpoint *line; (line = checkpoint_next(world, player));) {
        fraction = first_crossing(leg, line, seam, fraction);
        if (fraction == SWEEP_NEVER)
            return;
        sa_vec2 at = sa_vec((float)(leg.x + (leg.x2 - leg.x) * fraction),
                            (float)(leg.y + (leg.y2 - leg.y) * fraction));
        player->checkpoints_passed++;
        player->checkpoint_tick = world->state.tick;
        Happening crossed =
            happening_at_ship(world, ON_CHECKPOINT, player, player->checkpoints_passed);
        crossed.at = seam.x > 0 ? edges_wrap(world->arena, at) : at;
        events_add(&world->events, (Event){EVENT_CHECKPOINT, PLAYER_KIND, crossed.at,
                                           body_heading(player_ship(world, player)),
                                           player->checkpoints_passed, player->body});
        rules_report(world, crossed);
    }
}

/* Moves a coordinate by a multiple of `side`, so that it is as close as possible to `near`. */
static double copy_near(double value, double near, double side)
{
    return side > 0 ? value + side * round((near - value) / side) : value;
}

void checkpoints_resolve(World *world, Player *player)
{
    if (!checkpoint_next(world, player))
        return;
    const Body ship = player_ship(world, player);
    Path path = path_of(ship.pool, ship.index);
    sa_vec2 seam = edges_seam(world->arena, path.edges);
    /* Each leg begins exactly where the previous one ended, and the last ends exactly at the
     * ship. Otherwise rounding could leave a gap in which a checkpoint is missed. */
    PathLeg last = {.x2 = path.from.x, .y2 = path.from.y};
    while (last.until < 1) {
        PathLeg leg = path_leg(world->arena, &path, last.until);
        leg.x = last.x2;
        leg.y = last.y2;
        if (leg.until == 1) {
            leg.x2 = copy_near(ship.pool->x[ship.index], leg.x2, seam.x);
            leg.y2 = copy_near(ship.pool->y[ship.index], leg.y2, seam.y);
        }
        cross_checkpoints(world, player, leg, seam);
        last = leg;
    }
}

/* ---- The shortest line ----
 *
 * The shortest way between two poses for a given turning circle is a Dubins path, which angle.h
 * computes. All that is unknown is where each checkpoint is crossed, and on what heading. The
 * search samples a grid of those two values for each checkpoint, and picks the best combination
 * by dynamic programming. It then repeats with smaller and smaller grids around the best so far. */

enum {
    FIRST_PLACES = 7,
    FIRST_HEADINGS = 37,
    MAX_POSES = FIRST_PLACES * FIRST_HEADINGS,
    /* The number of places, and of headings, in a narrowed grid. It is odd, so that the best
     * crossing so far is one of the samples. */
    NARROWED_SAMPLES = 5,
    NARROWINGS = 20
};

/* Each grid covers this fraction of the range of the previous one. */
static const float NARROWING = 0.7f;
/* The spacing, in pixels, of the points at which the finished line is checked against the walls. */
static const float CHECK_EVERY = 2;

typedef struct {
    /* How far along the checkpoint's line the ship crosses it, from 0 to 1. */
    float fraction;
    float heading;
} Crossing;

/* A grid of crossings to try. It has `places` times `headings` samples, and extends by `reach`
 * to either side of a middle crossing. */
typedef struct {
    int places, headings;
    Crossing reach;
} SearchGrid;

static bool shortest_line_suits(const Arena *arena)
{
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    return arena->goal == GOAL_COURSE && arena->checkpoint_count > 0 &&
           arena->checkpoint_count <= MAX_LINE_LEGS && ship->control == CONTROL_ROTATE &&
           ship->edges != EDGES_WRAP && ship->lean == 0 && ship->inertia == 0 && ship->brake == 1 &&
           ship->brake_turn == 1 && ship->speed.low > 0 && ship->turn.low > 0 &&
           arena->upgrade_count == 0;
}

static Crossing crossing_near(Crossing middle, SearchGrid grid, int index)
{
    int place = index / grid.headings;
    int heading = index % grid.headings;
    float along = 2 * (float)place / (float)(grid.places - 1) - 1;
    float round = 2 * (float)heading / (float)(grid.headings - 1) - 1;
    return (Crossing){clamp(middle.fraction + along * grid.reach.fraction, 0, 1),
                      middle.heading + round * grid.reach.heading};
}

static sa_pose pose_at(const Checkpoint *checkpoint, Crossing crossing)
{
    return (sa_pose){segment_at(checkpoint_line(checkpoint), crossing.fraction), crossing.heading};
}

/* The sampled poses on one checkpoint, and the length of the shortest way from the start to
 * each. */
typedef struct {
    int count;
    sa_pose poses[MAX_POSES];
    float lengths[MAX_POSES];
} Stage;

/* Finds the shortest way to the pose `to` through one of a stage's poses. Returns the index of
 * that pose, and writes the total length to *length. */
static int best_way_to(const Stage *stage, sa_pose to, float radius, float *length)
{
    int best = 0;
    *length = INFINITY;
    for (int i = 0; i < stage->count; i++) {
        /* Skip the costly Dubins path if even a straight line would be too long. */
        if (stage->lengths[i] + sa_distance(stage->poses[i].at, to.at) >= *length)
            continue;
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

/* Replaces the crossings with the best combination from a grid around each of them. */
static void improve(Crossing *crossings, SearchGrid grid, const Arena *arena, sa_pose start,
                    float radius)
{
    uint16_t came_from[MAX_LINE_LEGS][MAX_POSES] = {0};
    Stage last = {1, {start}};
    for (int leg = 0; leg < arena->checkpoint_count; leg++) {
        Stage stage = {grid.places * grid.headings};
        for (int i = 0; i < stage.count; i++) {
            stage.poses[i] =
                pose_at(&arena->checkpoints[leg], crossing_near(crossings[leg], grid, i));
            came_from[leg][i] =
                (uint16_t)best_way_to(&last, stage.poses[i], radius, &stage.lengths[i]);
        }
        last = stage;
    }
    int best = 0;
    for (int i = 1; i < last.count; i++)
        best = last.lengths[i] < last.lengths[best] ? i : best;
    for (int leg = arena->checkpoint_count - 1; leg >= 0; leg--) {
        crossings[leg] = crossing_near(crossings[leg], grid, best);
        best = came_from[leg][best];
    }
}

static bool ship_fits(const World *world, sa_vec2 at)
{
    const Body ship = player_ship(world, world->state.players);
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
    const Body ship = player_ship(world, world->state.players);
    if (!shortest_line_suits(arena))
        return (ShortestLine){0};
    sa_pose pose = {body_position(ship), body_heading(ship)};
    float radius = sa_turning_radius(ship.pool->speed[ship.index], ship.pool->turn[ship.index]);
    if (!(radius > 0 && radius < MAX_SIDE))
        return (ShortestLine){0};

    Crossing crossings[MAX_LINE_LEGS];
    for (int i = 0; i < MAX_LINE_LEGS; i++)
        crossings[i] = (Crossing){0.5f, 180};
    improve(crossings, (SearchGrid){FIRST_PLACES, FIRST_HEADINGS, {0.5f, 180}}, arena, pose,
            radius);
    Crossing reach = {2.0f / FIRST_PLACES, 720.0f / FIRST_HEADINGS};
    for (int i = 0; i < NARROWINGS; i++) {
        improve(crossings, (SearchGrid){NARROWED_SAMPLES, NARROWED_SAMPLES, reach}, arena, pose,
                radius);
        reach = (Crossing){NARROWING * reach.fraction, NARROWING * reach.heading};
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
