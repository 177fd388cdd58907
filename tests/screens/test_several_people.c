/* Play, the pause menu and the results, with several people at one keyboard and on pads. */
#include <string.h>

#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "sim/versus.h"
#include "support/hands.h"

static const unsigned LEFT = 1u << ACTION_LEFT, RIGHT = 1u << ACTION_RIGHT,
                      BY_ITSELF = 1u << ACTION_THRUST | 1u << ACTION_FIRE;

/* Nothing happens in this arena, until its time is up and the ships win. */
static const char CALM[] = "[arena]\ntitle = Calm\nmost-players = 4\ngoal = survive\n"
                           "ranking = score\ntime-limit = 600\n"
                           "[player]\nweapon = gun\nstart-spacing = 60\n[weapon gun]\n"
                           "[rule pay]\non = timer\nevery = 10\ndo = score\namount = 7\n";

/* The border closes at once, and ends each round soon. */
static const char MATCH[] = "[arena]\ntitle = Match\nplayers = 2\nmost-players = 4\nfirst-to = 2\n"
                            "countdown = 30\nround-pause = 40\nclose-after = 60\nclose-over = 200\n"
                            "[player]\nformation = ring\nx = 200\nlives = 1\n";

static Game *launch_arena(const char *text, int players)
{
    const char *folder = fresh_home();
    write_file(folder, "arena.ini", text, 0);
    Game *game = stage_launch();
    game->session.base_setup.overrides.players = players;
    game_request(game, request_play(path_in(folder, "arena.ini")));
    assert_ptr_equal(game_top(game)->type, &PLAY_SCREEN);
    game->session.base_setup.overrides.players = 0;
    return game;
}

static void wait_out_countdown(Game *game)
{
    if (!arena_is_versus(game->session.run->arena))
        wait_ticks(game, 3 * TICKS_PER_SECOND);
}

static Game *launch_two(const char *text)
{
    Game *game = launch_arena(text, 2);
    tap(game, KEY(A));
    tap(game, KEY(LEFT));
    wait_out_countdown(game);
    wait_ticks(game, 1);
    return game;
}

static unsigned held_by(const Game *game, int ship)
{
    return game->session.run->world->state.players[ship].held;
}

static int tick_of(const Game *game)
{
    return game->session.run->world->state.tick;
}

static int count_of_text(Game *game, const char *text)
{
    int count = 0;
    for (const char *at = frame_text(game); (at = strstr(at, text)); at++)
        count++;
    return count;
}

static void let_time_pass(Game *game)
{
    game_idle(game, 1);
}

TEST(a_game_from_the_command_line_waits_until_everyone_has_found_a_key)
{
    Game *game = launch_arena(CALM, 3);
    tap(game, KEY(D));
    tap(game, KEY(J));
    wait_ticks(game, 99);
    assert_int_equal(tick_of(game), 0);
    assert_contains(frame_text(game), "Violet: ready");
    assert_null(strstr(frame_text(game), "Green: ready"));
    key_event(game, KEY(RIGHT), true);
    tap(game, KEY(A));
    wait_out_countdown(game);
    tap(game, KEY(J));
    wait_ticks(game, 1);
    assert_int_equal(held_by(game, 0), BY_ITSELF);
    assert_int_equal(held_by(game, 1), BY_ITSELF | RIGHT);
    assert_int_equal(held_by(game, 2), BY_ITSELF | LEFT);
}

TEST(no_key_or_button_unranks_restarts_or_inspects)
{
    Game *game = launch_arena(CALM, 2);
    SDL_Joystick *pad = plug_pad(game);
    tap(game, KEY(A));
    press(game, pad, BUTTON(A), 1);
    wait_out_countdown(game);
    const Run *run = game->session.run;
    for (int key = KEY(A); key <= KEY(RGUI); key++) {
        for (int i = 0; i < 2 && key != KEY(ESCAPE) && key != KEY(P) && key != KEY(F11); i++)
            tap(game, key);
        wait_ticks(game, 1);
    }
    for (int button = BUTTON(A); button <= BUTTON(DPAD_RIGHT); button++) {
        press(game, pad, button, button == BUTTON(START) ? 0 : 2);
        wait_ticks(game, 1);
    }
    pull_pad(game, pad);
    assert_true(game->session.run == run && tick_of(game) > 200);
    assert_true(run_is_ranked(run) && !game->session.inspecting);

    /* The pad was pulled, so the game is paused, and the others have not noticed yet. */
    tap(game, KEY(DOWN));
    let_time_pass(game);
    tap(game, KEY(TAB));
    tap(game, KEY(Q));
    assert_true(!game_is_over(game) && game_top(game)->type == &PAUSE_SCREEN);
    tap(game, KEY(RETURN));
    assert_true(game_top(game)->type == &PLAY_SCREEN && game->session.run == run);
    tap(game, KEY(ESCAPE));
    choose(game, "Inspect");
    assert_true(game->session.inspecting && !run_is_ranked(run));
}

TEST(four_pads_fly_their_own_ships_and_get_them_back)
{
    Game *game = launch_arena(CALM, 4);
    SDL_Joystick *pads[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++)
        pads[i] = plug_pad(game);
    for (int i = 0; i < MAX_PLAYERS; i++)
        press(game, pads[i], BUTTON(A), 1);
    wait_out_countdown(game);
    for (int unplugged = 2; unplugged >= 0; unplugged -= 2) {
        hold(game, pads[unplugged], BUTTON(DPAD_LEFT), true);
        pull_pad(game, pads[unplugged]);
        assert_ptr_equal(game_top(game)->type, &PAUSE_SCREEN);
        assert_contains(frame_prose(game),
                        unplugged ? "Violet's pad is unplugged" : "Blue's pad is unplugged");
        assert_legible(game);
        pads[unplugged] = plug_pad(game);
        assert_null(strstr(frame_text(game), "unplugged"));
        press(game, pads[unplugged], BUTTON(START), 1);
        for (int flier = 0; flier < MAX_PLAYERS; flier++) {
            hold(game, pads[flier], BUTTON(DPAD_RIGHT), true);
            tap(game, KEY(A));
            wait_ticks(game, 2);
            for (int ship = 0; ship < MAX_PLAYERS; ship++)
                assert_int_equal(held_by(game, ship), BY_ITSELF | (ship == flier ? RIGHT : 0));
            hold(game, pads[flier], BUTTON(DPAD_RIGHT), false);
        }
    }
    push_stick(game, pads[3], -1, 0);
    wait_ticks(game, 1);
    assert_true(held_by(game, 3) >> ACTION_STICK & 1 && !(held_by(game, 0) >> ACTION_STICK & 1));

    pull_pad(game, plug_pad(game)); /* A pad that nobody flies with pauses nothing. */
    assert_ptr_equal(game_top(game)->type, &PLAY_SCREEN);
    for (int i = 0; i < MAX_PLAYERS; i++)
        pull_pad(game, pads[i]);
    assert_legible(game);
    tap(game, KEY(ESCAPE));
    tap(game, KEY(A));
    wait_ticks(game, 1);
    assert_int_equal(held_by(game, 0), BY_ITSELF | LEFT);
}

static int count_rumble(void *count, Uint16 low, Uint16 high)
{
    *(int *)count += low > 0 || high > 0;
    return 0;
}

/* Plugs in a pad of a certain model, which counts its rumbles. */
static SDL_Joystick *plug_model(Game *game, Uint16 model, int *rumbles)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 15,
        .vendor_id = 0x7777, .product_id = model, .userdata = rumbles, .Rumble = count_rumble}));
    pump(game);
    return must_exist(pad, NULL);
}

TEST(pads_that_return_in_another_order_keep_their_ships_and_only_the_hit_one_rumbles)
{
    int rumbles[2] = {0};
    Game *game = launch_arena(MATCH, 2);
    SDL_Joystick *pads[2];
    pull_pad(game, plug_pad(game)); /* This starts SDL's support for pads. */
    for (int i = 0; i < 2; i++)
        pads[i] = plug_model(game, (Uint16)(i + 1), &rumbles[i]);
    for (int i = 0; i < 2; i++)
        press(game, pads[i], BUTTON(A), 1);
    for (int i = 0; i < 2; i++)
        pull_pad(game, pads[i]);
    for (int i = 1; i >= 0; i--)
        pads[i] = plug_model(game, (Uint16)(i + 1), &rumbles[i]);
    tap(game, KEY(ESCAPE));
    hold(game, pads[0], BUTTON(DPAD_RIGHT), true);
    const Match *match = &game->session.run->world->state.match;
    for (int i = 0; i < 1000 && match->phase != ROUND_OVER; i++)
        wait_ticks(game, 1);
    assert_true(held_by(game, 0) & RIGHT);
    assert_int_equal(match->round_winner, 0);
    assert_true(rumbles[0] == 0 && rumbles[1] > 0);
    for (int i = 0; i < 2; i++)
        pull_pad(game, pads[i]);
}

/* Plays until the highlight of the round is shown. The first ship circles, and so wins. */
static void fly_to_highlight(Game *game)
{
    key_event(game, KEY(D), true);
    for (int i = 0, before = -1; i < 1000 && tick_of(game) > before; i++) {
        before = tick_of(game);
        wait_ticks(game, 1);
    }
    assert_contains(frame_text(game), "Replay");
}

TEST(the_highlight_is_slow_can_be_skipped_and_changes_nothing)
{
    Game *game = launch_two(MATCH);
    const Run *run = game->session.run;
    fly_to_highlight(game);
    const uint64_t hash = world_hash(run->world);
    const int tick = tick_of(game);
    tap(game, KEY(LEFT));
    wait_ticks(game, 100);
    assert_true(game_top(game)->slowing > 0 && world_hash(run->world) == hash);
    wait_ticks(game, 60);
    assert_true(tick_of(game) > tick && game_top(game)->slowing == 0);

    fly_to_highlight(game);
    tap(game, KEY(RETURN));
    wait_ticks(game, 1);
    assert_int_equal(run->world->state.outcome, OUTCOME_WON);
    World *again = world_create(run->arena, run->seed);
    while (again->state.tick < tick_of(game)) {
        const TickActions actions = history_actions(&run->history, again->state.tick + 1);
        world_tick_all(again, &actions);
    }
    assert_true(world_hash(again) == world_hash(run->world));
    world_destroy(again);
}

TEST(a_match_names_its_winner_and_a_rematch_needs_a_fresh_press)
{
    Game *game = launch_arena(MATCH, 2);
    SDL_Joystick *pad = plug_pad(game);
    tap(game, KEY(A));
    press(game, pad, BUTTON(A), 1);
    key_event(game, KEY(D), true);
    const Run *run = game->session.run;
    for (int i = 0; i < 5000 && run->world->state.outcome == OUTCOME_PLAYING; i++)
        wait_ticks(game, 1);
    for (int i = 0; i < 17; i++) { /* The loser is still tapping fire. */
        press(game, pad, BUTTON(A), 1);
        wait_ticks(game, 10);
    }
    assert_contains(frame_text(game), "Blue wins");
    assert_contains(frame_text(game), "2 rounds");
    assert_contains(frame_text(game), "Rematch");
    assert_null(strstr(frame_text(game), "Matches won"));
    assert_legible(game);
    assert_legible_enlarged(game);
    wait_ticks(game, 60);
    press(game, pad, BUTTON(A), 1);
    hold(game, pad, BUTTON(DPAD_LEFT), true);
    wait_ticks(game, 5);
    assert_int_equal(tick_of(game), 5);
    assert_true(held_by(game, 0) & RIGHT && held_by(game, 1) & LEFT);
    wait_ticks(game, 450);
    pull_pad(game, pad);
    choose(game, "Title");
    assert_contains(frame_text(game), "Match, round ");
    choose(game, "Replays");
    assert_contains(frame_text(game), "Blue won in");
}

TEST(rematches_are_tallied_until_the_game_is_changed)
{
    Game *game = launch_two(MATCH);
    key_event(game, KEY(D), true);
    for (int match = 1; match <= 2; match++) {
        for (int i = 0; i < 5000 && game_top(game)->type != &RESULT_SCREEN; i++)
            wait_ticks(game, 1);
        wait_ticks(game, 200);
        if (match == 2)
            assert_contains(frame_text(game), "Matches won: Blue 2, Green 0");
        assert_legible(game);
        choose(game, "Rematch");
    }
    tap(game, KEY(ESCAPE));
    let_time_pass(game);
    choose(game, "Change game");
    choose(game, "Start");
    assert_int_equal(run_matches_won(game->session.run, 0), 0);
}

TEST(partners_enter_initials_in_a_table_of_their_own_and_can_take_their_replay_over)
{
    Game *game = launch_two(CALM);
    wait_ticks(game, 600);
    for (int i = 0; i < 8; i++) { /* They are still turning. */
        tap(game, KEY(D));
        wait_ticks(game, 10);
    }
    wait_ticks(game, 120);
    assert_contains(frame_text(game), "Green");
    assert_legible(game);
    tap(game, KEY(A));
    tap(game, KEY(X));
    tap(game, KEY(RETURN));
    const Score *score = game->profile.scores.list;
    assert_string_equal(score->initials, "AX-");
    assert_contains(score->difficulty, "2-ships");

    choose(game, "Watch replay");
    wait_ticks(game, 100);
    tap(game, KEY(T));
    key_event(game, KEY(LEFT), true);
    wait_out_countdown(game);
    wait_ticks(game, 40);
    assert_int_equal(held_by(game, 1), BY_ITSELF | LEFT);
}

TEST(the_ship_that_is_chosen_in_a_replay_is_the_one_that_is_taken_over)
{
    Game *game = launch_two(CALM);
    wait_ticks(game, 800);
    tap(game, KEY(RETURN));
    choose(game, "Watch replay");
    game->devices.seats = (Seats){0}; /* Someone else is watching it, alone. */
    wait_ticks(game, 30);
    tap(game, KEY(TAB));
    for (int i = 0; i < 20 && !strstr(frame_text(game), "Green #"); i++)
        tap(game, KEY(C));
    tap(game, KEY(T));
    assert_true(run_flier(game->session.run, 0) == FLIER_PILOT &&
                run_flier(game->session.run, 1) == FLIER_PERSON);
}

TEST(a_continued_game_gives_everyone_the_keys_that_they_had)
{
    fresh_home();
    Game *game = stage_launch();
    choose(game, "Together");
    tap(game, KEY(V));
    tap(game, KEY(J));
    tap(game, KEY(RETURN));
    key_event(game, KEY(N), true);
    wait_ticks(game, 400);
    tap(game, KEY(ESCAPE));
    choose(game, "Title");

    game = stage_launch();
    choose(game, "Continue");
    for (int i = 0; i < 1000 && game_top(game)->type != &PAUSE_SCREEN; i++) {
        game_idle(game, 0.01);
        wait_ticks(game, 1);
    }
    choose(game, "Resume");
    key_event(game, KEY(V), true);
    key_event(game, KEY(L), true);
    wait_out_countdown(game);
    wait_ticks(game, 9);
    assert_true(held_by(game, 0) & LEFT && held_by(game, 1) & RIGHT);
}

TEST(partners_retry_an_act_with_the_same_seats)
{
    fresh_home();
    Game *game = stage_launch();
    choose(game, "Together");
    tap(game, KEY(J));
    tap(game, KEY(A));
    tap(game, KEY(RETURN));
    tap(game, KEY(BACKSPACE));
    tap(game, KEY(J));
    wait_for_the_end(game);
    wait_ticks(game, 200);
    tap(game, KEY(RETURN));
    assert_legible(game);
    assert_legible_enlarged(game);
    tap(game, KEY(COMMA));
    assert_true(game->session.inspecting);
    tap(game, KEY(ESCAPE));
    choose(game, "Retry act");
    key_event(game, KEY(L), true);
    key_event(game, KEY(A), true);
    wait_out_countdown(game);
    wait_ticks(game, 30);
    assert_true(held_by(game, 0) & RIGHT && held_by(game, 1) & LEFT);
    tap(game, KEY(ESCAPE));
    choose(game, "Title");
    choose(game, "Scores");
    assert_contains(frame_text(game), "normal, 2 ships");
}

/* The ships fly up into the wave's announcement, where there is no room for a name. */
TEST(a_name_is_not_left_behind_by_its_ship)
{
    Game *game =
        launch_two("[arena]\nmost-players = 2\nreadouts = none\n"
                   "[player]\nstart-spacing = 60\nspeed = 6\nheading = 0\n"
                   "[chaser c]\ncount = 0\nspeed = 0\nx = 5\ny = 400\n[wave w]\nspawn = 1 c\n");
    const int at_start = count_of_text(game, "Green");
    wait_ticks(game, 100);
    assert_int_equal(count_of_text(game, "Green"), at_start - 1);
}

TEST(a_pilot_leaves_it_to_its_partner_to_end_the_game)
{
    static const char HOME[] =
        "[arena]\nwidth = 1280\nheight = 720\nmost-players = 2\n"
        "[player]\nstart-spacing = 60\n[chaser c]\nspeed = 0\nx = 5\ny = 5\n"
        "[wave one]\nspawn = 1 c\noffer = home, on\n[wave two]\nspawn = 1 c\n"
        "[rule clear]\non = timer\nevery = 10\ntimes = 1\ndo = damage\nradius = 2000\n"
        "[upgrade home]\n[upgrade on]\n[rule land]\nupgrade = home\non = upgrade\ndo = win\n";
    const char *folder = fresh_home();
    write_file(folder, "home.ini", HOME, 0);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Game *game = stage_open(path_in(folder, "home.ini"),
                                (RunSetup){.overrides.players = 2,
                                           .seeded = true,
                                           .crew.seats[1] = {FLIER_PILOT, {skill}}});
        WorldState *state = &game->session.run->world->state;
        game->profile.lineup.key_sets[0].is_manual = true;
        wait_ticks(game, 500);
        assert_int_equal(state->players[1].choice.count, 2);
        state->players[0].choice.count = 0; /* The person has chosen, and the game goes on. */
        for (int i = 0; i < 1000 && state->players[1].upgrade_count == 0; i++)
            wait_ticks(game, 1);
        wait_ticks(game, 5);
        assert_int_equal(state->players[1].upgrade_count, 1);
        assert_int_equal(state->outcome, OUTCOME_PLAYING);
    }
}

RUN_TESTS(CASE(a_game_from_the_command_line_waits_until_everyone_has_found_a_key),
          CASE(no_key_or_button_unranks_restarts_or_inspects),
          CASE(four_pads_fly_their_own_ships_and_get_them_back),
          CASE(pads_that_return_in_another_order_keep_their_ships_and_only_the_hit_one_rumbles),
          CASE(the_highlight_is_slow_can_be_skipped_and_changes_nothing),
          CASE(a_match_names_its_winner_and_a_rematch_needs_a_fresh_press),
          CASE(rematches_are_tallied_until_the_game_is_changed),
          CASE(partners_enter_initials_in_a_table_of_their_own_and_can_take_their_replay_over),
          CASE(the_ship_that_is_chosen_in_a_replay_is_the_one_that_is_taken_over),
          CASE(a_continued_game_gives_everyone_the_keys_that_they_had),
          CASE(partners_retry_an_act_with_the_same_seats),
          CASE(a_name_is_not_left_behind_by_its_ship),
          CASE(a_pilot_leaves_it_to_its_partner_to_end_the_game))
