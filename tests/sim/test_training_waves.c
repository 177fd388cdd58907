/* Training waves come before wave 1, can be skipped, and leave no trace. */
#include <string.h>

#include "support/worlds.h"

/* Each press of fire kills all the chasers of the kind `a`, so a press ends each training wave. */
#define PREY                                                                                       \
    "[chaser a]\ncount=0\nspeed=0\nx=50\ny=50\nscore=10\n[rule "                                   \
    "smite]\non=press\ndo=damage\nonly=a\n"
#define LESSON "[wave lesson]\ntraining=yes\nspawn=2 a\n"
#define GAME "[wave game]\nspawn=1 a\n"

static const char *wave_name(const World *world)
{
    return world_wave(world)->name;
}

TEST(training_waves_come_first_in_the_order_of_the_file)
{
    World *world = world_from(PREY GAME LESSON "[wave drill]\nlike=lesson\n");
    assert_string_equal(wave_name(world), "lesson");
    play(world, 5, "5 fire");
    assert_string_equal(wave_name(world), "drill");
    play(world, 5, "10 fire");
    assert_string_equal(wave_name(world), "game");
    assert_true(world->state.wave == 1 && !world_is_training(world));
    assert_int_equal(world->state.act_began, 10);
}

TEST(skip_leaves_all_the_training_and_does_nothing_afterwards)
{
    World *world =
        world_from(PREY LESSON "[wave drill]\nlike=lesson\n" GAME "[wave more]\nspawn=1 a");
    play(world, 30, "5..30 skip");
    assert_string_equal(wave_name(world), "game");
    assert_true(world->state.wave_age == 26 && count_of(world, "a") == 1);
}

TEST(a_training_wave_that_runs_out_of_time_is_not_announced_as_cleared)
{
    World *world = world_from(PREY LESSON "time=9\n" GAME);
    play(world, 9, "");
    assert_string_equal(wave_name(world), "game");
    assert_int_equal(count_events(world, EVENT_WAVE_CLEARED), 0);
}

TEST(a_hit_costs_no_life_until_the_training_is_over)
{
    World *world = world_from(
        "[player]\nlives=1\ngrace=5\n[chaser h]\ncount=0\ntouch=hurt\nx=320\ny=200\nheading=180\n"
        "[wave lesson]\ntraining=yes\ngoal=kills\nkeep=1 h\n[wave game]\nspawn=1 h");
    int hits = 0;
    for (int tick = 0; tick < 100; tick++) {
        play(world, 1, "");
        hits += count_events(world, EVENT_PLAYER_HURT);
    }
    assert_true(hits > 3 && lives_of(world) == 1);
    play(world, 30, "101 skip");
    assert_int_equal(world->state.outcome, OUTCOME_LOST);
}

TEST(no_rule_or_goal_ends_the_game_in_training_or_just_after_it)
{
    static const char *const ENDINGS[] = {
        "[rule end]\non=timer\nduring=lesson\ndo=win\n",
        "[rule end]\non=timer\nduring=lesson\ndo=lose\n",
        "[arena]\ngoal=score\ntarget=5\n[rule pay]\non=timer\nduring=lesson\ndo=score\namount=5\n"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        World *world = world_from("%s" PREY LESSON GAME, ENDINGS[i]);
        play(world, 20, "10 skip");
        assert_true(world->state.outcome == OUTCOME_PLAYING && !world_is_training(world));
    }
}

/* While the training lasts, this arena hands out everything that a player could want. */
#define FARM                                                                                       \
    PREY "[player]\nweapon=gun\n[weapon gun]\nlife=999\nspeed=0.1\n[weapon better]\n[counter "     \
         "coins]\nstart=2\n"                                                                       \
         "[upgrade u]\n[ally friend]\ncount=0\n[pickup gem]\ncount=0\nx=9\ny=9\n"                  \
         "[pickup crate]\ncount=0\nx=320\ny=240\nweapon=better\nlives=1\nscore=5\n"                \
         "[rule shower]\non=timer\nevery=3\nduring=lesson\ndo=score, life, guard, ram, offer, "    \
         "spawn\nduration=999\nwhat=1 friend, 1 gem\nat=entry\nadd=1 coins\n"                      \
         "[rule later]\non=timer\nduring=lesson\ndelay=50\ndo=score\n" LESSON                      \
         "weapon=better\ngift=1 crate\n" GAME

TEST(nothing_can_be_farmed_in_training)
{
    static const char *const WAYS_OUT[] = {"30 fire", "1..29 click\n30 skip"};
    for (int i = 0; i < COUNT_OF(WAYS_OUT); i++) {
        World *world = world_from(FARM);
        const Player *player = world_player(world);
        play(world, 29, WAYS_OUT[i]);
        assert_true(count_of(world, "friend") > 5 && player->counters[0] > 5 && player->guarded);
        play(world, 71, WAYS_OUT[i]);
        assert_string_equal(wave_name(world), "game");
        assert_true(player->score == 0 && player->turn_score == 0 && player->kills == 0);
        assert_true(player->lives == 3 && !player->guarded && !player_rams(world, player));
        assert_true(player->counters[0] == 2 && player->shots == 0);
        assert_true(player->choice.count == 0 && player->offers_owed == 0);
        assert_string_equal(player_weapon(world, player)->name, "gun");
        assert_int_equal(world_count(world, ROLE_ALLY) + world_count(world, ROLE_PICKUP) +
                             world_count(world, ROLE_SHOT),
                         0);
    }
}

TEST(the_game_begins_with_all_that_it_would_have_had_without_training)
{
    World *world = world_from(
        PREY "[chaser rock]\ncount=4\nspeed=0\n[ally wingman]\ncount=0\n[counter coins]\n[upgrade "
             "kit]\nowned=yes\n"
             "[rule equip]\nupgrade=kit\non=upgrade\ndo=spawn, life\nwhat=1 wingman\nadd=5 coins\n"
             "[rule greet]\non=wave-start\nadd=1 coins\n" LESSON GAME);
    play(world, 20, "10 skip");
    assert_true(count_of(world, "rock") == 4 && count_of(world, "wingman") == 1);
    assert_true(world_player(world)->counters[0] == 6 && lives_of(world) == 4);
}

TEST(an_army_that_is_lost_in_training_is_back_for_the_game)
{
    World *world =
        world_from("[player]\ncontrol=orders\n[ally unit]\ncount=3\n[rule "
                   "doom]\non=timer\nduring=lesson\ndo=damage\nonly=unit\n" PREY LESSON GAME);
    play(world, 9, "");
    assert_int_equal(count_of(world, "unit"), 0);
    play(world, 9, "10 skip");
    assert_true(count_of(world, "unit") == 3 && world->state.outcome == OUTCOME_PLAYING);
}

/* What the seed chooses in the course of a game. */
typedef struct {
    int waves[6], offers[6][GATES];
    Segment walls[6];
} Draws;

static Draws draws_of(const char *training)
{
    World *world =
        world_from(PREY "[arena]\nrepeat=w1\n[act act]\n[wall post]\nact=act\nradius=2\n"
                        "[upgrade u]\nlevels=9\n[upgrade v]\nlevels=9\n[upgrade "
                        "w]\nlevels=9\n[upgrade x]\nlevels=9\n[upgrade y]\nlevels=9\n" LESSON
                        "act=act\n[wave w1]\nslot=1\nact=act\nspawn=1 a\ntime=60\n[wave "
                        "w2]\nlike=w1\n[wave w3]\nlike=w1\n");
    const Choice *choice = &world_player(world)->choice;
    Draws draws = {0};
    while (world_is_training(world))
        play(world, 1, training);
    for (int i = 0; i < COUNT_OF(draws.waves); i++) {
        draws.waves[i] = world->state.wave_index;
        draws.walls[i] = world->state.walls.list[0].line;
        play(world, 60, "");
        assert_int_equal(choice->count, GATES);
        memcpy(draws.offers[i], choice->upgrades, sizeof choice->upgrades);
        while (world->state.between_waves)
            play(world, 1, "");
    }
    return draws;
}

TEST(those_who_train_and_those_who_skip_meet_the_same_waves_walls_and_offers)
{
    Draws skipped = draws_of("1 skip"), trained = draws_of("1..40 thrust left\n77 fire");
    assert_memory_equal(&skipped, &trained, sizeof skipped);
    assert_memory_not_equal(skipped.waves, skipped.waves + 1, 5 * sizeof(int));
}

RUN_TESTS(CASE(training_waves_come_first_in_the_order_of_the_file),
          CASE(skip_leaves_all_the_training_and_does_nothing_afterwards),
          CASE(a_training_wave_that_runs_out_of_time_is_not_announced_as_cleared),
          CASE(a_hit_costs_no_life_until_the_training_is_over),
          CASE(no_rule_or_goal_ends_the_game_in_training_or_just_after_it),
          CASE(nothing_can_be_farmed_in_training),
          CASE(the_game_begins_with_all_that_it_would_have_had_without_training),
          CASE(an_army_that_is_lost_in_training_is_back_for_the_game),
          CASE(those_who_train_and_those_who_skip_meet_the_same_waves_walls_and_offers))
