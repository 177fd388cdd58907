/* What the rules do at the edge of a pool, a batch or a range. */
#include "support/worlds.h"

TEST(a_flock_that_passes_at_once_is_one_award_whatever_the_top_multiplier)
{
    for (int top = 1; top <= 2; top++) {
        World *world =
            world_from("[arena]\novershoot=60\novershoot-score=100\ntop-multiplier=%d\n"
                       "[chaser c]\ncount=10\nx=350\ny=100\nheading=180\nturn=0\ntouch=hurt",
                       top);
        play(world, 40, "1..40 thrust");
        assert_int_equal(world->state.score, 100 * top);
    }
}

RUN_TESTS(CASE(a_flock_that_passes_at_once_is_one_award_whatever_the_top_multiplier))
