/* Radians, straight moves, bounces, seams and swept hits. */
#include <float.h>

#include "base/random.h"
#include "support/check.h"

enum {
    TRIALS = 20000
};

static sa_vec2 any_point(Random *random, float within)
{
    float x = random_between(random, -within, within);
    return sa_vec(x, random_between(random, -within, within));
}

static void assert_point(sa_vec2 point, double x, double y)
{
    assert_exactly(point.x, x);
    assert_exactly(point.y, y);
}

TEST(radians_keep_the_ends_of_their_ranges)
{
    static const float ZEROS[] = {0, -0.0f, 2 * SA_PI, -2 * SA_PI, -1e-8f, -FLT_MIN};
    for (int i = 0; i < COUNT_OF(ZEROS); i++) {
        assert_exactly(sa_wrap_rad(ZEROS[i]), 0);
        assert_false(signbit(sa_wrap_rad(ZEROS[i])));
    }
    assert_exactly(sa_wrap_rad(nextafterf(2 * SA_PI, 0)), nextafterf(2 * SA_PI, 0));
    assert_exactly(sa_arc_rad(0, SA_PI), SA_PI);
    assert_exactly(sa_arc_rad(SA_PI, 0), SA_PI);
    assert_exactly(sa_arc_rad(SA_PI / 2, -SA_PI / 2), SA_PI);
    assert_exactly(sa_arc_rad(0, -1e-20f), -1e-20f);
    assert_exactly(sa_turn_toward_rad(SA_PI, 0, 0.5f), SA_PI + 0.5f);
    assert_exactly(sa_turn_toward_rad(1, 2, -1), 1);
    assert_exactly(sa_turn_toward_rad(1, 2, INFINITY), 2);
    assert_true(isnan(sa_wrap_rad(INFINITY)) && isnan(sa_arc_rad(NAN, 0)));
    assert_true(isnan(sa_turn_toward_rad(INFINITY, 0, 1)) && isnan(sa_turn_toward_rad(0, 1, NAN)));
}

TEST(radians_agree_with_libm)
{
    Random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        sa_vec2 angles = any_point(&random, i % 2 ? 7 : 1e9f);
        double from = angles.x, to = angles.y;
        double wrapped = sa_wrap_rad(angles.x), arc = sa_arc_rad(angles.x, angles.y);
        assert_true(wrapped >= 0 && wrapped < 2 * PI && arc > -SA_PI && arc <= SA_PI);
        assert_near(hypot(sin(wrapped) - sin(from), cos(wrapped) - cos(from)), 0, 4e-7);
        assert_near(arc, atan2(sin(to - from), cos(to - from)), 4e-7);

        float heading = sa_turn_toward_rad(angles.x, angles.y, 0.4f);
        assert_near(sa_arc_rad(angles.x, heading), fmax(-0.4, fmin(0.4, arc)), 1e-6);
        for (int step = 0; step < 7; step++)
            heading = sa_turn_toward_rad(heading, angles.y, 0.4f);
        assert_exactly(heading, sa_wrap_rad(angles.y));
    }
}

TEST(a_move_lands_exactly_and_stays)
{
    sa_vec2 from = {1, 1}, to = {7, 9};
    assert_point(sa_move_toward(from, to, 5), 4, 5);
    assert_point(sa_move_toward(from, to, -5), 1, 1);
    assert_point(sa_move_toward(from, to, INFINITY), 7, 9);
    assert_point(sa_move_toward(to, to, 0), 7, 9);
    assert_point(sa_move_toward(sa_vec(-FLT_MAX, 0), sa_vec(FLT_MAX, 0), FLT_MAX), 0, 0);
    assert_true(isnan(sa_move_toward(from, to, NAN).x));
    Random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        from = any_point(&random, 100);
        to = any_point(&random, 100);
        for (int step = 0; step < 10; step++)
            from = sa_move_toward(from, to, 30);
        assert_point(from, to.x, to.y);
    }
}

TEST(a_bounce_mirrors_the_heading_in_the_wall)
{
    assert_point(sa_reflect(sa_vec(3, 4), sa_vec(0, -1)), 3, -4);
    assert_point(sa_reflect(sa_vec(3, 4), sa_vec(0, 1)), 3, -4);
    for (int wall = 0; wall < 360; wall += 7) {
        sa_vec2 after = sa_reflect(sa_scale(sa_direction(25), 5), sa_direction((float)wall + 90));
        assert_near(sa_arc(sa_heading(after), 2 * (float)wall - 25), 0, 0.001);
        assert_near(sa_length(after), 5, 1e-5);
    }
}

TEST(an_offset_takes_the_short_way_across_a_seam)
{
    sa_vec2 size = {640, 480};
    assert_point(sa_seam_offset(sa_vec(630, 10), sa_vec(10, 470), size), 20, -20);
    assert_point(sa_seam_offset(sa_vec(100, 100), sa_vec(2030, -900), size), 10, -40);
    assert_point(sa_seam_offset(sa_vec(320, 0), sa_vec(0, 240), size), 320, 240);
    assert_point(sa_seam_offset(sa_vec(630, 10), sa_vec(10, 470), sa_vec(640, 0)), 20, 460);
    assert_true(isnan(sa_short_way(NAN, 640)) && isnan(sa_short_way(1, NAN)));
}

TEST(a_hit_has_exact_ends)
{
    sa_vec2 origin = {0, 0}, still = {0, 0};
    assert_exactly(sa_hit_time(origin, sa_vec(1e6f, 0), 1, sa_vec(500003, 0), still, 2), 0.5);
    assert_exactly(sa_hit_time(origin, sa_vec(7, 0), 1, sa_vec(10, 0), still, 2), 1);
    assert_exactly(sa_hit_time(origin, sa_vec(6.999f, 0), 1, sa_vec(10, 0), still, 2), -1);
    assert_exactly(sa_hit_time(origin, sa_vec(20, 0), 1, sa_vec(10, 3), still, 2), 0.5);
    assert_exactly(sa_hit_time(origin, sa_vec(20, 0), 0, sa_vec(5, 0), still, 0), 0.25);
    assert_exactly(sa_hit_time(origin, sa_vec(-9, 0), 1, sa_vec(3, 0), still, 2), 0);
    assert_exactly(sa_hit_time(origin, still, 1, sa_vec(4, 0), still, 2), -1);
    assert_exactly(sa_hit_time(origin, sa_vec(NAN, 0), 1, origin, still, 2), -1);
}

TEST(a_hit_agrees_with_small_steps)
{
    Random random = {3};
    int hits = 0;
    for (int i = 0; i < 2000; i++) {
        sa_vec2 a = any_point(&random, 50), a_step = any_point(&random, 100);
        sa_vec2 b = any_point(&random, 50), b_step = any_point(&random, 100);
        double first = -1;
        for (int step = 2000; step >= 0; step--) {
            double t = step / 2000.0;
            if (hypot(a.x + a_step.x * t - b.x - b_step.x * t,
                      a.y + a_step.y * t - b.y - b_step.y * t) <= 20)
                first = t;
        }
        assert_near(sa_hit_time(a, a_step, 5, b, b_step, 15), first, 0.00051);
        hits += first > 0;
    }
    assert_in_range(hits, 100, 1000);
}

RUN_TESTS(CASE(radians_keep_the_ends_of_their_ranges), CASE(radians_agree_with_libm),
          CASE(a_move_lands_exactly_and_stays), CASE(a_bounce_mirrors_the_heading_in_the_wall),
          CASE(an_offset_takes_the_short_way_across_a_seam), CASE(a_hit_has_exact_ends),
          CASE(a_hit_agrees_with_small_steps))
