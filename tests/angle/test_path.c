/* The shortest path, against a search in doubles that flies each candidate. */
#include "base/random.h"
#include "support/check.h"

enum {
    SEARCHES = 1500,
    FLIGHTS = 60000,
    SEARCH_STEPS = 720
};

/* The heading is in radians. */
typedef struct {
    double x, y, heading;
} Flyer;

static Flyer flyer_at(sa_pose pose)
{
    return (Flyer){pose.at.x, pose.at.y, pose.heading * PI / 180};
}

static sa_pose pose_of(Flyer flyer)
{
    return (sa_pose){{(float)flyer.x, (float)flyer.y},
                     (float)remainder(flyer.heading * 180 / PI, 360)};
}

/* The side is 1 for a right turn, -1 for a left, and 0 for none. */
static Flyer fly(Flyer f, int side, double radius, double distance)
{
    if (side == 0)
        return (Flyer){f.x + distance * sin(f.heading), f.y - distance * cos(f.heading), f.heading};
    double heading = f.heading + side * distance / radius;
    return (Flyer){f.x + side * radius * (cos(f.heading) - cos(heading)),
                   f.y + side * radius * (sin(f.heading) - sin(heading)), heading};
}

static Flyer centre(Flyer f, int side, double radius)
{
    return (Flyer){f.x + side * radius * cos(f.heading), f.y + side * radius * sin(f.heading), 0};
}

static double turn_length(double from, double to, int side, double radius)
{
    double angle = side * (to - from);
    return radius * (angle - 2 * PI * floor(angle / (2 * PI)));
}

typedef struct {
    double miss;   /* signed, so that it crosses 0 where the flight arrives */
    double length; /* infinite unless it does */
} Attempt;

/* Flies the first turn for a given length, and then the other two pieces as well as it can. */
static Attempt attempt(Flyer f, Flyer to, double radius, const int side[3], double first)
{
    f = fly(f, side[0], radius, first);
    Flyer last = centre(to, side[2], radius);
    Flyer own = centre(f, side[1] != 0 ? side[1] : side[2], radius);
    double dx = last.x - own.x, dy = last.y - own.y;
    double miss = dx * cos(f.heading) + dy * sin(f.heading);
    double second = dx * sin(f.heading) - dy * cos(f.heading);
    if (side[1] != 0) {
        miss = hypot(dx, dy) - 2 * radius;
        second = turn_length(f.heading, atan2(side[2] * dy, side[2] * dx), side[1], radius);
    }
    f = fly(f, side[1], radius, second);
    double third = turn_length(f.heading, to.heading, side[2], radius);
    f = fly(f, side[2], radius, third);
    bool arrives = second >= 0 && hypot(f.x - to.x, f.y - to.y) < 1e-7;
    return (Attempt){miss, arrives ? first + second + third : INFINITY};
}

/* Tries every length of the first turn, and bisects wherever the miss changes sign. */
static double search_shape(Flyer from, Flyer to, double radius, const int side[3])
{
    double best = INFINITY, step = 2 * PI * radius / SEARCH_STEPS;
    bool was_short = attempt(from, to, radius, side, 0).miss < 0;
    for (int i = 1; i <= SEARCH_STEPS; i++) {
        double low = (i - 1) * step, high = i * step;
        if ((attempt(from, to, radius, side, high).miss < 0) == was_short)
            continue;
        for (int halving = 0; halving < 45; halving++) {
            double middle = (low + high) / 2;
            if ((attempt(from, to, radius, side, middle).miss < 0) == was_short)
                low = middle;
            else
                high = middle;
        }
        best = fmin(best, attempt(from, to, radius, side, low).length);
        was_short = !was_short;
    }
    return best;
}

static const int SHAPES[][3] = {{1, 0, 1},   {1, 0, -1}, {-1, 0, 1},
                                {-1, 0, -1}, {1, -1, 1}, {-1, 1, -1}};

static sa_pose any_pose(Random *random, sa_vec2 near, float within)
{
    float x = random_between(random, -within, within);
    float y = random_between(random, -within, within);
    return (sa_pose){{near.x + x, near.y + y}, random_between(random, -360, 360)};
}

static sa_path checked_path(sa_pose from, sa_pose to, float radius)
{
    sa_path path = sa_shortest_path(from.at, from.heading, to.at, to.heading, radius);
    sa_pose end = sa_path_at(path, path.total);
    assert_near(sa_distance(end.at, to.at), 0, 0.005);
    assert_near(sa_arc(end.heading, to.heading), 0, 0.001);
    assert_exactly(sa_path_length(from.at, from.heading, to.at, to.heading, radius), path.total);
    return path;
}

TEST(the_length_agrees_with_a_search_for_far_and_close_poses)
{
    static const float RADII_APART[] = {10, 4, 2, 1, 0.2f, 0.02f};
    Random random = {1};
    for (int i = 0; i < SEARCHES; i++) {
        float radius = random_between(&random, 5, 100);
        sa_pose from = any_pose(&random, sa_vec(0, 0), 500);
        sa_pose to = any_pose(&random, from.at, radius * RADII_APART[i % COUNT_OF(RADII_APART)]);
        double best = INFINITY;
        for (int shape = 0; shape < COUNT_OF(SHAPES); shape++)
            best = fmin(best, search_shape(flyer_at(from), flyer_at(to), radius, SHAPES[shape]));
        assert_near(checked_path(from, to, radius).total, best, 0.005);
    }
}

/* Pieces of no length give targets that are straight ahead, on the turning circle, or at the end of
 * two circles that touch. Rounding to floats then puts half of them just out of reach. */
TEST(no_flight_is_shorter_and_rounding_adds_no_turn)
{
    static const float RADII_LONG[] = {0, 0, 0, 0.00001f, 0.001f, 0.05f, 1, 5};
    Random random = {2};
    for (int i = 0; i < FLIGHTS; i++) {
        float radius = random_between(&random, 1, 100);
        sa_pose from = any_pose(&random, sa_vec(0, 0), i % 5 == 0 ? 0 : 1000);
        Flyer flyer = flyer_at(from);
        double flown = 0;
        for (int piece = 0; piece < 3; piece++) {
            float most = radius * RADII_LONG[random_bits(&random) % COUNT_OF(RADII_LONG)];
            double length = random_between(&random, 0, most);
            flyer = fly(flyer, SHAPES[i % COUNT_OF(SHAPES)][piece], radius, length);
            flown += length;
        }
        sa_pose to = pose_of(flyer);
        float total = checked_path(from, to, radius).total;
        assert_true(total <= flown + 0.005 && total >= sa_distance(from.at, to.at) - 0.005);
    }
}

TEST(a_body_on_the_path_keeps_its_speed_and_its_turning_circle)
{
    Random random = {3};
    for (int i = 0; i < 300; i++) {
        sa_pose from = any_pose(&random, sa_vec(0, 0), 100);
        sa_pose to = any_pose(&random, sa_vec(0, 0), 100);
        sa_path path = checked_path(from, to, 40);
        for (int flown = 1; flown < (int)path.total; flown++) {
            sa_pose was = sa_path_at(path, (float)flown - 1), now = sa_path_at(path, (float)flown);
            assert_near(sa_distance(was.at, now.at), 1, 0.001);
            assert_near(sa_arc(was.heading, now.heading), 0, 180 / PI / 40 + 0.001);
            assert_near(sa_arc(was.heading, sa_bearing(was.at, now.at)), 0, 90 / PI / 40 + 0.02);
        }
        assert_exactly(sa_distance(sa_path_at(path, -5).at, from.at), 0);
        assert_near(sa_distance(sa_path_at(path, INFINITY).at, to.at), 0, 0.005);
    }
}

TEST(known_paths_have_their_lengths)
{
    sa_vec2 origin = {0, 0};
    assert_exactly(sa_path_length(sa_vec(7, 9), 33, sa_vec(7, 9), 393, 10), 0);
    assert_exactly(sa_path_length(origin, 0, sa_vec(0, -100), 0, 10), 100);
    assert_near(sa_path_length(origin, 0, sa_vec(10, -10), 90, 10), 5 * PI, 1e-4);
    assert_near(sa_path_length(origin, 0, sa_vec(-20, 0), 180, 10), 10 * PI, 1e-4);
    assert_near(sa_path_length(origin, 0, sa_vec(0, 1), 0, 10), 20 * PI + 1, 1e-4);
    /* About face on the spot: 60 degrees one way, 300 the other, and 60 back. */
    assert_near(sa_path_length(origin, 0, origin, 180, 10), 70 * PI / 3, 1e-4);
}

TEST(without_a_radius_the_path_is_straight)
{
    sa_pose from = {{1, 1}, 200}, to = {{4, 5}, 10};
    assert_exactly(checked_path(from, to, 0).total, 5);
    assert_exactly(checked_path(from, to, -3).total, 5);
    assert_exactly(checked_path(from, (sa_pose){from.at, 10}, 0).total, 0);
    assert_near(sa_path_at(checked_path(from, to, 0), 2.5f).at.y, 3, 1e-5);
}

TEST(what_is_not_finite_gives_nan)
{
    static const float BAD[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 7 * COUNT_OF(BAD); i++) {
        float n[7] = {1, 2, 30, 40, 50, 60, 7};
        n[i % 7] = BAD[i / 7];
        sa_path path = sa_shortest_path(sa_vec(n[0], n[1]), n[2], sa_vec(n[3], n[4]), n[5], n[6]);
        assert_true(isnan(path.total) && isnan(sa_path_at(path, 1).at.x));
    }
}

RUN_TESTS(CASE(the_length_agrees_with_a_search_for_far_and_close_poses),
          CASE(no_flight_is_shorter_and_rounding_adds_no_turn),
          CASE(a_body_on_the_path_keeps_its_speed_and_its_turning_circle),
          CASE(known_paths_have_their_lengths), CASE(without_a_radius_the_path_is_straight),
          CASE(what_is_not_finite_gives_nan))
