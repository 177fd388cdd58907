#include "base/strings.h"
#include "platform/files.h"
#include "screens/unlocks.h"
#include "support/hands.h"

static const char SHORT_RUN[] = "[arena]\ngoal=clear\nrounds=2\n[hull a]\n[hull "
                                "b]\nearned-at=2\n[wave one]\nrest=5\n[wave two]\nrest=5";

static Game *play_tiny(const char *folder, Overrides overrides)
{
    Game *game = stage_launch();
    game->session.base_setup.overrides = overrides;
    drop_file(game, folder, "My run.ini", SHORT_RUN);
    return game;
}

TEST(a_hull_and_a_round_are_practice_until_they_are_earned)
{
    const char *folder = fresh_home();
    const Overrides harder = {.hull = "b", .round = 2};
    Game *game = play_tiny(folder, harder);
    assert_string_equal(game->session.run->practice, "that hull has not been earned");
    wait_ticks(game, 99);
    assert_string_equal(play_tiny(folder, (Overrides){.round = 2})->session.run->practice,
                        "that round has not been earned");

    game = play_tiny(folder, (Overrides){0});
    wait_ticks(game, 99);
    assert_string_equal(game->session.unlocked, "b, round 2");
    assert_null(play_tiny(folder, harder)->session.run->practice);
}

TEST(two_games_lose_nothing_of_each_others)
{
    static Progress first;
    static Progress second;
    const char *folder = fresh_home();
    Problem notice;
    progress_update(&first, folder, &(ArenaProgress){"a", .reached = 9}, &notice);
    progress_update(&second, folder, &(ArenaProgress){"a", .reached = 3, .won = 1, .hull = "h"},
                    &notice);
    progress_update(&first, folder, NULL, &notice);
    ArenaProgress feats = progress_of(&first, "/any/A.ini");
    assert_true(feats.reached == 9 && feats.won == 1 && feats.hull[0] == 'h');
}

/* Opens round 2 of a file that holds SHORT_RUN and `more`, and says whether it is unlocked. */
static bool has_round_2(const char *folder, const char *name, const char *more)
{
    char text[512] = "";
    str_append(text, sizeof text, "%s\n%s", SHORT_RUN, more);
    Game *game = stage_launch();
    game->session.base_setup.overrides.round = 2;
    drop_file(game, folder, name, text);
    return !game->session.run->practice;
}

TEST(own_progress_follows_an_edit_a_move_and_a_copy_but_not_a_name)
{
    const char *folder = fresh_home();
    assert_true(folder_make(path_in(folder, "other")) && folder_make(path_in(folder, "moved")));
    wait_ticks(play_tiny(folder, (Overrides){0}), 99);
    assert_false(has_round_2(folder, "other/My run.ini", "[player]\nspeed=1"));
    assert_true(has_round_2(folder, "other/../My run.ini", "[player]\nspeed=2"));
    assert_true(has_round_2(folder, "moved/гонка.ini", "[player]\nspeed=2"));
    assert_true(has_round_2(folder, "moved/гонка.ini", "[player]\nspeed=3"));
    assert_true(has_round_2(folder, "My run.ini", "[player]\nspeed=5"));

    /* Another arena, with another title, is saved over the first. */
    Game *game = stage_launch();
    drop_file(game, folder, "My run.ini", "[arena]\ntitle=New\nrounds=2");
    assert_int_equal(unlocks_progress(&game->session).won, 0);
}

TEST(the_progress_of_an_arena_with_a_base_follows_a_move)
{
    static const char TEXT[] = "[arena]\nbase = sortie\n";
    static Progress progress = {.count = 1};
    const OwnArena before = own_arena_identify("here.ini", TEXT);
    const OwnArena after = own_arena_identify("there.ini", TEXT);
    progress.list[0] = progress_of_own(&progress, &before);
    progress.list[0].won = 1;
    assert_int_equal(progress_of_own(&progress, &after).won, 1);
}

TEST(an_own_arena_earns_nothing_for_the_built_in_one_of_its_name)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "sortie.ini", SHORT_RUN);
    wait_ticks(game, 99);
    assert_string_equal(game->session.unlocked, "b, round 2");
    assert_int_equal(progress_of(&stage_launch()->profile.progress, "sortie").reached, 0);
}

TEST(what_2_0_stored_under_a_files_name_still_counts)
{
    const char *folder = fresh_home();
    write_file(folder, "progress.ini", "version = 1\nown-my-run.won = 1", 0);
    assert_true(has_round_2(folder, "My run.ini", ""));
    assert_true(has_round_2(folder, "Renamed.ini", ""));
    assert_false(has_round_2(folder, "Another.ini", "[player]\nspeed=1"));
}

TEST(a_choice_that_the_arena_lacks_does_not_block_play)
{
    write_file(fresh_home(), "progress.ini", "sortie.hull = gone\nsortie.round = 99", 0);
    Game *game = stage_launch();
    tap(game, KEY(RETURN));
    assert_non_null(game->session.run);
    assert_int_equal(game->session.run->arena->hull, 0);
    assert_int_equal(game->session.run->arena->round, game->session.run->arena->rounds);
}

TEST(a_full_file_says_so)
{
    static Progress progress = {.count = MAX_PROGRESS_ARENAS};
    Problem notice;
    progress_update(&progress, fresh_home(), &(ArenaProgress){"a", .reached = 1}, &notice);
    assert_contains(notice.message, "progress.ini is full");
}

TEST(the_hardest_round_won_is_kept_and_the_last_round_chosen)
{
    static Progress progress;
    const char *folder = fresh_home();
    Problem notice;
    progress_update(&progress, folder, &(ArenaProgress){"a", .won = 3, .round = 4}, &notice);
    progress_update(&progress, folder, &(ArenaProgress){"a", .round = 2}, &notice);
    progress_update(&progress, folder, &(ArenaProgress){"a", .won = 1}, &notice);
    assert_string_equal(file_text(folder, "progress.ini"),
                        "version = 2\n\na.won = 3\na.round = 2\n");
}

TEST(right_answers_are_kept_when_the_line_that_counts_the_tries_is_lost)
{
    const char *folder = fresh_home();
    LabRecord record = {0};
    Problem notice;
    write_file(folder, "lab.ini", "version = 1\nbearing.right = 9\n", 0);
    lab_record_update(&record, folder, &(LabRecord){.choices = {"circle"}}, &notice);
    assert_contains(file_text(folder, "lab.ini"), "bearing.tried = 9\nbearing.right = 9\n");
}

TEST(a_new_best_wave_leaves_the_chosen_hull_and_what_was_learned)
{
    static Progress progress;
    const char *folder = fresh_home();
    Problem notice;
    progress_update(&progress, folder, &(ArenaProgress){"a", .learned = LEARNED_LOOP, .hull = "h"},
                    &notice);
    progress_update(&progress, folder, &(ArenaProgress){"a", .reached = 4}, &notice);
    assert_string_equal(file_text(folder, "progress.ini"),
                        "version = 2\n\na.reached = 4\na.learned = 2\na.hull = h\n");
}

RUN_TESTS(CASE(a_hull_and_a_round_are_practice_until_they_are_earned),
          CASE(two_games_lose_nothing_of_each_others),
          CASE(own_progress_follows_an_edit_a_move_and_a_copy_but_not_a_name),
          CASE(the_progress_of_an_arena_with_a_base_follows_a_move),
          CASE(an_own_arena_earns_nothing_for_the_built_in_one_of_its_name),
          CASE(what_2_0_stored_under_a_files_name_still_counts),
          CASE(a_choice_that_the_arena_lacks_does_not_block_play), CASE(a_full_file_says_so),
          CASE(the_hardest_round_won_is_kept_and_the_last_round_chosen),
          CASE(right_answers_are_kept_when_the_line_that_counts_the_tries_is_lost),
          CASE(a_new_best_wave_leaves_the_chosen_hull_and_what_was_learned))
