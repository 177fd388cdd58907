/* The screen Together: joining, choosing, changing keys, and what is stored. */
#include <string.h>

#include "platform/files.h"
#include "support/hands.h"

static Game *open_together(void)
{
    Game *game = stage_launch();
    choose(game, "Together");
    assert_ptr_equal(game_top(game)->type, &TOGETHER_SCREEN);
    return game;
}

static void choose_mode(Game *game, const char *title)
{
    for (int i = 0; i < 20 && !strstr(frame_text(game), title); i++)
        choose(game, "Mode");
}

static void wait_for_the_start(Game *game)
{
    wait_ticks(game, 3 * TICKS_PER_SECOND);
}

static unsigned held_by(const Game *game, int ship)
{
    return game->session.run->world->state.players[ship].held;
}

/* Which way a ship turns while only this key is held: -1, 1, or 0 for neither. */
static int turn_for(Game *game, int ship, SDL_Scancode key)
{
    key_event(game, key, true);
    wait_ticks(game, 30);
    const Actions held = {held_by(game, ship)};
    key_event(game, key, false);
    return actions_axis(held, ACTION_LEFT, ACTION_RIGHT);
}

TEST(one_person_plays_with_the_pilot_in_two_presses)
{
    fresh_home();
    Game *game = open_together();
    tap(game, KEY(RETURN));
    const Run *run = game->session.run;
    assert_string_equal(run->arena->title, "Sortie");
    assert_int_equal(run->arena->players, 2);
    assert_true(run_flier(run, 0) == FLIER_PERSON && run_flier(run, 1) == FLIER_PILOT);
    assert_int_equal(run->setup.crew.seats[1].pilot.skill, SKILL_ORDINARY);
    wait_for_the_start(game);
    assert_int_equal(turn_for(game, 0, KEY(A)), -1);
    assert_int_equal(turn_for(game, 0, KEY(RIGHT)), 1);
}

TEST(people_get_ships_in_the_order_that_they_join_and_pilots_come_after)
{
    fresh_home();
    Game *game = open_together();
    choose_mode(game, "Dogfight");
    choose(game, "Add a pilot");
    choose(game, "Ace");
    assert_legible(game);
    tap(game, KEY(L));
    tap(game, KEY(J));
    tap(game, KEY(LEFT));
    key_event(game, KEY(J), true);
    key_event(game, KEY(J), false);
    assert_legible(game);
    assert_legible_enlarged(game);
    choose(game, "Start");
    const Run *run = game->session.run;
    assert_true(arena_is_versus(run->arena) && run->arena->players == 3);
    assert_true(run_flier(run, 2) == FLIER_PILOT &&
                run->setup.crew.seats[2].pilot.skill == SKILL_ACE);
    assert_int_equal(turn_for(game, 0, KEY(J)), -1);
    assert_int_equal(turn_for(game, 1, KEY(RIGHT)), 1);
    assert_int_equal(turn_for(game, 0, KEY(RIGHT)), 0);
    assert_int_equal(turn_for(game, 0, KEY(A)), 0);
}

TEST(a_fourth_person_takes_a_pilots_place_and_a_pad_can_leave)
{
    fresh_home();
    Game *game = open_together();
    SDL_Joystick *pad = plug_pad(game);
    choose(game, "Add a pilot");
    choose(game, "Novice");
    press(game, pad, BUTTON(A), 1);
    tap(game, KEY(V)); /* The pad had these keys in reserve. */
    tap(game, KEY(A));
    assert_contains(frame_text(game), "Pilot: novice");
    tap(game, KEY(J));
    assert_null(strstr(frame_text(game), "Pilot: novice"));
    assert_contains(frame_text(game), "Pad: ready");
    assert_legible(game);
    press(game, pad, BUTTON(B), 1);
    assert_null(strstr(frame_text(game), "Pad: ready"));
    assert_contains(frame_text(game), "Press ← or →");
    pull_pad(game, pad);
    choose(game, "Start");
    assert_int_equal(game->session.run->arena->players, 3);
    turn_for(game, 0, KEY(V)); /* The training waits for a first key. */
    wait_for_the_start(game);
    assert_int_equal(turn_for(game, 0, KEY(N)), 1);
}

TEST(a_key_is_changed_unless_it_clashes_and_everything_is_remembered)
{
    const char *folder = fresh_home();
    Game *game = open_together();
    tap(game, KEY(A));
    tap(game, KEY(LEFT));
    choose_mode(game, "Tide");
    choose(game, "Difficulty");
    choose(game, "Blue");
    choose(game, "Controls");
    choose(game, "Left");
    tap(game, KEY(RIGHT));
    assert_contains(frame_prose(game), "is the right key of Green");
    assert_legible(game);
    tap(game, KEY(LCTRL));
    assert_contains(frame_prose(game), "LCtrl cannot be used");
    tap(game, KEY(2)); /* It is the key that switches the AI off. */
    assert_contains(file_text(folder, "together.ini"), "keys-1 = 2, D, W, S, Q\ncontrols-1 = full");

    game = open_together();
    tap(game, KEY(2));
    tap(game, KEY(RETURN));
    const Run *run = game->session.run;
    assert_string_equal(run->arena->title, "Tide");
    assert_string_equal(run->arena->difficulty, "hard");
    assert_int_equal(turn_for(game, 0, KEY(2)), -1);
    assert_int_equal(held_by(game, 0), 1u << ACTION_LEFT);
}

TEST(a_match_has_the_usual_length_whatever_the_difficulty_of_co_op_was)
{
    const char *folder = fresh_home();
    write_file(folder, "together.ini", "mode = dogfight\ndifficulty = easy\n", 0);
    Game *game = stage_launch();
    choose(game, "Together");
    assert_contains(frame_text(game), "\nnormal\n");
    choose(game, "Match");
    assert_contains(frame_text(game), "‹ long ›");
    assert_contains(frame_text(game), "first to 7");
    choose(game, "Start");
    assert_int_equal(game->session.run->arena->first_to, 7);
}

TEST(the_difficulties_of_a_users_versus_arena_keep_their_names)
{
    const char *folder = fresh_home();
    assert_true(folder_make(path_in(folder, "arenas")));
    write_file(folder, "arenas/own.ini",
               "[arena]\nplayers = 2\nmost-players = 2\nfirst-to = 2\n[difficulty "
               "normal]\n[difficulty quick]\nplayer.speed = 9\n",
               0);
    write_file(folder, "together.ini", "mode = arenas/own\n", 0);
    Game *game = stage_launch();
    choose(game, "Together");
    choose(game, "Difficulty");
    assert_contains(frame_text(game), "‹ quick ›");
}

TEST(a_damaged_file_keeps_its_good_lines_and_never_gives_two_people_one_key)
{
    const char *folder = fresh_home();
    write_file(folder, "together.ini",
               "keys-2 = A, X, Up, Down, .\nkeys-3 = Escape, L, I, K, U\npilots = good, wizard\n"
               "people = keys-1, keys-1\nmode = gone\n",
               0);
    Game *game = open_together();
    const Lineup *lineup = &game->profile.lineup;
    assert_contains(frame_prose(game), "together.ini was damaged at line 2");
    assert_int_equal(lineup->key_sets[1].codes[COMMAND_LEFT], KEY(A));
    assert_int_equal(lineup->key_sets[0].codes[COMMAND_LEFT], KEY(LEFT));
    assert_int_equal(lineup->key_sets[2].codes[COMMAND_LEFT], KEY(J));
    assert_true(lineup->people.count == 0 && lineup->pilot_count == 1);
    assert_contains(frame_text(game), "Sortie");
}

TEST(holding_all_the_arrows_to_try_them_changes_no_choice)
{
    fresh_home();
    Game *game = open_together();
    tap(game, KEY(LEFT));
    key_event(game, KEY(DOWN), true);
    key_event(game, KEY(RIGHT), true);
    assert_contains(frame_text(game), "Sortie");
    key_event(game, KEY(DOWN), false);
    key_event(game, KEY(RIGHT), false);
    tap(game, KEY(RIGHT));
    assert_null(strstr(frame_text(game), "Sortie"));
}

TEST(the_arrows_are_offered_for_joining_or_for_the_menu_but_never_for_both)
{
    fresh_home();
    Game *game = open_together();
    assert_contains(frame_text(game), "Press ← or →");
    assert_null(strstr(frame_text(game), "‹"));
    tap(game, KEY(DOWN));
    assert_contains(frame_text(game), "‹ Sortie ›");
    assert_null(strstr(frame_text(game), "Press ← or →"));
    assert_legible(game);
    assert_legible_enlarged(game);
}

TEST(partners_get_a_countdown_in_which_to_find_their_ships_and_again_after_a_restart)
{
    fresh_home();
    Game *game = stage_launch();
    choose(game, "Play");
    tap(game, KEY(BACKSPACE));
    wait_ticks(game, 1);
    game = open_together();
    tap(game, KEY(A));
    tap(game, KEY(LEFT));
    tap(game, KEY(RETURN));
    for (int start = 0; start < 2; start++) {
        const WorldState *state = &game->session.run->world->state;
        const int first = state->tick;
        tap(game, KEY(A));
        wait_ticks(game, 90);
        assert_contains(frame_text(game), "\n2\n");
        assert_legible(game);
        wait_ticks(game, 90);
        assert_int_equal(state->tick, first);
        wait_ticks(game, 5);
        assert_int_equal(state->tick, first + 5);
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
    }
}

TEST(the_mouse_alone_can_set_a_game_up)
{
    fresh_home();
    Game *game = open_together();
    choose(game, "Blue");
    assert_contains(frame_text(game), "Keyboard: ready");
    choose(game, "White");
    choose(game, "Good");
    choose(game, "Start");
    assert_int_equal(game->session.run->setup.crew.seats[1].pilot.skill, SKILL_GOOD);
}

TEST(the_title_has_its_own_keys_again_afterwards)
{
    fresh_home();
    Game *game = open_together();
    tap(game, KEY(A));
    tap(game, KEY(ESCAPE));
    tap(game, KEY(S));
    tap(game, KEY(RETURN));
    assert_ptr_equal(game_top(game)->type, &HANGAR_SCREEN);
}

RUN_TESTS(CASE(one_person_plays_with_the_pilot_in_two_presses),
          CASE(people_get_ships_in_the_order_that_they_join_and_pilots_come_after),
          CASE(a_fourth_person_takes_a_pilots_place_and_a_pad_can_leave),
          CASE(a_key_is_changed_unless_it_clashes_and_everything_is_remembered),
          CASE(the_difficulties_of_a_users_versus_arena_keep_their_names),
          CASE(a_match_has_the_usual_length_whatever_the_difficulty_of_co_op_was),
          CASE(a_damaged_file_keeps_its_good_lines_and_never_gives_two_people_one_key),
          CASE(holding_all_the_arrows_to_try_them_changes_no_choice),
          CASE(the_arrows_are_offered_for_joining_or_for_the_menu_but_never_for_both),
          CASE(partners_get_a_countdown_in_which_to_find_their_ships_and_again_after_a_restart),
          CASE(the_mouse_alone_can_set_a_game_up),
          CASE(the_title_has_its_own_keys_again_afterwards))
