/* The games in examples/arenas load cleanly, can be won, and are not won by doing nothing. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "examples/player.h"
#include "run/catalog.h"
#include "run/run.h"
#include "sim/simulation.h"
#include "support/worlds.h"
#include "text/textfile.h"

enum {
    REACTION = 12, /* ticks; the same as the built-in pilot's */
    LONGEST_GAME = 10 * 60 * TICKS_PER_SECOND
};

static World *start(const char *name)
{
    char path[PATH_SIZE] = "";
    str_append(path, sizeof path, SOURCE_DIR "/examples/arenas/%s.ini", name);
    return world_named(path, 1, "");
}

/* Plays a whole game. With no `wish`, nobody touches the keys. */
static Outcome play_out(const char *name, WishMaker *wish)
{
    World *world = start(name);
    TestPlayer player = {wish, REACTION};
    while (world->state.outcome == OUTCOME_PLAYING && world->state.tick < LONGEST_GAME)
        world_tick(world, wish ? player_act(&player, world) : (Actions){0});
    return world->state.outcome;
}

static void assert_needs_play(const char *name, WishMaker *wish)
{
    assert_int_equal(play_out(name, NULL), OUTCOME_LOST);
    assert_int_equal(play_out(name, wish), OUTCOME_WON);
}

TEST(all_eight_load_with_their_sprites_and_sounds_and_no_warning)
{
    Problem problem;
    Catalog catalog = catalog_of_folder(SOURCE_DIR "/examples/arenas");
    assert_int_equal(catalog.count, 8);
    for (int i = 0; i < catalog.count; i++) {
        Run *run = must_exist(run_open(catalog.entries[i].path, (RunSetup){0}, &problem), &problem);
        if (arena_warning(run->arena, 0, run->path, (Overrides){0}, &problem))
            fail_msg("%s", problem.message);
        run_close(run);
    }
    catalog_free(&catalog);
}

TEST(escort_is_won_by_shooting_what_is_nearest_to_the_truck)
{
    assert_needs_play("escort", defend);
}

TEST(pacifist_is_won_by_leading_the_drones_through_gates)
{
    assert_needs_play("pacifist", lure);
}

TEST(missiles_is_won_by_dodging_and_collecting_flares)
{
    assert_needs_play("missiles", collect);
}

TEST(harvest_is_won_by_gathering_gems)
{
    assert_needs_play("harvest", collect);
}

TEST(rescue_is_won_by_collecting_people)
{
    assert_needs_play("rescue", collect_or_shoot);
}

/* A whole run would take the pilot a quarter of a minute, so it flies only the first wave. */
TEST(the_mod_of_sortie_is_short_and_the_pilot_gets_past_its_puffers)
{
    Problem problem;
    char *text = must_exist(
        textfile_read(SOURCE_DIR "/examples/arenas/sortie-mod.ini", 1, &problem), &problem);
    int lines = 0;
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        lines++;
    free(text);
    assert_in_range(lines, 1, 39);

    assert_int_equal(play_out("sortie-mod", NULL), OUTCOME_LOST);
    World *world = start("sortie-mod");
    play(world, 2 * TICKS_PER_SECOND, "");
    assert_int_equal(count_of(world, "puffer"), 2);
    play_by_pilot(world, 60 * TICKS_PER_SECOND);
    assert_int_equal(world->state.outcome, OUTCOME_PLAYING);
    assert_true(world->state.wave >= 2);
}

TEST(in_trails_and_gravity_a_ship_that_does_nothing_is_soon_on_a_deadly_wall)
{
    for (int i = 0; i < 2; i++) {
        World *world = start(i == 0 ? "trails" : "gravity");
        play(world, 12 * TICKS_PER_SECOND, "");
        assert_int_equal(world->state.match.decider.harm, HARM_WALL);
    }
}

TEST(two_pilots_play_trails_until_a_wake_decides_and_gravity_until_a_shot_does)
{
    for (int i = 0; i < 2; i++) {
        World *world = start(i == 0 ? "trails" : "gravity");
        const HarmType wanted = i == 0 ? HARM_WAKE : HARM_SHOT;
        while (world->state.match.decider.harm != wanted && world->state.match.round <= 3)
            play_by_pilot(world, 1);
        assert_int_equal(world->state.match.decider.harm, wanted);
    }
}

RUN_TESTS(CASE(all_eight_load_with_their_sprites_and_sounds_and_no_warning),
          CASE(escort_is_won_by_shooting_what_is_nearest_to_the_truck),
          CASE(pacifist_is_won_by_leading_the_drones_through_gates),
          CASE(missiles_is_won_by_dodging_and_collecting_flares),
          CASE(harvest_is_won_by_gathering_gems), CASE(rescue_is_won_by_collecting_people),
          CASE(the_mod_of_sortie_is_short_and_the_pilot_gets_past_its_puffers),
          CASE(in_trails_and_gravity_a_ship_that_does_nothing_is_soon_on_a_deadly_wall),
          CASE(two_pilots_play_trails_until_a_wake_decides_and_gravity_until_a_shot_does))
