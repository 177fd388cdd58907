#include "sim/snapshot.h"
#include "support/worlds.h"

/* Every behaviour and edge rule at once, in counts that fill no vector evenly. */
static const char MIXED[] =
    "[player]\nweapon=w\nlives=999\ngrace=9\n[weapon w]\nreload=2\n"
    "[chaser a]\ncount=1031\nspeed=1..3\nturn=2..9\ntouch=hurt\npressure=1\n"
    "[chaser b]\ncount=67\nbehavior=flee\nedges=wrap\n"
    "[chaser c]\ncount=35\nbehavior=intercept\nspeed=3..6\nedges=open\ntouch=stop\n"
    "[chaser d]\ncount=21\nbehavior=hit-and-run\nradius=2..9\n"
    "[chaser e]\ncount=19\nbehavior=orbit\nhealth=3\n"
    "[chaser f]\ncount=77\nbehavior=drift\nedges=bounce\nspeed=0..900\n";

TEST(every_vector_width_gives_the_same_hash)
{
    if (!kernels_available(1)) {
        print_message("skipped: this processor has only one width of vector\n");
        skip();
    }
    uint64_t first = 0;
    for (int width = 0; kernels_available(width); width++) {
        World *world = world_from("%s", MIXED);
        world->kernels = kernels_available(width);
        play(world, 400, "1..400 fire thrust\n30..300 right");
        first = width == 0 ? world_hash(world) : first;
        assert_int_equal(world_hash(world), first);
        assert_true(world_player(world)->kills > 50);
    }
}

TEST(the_hash_sees_the_seed_and_the_last_bit_of_a_body)
{
    uint64_t other_seed = world_hash(world_named("classic", 2, ""));
    World *world = world_named("classic", 1, "");
    uint64_t before = world_hash(world);
    assert_int_not_equal(before, other_seed);
    float *x = &pool_named(world, "blue")->x[19];
    *x = nextafterf(*x, 0);
    assert_int_not_equal(world_hash(world), before);
}

RUN_TESTS(CASE(every_vector_width_gives_the_same_hash),
          CASE(the_hash_sees_the_seed_and_the_last_bit_of_a_body))
