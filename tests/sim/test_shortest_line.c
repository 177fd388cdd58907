#include "sim/courses.h"
#include "support/worlds.h"

#define COURSE                                                                                     \
    "[arena]\ngoal = course\nwidth = 2000\nheight = 2000\n[player]\nx = 500\ny = 1000\nheading = " \
    "90\nspeed = 4\nturn = 2\n"
#define LINE "[checkpoint a]\nx = %d\ny = %d\nx2 = %d\ny2 = %d\n"

static double radius(void)
{
    return 4 / (2 * sin(PI / 180));
}

TEST(a_line_that_is_ahead_is_reached_straight)
{
    assert_near(shortest_line_find(world_from(COURSE LINE, 900, 930, 900, 1200)).length, 400, 0.01);
}

/* A quarter of a circle gains one radius toward a long line at the side, and one that is behind
 * needs half a circle before anything is gained. */
TEST(a_line_at_the_side_or_behind_needs_a_turn)
{
    assert_near(shortest_line_find(world_from(COURSE LINE, 100, 1400, 1900, 1400)).length,
                PI / 2 * radius() + 400 - radius(), 0.05);
    assert_near(shortest_line_find(world_from(COURSE LINE, 200, 100, 200, 1900)).length,
                PI * radius() + 300, 0.05);
}

TEST(there_is_none_through_a_wall)
{
    assert_int_equal(shortest_line_find(
                         world_from(COURSE LINE "[wall w]\nx = 700\ny = 1000", 900, 930, 900, 1200))
                         .count,
                     0);
}

enum {
    PLACES = 3,
    HEADINGS = 120,
    POSES = PLACES * HEADINGS
};

/* The best of all the ways that cross each checkpoint at an end or its middle, on a heading that is
 * a multiple of 3°. */
static float best_on_a_fine_grid(const World *world)
{
    const Pool *ship = world_ship(world);
    float circle = sa_turning_radius(ship->speed[0], ship->turn[0]);
    sa_pose poses[2][POSES] = {{{pool_position(ship, 0), ship->heading[0]}}};
    float lengths[2][POSES] = {{0}};
    float best = INFINITY;
    for (int leg = 0; leg < world->arena->checkpoint_count; leg++) {
        int old = leg % 2, now = 1 - old;
        best = INFINITY;
        for (int i = 0; i < POSES; i++) {
            sa_pose to = {segment_at(checkpoint_line(&world->arena->checkpoints[leg]),
                                     (float)(i % PLACES) / (PLACES - 1)),
                          (float)(i - i % PLACES)};
            poses[now][i] = to;
            lengths[now][i] = INFINITY;
            for (int from = 0; from < (leg == 0 ? 1 : POSES); from++)
                if (lengths[old][from] + sa_distance(poses[old][from].at, to.at) < lengths[now][i])
                    lengths[now][i] =
                        fminf(lengths[now][i],
                              lengths[old][from] + sa_path_length(poses[old][from].at,
                                                                  poses[old][from].heading, to.at,
                                                                  to.heading, circle));
            best = fminf(best, lengths[now][i]);
        }
    }
    return best;
}

TEST(no_way_on_a_fine_grid_is_shorter_in_a_built_in_slalom)
{
    static const char *const SLALOMS[] = {"trial-gates", "trial-slalom", "trial-wide"};
    for (int i = 0; i < COUNT_OF(SLALOMS); i++) {
        const World *world = world_named(SLALOMS[i], 1, "");
        ShortestLine line = shortest_line_find(world);
        assert_int_equal(line.count, world->arena->checkpoint_count);
        assert_true(line.length <= best_on_a_fine_grid(world) + 0.5f);
        for (int leg = 0; leg < line.count; leg++) {
            sa_vec2 end = sa_path_at(line.legs[leg], line.legs[leg].total).at;
            sa_vec2 on_line =
                segment_nearest(checkpoint_line(&world->arena->checkpoints[leg]), end);
            assert_at(end, on_line.x, on_line.y, 0.05);
        }
    }
}

RUN_TESTS(CASE(a_line_that_is_ahead_is_reached_straight),
          CASE(a_line_at_the_side_or_behind_needs_a_turn), CASE(there_is_none_through_a_wall),
          CASE(no_way_on_a_fine_grid_is_shorter_in_a_built_in_slalom))
