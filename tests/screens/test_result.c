#include <string.h>

#include "base/strings.h"
#include "sim/snapshot.h"
#include "support/hands.h"
#include "ui/menu.h"

/* A point is picked up at once, and the only life is lost a second later. */
static const char DOOMED[] = "[player]\nlives=1\nspeed=0\n[pickup p]\nx=320\ny=240\n[chaser "
                             "c]\nx=320\ny=114\nheading=180\ntouch=hurt";

/* Nothing is scored, so no initials are asked for. It lasts five seconds. */
static const char SLOWLY_DOOMED[] = "[arena]\ngoal=clear\ntime-limit=300\n[chaser c]\nspeed=0";

static Game *lose_a_game_holding(const char *folder, SDL_Scancode key)
{
    Game *game = stage_launch();
    drop_file(game, folder, "a.ini", DOOMED);
    if (key)
        key_event(game, key, true);
    while (game->stack.depth == 1)
        wait_ticks(game, 1);
    return game;
}

static Game *lose_a_game(void)
{
    return lose_a_game_holding(fresh_home(), SDL_SCANCODE_UNKNOWN);
}

/* Loses a second game, in which the first game's initials, ADA, are offered. */
static Game *lose_again_holding(SDL_Scancode key)
{
    const char *folder = fresh_home();
    Game *game = lose_a_game_holding(folder, SDL_SCANCODE_UNKNOWN);
    wait_ticks(game, 60);
    tap(game, KEY(A));
    tap(game, KEY(D));
    tap(game, KEY(A));
    return lose_a_game_holding(folder, key);
}

/* Types letters at an ordinary pace. A < stands for Backspace. */
static void type_initials(Game *game, const char *letters)
{
    for (; *letters; letters++) {
        tap(game, *letters == '<' ? KEY(BACKSPACE) : KEY(A) + (*letters - 'a'));
        wait_ticks(game, 9);
    }
}

static void assert_saved(const char *initials)
{
    const Scores *scores = &stage_launch()->profile.scores;
    assert_int_equal(scores->count, 2);
    assert_string_equal(scores->list[str_same(scores->list[0].initials, "ADA")].initials, initials);
}

TEST(what_is_typed_replaces_the_initials_that_are_offered)
{
    static const char *const CASES[][2] = {{"jo", "JO-"},  {"samuel", "SAM"}, {"<", "AD-"},
                                           {"<<<", "---"}, {"<m", "ADM"},     {"jon<<im", "JIM"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = lose_again_holding(SDL_SCANCODE_UNKNOWN);
        wait_ticks(game, 60);
        type_initials(game, CASES[i][0]);
        assert_saved(CASES[i][1]);
    }
}

TEST(flying_keys_are_typed_when_they_spell_initials)
{
    static const struct {
        SDL_Scancode held;
        int wait;
        const char *typed, *saved;
    } CASES[] = {{KEY(LEFT), 70, "sam", "SAM"}, {KEY(LEFT), 10, "sad", "SAD"},
                 {KEY(UP), 30, "zoe", "ZOE"},   {KEY(W), 30, "sam", "SAM"},
                 {KEY(W), 40, "wad", "WAD"},    {KEY(W), 25, "dadad", "ADA"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = lose_again_holding(CASES[i].held);
        for (int tick = 0; tick < CASES[i].wait; tick += 2) {
            game_event(game,
                       (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {CASES[i].held}}});
            wait_ticks(game, 2);
        }
        type_initials(game, CASES[i].typed);
        tap(game, KEY(RETURN));
        assert_saved(CASES[i].saved);
    }
}

TEST(a_player_who_steered_with_the_arrows_can_type_at_once_with_none_held)
{
    static const struct {
        SDL_Scancode last;
        const char *saved;
    } CASES[] = {{KEY(LEFT), "SAD"}, {KEY(W), "---"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *folder = fresh_home();
        Game *game = stage_launch();
        drop_file(game, folder, "a.ini", DOOMED);
        for (int press = 0; press < 4; press++)
            tap(game, press < 3 ? KEY(RIGHT) : CASES[i].last);
        while (game->stack.depth == 1)
            wait_ticks(game, 1);
        wait_ticks(game, 25);
        type_initials(game, "sad");
        wait_ticks(game, 90);
        assert_string_equal(game->profile.scores.list->initials, CASES[i].saved);
    }
}

TEST(steering_on_after_the_end_types_nothing)
{
    static const SDL_Scancode FLYING[] = {KEY(D), KEY(Z), KEY(UP), KEY(A), KEY(RIGHT)};
    Game *game = lose_a_game();
    for (int i = 0; i < 12; i++) {
        wait_ticks(game, 9);
        tap(game, KEY(SPACE));
    }
    assert_int_equal(game->session.run->world->state.outcome, OUTCOME_LOST);
    for (int i = 0; i < 20; i++) {
        wait_ticks(game, 5 + i);
        tap(game, FLYING[i % COUNT_OF(FLYING)]);
    }
    assert_string_equal(game->profile.scores.list->initials, "---");
    wait_ticks(game, 60);
    tap(game, KEY(D));
    tap(game, KEY(A));
    assert_string_equal(game->profile.scores.list->initials, "DA-");
}

TEST(nor_does_a_pad)
{
    Game *game = lose_a_game();
    SDL_Joystick *pad = plug_pad(game);
    for (int i = 0; i < 30; i++) {
        wait_ticks(game, 9);
        push_stick(game, pad, 0, i % 2 ? 0 : -1);
        press(game, pad, BUTTON(A), 1);
    }
    assert_string_equal(game->profile.scores.list->initials, "---");
    assert_contains(frame_text(game), "initials");
    pull_pad(game, pad);
}

TEST(initials_may_be_in_any_alphabet)
{
    Game *game = lose_a_game();
    wait_ticks(game, 60);
    tap_typing(game, KEY(APOSTROPHE), "ä");
    tap_typing(game, KEY(SEMICOLON), ";");
    tap_typing(game, KEY(COMMA), "б");
    tap_typing(game, KEY(J), "ξ");
    assert_string_equal(stage_launch()->profile.scores.list->initials, "ÄБΞ");
}

TEST(closing_the_inspector_goes_back_to_the_result)
{
    Game *game = lose_a_game();
    wait_ticks(game, 60);
    uint64_t hash = world_hash(game->session.run->world);
    tap(game, KEY(COMMA));
    assert_int_equal(game->session.run->world->state.outcome, OUTCOME_PLAYING);
    key_event(game, KEY(LEFT), true);
    for (int i = 0; i < 9; i++)
        tap(game, KEY(PERIOD));
    tap(game, KEY(TAB));
    assert_contains(frame_text(game), "A new best!");
    assert_null(game->session.run->practice);
    assert_true(world_hash(game->session.run->world) == hash && game->profile.scores.count == 1);
}

TEST(but_not_once_the_player_has_played_on)
{
    Game *game = lose_a_game();
    wait_ticks(game, 60);
    tap(game, KEY(COMMA));
    tap(game, KEY(P));
    wait_ticks(game, 3);
    tap(game, KEY(TAB));
    assert_true(game->stack.depth == 1 && game->session.run->practice);
    assert_int_equal(game->session.run->world->state.outcome, OUTCOME_PLAYING);
}

TEST(a_huge_score_is_shown_whole)
{
    static const long long SCORES[] = {9000000000, 123456789012345678};
    for (int i = 0; i < COUNT_OF(SCORES); i++) {
        fresh_home();
        Game *game = stage_launch();
        game_request(game, request_play("arcade"));
        world_player(game->session.run->world)->score = SCORES[i];
        if (i == 0)
            assert_legible(game);
        wait_for_the_end(game);
        assert_legible(game);
    }
}

TEST(the_result_names_what_took_the_last_life)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "a.ini",
              "[player]\nlives=1\n[weapon w]\n[chaser c]\nspeed=0\nx=9\ny=240\nweapon=w\ntitle=a "
              "sniper\nadvice=Keep moving.\n[chaser bystander]\nx=320\ny=200\nspeed=0");
    wait_for_the_end(game);
    assert_contains(frame_text(game), "Game over\nShot by a sniper.\nKeep moving.\n");
    assert_legible(game);
    tap(game, KEY(COMMA));
    assert_contains(frame_text(game), "c #2");
    tap(game, KEY(ESCAPE));
    assert_contains(frame_text(game), "Game over");
}

TEST(q_quits_only_where_it_is_no_flying_key)
{
    for (int flies = 0; flies < 2; flies++) {
        const char *folder = fresh_home();
        write_file(folder, "settings.ini", flies ? "key.left = Q" : "key.left = A", 0);
        Game *game = stage_launch();
        drop_file(game, folder, "a.ini", SLOWLY_DOOMED);
        wait_for_the_end(game);
        tap(game, KEY(Q));
        assert_int_equal(game->stack.quit, !flies);
    }
}

TEST(leaving_while_looking_back_records_the_whole_game)
{
    for (int plays_on = 0; plays_on < 2; plays_on++) {
        char path[PATH_SIZE];
        const char *folder = fresh_home();
        Game *game = stage_launch();
        drop_file(game, folder, "a.ini", SLOWLY_DOOMED);
        str_copy(path, sizeof path, game->session.autosave.journal.path);
        wait_for_the_end(game);
        tap(game, KEY(COMMA));
        if (plays_on) {
            tap(game, KEY(P));
            wait_ticks(game, 3);
        }
        session_end_recording(&game->session);
        assert_contains(file_text("", path), plays_on ? "outcome=playing" : "outcome=lost");
    }
}

RUN_TESTS(CASE(what_is_typed_replaces_the_initials_that_are_offered),
          CASE(flying_keys_are_typed_when_they_spell_initials),
          CASE(a_player_who_steered_with_the_arrows_can_type_at_once_with_none_held),
          CASE(steering_on_after_the_end_types_nothing), CASE(nor_does_a_pad),
          CASE(initials_may_be_in_any_alphabet),
          CASE(closing_the_inspector_goes_back_to_the_result),
          CASE(but_not_once_the_player_has_played_on), CASE(a_huge_score_is_shown_whole),
          CASE(the_result_names_what_took_the_last_life),
          CASE(q_quits_only_where_it_is_no_flying_key),
          CASE(leaving_while_looking_back_records_the_whole_game))
