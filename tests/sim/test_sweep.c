/* The sweep against sampling, and the grid against trying every body. */
#include "support/worlds.h"

static const char *const EDGES[] = {"stop", "wrap", "bounce", "open"};

static double along(double from, double step, double radius, double side, Edges edges, double t)
{
    double at = from + step * t;
    if (edges == EDGES_STOP)
        return fmax(radius, fmin(side - radius, at));
    if (edges == EDGES_BOUNCE)
        return radius + fabs(remainder(at - radius, 2 * (side - 2 * radius)));
    return at;
}

static double gap_at(const Path *a, const Path *b, double t)
{
    double dx = along(a->from.x, a->step.x, a->radius, 100, a->edges, t) -
                along(b->from.x, b->step.x, b->radius, 100, b->edges, t);
    double dy = along(a->from.y, a->step.y, a->radius, 80, a->edges, t) -
                along(b->from.y, b->step.y, b->radius, 80, b->edges, t);
    bool seam = a->edges == EDGES_WRAP || b->edges == EDGES_WRAP;
    return (seam ? hypot(remainder(dx, 100), remainder(dy, 80)) : hypot(dx, dy)) - a->radius -
           b->radius;
}

static Path any_path(Random *random, sa_vec2 size, float speed, Edges edges)
{
    Path path = {.edges = edges, .radius = random_between(random, 1, 5)};
    path.from.x = random_between(random, 5, size.x - 5);
    path.from.y = random_between(random, 5, size.y - 5);
    path.step.x = random_between(random, -speed, speed);
    path.step.y = random_between(random, -speed, speed);
    return path;
}

TEST(a_sweep_finds_the_first_touch_under_every_edge_rule)
{
    const Arena *arena = world_from("[arena]\nwidth=100\nheight=80")->arena;
    Random random = {4};
    int touches = 0;
    for (int trial = 0; trial < 3000; trial++) {
        Edges other = trial / 3 % 4;
        Path a = any_path(&random, sa_vec(100, 80), 300, trial % 3);
        Path b = any_path(&random, sa_vec(100, 80), 300,
                          a.edges == EDGES_WRAP && other == EDGES_OPEN ? EDGES_WRAP : other);
        double first = sweep(arena, &a, &b, 1, &(int64_t){0});
        for (int sample = 0; sample <= 1000 && sample < first * 1000; sample++)
            assert_true(gap_at(&a, &b, sample / 1000.0) > -1e-3);
        if (first > 0 && first <= 1)
            assert_near(gap_at(&a, &b, first), 0, 1e-3);
        touches += first <= 1;
    }
    assert_in_range(touches, 500, 2500);
}

/* Each hit has just those before it in the list before it in time and id, and none is left out. */
static void assert_first_touches(const World *world, const Path *path, const Hits *found)
{
    const Pool *pool = pool_named(world, "c");
    int touches = 0;
    int before[3] = {0};
    for (int i = 0; i < pool->count; i++) {
        Path body = path_of(pool, i);
        double time = sweep(world->arena, path, &body, 1, &(int64_t){0});
        touches += time <= 1;
        for (int k = 0; k < found->count; k++)
            before[k] += time < found->list[k].time ||
                         (time == found->list[k].time && pool->id[i] < found->list[k].id);
    }
    assert_int_equal(found->count, touches < 3 ? touches : 3);
    for (int k = 0; k < found->count; k++)
        assert_int_equal(before[k], k);
}

TEST(the_grid_finds_what_trying_every_body_finds)
{
    Random random = {5};
    int hits = 0;
    for (int trial = 0; trial < 64; trial++) {
        World *world = world_from(
            "[chaser c]\ncount=1500\nspeed=0..%d\nradius=0.5..2\nbehavior=drift\nedges=%s",
            trial & 16 ? 60 : 4, EDGES[trial % 4]);
        Grid *grid = &world->grids[1];
        play(world, 3, "");
        for (int shot = 0; shot < 60; shot++) {
            Path path = any_path(&random, sa_vec(640, 480), trial & 32 ? 700 : 20, trial / 4 % 4);
            Hits found;
            hits_begin(&found, 3);
            grid_begin(grid);
            grid_want(grid, &path);
            grid_fill(grid, world->kernels, NULL, &world->selection);
            grid_search(grid, &path, false, INT64_MAX, &found);
            hits_sort(&found);
            assert_first_touches(world, &path, &found);
            hits += found.count > 0;
        }
    }
    assert_in_range(hits, 1000, 64 * 60 - 100);
}

RUN_TESTS(CASE(a_sweep_finds_the_first_touch_under_every_edge_rule),
          CASE(the_grid_finds_what_trying_every_body_finds))
