/* What lasts beyond one life in an arena with acts: trying an act again, flying on after a win, and
 * the hulls and rounds that a run earns. */
#include <string.h>

#include "base/strings.h"
#include "run/daily.h"
#include "screens/unlocks.h"
#include "sim/snapshot.h"
#include "store/replay_folder.h"
#include "support/saves.h"

/* The first wave is empty, and is cleared after two seconds. The second belongs to another act, and
 * after its `rest` it sends a chaser that takes both lives of a ship that stands still. */
#define CAMPAIGN(first, rest)                                                                      \
    "[arena]\nranking = score\nrounds = 3\nrepeat = last\nending = All is well.\n"                 \
    "[player]\nlives = 2\ngrace = 5\n"                                                             \
    "[hull plain]\n[hull prize]\nearned-by = feat\nearned-how = Brake\n[hull far]\nearned-at = "   \
    "9\n"                                                                                          \
    "[twist mist]\ntitle = Mist\nabout = It is damp\nplayer.turn = 3\n"                            \
    "[rule feat]\non = brake\ndo = score\namount = 1\n"                                            \
    "[rule pay]\non = wave-start\ndo = score\namount = 100\n"                                      \
    "[chaser doom]\ncount = 0\nspeed = 3\nturn = 90\ntouch = hurt\nsafe-distance = 60\ntitle = "   \
    "doom\n"                                                                                       \
    "[act one]\n[act two]\n[wave first]\nact = one\nrest = 2s\n" first                             \
    "[wave last]\nact = two\nspawn = 3 doom\nrest = " rest "\n"

static const char *home;

static Game *begin(const char *arena)
{
    home = fresh_home();
    Game *game = stage_launch();
    drop_file(game, home, "campaign.ini", arena);
    return game;
}

static uint64_t play_to_the_second_act(Game *game)
{
    for (int i = 0; i < 1000 && state_of(game)->wave < 2; i++)
        wait_ticks(game, 1);
    assert_int_equal(state_of(game)->wave, 2);
    return world_hash(game->session.run->world);
}

static void lose_and_retry(Game *game)
{
    key_event(game, KEY(SPACE), true); /* A retried act waits for a key. */
    wait_for_the_end(game);
    key_event(game, KEY(SPACE), false);
    wait_ticks(game, 200);
    if (game_top(game)->takes_all_keys)
        tap(game, KEY(RETURN));
    assert_legible(game);
    assert_legible_enlarged(game);
    choose(game, "Retry act");
}

TEST(a_long_act_is_tried_again_as_practice_and_the_lost_game_is_kept)
{
    /* The act lasts for longer than a rewind can reach back, which is five minutes. */
    Game *game = begin(CAMPAIGN("", "320s"));
    const uint64_t at_start = play_to_the_second_act(game);
    char path[PATH_SIZE];
    Problem problem;
    replays_path(home, REPLAY_RECENT, game->session.autosave.game.id, path);
    for (int i = 0; i < 2; i++) {
        lose_and_retry(game);
        assert_true(world_hash(game->session.run->world) == at_start);
        assert_string_equal(game->session.run->practice, "an act was tried again");
    }
    key_event(game, KEY(UP), true);
    wait_ticks(game, 100);
    tap(game, KEY(ESCAPE));
    const uint64_t at_pause = world_hash(game->session.run->world);

    game = launch_and_continue();
    assert_true(world_hash(game->session.run->world) == at_pause && game->session.run->practice);
    assert_int_equal(game->profile.scores.count, 1);
    assert_replay_gives(home, game->profile.scores.list);
    Replay *recent = must_exist(replay_load(path, &problem), &problem);
    assert_string_equal(claim_of(recent->claims, "outcome").text, "lost");
    replay_free(recent);
}

TEST(an_act_whose_keyframe_is_gone_is_reached_from_the_start_of_the_game)
{
    Game *game = begin(CAMPAIGN("", "1s"));
    key_event(game, KEY(LEFT), true);
    const uint64_t at_start = play_to_the_second_act(game);
    key_event(game, KEY(LEFT), false);
    wait_ticks(game, 5);
    game->session.run->history.act.tick++; /* as if a rewind had undone a later act */
    lose_and_retry(game);
    assert_true(world_hash(game->session.run->world) == at_start);
}

TEST(a_win_is_stored_at_once_and_a_later_fall_is_still_a_win)
{
    Game *game = begin(CAMPAIGN("victory = yes\n", "5s"));
    key_event(game, KEY(LEFT), true);
    play_to_the_second_act(game);
    assert_int_equal(state_of(game)->outcome, OUTCOME_PLAYING);
    assert_contains(frame_text(game), "Earned: round 2");
    tap(game, KEY(ESCAPE));
    assert_contains(frame_text(stage_launch()), "won, now in wave 2");

    game = launch_and_continue();
    assert_int_equal(unlocks_progress(&game->session).won, 1);
    tap(game, KEY(ESCAPE));
    wait_for_the_end(game);
    assert_contains(frame_text(game), "You win\nYou flew on, and fell in wave 2. Hit by doom.");
    assert_contains(frame_text(game), "Round 2 is open. Mist: It is damp.");
    assert_contains(frame_text(game), "\nwave 2\n");
    assert_null(strstr(frame_text(game), "Retry act"));
    char boast[TEXT_SIZE];
    daily_share_text(game->session.run, boast);
    assert_contains(boast, "won, and flew on to wave 2");
}

TEST(a_hull_is_earned_when_its_rule_fires_in_a_ranked_run_and_the_result_names_the_next)
{
    Game *game = begin(CAMPAIGN("", "1s"));
    wait_for_the_end(game);
    assert_contains(frame_text(game), "Brake to earn the prize.");
    assert_contains(frame_text(game), "Win to open round 2.");
    assert_null(strstr(frame_text(game), "Mist"));

    for (int is_ranked = 0; is_ranked < 2; is_ranked++) {
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
        game->session.run->practice = is_ranked ? NULL : "it is a test";
        wait_ticks(game, 5);
        key_event(game, KEY(DOWN), true);
        wait_ticks(game, 5);
        key_event(game, KEY(DOWN), false);
        assert_int_equal(strstr(file_text(home, "progress.ini"), "prize") != NULL, is_ranked);
    }
    wait_for_the_end(game);
    assert_contains(frame_text(game), "Earned: prize. Reach wave 9 to earn the far.");
}

TEST(the_pause_tells_how_near_each_bonus_is_and_leaves_out_a_hidden_choice)
{
    Game *game = begin("[upgrade a]\nowned = yes\nlevels = 2\n[upgrade b]\n[upgrade c]\n"
                       "[upgrade exit]\nshow = no\n[upgrade pact]\n"
                       "[upgrade near]\nowned = yes\nrequires = a, b, c\nrequires-count = 2\n"
                       "[upgrade later]\nowned = yes\nrequires = 2 a, b\n"
                       "[wave only]\nrest = 99s\noffer = exit, pact\n[wave next]\n");
    Player *player = world_player(game->session.run->world);
    for (int offered = 3; offered <= 4; offered++) {
        player->levels[offered] = 1;
        player->upgrades[player->upgrade_count++] = offered;
    }
    tap(game, KEY(ESCAPE));
    assert_contains(frame_text(game), "a 1/2\npact\nnear: 1 of 2\n");
    assert_null(strstr(frame_text(game), "later"));
    assert_null(strstr(frame_text(game), "\nexit"));
}

TEST(the_result_and_the_pause_are_legible_with_a_full_build)
{
    write_file(fresh_home(), "progress.ini", "sortie.learned = 2\nsortie.won = 6\nsortie.round = 7",
               0);
    Game *game = stage_launch();
    tap(game, KEY(RETURN));
    const Arena *arena = game->session.run->arena;
    Player *player = world_player(game->session.run->world);
    wait_for_the_end(game);
    int slots = 0, bonuses = 0;
    memset(player->levels, 0, sizeof player->levels);
    player->upgrade_count = 0;
    for (int i = 0; i < arena->upgrade_count; i++) {
        const Upgrade *upgrade = &arena->upgrades[i];
        if (upgrade->owned ? bonuses++ < 2
                           : !upgrade->is_fixed && i % 3 == 0 && slots++ < arena->slots) {
            player->upgrades[player->upgrade_count++] = i;
            player->levels[i] = 1 + slots % upgrade->levels;
        }
    }
    str_copy(game->session.unlocked, sizeof game->session.unlocked, "Moth, Comet, round 2");
    wait_ticks(game, 200);
    for (int i = 0; i < 2; i++) {
        assert_legible(game);
        assert_legible_enlarged(game);
        assert_contains(frame_text(game), "Win to open round 8.");
        if (i == 0)
            tap(game, KEY(RETURN));
    }
    game_request(game, request_close());
    tap(game, KEY(ESCAPE));
    assert_legible(game);
    assert_legible_enlarged(game);
}

RUN_TESTS(CASE(a_long_act_is_tried_again_as_practice_and_the_lost_game_is_kept),
          CASE(an_act_whose_keyframe_is_gone_is_reached_from_the_start_of_the_game),
          CASE(a_win_is_stored_at_once_and_a_later_fall_is_still_a_win),
          CASE(a_hull_is_earned_when_its_rule_fires_in_a_ranked_run_and_the_result_names_the_next),
          CASE(the_pause_tells_how_near_each_bonus_is_and_leaves_out_a_hidden_choice),
          CASE(the_result_and_the_pause_are_legible_with_a_full_build))
