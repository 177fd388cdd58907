/* A program written against the angle.h of release 1.0. Each function is called through a pointer
 * of the type that it had then, so a changed signature does not compile. */
#include "support/check.h"

/* _Generic has no other case, so any other type is an error. */
#define AS(type, function) _Generic(&(function), type : (function))

typedef float (*OfOne)(float);
typedef float (*OfTwo)(float, float);
typedef float (*OfThree)(float, float, float);
typedef float (*OfVector)(sa_vec2);
typedef float (*OfTwoVectors)(sa_vec2, sa_vec2);
typedef double (*DoubleOfVector)(sa_vec2);
typedef sa_vec2 (*VectorOfOne)(float);
typedef sa_vec2 (*VectorOfTwo)(float, float);
typedef sa_vec2 (*VectorOfVector)(sa_vec2);
typedef sa_vec2 (*VectorOfTwoVectors)(sa_vec2, sa_vec2);
typedef sa_vec2 (*VectorOfVectorAndOne)(sa_vec2, float);
typedef float (*LeadTime)(sa_vec2, sa_vec2, float);
typedef bool (*Lead)(sa_vec2, float, sa_vec2, sa_vec2, sa_vec2 *);

static const sa_vec2 ORIGIN = {0, 0}, A = {3, 4}, B = {1, -2};

TEST(vectors)
{
    assert_at(AS(VectorOfTwo, sa_vec)(3, 4), 3, 4, 0);
    assert_at(AS(VectorOfTwoVectors, sa_add)(A, B), 4, 2, 0);
    assert_at(AS(VectorOfTwoVectors, sa_sub)(A, B), 2, 6, 0);
    assert_at(AS(VectorOfVectorAndOne, sa_scale)(A, 2), 6, 8, 0);
    assert_exactly(AS(OfTwoVectors, sa_dot)(A, B), -5);
    assert_exactly(AS(OfTwoVectors, sa_cross)(A, B), -10);
    assert_exactly(AS(DoubleOfVector, sa_length_core)(A), 5);
    assert_exactly(AS(OfVector, sa_length)(A), 5);
    assert_exactly(AS(OfTwoVectors, sa_distance)(A, ORIGIN), 5);
    assert_at(AS(VectorOfVector, sa_normalize)(A), 0.6, 0.8, 1e-7);
}

TEST(units_and_conventions)
{
    assert_near(AS(OfOne, sa_to_radians)(180), PI, 1e-6);
    assert_near(AS(OfOne, sa_to_degrees)((float)PI), 180, 1e-4);
    assert_exactly(AS(OfOne, sa_compass_to_maths)(30), 60);
    assert_exactly(AS(OfOne, sa_maths_to_compass)(100), 350);
    assert_exactly(AS(OfOne, sa_compass_to_screen)(30), 300);
    assert_exactly(AS(OfOne, sa_screen_to_compass)(30), 120);
    assert_exactly(AS(OfOne, sa_maths_to_screen)(30), 330);
    assert_exactly(AS(OfOne, sa_screen_to_maths)(20), 340);
}

TEST(wrapping_and_turning)
{
    assert_exactly(AS(OfOne, sa_wrap_core)(-30), 330);
    assert_exactly(AS(OfOne, sa_wrap)(750), 30);
    assert_exactly(AS(OfOne, sa_wrap_signed)(270), -90);
    assert_exactly(AS(OfTwo, sa_arc_core)(350, 10), 20);
    assert_exactly(AS(OfTwo, sa_arc)(275, 25), 110);
    assert_exactly(AS(OfThree, sa_turn_toward_core)(1, 300, 3), 358);
    assert_exactly(AS(OfThree, sa_turn_toward)(721, 300, 3), 358);
    assert_exactly(AS(OfThree, sa_lerp_angle)(350, 30, 0.5f), 10);
}

TEST(between_angles_and_vectors)
{
    assert_at(AS(VectorOfOne, sa_direction_core)(90), 1, 0, 0);
    assert_at(AS(VectorOfOne, sa_direction)(720), 0, -1, 0);
    assert_near(AS(OfOne, sa_sin)(30), 0.5, 2e-7);
    assert_near(AS(OfOne, sa_cos)(60), 0.5, 2e-7);
    assert_at(AS(VectorOfVectorAndOne, sa_rotate)(A, 90), -4, 3, 0);
    assert_near(AS(OfTwo, sa_atan2_core)(1, -1), 135, 5e-5);
    assert_near(AS(OfTwo, sa_atan2)(-1, 1), -45, 5e-5);
    assert_near(AS(OfVector, sa_heading_core)(sa_vec(-1, 1)), 225, 5e-5);
    assert_near(AS(OfVector, sa_heading)(sa_vec(1, 1)), 135, 5e-5);
    assert_exactly(AS(OfTwoVectors, sa_bearing)(A, sa_vec(0, 4)), 270);
}

TEST(pursuit)
{
    sa_vec2 aim;
    assert_near(AS(OfTwo, sa_turning_radius)(7, 60), 7, 1e-5); /* a hexagon */
    assert_near(AS(LeadTime, sa_lead_time)(sa_vec(40, 0), sa_vec(0, 3), 5), 10, 1e-5);
    assert_true(AS(Lead, sa_lead)(ORIGIN, 5, sa_vec(40, 0), sa_vec(0, 3), &aim));
    assert_at(aim, 40, 30, 1e-4);
}

RUN_TESTS(CASE(vectors), CASE(units_and_conventions), CASE(wrapping_and_turning),
          CASE(between_angles_and_vectors), CASE(pursuit))
