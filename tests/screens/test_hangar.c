/* The menus that set up a game: the Hangar for Sortie, and Tide's difficulties. */
#include <string.h>

#include "support/hands.h"

static Game *open_hangar(const char *progress)
{
    write_file(fresh_home(), "progress.ini", progress, 0);
    Game *game = stage_launch();
    choose(game, "Hangar");
    return game;
}

TEST(the_hangar_offers_what_is_earned_and_play_remembers_the_choice)
{
    Game *game = open_hangar("version = 2\nsortie.earned = kestrel moth\nsortie.won = 1");
    tap(game, KEY(DOWN));
    tap(game, KEY(RIGHT));
    tap(game, KEY(RIGHT));
    assert_contains(frame_text(game), "to earn the Comet");
    tap(game, KEY(DOWN));
    assert_null(strstr(frame_text(game), "locked"));
    tap(game, KEY(RIGHT));
    tap(game, KEY(DOWN));
    for (int i = 0; i < 3; i++) /* Only two rounds are open. */
        tap(game, KEY(RIGHT));

    game = stage_launch();
    tap(game, KEY(RETURN));
    const Arena *arena = game->session.run->arena;
    assert_string_equal(arena->hulls[arena->hull].name, "moth");
    assert_string_equal(arena->difficulty, "hard");
    assert_true(arena->round == 2 && !game->session.run->practice);
}

TEST(every_hull_and_every_twist_is_legible)
{
    Game *game = open_hangar("sortie.won = 99\nsortie.round = 99");
    tap(game, KEY(DOWN));
    for (int hull = 0; hull < MAX_HULLS; hull++) {
        game_idle(game, 0);
        tap(game, KEY(RIGHT));
        assert_legible(game);
    }
    tap(game, KEY(DOWN));
    tap(game, KEY(DOWN));
    assert_legible(game);
    assert_legible_enlarged(game);
    game->profile.settings.values[SETTING_TEXT_SIZE] = 150;
    char shown[4096];
    snprintf(shown, sizeof shown, "%s", frame_prose(game));
    game_request(game, request_for(REQUEST_PLAY_SORTIE));
    const Arena *arena = game->session.run->arena;
    assert_contains(shown, arena->twists[0].title);
    assert_contains(shown, arena->twists[arena->rounds - 2].title);
}

TEST(tide_begins_on_easy_and_remembers_another_choice)
{
    fresh_home();
    Game *game = stage_launch();
    choose(game, "Tide");
    assert_legible(game);
    assert_legible_enlarged(game);
    tap(game, KEY(RETURN));
    assert_string_equal(game->session.run->arena->difficulty, "easy");
    game = stage_launch();
    choose(game, "Tide");
    choose(game, "Hard");

    game = stage_launch();
    choose(game, "Tide");
    tap(game, KEY(RETURN));
    assert_string_equal(game->session.run->arena->difficulty, "hard");
    game_request(game, request_play("tide")); /* as `shortarc tide` does */
    assert_string_equal(game->session.run->arena->difficulty, "normal");
}

RUN_TESTS(CASE(the_hangar_offers_what_is_earned_and_play_remembers_the_choice),
          CASE(every_hull_and_every_twist_is_legible),
          CASE(tide_begins_on_easy_and_remembers_another_choice))
