/* Loops that two wakes close between them, and the rescue of a beacon. docs/together.md gives the
 * rules. */
#include "base/strings.h"
#include "sim/loops.h"
#include "sim/spawns.h"
#include "support/worlds.h"

/* Two ships start 20 pixels apart at (x, y), fly 10 pixels a tick, and turn at right angles. */
#define SQUARE_FLIERS                                                                              \
    "[arena]\nwidth = 1000\nheight = 1000\nplayers = 2\nedges = %s\n"                              \
    "[player]\nx = %d\ny = %d\nheading = 0\nspeed = 10\nturn = 90\nradius = 5\nstart-spacing = "   \
    "20\n"                                                                                         \
    "wake = 200\nshared-loop-damage = 2\nshared-loop-reach = 30\n"
#define STILL_CHASERS                                                                              \
    "[chaser c]\ncount = 0\npool = 600\nspeed = 0\nradius = 1\nhealth = 2\nscore = 10\n"

/* Each ship flies 100 pixels outward and 300 up, and the two meet again in tick 50. Their loop
 * reaches 110 pixels to each side of the start. */
#define PART_AND_MEET                                                                              \
    "1..50 thrust\n1..50 p2 thrust\n1 left\n11 right\n41 right\n1 p2 right\n11 p2 left\n41 p2 "    \
    "left\n"

static int scatter_and_count_inside(World *world, sa_vec2 start, Random *random)
{
    int inside = 0;
    for (int i = 0; i < 300; i++) {
        /* The half pixel keeps each chaser off the loop's sides. */
        float x = (float)random_below(random, 400) - 199.5f,
              y = (float)random_below(random, 400) - 349.5f;
        spawn_at(world, pool_named(world, "c"), sa_vec(start.x + x, start.y + y), 0);
        inside += fabsf(x) < 110 && y < 0 && y > -300;
    }
    return inside;
}

TEST(two_ships_that_part_and_meet_take_all_between_them_even_across_the_seam)
{
    const struct {
        const char *edges;
        int x, y;
    } starts[] = {{"stop", 400, 700}, {"wrap", 400, 700}, {"wrap", 0, 700}, {"wrap", 950, 100}};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        World *world =
            world_from(SQUARE_FLIERS STILL_CHASERS, starts[i].edges, starts[i].x, starts[i].y);
        const int inside = scatter_and_count_inside(
            world, sa_vec((float)starts[i].x, (float)starts[i].y), &random);
        play(world, 49, PART_AND_MEET);
        assert_int_equal(count_of(world, "c"), 300);
        play(world, 1, PART_AND_MEET);
        assert_int_equal(count_of(world, "c"), 300 - inside);
        assert_int_equal(count_events(world, EVENT_LOOPED), 1);
        assert_int_equal(count_events(world, EVENT_LOOP_SHARED), 1);
        FOR_EACH_PLAYER (player, world) {
            assert_near(loop_area(&player->loop), 220 * 300, 5);
            assert_int_equal(player->score, 10 * inside);
            assert_int_equal(player->best_loop, inside);
            assert_in_range(player->kills, inside / 2, (inside + 1) / 2);
        }
        const Totals totals = world_totals(world);
        assert_true(totals.loops == 1 && totals.shared_loops == 1 &&
                    totals.shared_loop_kills == inside);

        /* The same stretches do not close again. */
        scatter_and_count_inside(world, sa_vec((float)starts[i].x, (float)starts[i].y), &random);
        play(world, 20, "");
        assert_int_equal(world_totals(world).kills, inside);
    }
}

static int loops_closed_in(World *world, int ticks, const char *script)
{
    int loops = 0;
    for (int tick = 0; tick < ticks; tick++) {
        play(world, 1, script);
        loops += count_events(world, EVENT_LOOPED);
    }
    return loops;
}

TEST(no_loop_is_shared_by_ships_that_never_part_or_never_met_or_are_rivals)
{
    World *world = world_from(SQUARE_FLIERS, "stop", 400, 900);
    assert_int_equal(loops_closed_in(world, 80, "1..80 thrust\n1..80 p2 thrust"), 0);

    world = world_from(SQUARE_FLIERS, "stop", 400, 700);
    place_ship(world, 2, sa_vec(450, 700), 0);
    assert_int_equal(loops_closed_in(world, 60, PART_AND_MEET "51..60 thrust"), 0);

    world = world_from(SQUARE_FLIERS, "stop", 400, 700);
    player_number(world, 2)->side = 1;
    assert_int_equal(loops_closed_in(world, 50, PART_AND_MEET), 0);

    /* These two meet again on the far side of the arena, and so enclose nothing. */
    world = world_from(SQUARE_FLIERS, "wrap", 400, 700);
    assert_int_equal(
        loops_closed_in(world, 50, "1..50 thrust\n1..50 p2 thrust\n1 left\n1 p2 right"), 0);
}

TEST(flying_round_and_back_to_a_parked_partner_is_not_a_shared_loop)
{
    World *world = world_from(SQUARE_FLIERS, "stop", 400, 700);
    play(world, 1, "1 p2 thrust");
    assert_int_equal(
        loops_closed_in(world, 81, "2..82 thrust\n2 left\n22 right\n42 right\n64 right"), 0);
    assert_true(sa_distance(ship_position(world, player_number(world, 1)), sa_vec(410, 690)) < 1);
}

TEST(a_shared_loop_doubles_what_a_loop_does_to_armour_and_counts_once_for_a_common_rule)
{
    World *world = world_from(
        SQUARE_FLIERS
        "[chaser boss]\nx = 400\ny = 550\nspeed = 0\nhealth = 20\nweak-to = loop\nweak-damage = 4\n"
        "[counter own]\n[rule prize]\non = loop\ndo = score\namount = 100\n[rule count]\non = "
        "loop\nadd = 1 own\n",
        "stop", 400, 700);
    play(world, 50, PART_AND_MEET);
    assert_int_equal(health_of(world, "boss"), 12);
    assert_int_equal(world_score(world), 100);
    assert_true(player_number(world, 1)->counters[0] == 1 &&
                player_number(world, 2)->counters[0] == 1);
}

static void trace_arc(Polyline *path, sa_vec2 centre, sa_vec2 radii, double from, double to,
                      int count)
{
    path->count = count;
    for (int i = 0; i < count; i++) {
        double angle = from + (to - from) * i / (count - 1);
        path->points[i] = sa_vec((float)(centre.x + radii.x * cos(angle)),
                                 (float)(centre.y + radii.y * sin(angle)));
    }
}

/* The two paths are arcs of one ellipse. The second runs either way round, and lies in any copy of
 * the arena. Paths of MAX_WAKE points are too long to keep every corner. */
TEST(two_arcs_of_an_ellipse_close_that_ellipse)
{
    static Polyline own, other, loop;
    Random random = {5};
    for (int round = 0; round < 100; round++) {
        const sa_vec2 centre = {random_between(&random, 0, 1000), random_between(&random, 0, 800)};
        const sa_vec2 radii = {random_between(&random, 120, 300),
                               random_between(&random, 120, 300)};
        const sa_vec2 laps = {1000 * (float)(random_below(&random, 3) - 1),
                              800 * (float)(random_below(&random, 3) - 1)};
        const double start = random_between(&random, 0, 7),
                     end = start + random_between(&random, 2.4f, 3.8f);
        const int count = round % 10 == 0 ? MAX_WAKE : 200;
        trace_arc(&own, centre, radii, start, end, count);
        trace_arc(&other, sa_add(centre, laps), radii, round % 2 ? end : start + 2 * PI,
                  round % 2 ? start + 2 * PI : end, count);
        SharedLoopQuery query = {{own.points, count}, {other.points, count}, 20, 20, 100,
                                 .seam = {1000, 800}};
        assert_true(shared_loop_find(query, &loop) > 0);
        assert_near(loop_area(&loop) / (PI * radii.x * radii.y), 1, 0.005);
        assert_at(loop_middle(&loop), centre.x, centre.y, 1);

        /* A ship that is still far from the other wake closes nothing, but has a preview. */
        query.own.count = count * 3 / 4;
        assert_int_equal(shared_loop_find(query, &loop), 0);
        query.closing_reach = 400;
        assert_true(shared_loop_find(query, &loop) > 0);
    }
}

/* ---- Beacons ---- */

/* The second ship is hit in tick 1, at (500, 500), by a chaser that appears on it. */
static World *second_ship_hit(int lives, const char *more)
{
    World *world = world_from(
        SQUARE_FLIERS "lives = %d\ngrace = 10\nout-time = 200\n"
                      "[chaser mine]\ncount = 0\npool = 9\nspeed = 0\nradius = 1\ntouch = hurt\n%s",
        "stop", 400, 700, lives, more);
    place_ship(world, 1, sa_vec(450, 550), 0);
    place_ship(world, 2, sa_vec(500, 500), 0);
    spawn_at(world, pool_named(world, "mine"), sa_vec(500, 500), 0);
    play(world, 1, "");
    assert_true(player_number(world, 2)->is_out);
    return world;
}

static void hit(World *world, int number)
{
    spawn_at(world, pool_named(world, "mine"), ship_position(world, player_number(world, number)),
             0);
    play(world, 1, "");
}

/* The first ship flies a square of 100 pixels round (500, 500), from the tick after `tick`. */
static void fly_round_the_middle(World *world)
{
    char script[128] = "";
    const int tick = world->state.tick;
    str_append(script, sizeof script, "%d..%d thrust\n%d right\n%d right\n%d right", tick + 1,
               tick + 40, tick + 11, tick + 21, tick + 31);
    play(world, 40, script);
}

TEST(a_ship_that_is_out_does_nothing_and_returns_for_a_life)
{
    World *world = second_ship_hit(3, "[pickup gem]\ncount = 0\npool = 1\n");
    spawn_at(world, pool_named(world, "gem"), sa_vec(500, 500), 0);
    play(world, 199, "1..200 p2 thrust");
    assert_true(player_number(world, 2)->is_out && lives_of(world) == 3 &&
                count_of(world, "gem") == 1);
    assert_at(ship_position(world, player_number(world, 2)), 500, 500, 0);
    play(world, 1, "");
    assert_false(player_number(world, 2)->is_out);
    assert_int_equal(count_events(world, EVENT_RETURNED), 1);
    assert_true(player_number(world, 1)->lives == 2 && player_number(world, 2)->lives == 2);
    assert_true(player_is_safe(world, player_number(world, 2)));
}

TEST(a_beacon_drifts_toward_the_middle_so_that_it_can_be_looped)
{
    World *world = second_ship_hit(3, "");
    place_ship(world, 2, sa_vec(200, 100), 0);
    play(world, 50, "");
    assert_at(ship_position(world, player_number(world, 2)), 230, 140, 0.01);
}

TEST(a_loop_round_the_beacon_brings_the_ship_back_for_nothing)
{
    World *world = second_ship_hit(3, "");
    fly_round_the_middle(world);
    assert_false(player_number(world, 2)->is_out);
    assert_true(lives_of(world) == 3 && player_number(world, 1)->rescues == 1);

    world = second_ship_hit(3, "");
    place_ship(world, 2, sa_vec(800, 500), 0);
    fly_round_the_middle(world);
    assert_true(player_number(world, 1)->loop_closed_at > 0 && player_number(world, 2)->is_out);
}

TEST(on_the_last_life_only_a_rescue_helps_and_a_second_hit_loses)
{
    World *world = second_ship_hit(1, "");
    play(world, 300, "");
    assert_true(player_number(world, 2)->is_out && world->state.outcome == OUTCOME_PLAYING);
    fly_round_the_middle(world);
    assert_false(player_number(world, 2)->is_out);

    world = second_ship_hit(1, "");
    hit(world, 1);
    assert_true(world->state.outcome == OUTCOME_LOST && lives_of(world) == 0);
}

TEST(when_all_are_out_the_first_to_fall_soon_returns_with_the_spare_life)
{
    World *world = second_ship_hit(2, "");
    play(world, 150, "");
    hit(world, 1);
    play(world, TICKS_PER_SECOND, "");
    assert_true(player_number(world, 1)->is_out && !player_number(world, 2)->is_out);
    assert_true(lives_of(world) == 1 && world->state.outcome == OUTCOME_PLAYING);
}

TEST(the_end_of_a_wave_brings_a_ship_back_and_training_costs_no_life)
{
    for (int lives = 1; lives <= 3; lives += 2) {
        World *world =
            second_ship_hit(lives, "[wave a]\ngoal = gates\ntime = 20\n[wave b]\ngoal = gates\n");
        play(world, 20, "");
        assert_false(player_number(world, 2)->is_out);
        assert_int_equal(lives_of(world), lives == 1 ? 1 : 2);
    }
    World *world =
        second_ship_hit(1, "[wave a]\ngoal = gates\ntraining = yes\n[wave b]\ngoal = gates\n");
    hit(world, 1);
    play(world, TICKS_PER_SECOND, "");
    assert_false(player_number(world, 1)->is_out || player_number(world, 2)->is_out);
    assert_int_equal(lives_of(world), 1);
}

RUN_TESTS(CASE(two_ships_that_part_and_meet_take_all_between_them_even_across_the_seam),
          CASE(no_loop_is_shared_by_ships_that_never_part_or_never_met_or_are_rivals),
          CASE(flying_round_and_back_to_a_parked_partner_is_not_a_shared_loop),
          CASE(a_shared_loop_doubles_what_a_loop_does_to_armour_and_counts_once_for_a_common_rule),
          CASE(two_arcs_of_an_ellipse_close_that_ellipse),
          CASE(a_ship_that_is_out_does_nothing_and_returns_for_a_life),
          CASE(a_beacon_drifts_toward_the_middle_so_that_it_can_be_looped),
          CASE(a_loop_round_the_beacon_brings_the_ship_back_for_nothing),
          CASE(on_the_last_life_only_a_rescue_helps_and_a_second_hit_loses),
          CASE(when_all_are_out_the_first_to_fall_soon_returns_with_the_spare_life),
          CASE(the_end_of_a_wave_brings_a_ship_back_and_training_costs_no_life))
