#include <float.h>
#include <stdio.h>

#include "base/random.h"
#include "support/check.h"

enum {
    TRIALS = 300000
};

static double true_bearing(sa_vec2 from, sa_vec2 to)
{
    return atan2((double)to.x - from.x, (double)from.y - to.y) * 180 / PI;
}

/* Of any sign, and any size from tiny to huge. */
static float any_size(Random *random, int lowest_power, int highest_power)
{
    float fraction = random_between(random, -1, 1);
    return ldexpf(fraction, (int)random_between(random, (float)lowest_power, (float)highest_power));
}

TEST(the_version_is_the_projects)
{
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", SA_VERSION / 10000, SA_VERSION / 100 % 100,
             SA_VERSION % 100);
    assert_string_equal(version, SHORTARC_VERSION);
}

/* The manual's example of a world that is too large for a float. */
TEST(subtracting_the_origin_keeps_a_bearing_far_from_it)
{
    const double x = 5000000.2, y = 5000000.2, target_x = 5000000.5, target_y = 4999999.8;
    assert_near(sa_heading(sa_vec((float)(target_x - x), (float)(target_y - y))), 36.87, 0.01);
    assert_near(sa_bearing(sa_vec((float)x, (float)y), sa_vec((float)target_x, (float)target_y)),
                90, 0.01);
}

TEST(wrap_never_returns_360_or_minus_zero)
{
    static const float ZEROS[] = {0, -0.0f, 360, -360, 720, -0.000001f, -FLT_MIN};
    for (int i = 0; i < COUNT_OF(ZEROS); i++) {
        assert_exactly(sa_wrap(ZEROS[i]), 0);
        assert_false(signbit(sa_wrap(ZEROS[i])));
    }
}

TEST(wrap_is_exact_for_huge_angles)
{
    assert_exactly(sa_wrap(-2e10f), 160);
    assert_exactly(sa_wrap(1e9f), 280);
    assert_exactly(sa_wrap(-400), 320);
}

TEST(direction_is_within_2e_7_of_libm)
{
    Random random = {1};
    for (int i = 0; i < 3 * TRIALS; i++) {
        float heading = i % 3 ? random_between(&random, -720, 720) : any_size(&random, -40, 127);
        double radians = fmod(heading, 360) * PI / 180;
        assert_at(sa_direction(heading), sin(radians), -cos(radians), 2e-7);
        assert_near(sa_sin(heading), sin(radians), 2e-7);
        assert_near(sa_cos(heading), cos(radians), 2e-7);
    }
}

TEST(bearing_is_within_0_00005_of_libm)
{
    Random random = {2};
    for (int i = 0; i < 3 * TRIALS; i++) {
        int power = i % 2 ? 10 : (int)random_between(&random, -140, 128);
        float c[4];
        for (int k = 0; k < 4; k++)
            c[k] = any_size(&random, power - 3, power + 1);
        sa_vec2 from = sa_vec(c[0], c[1]);
        sa_vec2 to = sa_vec(c[2], c[3]);
        float bearing = sa_bearing(from, to);
        assert_true(bearing >= 0 && bearing < 360);
        assert_angle(bearing, true_bearing(from, to), 0.00005);
    }
    assert_angle(sa_bearing(sa_vec(-FLT_MAX, FLT_MAX), sa_vec(FLT_MAX, -FLT_MAX)), 45, 0.00005);
}

TEST(the_four_axes_are_exact)
{
    static const sa_vec2 AXES[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int quarter = -8; quarter < 8; quarter++) {
        sa_vec2 axis = AXES[quarter & 3];
        assert_at(sa_direction(90.0f * (float)quarter), axis.x, axis.y, 0);
        assert_exactly(sa_bearing(sa_vec(5, 5), sa_add(sa_vec(5, 5), axis)), 90 * (quarter & 3));
    }
}

TEST(atan2_never_returns_minus_180)
{
    assert_exactly(sa_atan2(-0.0f, -1), 180);
    assert_exactly(sa_atan2(-1e-20f, -1), 180);
    assert_exactly(sa_atan2(-1, 0), -90);
}

TEST(the_zero_vector_gives_no_nan)
{
    assert_exactly(sa_bearing(sa_vec(3, 4), sa_vec(3, 4)), 0);
    assert_exactly(sa_atan2(-0.0f, -0.0f), 0);
    assert_at(sa_normalize(sa_vec(0, 0)), 0, 0, 0);
    assert_at(sa_normalize(sa_vec(3e-30f, 4e-30f)), 0.6, 0.8, 1e-7);
    assert_near(sa_length(sa_vec(3e30f, 4e30f)), 5e30, 1e24);
}

TEST(a_half_turn_is_clockwise)
{
    assert_exactly(sa_arc(0, 180), 180);
    assert_exactly(sa_arc(180, 0), 180);
    assert_exactly(sa_arc(270, 90), 180);
    assert_exactly(sa_turn_toward(180, 0, 3), 183);
}

TEST(a_turn_takes_the_shorter_arc_and_never_passes)
{
    Random random = {3};
    for (int i = 0; i < TRIALS; i++) {
        float from = any_size(&random, 0, i % 2 ? 12 : 60);
        float to = any_size(&random, 0, 12);
        float step = random_between(&random, 0, 200);
        double arc = remainder(fmod(to, 360) - fmod(from, 360), 360);
        if (fabs(arc) > 179.999)
            continue;
        float turned = sa_turn_toward(from, to, step);
        assert_near(sa_arc(from, to), arc, 3e-5);
        assert_true(turned >= 0 && turned < 360);
        assert_angle(turned, fmod(from, 360) + fmax(-step, fmin(step, arc)), 5e-5);
        if (fabs(arc) < step - 0.001)
            assert_exactly(turned, sa_wrap(to));
    }
}

TEST(a_turret_does_not_shiver)
{
    assert_exactly(sa_turn_toward(0, 1, 3), 1);
    assert_exactly(sa_turn_toward(1, 1, 3), 1);
    assert_exactly(sa_turn_toward(10, 90, -3), 10);
}

TEST(blending_takes_the_short_way)
{
    assert_exactly(sa_lerp_angle(1, 359, 0.5f), 0);
    assert_exactly(sa_lerp_angle(350, 30, 0.25f), 0);
    assert_exactly(sa_lerp_angle(300.7f, 10.1f, 1), 10.1f);
}

TEST(the_worked_examples_hold)
{
    float compass = sa_bearing(sa_vec(100, 100), sa_vec(260, 49));
    assert_exactly(sa_arc(275, 25), 110);
    assert_near(sa_length(sa_vec(160, -51)), 167.93, 0.005);
    assert_near(compass, 72.32, 0.005);
    assert_near(sa_compass_to_maths(compass), 17.68, 0.005);
    assert_near(sa_compass_to_screen(compass), 342.32, 0.005);
    assert_near(sa_screen_to_compass(342.32f), 72.32, 0.005);
    assert_near(sa_maths_to_screen(17.68f), 342.32, 0.005);
    assert_near(sa_screen_to_maths(342.32f), 17.68, 0.005);
    assert_at(sa_scale(sa_direction(sa_maths_to_compass(45)), 5), 3.536, -3.536, 0.0005);
    assert_near(sa_to_radians(34.5f), 0.6021, 0.00005);
    assert_near(sa_to_degrees((float)PI), 180, 0.00005);
    assert_near(sa_turning_radius(2, 3), 38.2, 0.05);
    assert_at(sa_rotate(sa_vec(1, 0), 90), 0, 1, 0);
}

TEST(a_lead_meets_its_target)
{
    sa_vec2 aim;
    assert_true(sa_lead(sa_vec(0, 0), 5, sa_vec(40, 0), sa_vec(0, 3), &aim)); /* a 3-4-5 triangle */
    assert_at(aim, 40, 30, 1e-4);
    assert_true(sa_lead(sa_vec(0, 0), 2, sa_vec(40, 0), sa_vec(-2, 0), &aim)); /* equal speeds */
    assert_at(aim, 20, 0, 1e-4);
    assert_false(sa_lead(sa_vec(0, 0), 2, sa_vec(40, 0), sa_vec(3, 0), &aim));
    assert_at(aim, 40, 0, 0);
}

TEST(nan_and_infinity_give_nan)
{
    static const float BAD[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_true(isnan(sa_wrap(BAD[i])) && isnan(sa_sin(BAD[i])) && isnan(sa_arc(0, BAD[i])));
        assert_true(isnan(sa_turn_toward(BAD[i], 0, 1)) && isnan(sa_turn_toward(0, BAD[i], 1)));
        assert_true(isnan(sa_atan2(BAD[i], 1)) && isnan(sa_lerp_angle(BAD[i], 0, 0.5f)));
    }
}

TEST(an_equally_fast_target_is_caught_only_if_it_is_coming_nearer)
{
    for (int speed = 1; speed < 100; speed += 7) {
        for (int away = -90; away <= 90; away++) {
            sa_vec2 offset = sa_scale(sa_direction((float)speed), 100);
            sa_vec2 leaving = sa_scale(sa_direction((float)(speed + away)), (float)speed);
            assert_exactly(sa_lead_time(offset, leaving, (float)speed), -1);
            /* They meet on the line halfway between them. */
            if (away > -80 && away < 80)
                assert_near(sa_lead_time(offset, sa_scale(leaving, -1), (float)speed) *
                                (float)speed * cos(away * PI / 180),
                            50, 0.01);
        }
    }
}

RUN_TESTS(CASE(the_version_is_the_projects),
          CASE(subtracting_the_origin_keeps_a_bearing_far_from_it),
          CASE(wrap_never_returns_360_or_minus_zero), CASE(wrap_is_exact_for_huge_angles),
          CASE(direction_is_within_2e_7_of_libm), CASE(bearing_is_within_0_00005_of_libm),
          CASE(the_four_axes_are_exact), CASE(atan2_never_returns_minus_180),
          CASE(the_zero_vector_gives_no_nan), CASE(a_half_turn_is_clockwise),
          CASE(a_turn_takes_the_shorter_arc_and_never_passes), CASE(a_turret_does_not_shiver),
          CASE(blending_takes_the_short_way), CASE(the_worked_examples_hold),
          CASE(a_lead_meets_its_target), CASE(nan_and_infinity_give_nan),
          CASE(an_equally_fast_target_is_caught_only_if_it_is_coming_nearer))
