#include "run/run.h"
#include "sim/snapshot.h"
#include "support/stage.h"

/* The chaser faces up, and the ship is due east of it. */
TEST(the_inspector_shows_a_brains_turn_beside_the_chase_and_a_rewind_needs_no_answers)
{
    static const char *const SETS[] = {"blue.x=100",  "blue.y=240",   "blue.heading=0",
                                       "blue.turn=3", "player.x=500", "player.y=240"};
    Game *game =
        stage_open("duel", (RunSetup){{NULL, SETS, COUNT_OF(SETS)},
                                      .brain = "blue=while read -r line; do echo -2; done"});
    const World *world = game->session.run->world;
    tap(game, KEY(TAB));
    while (world->state.tick < 1)
        wait_ticks(game, 1);
    assert_contains(frame_prose(game), "chase   turns 3.00°");
    assert_contains(frame_prose(game), "turns -2.00°, 5.00° off");
    assert_legible(game);

    while (world->state.tick < 40)
        wait_ticks(game, 1);
    uint64_t then = world_hash(world);
    while (world->state.tick < 50)
        wait_ticks(game, 1);
    run_rewind(game->session.run, 40);
    assert_int_equal(world_hash(world), then);
    assert_angle(world->pools[1].heading[0], -80, 0.001);
    assert_int_equal(world->state.brain_wrong, 40);
    stage_close();
}

RUN_TESTS(CASE(the_inspector_shows_a_brains_turn_beside_the_chase_and_a_rewind_needs_no_answers))
