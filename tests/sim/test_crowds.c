/* Crowds that are large enough to be shared among threads. */
#include <stdlib.h>
#include <string.h>

#include "sim/collide/geometry.h"
#include "sim/snapshot.h"
#include "support/worlds.h"

/* Pressure, walls, crashes, shots, a loop and wrecks, each in several parts of a pool. */
static const char STORM[] =
    "[arena]\nwidth=2000\nheight=1200\nfluid=yes\novershoot=90\n"
    "[player]\nweapon=w\nlives=999\ngrace=9\nspeed=9\nturn=9\nwake=90\n"
    "[weapon w]\nreload=2\nvolley=90\nspread=360\npierce=9\npool=900\nspeed=30\n"
    "[wall post]\nx=200..1800\ny=200..1000\ncount=3\nradius=40\n"
    "[chaser "
    "a]\ncount=50001\nspeed=1..3\nturn=2..9\nradius=2\ntouch=hurt\npressure=1\nrespawn=yes\n"
    "[chaser b]\ncount=20003\nbehavior=intercept\nspeed=4..6\nradius=2\ncrash=yes\n"
    "[chaser c]\ncount=300\nspeed=12\nturn=2\nspin-out=30\ntouch=hurt\n";

TEST(any_number_of_threads_at_any_width_gives_the_same_hash)
{
    static const int THREADS[] = {1, 2, 5};
    uint64_t first = 0;
    for (int i = 0; i < 3; i++) {
        World *world = world_from("%s", STORM);
        world->workers = workers_start(THREADS[i]);
        world->kernels = kernels_available(i) ? kernels_available(i) : kernels_available(0);
        play(world, 50, "1..50 thrust right\n1..3 fire\n44..50 fire");
        workers_stop(world->workers);
        first = i == 0 ? world_hash(world) : first;
        assert_int_equal(world_hash(world), first);
        assert_true(world_player(world)->loop_kills > 0 && world_player(world)->wreck_kills > 0);
    }
}

TEST(a_snapshot_that_threads_took_restores_the_world)
{
    World *world = world_from("%s", STORM);
    world->workers = workers_start(3);
    uint64_t before = world_hash(world);
    void *snapshot = test_malloc(snapshot_size(world));
    snapshot_take(world, snapshot);
    play(world, 2, "1..2 fire");
    snapshot_restore(world, snapshot);
    workers_stop(world->workers);
    test_free(snapshot);
    assert_int_equal(world_hash(world), before);
}

/* The angles that the edges subtend at a point add up to whole turns. */
static long windings_by_angles(const Polyline *loop, sa_vec2 point)
{
    double total = 0;
    for (int i = 0; i < loop->count; i++) {
        sa_vec2 a = loop->points[i];
        sa_vec2 b = loop->points[(i + 1) % loop->count];
        total += remainder(atan2((double)b.y - point.y, (double)b.x - point.x) -
                               atan2((double)a.y - point.y, (double)a.x - point.x),
                           2 * PI);
    }
    return lround(total / (2 * PI));
}

TEST(an_enclosure_holds_what_a_tangled_loop_winds_round)
{
    static Polyline loop;
    static Enclosure enclosure;
    static const int CORNERS[] = {3, 63, 64, 65, 300, MAX_WAKE + 3};
    Random random = {1};
    int held = 0;
    for (int shape = 0; shape < 6; shape++) {
        loop.count = CORNERS[shape];
        for (int i = 0; i < loop.count; i++) {
            loop.points[i].x = random_between(&random, 0, 500);
            loop.points[i].y = random_between(&random, 0, 300);
        }
        enclosure_make(&enclosure, &loop, sa_vec(0, 0));
        for (int i = 0; i < 300; i++) {
            float x = random_between(&random, -20, 520);
            sa_vec2 point = sa_vec(x, random_between(&random, -20, 320));
            assert_int_equal(enclosure_holds(&enclosure, point),
                             windings_by_angles(&loop, point) != 0);
            held += enclosure_holds(&enclosure, point);
        }
    }
    assert_in_range(held, 300, 1500);
}

/* How strongly a packed crowd's density repeats with the pressure's cells of 30 pixels: the length
 * of the mean of the bodies' phases, which is 0 for no stripes and 1 for sharp ones. */
static double stripes_in_a_heap(const char *fluid)
{
    World *world = world_from("[arena]\nwidth=900\nheight=900\nfluid=%s\n"
                              "[chaser c]\ncount=12000\nspeed=2\nturn=9\nradius=1\npressure=0.2\n",
                              fluid);
    const Pool *pool = pool_named(world, "c");
    play(world, 900, "");
    double along = 0;
    double across = 0;
    for (int i = 0; i < pool->count; i++) {
        along += cos(2 * PI * pool->x[i] / 30);
        across += sin(2 * PI * pool->x[i] / 30);
    }
    return hypot(along, across) / pool->count;
}

TEST(a_fluid_crowd_does_not_line_up_with_the_cells)
{
    double plain = stripes_in_a_heap("no");
    double fluid = stripes_in_a_heap("yes");
    print_message("stripes: %.3f, and as a fluid %.3f\n", plain, fluid);
    assert_true(fluid < plain / 2);
}

RUN_TESTS(CASE(any_number_of_threads_at_any_width_gives_the_same_hash),
          CASE(a_snapshot_that_threads_took_restores_the_world),
          CASE(an_enclosure_holds_what_a_tangled_loop_winds_round),
          CASE(a_fluid_crowd_does_not_line_up_with_the_cells))
