/* Games with several ships, outside the simulation: scripts, rewinding, replays, ghosts, what a bot
 * is told, scores and Continue. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "replay/ghost.h"
#include "replay/playback.h"
#include "replay/record.h"
#include "replay/seek.h"
#include "screens/start.h"
#include "sim/snapshot.h"
#include "support/saves.h"

static const Crew WITH_A_PILOT = {{{FLIER_PILOT, {SKILL_NOVICE}}, {FLIER_PERSON}}};

static Problem problem;

static Run *started(Run *run)
{
    assert_true(run_start(must_exist(run, &problem), &problem));
    return run;
}

static Run *sortie_for(int players, Crew crew)
{
    return started(run_open("sortie",
                            (RunSetup){.overrides.players = players,
                                       .seeded = true,
                                       .seed = 4,
                                       .crew = crew,
                                       .rewindable = true},
                            &problem));
}

/* Each ship's keys depend only on the tick, and change at a pace of their own. */
static void fly_until(Run *run, int tick)
{
    while (run->world->state.tick < tick && run->world->state.outcome == OUTCOME_PLAYING) {
        TickActions people = {0};
        for (int i = 0; i < MAX_PLAYERS; i++)
            people.ships[i].held = random_scramble((uint64_t)run->world->state.tick / (11 + 3 * i) +
                                                   99 * (uint64_t)i) %
                                   32;
        run_tick_all(run, people);
    }
}

static Replay *replay_of(const Run *run, Buffer *text)
{
    recording_compose(text, run, "test.txt");
    return must_exist(replay_parse(buffer_text(text), "test.txt", &problem), &problem);
}

static Script *script_of(const char *text)
{
    char copy[256];
    str_copy(copy, sizeof copy, text);
    return script_parse(copy, "test.txt", &problem);
}

TEST(a_script_gives_a_line_to_the_ship_that_it_names)
{
    Script *script = must_exist(
        script_of("1..30 p2 left thrust\n5 fire\n20..40 P4: pointer 1 2\n5 p1 down"), &problem);
    const TickActions early = script_all_actions(script, NULL, 5),
                      late = script_all_actions(script, NULL, 31);
    assert_int_equal(early.ships[0].held, 1 << ACTION_FIRE | 1 << ACTION_DOWN);
    assert_int_equal(early.ships[1].held, 1 << ACTION_LEFT | 1 << ACTION_THRUST);
    assert_true(late.ships[1].held == 0 && late.ships[3].held == 1 << ACTION_POINTER);
    assert_null(run_open("sortie", (RunSetup){.overrides.players = 2, .script = script}, &problem));
    assert_contains(problem.message, "test.txt:3: the line is for p4, but the game has 2 ships");
    script_free(script);

    assert_null(script_of("1 p5 fire"));
    assert_contains(problem.message, "the ships are p1 to p4");
    assert_null(script_of("1 p2"));
    assert_contains(problem.message, "the line has no action");
}

TEST(a_rewound_game_goes_on_as_it_did_with_its_pilot_too)
{
    Run *run = sortie_for(3, WITH_A_PILOT);
    fly_until(run, 400);
    const uint64_t hash = world_hash(run->world);
    assert_true(world_is_training(run->world)); /* A pilot does not skip it for its partners. */
    run_rewind(run, 190);
    assert_int_equal(run->world->state.tick, 190);
    fly_until(run, 400);
    assert_true(world_hash(run->world) == hash);
    run_close(run);
}

TEST(a_replay_records_every_ship_and_who_flew_it)
{
    Buffer text = {0};
    Run *run = sortie_for(3, WITH_A_PILOT);
    fly_until(run, 300);
    Replay *replay = replay_of(run, &text);
    assert_contains(text.bytes, " --players 3 ");
    assert_contains(text.bytes, " players=3 score_1=");
    assert_contains(text.bytes, "\n# flown-by = pilot novice, person, person\n");

    Run *again = started(playback_open(replay, (RunSetup){0}, true, &problem));
    while (!playback_is_at_end(replay, again))
        run_tick(again, (Actions){0});
    assert_true(playback_agrees(replay, again, &problem));
    assert_string_equal(run_assistance(again), "the pilot played");
    assert_int_equal(again->world->shown_player, 1);

    Ghost *ghost = must_exist(ghost_open(replay, NULL, &problem), &problem);
    while (!ghost_play_ahead(ghost, run->world, 1000))
        continue;
    FOR_EACH_PLAYER (player, run->world)
        assert_exactly(sa_distance(ghost_at(ghost, 300)->ships[player->body].at,
                                   ship_position(run->world, player)),
                       0);
    Run *race = must_exist(race_open(replay, (RunSetup){0}, &problem), &problem);
    assert_true(race->arena->players == 3 && run_flier(race, 0) == FLIER_PILOT &&
                run_flier(race, 1) == FLIER_PERSON);

    run_close(race);
    ghost_close(ghost);
    run_close(again);
    replay_free(replay);
    buffer_free(&text);
    run_close(run);
}

TEST(the_pilot_is_recognised_in_the_second_ship_of_a_replay_that_hides_it)
{
    Buffer text = {0};
    Run *run = sortie_for(2, (Crew){{{FLIER_PERSON}, {FLIER_PILOT, {SKILL_GOOD}}}});
    run_tick(run, (Actions){1 << ACTION_SKIP});
    fly_until(run, 400);
    Replay *replay = replay_of(run, &text);
    replay->flown_by = (Crew){0};
    Run *again = started(playback_open(replay, (RunSetup){.suspects_pilot = true}, true, &problem));
    while (!playback_is_at_end(replay, again))
        run_tick(again, (Actions){0});
    assert_string_equal(must_exist((void *)run_assistance(again), NULL),
                        "the moves are the pilot's");
    run_close(again);
    replay_free(replay);
    buffer_free(&text);
    run_close(run);
}

/* A negative `start-spacing` exchanges the two starting places. */
TEST(the_pilot_flies_the_second_ship_as_it_would_the_first)
{
    static const char *const ARENAS[] = {"sortie", "tide"};
    for (int i = 0; i < 2 * COUNT_OF(ARENAS); i++) {
        const char *sets[] = {"player.start-spacing=300", "player.start-spacing=-300"};
        Run *runs[2];
        for (int ship = 0; ship < 2; ship++) {
            RunSetup setup = {{NULL, &sets[ship], 1, .players = 2}, .seeded = true};
            setup.crew.seats[ship] = (Seat){FLIER_PILOT, {i % 2 ? SKILL_GOOD : SKILL_ACE}};
            runs[ship] = started(run_open(ARENAS[i / 2], setup, &problem));
            runs[ship]->pilots[ship].random = (Random){1};
            for (int tick = 0; tick < 400; tick++)
                run_tick(runs[ship], (Actions){tick == 0 ? 1 << ACTION_SKIP : 0});
        }
        const World *first = runs[0]->world, *second = runs[1]->world;
        assert_true(first->state.players[0].wake.count > 1 && first->state.players[0].held != 0);
        assert_exactly(sa_distance(ship_position(first, &first->state.players[0]),
                                   ship_position(second, &second->state.players[1])),
                       0);
        run_close(runs[0]);
        run_close(runs[1]);
    }
}

TEST(a_bot_is_told_of_its_own_ship_its_friends_its_rivals_the_wakes_and_the_course)
{
    const char *arena =
        "[arena]\nplayers = 3\n[player]\nheading = 0\nspeed = 4\nturn = 2\nradius = 5\nwake = 999\n"
        "[checkpoint a]\nx=1\ny=2\nx2=3\ny2=4\n[checkpoint b]\nx=5\ny=6\nx2=7\ny2=8\n";
    Run *run = started(run_open("test.ini", (RunSetup){.arena_text = arena}, &problem));
    Buffer told = {0};
    run->world->state.players[2].side = 1;
    for (int tick = 0; tick < 2; tick++)
        run_tick_all(run, (TickActions){{{0}, {1 << ACTION_THRUST}}});
    briefing_of_arena(&told, run->arena);
    briefing_of_tick(&told, run->world, &run->world->state.players[1]);
    assert_contains(
        told.bytes,
        "\ncourse 1 a 1 2 3 4\ncourse 2 b 5 6 7 8\ntick 2\nplayer 2 player 320 232 0 4 2 5\n"
        "friend 1 player 260 240 0 0 2 5\nrival 3 player 380 240 0 0 2 5\n");
    assert_contains(told.bytes, "\nwake 2 320 232 320 236 320 240\n");

    for (int tick = 0; tick < 300; tick++) {
        buffer_free(&told);
        run_tick(run, (Actions){0});
        briefing_of_tick(&told, run->world, &run->world->state.players[1]);
        const char *wake = must_exist(strstr(told.bytes, "wake 2 320 232 "), NULL);
        assert_in_range(strcspn(wake, "\n"), 0, strlen("wake 2") + 40 * strlen(" 320 240"));
        assert_contains(wake, " 320 240\nwake 3");
    }
    buffer_free(&told);
    run_close(run);
}

#define RANGE_FOR_TWO RANGE("players = 2\nmost-players = 3\n")

TEST(each_number_of_ships_has_its_own_table_and_a_pilot_as_partner_is_practice)
{
    const char *home = fresh_home();
    write_file(home, "two.ini", RANGE_FOR_TWO, strlen(RANGE_FOR_TWO));
    Score scores[3];
    for (int players = 1; players <= 3; players++) {
        Run *run = started(
            run_open(path_in(home, "two.ini"), (RunSetup){.overrides.players = players}, &problem));
        assert_true(run_is_ranked(run));
        scores[players - 1] = score_for(run->arena);
        run_close(run);
    }
    assert_false(scores_share_a_table(&scores[0], &scores[1]) ||
                 scores_share_a_table(&scores[1], &scores[2]));
    assert_string_equal(scores[1].difficulty, "-/2-ships");
    Run *run =
        started(run_open(path_in(home, "two.ini"), (RunSetup){.crew = WITH_A_PILOT}, &problem));
    assert_false(run_is_ranked(run));
    run_close(run);
}

TEST(continue_gives_the_person_and_the_pilot_their_ships_back)
{
    fresh_home();
    Game *game = stage_launch();
    game->session.base_setup = (RunSetup){.overrides.players = 2, .crew = WITH_A_PILOT};
    fly_and_pause(game, request_play("sortie"), 200);
    const uint64_t hash = world_hash(game->session.run->world);
    assert_true(state_of(game)->players[1].shots > 0); /* The keys fly the person's ship. */
    frame_text(game);

    game = launch_and_continue();
    const Run *run = game->session.run;
    assert_true(world_hash(run->world) == hash);
    assert_true(run_flier(run, 0) == FLIER_PILOT && run_flier(run, 1) == FLIER_PERSON);
    assert_int_equal(run->pilots[0].setup.skill, SKILL_NOVICE);
    assert_false(run_is_ranked(run));
}

TEST(an_act_can_be_tried_again_by_several_ships)
{
    Run *run = sortie_for(2, (Crew){0});
    run_tick(run, (Actions){1 << ACTION_SKIP});
    const uint64_t hash = world_hash(run->world);
    fly_until(run, 500);
    assert_true(run_rewind_to_act(run));
    assert_true(world_hash(run->world) == hash);
    run_close(run);
}

RUN_TESTS(CASE(a_script_gives_a_line_to_the_ship_that_it_names),
          CASE(a_rewound_game_goes_on_as_it_did_with_its_pilot_too),
          CASE(a_replay_records_every_ship_and_who_flew_it),
          CASE(the_pilot_is_recognised_in_the_second_ship_of_a_replay_that_hides_it),
          CASE(the_pilot_flies_the_second_ship_as_it_would_the_first),
          CASE(a_bot_is_told_of_its_own_ship_its_friends_its_rivals_the_wakes_and_the_course),
          CASE(each_number_of_ships_has_its_own_table_and_a_pilot_as_partner_is_practice),
          CASE(continue_gives_the_person_and_the_pilot_their_ships_back),
          CASE(an_act_can_be_tried_again_by_several_ships))
