#include "support/hands.h"

static const char SHORT_RUN[] = "[arena]\ngoal=clear\nrounds=2\n[hull a]\n[hull "
                                "b]\nearned-at=2\n[wave one]\nrest=5\n[wave two]\nrest=5";

static Game *play_tiny(const char *folder, Overrides overrides)
{
    Game *game = stage_launch();
    game->setup.overrides = overrides;
    drop_file(game, folder, "My run.ini", SHORT_RUN);
    return game;
}

TEST(a_hull_and_a_round_are_practice_until_they_are_earned)
{
    const char *folder = fresh_home();
    const Overrides harder = {.hull = "b", .round = 2};
    Game *game = play_tiny(folder, harder);
    assert_string_equal(game->run->practice, "that hull has not been earned");
    wait_ticks(game, 99);
    assert_string_equal(play_tiny(folder, (Overrides){.round = 2})->run->practice,
                        "that round has not been earned");

    game = play_tiny(folder, (Overrides){0});
    wait_ticks(game, 99);
    assert_string_equal(game->earned, "b, round 2");
    assert_string_equal(file_text(folder, "progress.ini"),
                        "version = 1\n\nmy-run.reached = 2\nmy-run.won = 1\n");
    assert_null(play_tiny(folder, harder)->run->practice);
}

TEST(two_games_lose_nothing_of_each_others)
{
    static Progress first;
    static Progress second;
    const char *folder = fresh_home();
    Problem notice;
    progress_update(&first, folder, &(Feats){"a", .reached = 9}, &notice);
    progress_update(&second, folder, &(Feats){"a", .reached = 3, .won = 1, .hull = "h"}, &notice);
    progress_update(&first, folder, NULL, &notice);
    Feats feats = progress_of(&first, "/any/A.ini");
    assert_true(feats.reached == 9 && feats.won == 1 && feats.hull[0] == 'h');
}

TEST(the_hangar_offers_what_is_earned_and_play_remembers_the_choice)
{
    const char *folder = fresh_home();
    write_file(folder, "progress.ini", "sortie.reached = 6\nsortie.won = 1", 0);
    Game *game = stage_launch();
    choose(game, "More");
    choose(game, "Hangar");
    assert_legible(game);
    tap(game, KEY(LEFT)); /* past the one that is not earned */
    tap(game, KEY(DOWN));
    tap(game, KEY(RIGHT));
    game = stage_launch();
    tap(game, KEY(RETURN));
    assert_true(game->run->arena->hull == 1 && game->run->arena->round == 2 &&
                !game->run->practice);
}

RUN_TESTS(CASE(a_hull_and_a_round_are_practice_until_they_are_earned),
          CASE(two_games_lose_nothing_of_each_others),
          CASE(the_hangar_offers_what_is_earned_and_play_remembers_the_choice))
