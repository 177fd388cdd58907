#include "support/hands.h"

/* Flies as the screen says to, until a break is learned or the wave ends. Returns the most that
 * time was slowed. */
static float follow_the_first_tips(Game *game)
{
    const World *world = game->session.run->world;
    float most = 0;
    key_event(game, KEY(UP), true);
    while (!(most > 0 && game->profile.progress.count > 0) && world->state.wave == 1 &&
           world->state.outcome == OUTCOME_PLAYING) {
        /* Between tips it weaves, which keeps it off the border. */
        key_event(game, KEY(RIGHT), game_top(game)->slowing > 0.5f || world->state.tick % 30 < 12);
        wait_ticks(game, 1);
        most = fmaxf(most, game_top(game)->slowing);
    }
    return most;
}

TEST(without_training_waves_time_slows_for_the_first_break_and_never_again)
{
    fresh_home();
    Game *game = stage_launch();
    game_request(game, request_play("sortie@2.0"));
    assert_true(run_start_with_seed(game->session.run, 1, &game->failure));
    wait_ticks(game, 600);
    assert_int_equal(game->session.run->world->state.tick, 0);
    assert_contains(frame_text(game), "Hold ↑ to fly");
    assert_legible(game);
    assert_true(follow_the_first_tips(game) > 0.5f);
    assert_contains(frame_text(game), "spun out");
    assert_null(game->session.run->practice);

    game = stage_launch();
    game_request(game, request_play("sortie@2.0"));
    assert_true(run_start_with_seed(game->session.run, 1, &game->failure));
    wait_ticks(game, 1);
    assert_int_equal(game->session.run->world->state.tick, 1);
    assert_exactly(follow_the_first_tips(game), 0);
}

TEST(the_gates_and_the_pause_tell_each_upgrade_legibly)
{
    Game *game = stage_open("sortie", (RunSetup){.seeded = true, .seed = 1, .autopilot = true});
    Player *player = world_player(game->session.run->world);
    for (int i = 0; i < 20000 && player->choice.count < GATES; i++)
        wait_ticks(game, 1);
    wait_ticks(game, 60);
    assert_int_equal(player->choice.count, GATES);
    for (int first = 0; first < game->session.run->arena->upgrade_count; first += GATES) {
        for (int i = 0; i < GATES; i++)
            player->choice.upgrades[i] = player->upgrades[i] =
                (first + i) % game->session.run->arena->upgrade_count;
        player->upgrade_count = GATES;
        assert_legible(game);
        tap(game, KEY(ESCAPE));
        const Upgrade *upgrade = &game->session.run->arena->upgrades[first];
        if (!upgrade->is_fixed)
            assert_contains(frame_text(game), upgrade_title(upgrade));
        assert_legible(game);
        tap(game, KEY(ESCAPE));
    }
}

TEST(a_meter_counts_toward_an_offer_whose_gate_and_the_pause_show_the_level)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "shop.ini",
              "[upgrade Boost]\nowned = yes\nlevels = 3\n"
              "[rule shop]\non = reversal\nevery = 2\nmore = 5\ndo = offer\nmeter = Gems\n");
    for (int turns = 0; turns < 2; turns++) {
        assert_contains(frame_text(game), turns == 0 ? "0/2" : "1/2");
        key_event(game, KEY(LEFT), true);
        wait_ticks(game, 3);
        key_event(game, KEY(LEFT), false);
        wait_ticks(game, 100);
    }
    assert_contains(frame_text(game), "0/7");
    assert_contains(frame_text(game), "boost 2/3");
    assert_legible(game);
    tap(game, KEY(ESCAPE));
    assert_contains(frame_text(game), "boost 1/3");
}

RUN_TESTS(CASE(without_training_waves_time_slows_for_the_first_break_and_never_again),
          CASE(the_gates_and_the_pause_tell_each_upgrade_legibly),
          CASE(a_meter_counts_toward_an_offer_whose_gate_and_the_pause_show_the_level))
