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

/* A fence from top to bottom at x = 200. Whatever starts on its left must stay there. */
#define FENCE "[wall fence]\nx=200\ny=-99\nx2=200\ny2=999\nradius=2\n"
#define SECOND_ACT "[act late]\n[wave a]\ntime=3\n[wave b]\nact=late\n"

static void assert_all_stay_left_of_the_fence(World *world, const char *script)
{
    for (int tick = 0; tick < 40; tick++, play(world, 1, script))
        FOR_EACH_POOL (pool, world)
            for (int i = 0; i < pool->count; i++)
                assert_true(pool->x[i] < 200);
}

TEST(a_wall_that_rises_pushes_nothing_through_another)
{
    World *world =
        world_from(FENCE SECOND_ACT "[wall rock]\nact=late\nx=160\ny=100\nradius=60\n"
                                    "[player]\nx=190\ny=100\n" DRIFTER "x=185\ny=105\nspeed=0\n"
                                    "[ally pal]\nx=188\ny=90\nspeed=0\n[pickup gem]\nx=180\ny=130");
    assert_all_stay_left_of_the_fence(world, "");
    static const char *const NAMES[] = {"player", "c", "pal", "gem"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        float distance = sa_distance(position_of(world, NAMES[i]), sa_vec(160, 100));
        assert_true(distance >= 60 + 3 && distance < 80);
    }
}

TEST(nothing_is_placed_or_squeezed_through_a_wall)
{
    static const char *const FILES[] = {
        /* The ship starts inside a pillar that leans on the fence. */
        FENCE "[wall rock]\nx=170\ny=240\nradius=50\n[player]\nx=190",
        /* A chaser launches others toward the fence, without and with a warning. */
        FENCE "[player]\nx=9\n[chaser hive]\nx=177\ny=99\nheading=0\nspeed=0\nradius=20\n"
              "launch=2 c\nlaunch-ticks=5\n" DRIFTER "count=0",
        FENCE "[player]\nx=9\n[chaser hive]\nx=177\ny=99\nheading=0\nspeed=0\nradius=20\n"
              "launch=2 c\nlaunch-ticks=5\n" DRIFTER "count=0\nwarning=2",
        /* What a chaser leaves is too large for the corridor that it dies in. */
        FENCE "[wall side]\nx=180\ny=-99\nx2=180\ny2=999\nradius=2\n"
              "[player]\nx=190\nweapon=g\n[weapon g]\nspeed=30\n"
              "[chaser egg]\nx=191\ny=99\nspeed=0\nsplit=3 giant\ndrop=1 gem\n"
              "[chaser giant]\ncount=0\nradius=40\nhealth=99\n[pickup gem]\ncount=0\nradius=40",
        /* So is the tail of a chaser, and a shot. */
        FENCE "[wall side]\nx=180\ny=-99\nx2=180\ny2=999\nradius=2\n"
              "[player]\nx=190\nheading=270\nweapon=g\n[weapon g]\nradius=40\n"
              "[chaser head]\nx=190\ny=9\ntail=2 link\n[chaser link]\ncount=0\nradius=40",
        /* A new wall fills the whole of the ship's side, so there is nowhere to go. */
        FENCE SECOND_ACT "[wall flood]\nact=late\nx=100\ny=0\nx2=100\ny2=480\nradius=150\n"
                         "[player]\nx=150\nheading=270"};
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_all_stay_left_of_the_fence(world_from("%s", FILES[i]), "1 fire\n20..40 thrust");
}

TEST(the_border_does_not_squeeze_a_body_through_a_wall)
{
    World *world = world_from("[wall w]\nx=20\ny=-99\nx2=20\ny2=999\nradius=1\n"
                              "[player]\nx=9\nweapon=g\n[weapon g]\nspeed=30\n"
                              "[chaser egg]\nx=9\ny=99\nspeed=0\nsplit=1 c\n"
                              "[chaser c]\ncount=0\nradius=40\nhealth=99");
    play(world, 20, "1 fire");
    assert_true(place_of_chaser(world).x < 20);
}

TEST(random_walls_and_fast_bodies_never_breach_a_fence)
{
    static const char *const EDGES[] = {"stop", "bounce", "wrap"};
    for (int i = 0; i < 12; i++) {
        World *world = world_from(
            "[arena]\nedges=%s\nrepeat=a\n" FENCE
            "[wall back]\nx=10\ny=-99\nx2=10\ny2=999\nradius=0\n[act one]\n[wave a]\nact=one\n"
            "time=4\n[wall bars]\nact=one\ncount=%d\nx=0..300\nlength=0..300\nradius=0..60\n"
            "[player]\nx=100\n[chaser c]\ncount=15\nx=40..170\nspeed=0..900\nturn=0..40\n"
            "radius=0..25\nlaunch=1 d\nlaunch-ticks=9\n[chaser d]\ncount=0\nradius=0..30",
            EDGES[i % 3], 1 + i / 2);
        world->state.seed += (uint64_t)i;
        bool started_left[16];
        const Pool *pool = pool_named(world, "c");
        for (int body = 0; body < pool->count; body++)
            started_left[body] = pool->x[body] > 10 && pool->x[body] < 200;
        for (int tick = 0; tick < 40; tick++) {
            play(world, 1, "1..99 thrust left");
            for (int body = 0; body < pool->count; body++)
                assert_int_equal(pool->x[body] > 10 && pool->x[body] < 200, started_left[body]);
        }
    }
}

TEST(only_the_walls_of_one_act_count_toward_the_limit)
{
    World *world = world_from("[act a]\n[act b]\n[wave w]\nact=b\n[wall p]\nact=a\ncount=200\n"
                              "[wall q]\nact=b\ncount=250\n[wall r]\ncount=6");
    assert_int_equal(world->state.walls.count, 256);
}

TEST(the_part_of_a_pillar_beyond_a_seam_stops_a_body_that_stays_on_that_side)
{
    World *world = world_from("[arena]\nedges=wrap\n[wall p]\nx=630\ny=100\nradius=30\n"
                              "[chaser c]\nx=60\ny=100\nheading=270\nspeed=2\nturn=0\nradius=5");
    play(world, 22, "");
    assert_at(position_of(world, "c"), 630 + 30 + 5 - 640, 100, 0.02);
}

RUN_TESTS(CASE(a_wall_that_rises_pushes_nothing_through_another),
          CASE(nothing_is_placed_or_squeezed_through_a_wall),
          CASE(the_border_does_not_squeeze_a_body_through_a_wall),
          CASE(random_walls_and_fast_bodies_never_breach_a_fence),
          CASE(only_the_walls_of_one_act_count_toward_the_limit),
          CASE(a_body_slides_bounces_or_crashes_at_any_speed),
          CASE(a_bounce_off_a_pillar_is_a_reflection), CASE(a_corner_holds_a_body_however_fast),
          CASE(nothing_gets_round_a_walls_end_by_way_of_the_border),
          CASE(a_wall_stands_across_a_seam),
          CASE(a_shot_hits_what_is_before_a_wall_and_nothing_behind_it),
          CASE(no_body_is_ever_inside_one), CASE(a_wrong_wall_is_refused),
          CASE(a_wall_with_a_length_reaches_half_of_it_to_each_side),
          CASE(a_wall_that_rises_under_a_body_moves_it_out),
          CASE(a_shot_that_bounces_comes_back_off_a_wall),
          CASE(the_part_of_a_pillar_beyond_a_seam_stops_a_body_that_stays_on_that_side))
