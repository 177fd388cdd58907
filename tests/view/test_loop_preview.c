/* The preview of the loop that a ship is about to close. */
#include "support/worlds.h"
#include "view/scene/loops.h"

/* Two ships fly up the sides of a rectangle from (290, 700) to (510, 400), and in tick 45 they are
 * 120 pixels apart on its top. One chaser is inside it, and one is outside. */
TEST(the_preview_shows_the_loop_that_two_ships_are_about_to_share)
{
    static OpenLoop open;
    World *world = world_from(
        "[arena]\nwidth = 1000\nheight = 1000\nplayers = 2\n[player]\nx = 400\ny = 700\nspeed = "
        "10\nturn = 90\n"
        "start-spacing = 20\nwake = 200\nshared-loop-damage = 2\nshared-loop-reach = 30\n"
        "[chaser in]\nx = 480\ny = 450\nspeed = 0\nhealth = 2\n[chaser out]\nx = 540\ny = "
        "450\nspeed = 0\n");
    play(world, 45,
         "1..45 thrust\n1..45 p2 thrust\n1 left\n11 right\n41 right\n1 p2 right\n11 p2 left\n41 p2 "
         "left");
    for (int number = 1; number <= 2; number++) {
        open_loop_find(&open, world, player_number(world, number));
        assert_true(open.nearness > 0);
        assert_int_equal(open.partner, 2 - number);
        assert_near(loop_area(&open.loop), 220 * 300, 5);
        assert_int_equal(open.kills, 1);
    }
}

RUN_TESTS(CASE(the_preview_shows_the_loop_that_two_ships_are_about_to_share))
