#include "arena/reader.h"
#include "support/worlds.h"

#define BIG "[arena]\nwidth = 4000\nheight = 4000\n"
#define DRIFTER "[chaser c]\nbehavior = drift\nradius = 5\n"
#define UPRIGHT "[wall w]\nx = 600\ny = -100\nx2 = 600\ny2 = 4100\nradius = 1\n"

static sa_vec2 place_of_chaser(const World *world)
{
    return pool_position(pool_named(world, "c"), 0);
}

TEST(a_body_slides_bounces_or_crashes_at_any_speed)
{
    for (int speed = 10; speed <= 1000; speed *= 10) {
        const char *file = BIG UPRIGHT DRIFTER "x = 100\ny = 100\nheading = 135\nspeed = %d\n%s";
        double part = 1000 * sqrt(0.5);
        World *world = world_from(file, speed, "");
        play(world, 1000 / speed, "");
        assert_at(place_of_chaser(world), 594, 100 + part, 0.01);

        world = world_from(file, speed, "edges = bounce");
        play(world, 1000 / speed, "");
        assert_at(place_of_chaser(world), 594 - (100 + part - 594), 100 + part, 0.01);
        assert_angle(pool_named(world, "c")->heading[0], 225, 0.001);

        world = world_from(file, speed, "crash = yes");
        play(world, 1000 / speed, "");
        assert_true(world_player(world)->kills == 1 && pool_named(world, "c")->count == 0);
    }
}

/* It meets the pillar 30° off centre, and so is turned through 120°. */
TEST(a_bounce_off_a_pillar_is_a_reflection)
{
    World *world = world_from(BIG "[wall p]\nx = 600\ny = 520\nradius = 35\n" DRIFTER
                                  "x = 100\ny = 500\nheading = 90\nspeed = 700\nedges = bounce");
    play(world, 1, "");
    assert_angle(pool_named(world, "c")->heading[0], 90 - 120, 0.001);
}

/* The two walls meet at 2 atan(1/5), so a circle of reach 6 stops 6 / sin(atan(1/5)) short. */
TEST(a_corner_holds_a_body_however_fast)
{
    for (int speed = 7; speed <= 1000; speed = 3 * speed + 10) {
        World *world = world_from(BIG "[wall a]\nx=1000\ny=500\nx2=0\ny2=300\nradius=1\n[wall "
                                      "b]\nx=1000\ny=500\nx2=0\ny2=700\nradius=1\n" DRIFTER
                                      "x = 100\ny = 470\nheading = 88\nspeed = %d",
                                  speed);
        play(world, 400, "");
        assert_at(place_of_chaser(world), 1000 - 6 * sqrt(26), 500, 0.01);
    }
}

TEST(nothing_gets_round_a_walls_end_by_way_of_the_border)
{
    World *world = world_from(BIG "[wall w]\nx=600\ny=0\nx2=600\ny2=900\n" DRIFTER
                                  "x = 400\ny = 20\nheading = 45\nspeed = 1000");
    play(world, 3, "");
    assert_at(place_of_chaser(world), 585, 5, 0.01);
}

TEST(a_wall_stands_across_a_seam)
{
    World *world =
        world_from("[arena]\nedges = wrap\n[wall p]\nx = 4\ny = 100\nradius = 20\n" DRIFTER
                   "x = 300\ny = 100\nheading = 90\nspeed = 1000");
    play(world, 3, "");
    assert_at(place_of_chaser(world), 644 - 25, 100, 0.01);
}

TEST(a_shot_hits_what_is_before_a_wall_and_nothing_behind_it)
{
    static const struct {
        int ship, target, kills;
    } CASES[] = {{100, 580, 1}, {100, 612, 0}, {595, 612, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(
            BIG UPRIGHT
            "[player]\nx=%d\ny=500\nheading=90\nweapon=g\n[weapon g]\nspeed=1000\n" DRIFTER
            "x=%d\ny=500\nspeed=0",
            CASES[i].ship, CASES[i].target);
        play(world, 3, "1 fire");
        assert_true(world_player(world)->kills == CASES[i].kills &&
                    pool_named(world, "g")->count == 0);
    }
}

TEST(no_body_is_ever_inside_one)
{
    static const char *const EDGES[] = {"stop", "bounce", "wrap"};
    for (int edges = 0; edges < COUNT_OF(EDGES); edges++) {
        World *world = world_from(
            "[arena]\nedges=%s\n[wall lines]\ncount=12\nlength=40..300\nradius=0..20\n[wall "
            "pillars]\ncount=9\nradius=10..50\n"
            "[wall under]\nx=320\ny=240\n[chaser "
            "c]\ncount=150\nspeed=0..400\nturn=0..40\nradius=0..9\npressure=1\n[pickup "
            "p]\ncount=50",
            EDGES[edges]);
        for (int tick = 0; tick < 120; tick++, play(world, 1, "1..999 thrust\n40..70 left"))
            FOR_EACH_POOL (pool, world)
                for (int i = 0; i < pool->count; i++)
                    for (const Wall *wall = world->state.walls.list;
                         wall < world->state.walls.list + 22; wall++) {
                        sa_vec2 at = pool_position(pool, i);
                        assert_true(sa_distance(at, segment_nearest(wall->line, at)) >
                                    wall->radius + pool_radius(pool, i) - 0.02f);
                    }
    }
}

TEST(a_wrong_wall_is_refused)
{
    static const char *const CASES[][2] = {
        {"[wall w]\nx2 = 5", "a.ini:2: w has x2 but no y2"},
        {"[wall w]\nradius = 240", "could fill"},
        {"[wall a]\ncount = 200\n[wall b]\ncount = 57", "a.ini:4: with b there are 257 walls"},
        {"[pillar p]", "[wall NAME]"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem;
        assert_null(arena_parse(CASES[i][0], "a.ini", (Overrides){0}, &problem));
        assert_contains(problem.message, CASES[i][1]);
    }
}

/* The wall runs from x = 500 to 700, and each end stops a body 10 + 5 short of it. */
TEST(a_wall_with_a_length_reaches_half_of_it_to_each_side)
{
    for (int side = -1; side <= 1; side += 2) {
        World *world = world_from(BIG "[wall w]\nx=600\ny=500\nlength=200\nheading=90\n" DRIFTER
                                      "x=%d\ny=500\nheading=%d\nspeed=50",
                                  600 + 400 * side, -90 * side);
        play(world, 10, "");
        assert_at(place_of_chaser(world), 600 + side * (100 + 15), 500, 0.01);
    }
}

/* The pillar rises 10 to the left of the chaser, which ends 30 + 5 from its centre. */
TEST(a_wall_that_rises_under_a_body_moves_it_out)
{
    World *world =
        world_from("[act one]\n[wall w]\nact=one\nx=100\ny=100\nradius=30\n"
                   "[wave a]\ntime=5\n[wave b]\nact=one\n" DRIFTER "x=110\ny=100\nspeed=0");
    play(world, 5, "");
    assert_at(place_of_chaser(world), 135, 100, 0.05);
}

TEST(a_shot_that_bounces_comes_back_off_a_wall)
{
    World *world = world_from(
        BIG UPRIGHT "[player]\nx=500\ny=500\nheading=90\nweapon=g\n[weapon g]\nedges=bounce");
    play(world, 30, "1 fire");
    assert_angle(heading_of(world, "g"), 270, 1e-3);
}

RUN_TESTS(CASE(a_body_slides_bounces_or_crashes_at_any_speed),
          CASE(a_bounce_off_a_pillar_is_a_reflection), CASE(a_corner_holds_a_body_however_fast),
          CASE(nothing_gets_round_a_walls_end_by_way_of_the_border),
          CASE(a_wall_stands_across_a_seam),
          CASE(a_shot_hits_what_is_before_a_wall_and_nothing_behind_it),
          CASE(no_body_is_ever_inside_one), CASE(a_wrong_wall_is_refused),
          CASE(a_wall_with_a_length_reaches_half_of_it_to_each_side),
          CASE(a_wall_that_rises_under_a_body_moves_it_out),
          CASE(a_shot_that_bounces_comes_back_off_a_wall))
