/* A wave's own offer of upgrades, and the victory that lets a game go on after it is won. */
#include "sim/upgrades.h"
#include "support/worlds.h"

/* A press of fire kills the chasers, and braking loses the game. */
#define PREY                                                                                       \
    "[chaser a]\ncount=0\nspeed=0\nx=50\ny=50\n[rule smite]\non=press\ndo=damage\nonly=a\n[rule "  \
    "give-up]\non=brake\ndo=lose\n"
#define CHOICES                                                                                    \
    "[upgrade home]\n[rule land]\nupgrade=home\non=upgrade\ndo=win\n[upgrade on]\n[counter "       \
    "flights]\n[rule fly]\nupgrade=on\non=upgrade\nadd=1 flights\n"
#define ENDLESS "[arena]\nrepeat=boss\nslots=1\n" PREY CHOICES

static const char *offered(const World *world, int gate)
{
    const Choice *choice = &world_player(world)->choice;
    return gate < choice->count ? world->arena->upgrades[choice->upgrades[gate]].name : "";
}

TEST(after_a_victory_the_game_goes_on_and_then_ends_as_won)
{
    for (int cleared = 0; cleared <= 1; cleared++) {
        World *world = world_from("[arena]\nrepeat=boss\n" PREY
                                  "[wave boss]\nspawn=1 a\ntime=10\nvictory=yes");
        play(world, 15, cleared ? "5 fire" : "");
        assert_true(world->state.wave > 1 && world->state.outcome == OUTCOME_PLAYING);
        play(world, 1, "16 down");
        assert_int_equal(world->state.outcome, cleared ? OUTCOME_WON : OUTCOME_LOST);
    }
}

TEST(a_victory_ends_the_game_when_no_wave_is_left)
{
    World *world = world_from(PREY "[wave boss]\nspawn=1 a\nvictory=yes");
    play(world, 5, "5 fire");
    assert_int_equal(world->state.outcome, OUTCOME_WON);
}

TEST(the_first_upgrade_of_an_offer_is_taken_by_waiting_and_its_rule_can_end_the_game)
{
    World *world = world_from(ENDLESS "[wave boss]\nspawn=1 a\nvictory=yes\noffer=home, on");
    play(world, 5, "5 fire");
    assert_string_equal(offered(world, 0), "home");
    assert_string_equal(offered(world, 1), "on");
    assert_string_equal(offered(world, 2), "");
    play(world, CHOICE_TICKS, "");
    assert_true(world->state.outcome == OUTCOME_WON && world->state.wave == 1);
}

TEST(an_offer_comes_at_each_repeat_takes_no_slot_and_is_never_drawn)
{
    World *world =
        world_from(ENDLESS "[upgrade gun]\nlevels=9\n[wave boss]\noffer=on, home\n[wave usual]\n");
    for (int repeat = 1; repeat <= 3; repeat++) {
        play(world, 1, "");
        assert_string_equal(offered(world, 0), "on");
        while (world->state.between_waves)
            play(world, 1, "");
        play(world, 1, "");
        assert_string_equal(offered(world, 0), "gun");
        assert_string_equal(offered(world, 1), "");
        while (world->state.between_waves)
            play(world, 1, "");
        assert_int_equal(world_player(world)->counters[0], repeat);
    }
    assert_int_equal(world_player(world)->levels[1], 1);
}

TEST(a_wave_that_is_not_cleared_does_not_make_its_offer)
{
    World *world = world_from(ENDLESS "[wave boss]\nspawn=1 a\ntime=10\noffer=home, on");
    play(world, 10, "");
    assert_true(world->state.wave == 2 && !choices_are_open(world));
}

TEST(the_offer_follows_one_that_a_rule_makes_at_the_same_moment_even_if_that_is_empty)
{
    for (int has_gun = 0; has_gun <= 1; has_gun++) {
        World *world =
            world_from(ENDLESS "%s[rule bonus]\non=wave-end\ndo=offer\n[wave boss]\noffer=home, on",
                       has_gun ? "[upgrade gun]\n" : "");
        play(world, 1, "");
        if (has_gun) {
            assert_string_equal(offered(world, 0), "gun");
            play(world, CHOICE_TICKS, "");
        }
        assert_string_equal(offered(world, 0), "home");
    }
}

RUN_TESTS(CASE(after_a_victory_the_game_goes_on_and_then_ends_as_won),
          CASE(a_victory_ends_the_game_when_no_wave_is_left),
          CASE(the_first_upgrade_of_an_offer_is_taken_by_waiting_and_its_rule_can_end_the_game),
          CASE(an_offer_comes_at_each_repeat_takes_no_slot_and_is_never_drawn),
          CASE(a_wave_that_is_not_cleared_does_not_make_its_offer),
          CASE(the_offer_follows_one_that_a_rule_makes_at_the_same_moment_even_if_that_is_empty))
