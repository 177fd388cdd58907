#include <stdlib.h>

#include "arena/reader.h"
#include "support/worlds.h"

static const char FILE_TEXT[] =
    "[arena]\nrounds=3\nround-speed=10%\n[hull first]\nplayer.speed=5\n[hull "
    "second]\ntitle=Two\nplayer.turn=9\n[difficulty hard]\nplayer.turn=1";

TEST(the_first_hull_is_flown_unless_another_is_named_and_a_round_adds_speed)
{
    Problem problem;
    Arena *usual = must_exist(arena_parse(FILE_TEXT, "a.ini", (Overrides){0}, &problem), &problem);
    Arena *other = must_exist(
        arena_parse(FILE_TEXT, "a.ini", (Overrides){.hull = "Second", .round = 3}, &problem),
        &problem);
    assert_true(usual->kinds[0].speed.low == 5 && usual->kinds[0].turn.low == 3 &&
                usual->enemy_speed == 1);
    assert_true(other->kinds[0].speed.low == 4 && other->kinds[0].turn.low == 9 &&
                other->hull == 1);
    assert_near(other->enemy_speed, 1.2, 1e-6);
    assert_true(usual->rules != other->rules);
    free(usual);
    free(other);
}

TEST(a_wrong_hull_or_round_is_refused)
{
    Problem problem;
    assert_null(arena_parse(FILE_TEXT, "a.ini", (Overrides){.hull = "secnod"}, &problem));
    assert_contains(problem.message, "did you mean \"second\"");
    assert_null(arena_parse(FILE_TEXT, "a.ini", (Overrides){.round = 4}, &problem));
    assert_contains(problem.message, "no round 4; this arena has 3");
    assert_null(
        arena_parse("[hull a]\n[hull b]\nplayer.sped=1", "a.ini", (Overrides){0}, &problem));
    assert_contains(problem.message, "a.ini:3: unknown key");
}

TEST(a_ship_can_lean_and_be_unable_to_stop)
{
    World *world = world_from("[player]\nidle=50%%\nlean=25%%\nturn=4");
    play(world, 10, "");
    assert_at(pool_position(world_ship(world), 0), 320, 220, 1e-4);
    play(world, 2, "11 right\n12 left");
    assert_exactly(world_ship(world)->heading[0], 5 - 3);
}

RUN_TESTS(CASE(the_first_hull_is_flown_unless_another_is_named_and_a_round_adds_speed),
          CASE(a_wrong_hull_or_round_is_refused), CASE(a_ship_can_lean_and_be_unable_to_stop))
