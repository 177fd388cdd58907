/* cmocka, and the assertions that it lacks. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/problem.h"
#include "shortarc/angle.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))
#define CASE(name) cmocka_unit_test(name)
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

static const double PI = 3.14159265358979323846;

/* cmocka's own assert_float_equal lets NaN and infinity through. */
#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, #value, __FILE__, __LINE__)
#define assert_exactly(value, expected) assert_near(value, expected, 0)
#define assert_angle(value, expected, tolerance)                                                   \
    assert_near(remainder((double)(value) - (expected), 360), 0, tolerance)
#define assert_at(point, expected_x, expected_y, tolerance)                                        \
    (assert_near((point).x, expected_x, tolerance), assert_near((point).y, expected_y, tolerance))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double value, double expected, double tolerance, const char *what, const char *file,
                int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* For what a test cannot go on without; unlike an assertion, the analyser knows that it stops. */
void *must_exist(void *pointer, const Problem *problem) __attribute__((returns_nonnull));

#endif
