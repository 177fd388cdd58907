#include "sim/courses.h"

#include "sim/collide/sweep.h"
#include "sim/edges.h"

const Checkpoint *checkpoint_next(const World *world, const Player *player)
{
    int passed = player->checkpoints_passed;
    return passed < world->arena->checkpoint_count ? &world->arena->checkpoints[passed] : NULL;
}

/* The share of the straight at which it crosses the line, moved by a shift, or SWEEP_NEVER. */
static double crossing(Straight way, const Checkpoint *line, double shift_x, double shift_y)
{
    double along_x = (double)line->x2 - line->x, along_y = (double)line->y2 - line->y;
    double x = way.x - shift_x - line->x, y = way.y - shift_y - line->y;
    double x2 = way.x2 - shift_x - line->x, y2 = way.y2 - shift_y - line->y;
    double side = along_x * y - along_y * x;
    double side_after = along_x * y2 - along_y * x2;
    if (side == 0 || side * side_after > 0)
        return SWEEP_NEVER;
    double share = side / (side - side_after);
    double along = (x + (x2 - x) * share) * along_x + (y + (y2 - y) * share) * along_y;
    return along >= 0 && along <= along_x * along_x + along_y * along_y ? share : SWEEP_NEVER;
}

/* Across a seam a line stands again at every whole side. These are the copies, along one axis,
 * that a straight can reach. */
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

static double first_crossing(Straight way, const Checkpoint *line, sa_vec2 seam, double after)
{
    Copies columns = copies_between(way.x, way.x2, line->x, line->x2, seam.x);
    Copies rows = copies_between(way.y, way.y2, line->y, line->y2, seam.y);
    double first = SWEEP_NEVER;
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            double share = crossing(way, line, (double)column * seam.x, (double)row * seam.y);
            if (share > after && share < first)
                first = share;
        }
    }
    return first;
}

static void pass_along(World *world, Player *player, Straight way, sa_vec2 seam)
{
    double share = 0;
    for (const Checkpoint *line; (line = checkpoint_next(world, player));) {
        share = first_crossing(way, line, seam, share);
        if (share == SWEEP_NEVER)
            return;
        sa_vec2 at = sa_vec((float)(way.x + (way.x2 - way.x) * share),
                            (float)(way.y + (way.y2 - way.y) * share));
        player->checkpoints_passed++;
        player->checkpoint_tick = world->state.tick;
        events_add(&world->events,
                   (Event){EVENT_CHECKPOINT, PLAYER_KIND,
                           seam.x > 0 ? edges_wrap(world->arena, at) : at,
                           body_heading(player_ship(world, player)), player->checkpoints_passed});
    }
}

/* The copy of a coordinate that is nearest to another. */
static double copy_near(double value, double near, double side)
{
    return side > 0 ? value + side * round((near - value) / side) : value;
}

void checkpoints_settle(World *world, Player *player)
{
    if (!checkpoint_next(world, player))
        return;
    const Body ship = player_ship(world, player);
    Path path = path_of(ship.pool, ship.index);
    sa_vec2 seam = edges_seam(world->arena, path.edges);
    /* Each straight begins exactly where the last one ended, and the last ends exactly at the ship,
     * so that rounding leaves no gap for a line to lie in. */
    Straight last = {.x2 = path.from.x, .y2 = path.from.y};
    while (last.until < 1) {
        Straight way = path_straight(world->arena, &path, last.until);
        way.x = last.x2;
        way.y = last.y2;
        if (way.until == 1) {
            way.x2 = copy_near(ship.pool->x[ship.index], way.x2, seam.x);
            way.y2 = copy_near(ship.pool->y[ship.index], way.y2, seam.y);
        }
        pass_along(world, player, way, seam);
        last = way;
    }
}
