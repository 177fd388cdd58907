#include <stdio.h>
#include <string.h>

#include "base/strings.h"
#include "screens/game.h"
#include "sim/snapshot.h"
#include "support/check.h"
#include "support/hands.h"
#include "support/stage.h"
#include "support/worlds.h"
#include "view/hud/side_panel.h"

static const RunSetup SEEDED = {.seeded = true, .seed = 1};

static int tick_of(const Game *game)
{
    return game->session.run->world->state.tick;
}

TEST(the_panel_works_out_the_coming_tick)
{
    Game *game = stage_open("duel", SEEDED);
    tap(game, KEY(TAB));
    const char *panel = frame_prose(game);
    /* From (200, 200) to (320, 220): 90 + atan(20 / 120) is 99.46. 2 sin 23° is 0.781. */
    assert_contains(panel, "(120.00, 20.00)");
    assert_contains(panel, "99.46 − 20.00        = +79.46° clockwise");
    assert_contains(panel, "20.00 + 3.00 = 23.00°");
    assert_contains(panel, "= (0.781, -1.841)");
    assert_contains(panel, "= 38.2");
    assert_legible(game);
}

TEST(a_notice_hides_neither_the_panel_nor_the_readouts)
{
    Game *game = stage_open("sortie", SEEDED);
    tap(game, KEY(TAB));
    notices_show(&game->notices, "A notice");
    frame_text(game);
    const Piece *notice = must_exist((void *)drawn_piece("A notice"), NULL);
    const Box strip = game_top(game)->notices;
    assert_true(box_holds(strip, box_centre(notice->box)));
    for (const Piece *piece = drawn()->pieces; piece < notice; piece++)
        assert_false(box_overlaps(piece->box,
                                  (Box){strip.x, notice->box.y, strip.width, notice->box.height}));
}

TEST(the_panel_lists_the_rules_that_have_just_fired)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "rules.ini",
              "[arena]\nready = no\nseed = 1\n[chaser c]\ncount = 3\n"
              "[rule pulse]\non = timer\nevery = 200\nof = c\ndo = score\n"
              "[rule shop]\non = gun\ndo = score\n");
    tap(game, KEY(TAB));
    wait_ticks(game, 199 - tick_of(game));
    assert_null(strstr(frame_prose(game), "pulse"));
    wait_ticks(game, 1);
    assert_contains(frame_prose(game), "pulse ×3 fired now");
    assert_legible(game);
    wait_ticks(game, 120);
    assert_contains(frame_prose(game), "pulse ×3 fired in tick 200");
    assert_null(strstr(frame_prose(game), "shop"));
    wait_ticks(game, 1);
    assert_null(strstr(frame_prose(game), "pulse"));
}

TEST(the_panel_says_that_the_ai_is_off)
{
    Game *game = stage_open("duel", SEEDED);
    tap(game, KEY(2));
    wait_ticks(game, 1);
    tap(game, KEY(TAB));
    assert_contains(frame_prose(game), "The AI is off");
    assert_null(strstr(frame_prose(game), "stopped or pushed"));
    assert_legible(game);
}

TEST(the_mistake_of_atan_shows_its_wrong_bearing)
{
    Game *game = stage_open("duel", SEEDED);
    tap(game, KEY(TAB));
    tap(game, KEY(M));
    tap(game, KEY(M));
    /* The ship is at 99.46°, and atan(120 / −20) is −80.54°. From 20°, that is 100.54° to the left.
     */
    assert_contains(frame_prose(game), "gives 279.46°");
    assert_contains(frame_prose(game), "-100.54° anticlockwise");
    assert_contains(frame_prose(game), "20.00 − 3.00 = 17.00°");
    assert_legible(game);
}

TEST(what_is_foreseen_is_what_then_happens)
{
    static const char *const ARENAS[] = {"arcade", "swarm", "squad", "asteroids", "gotcha"};
    for (int i = 0; i < COUNT_OF(ARENAS); i++) {
        Game *game = stage_open(ARENAS[i], (RunSetup){.seeded = true, .autopilot = true});
        const World *world = game->session.run->world;
        wait_ticks(game, 400);
        FOR_EACH_POOL (pool, world) {
            uint32_t id = pool->count > 0 ? pool->id[pool->count - 1] : DEAD_ID;
            BodyPreview sight = run_foresee(game->session.run, id, (TickActions){0});
            run_tick(game->session.run, (Actions){0});
            Body body = world_find(world, id);
            assert_int_equal(sight.survives, body.pool != NULL);
            if (body.pool)
                assert_at(sight.path[0], pool->x[body.index], pool->y[body.index], 0);
        }
    }
    Game *game = stage_open("duel", SEEDED);
    BodyPreview sight = run_foresee(game->session.run, 2, (TickActions){0});
    wait_ticks(game, BODY_PREVIEW_TICKS);
    assert_at(sight.path[BODY_PREVIEW_TICKS - 1], game->session.run->world->pools[1].x[0],
              game->session.run->world->pools[1].y[0], 0);
}

TEST(the_inspector_changes_no_hash_but_makes_the_run_practice)
{
    static const char *const ARENAS[] = {"arcade", "squad", "classic", "zombies"};
    for (int i = 0; i < COUNT_OF(ARENAS); i++) {
        Game *game = stage_open(ARENAS[i], (RunSetup){0});
        RunSetup same = {.seeded = true, .seed = game->session.run->seed};
        wait_ticks(game, 100);
        tap(game, KEY(TAB));
        for (int round = 0; round < 6; round++) {
            tap(game, KEY(COMMA));
            click_at(game, sa_vec(300, 300));
            tap(game, KEY(PERIOD));
            tap_shifted(game, KEY(C));
            assert_legible(game);
        }
        assert_string_equal(game->session.run->practice, "the inspector was used");
        uint64_t hash = world_hash(game->session.run->world);
        same.overrides.difficulty = game->session.run->arena->difficulty[0] ? "normal" : NULL;
        game = stage_open(ARENAS[i], same);
        wait_ticks(game, 100);
        assert_int_equal(world_hash(game->session.run->world), hash);
    }
}

TEST(time_is_paused_stepped_slowed_and_rewound)
{
    Game *game = stage_open("duel", SEEDED);
    wait_ticks(game, 100);
    tap(game, KEY(ESCAPE));
    tap(game, KEY(TAB));
    wait_ticks(game, 10);
    assert_true(game_is_still(game));
    tap(game, KEY(PERIOD));
    assert_int_equal(tick_of(game), 101);
    tap_shifted(game, KEY(COMMA));
    tap(game, KEY(COMMA));
    assert_int_equal(tick_of(game), 40);
    tap(game, KEY(SLASH));
    tap(game, KEY(P));
    wait_ticks(game, 40);
    assert_int_equal(tick_of(game), 50);
    tap(game, KEY(TAB));
    wait_ticks(game, 10);
    assert_int_equal(tick_of(game), 60);
}

TEST(a_click_chooses_the_body_under_it)
{
    Game *game = stage_open("duel", SEEDED);
    tap(game, KEY(TAB));
    assert_contains(frame_text(game), "blue #2");
    Ui ui = ui_begin(&(Canvas){.width = 1280, .height = 720}, NULL, 1);
    click_at(game, camera_to_screen(side_panel_layout(&ui, game->session.run->arena, true).camera,
                                    sa_vec(315, 225)));
    assert_contains(frame_text(game), "player #1");
    tap(game, KEY(C));
    assert_contains(frame_text(game), "blue #2");
}

TEST(tuning_shows_at_once_and_is_undone_by_going_back)
{
    Game *game = stage_open("duel", SEEDED);
    const Pool *blue = &game->session.run->world->pools[1];
    tap(game, KEY(TAB));
    tap(game, KEY(P));
    for (int i = 0; i < 2; i++) {
        tap(game, KEY(EQUALS));
        tap(game, KEY(LEFTBRACKET));
    }
    tap(game, KEY(M));
    assert_contains(frame_prose(game), "= 85.9"); /* 3 / (2 sin 1°) */
    assert_contains(frame_prose(game), "the long way round");
    tap(game, KEY(PERIOD));
    assert_exactly(blue->speed[0], 3);
    assert_exactly(blue->heading[0], 22);
    tap(game, KEY(COMMA));
    assert_exactly(blue->speed[0], 2);
}

static float heading_after(float heading, const char *mistake, int ticks)
{
    char script[64] = "";
    World *world = world_from("[chaser c]\nx=320\ny=%d\nspeed=0\nheading=%g",
                              heading < 0 ? 100 : 400, fabsf(heading));
    str_append(script, sizeof script, "1 mistake c %s", mistake);
    play(world, ticks, script);
    return pool_named(world, "c")->heading[0];
}

TEST(each_classic_mistake_goes_wrong_in_its_own_way)
{
    assert_exactly(heading_after(350, "none", 1), 353);
    assert_exactly(heading_after(350, "long-way", 1), 347);
    assert_exactly(heading_after(-100, "none", 100), 180);
    assert_exactly(heading_after(-100, "atan", 100), 0);
    assert_exactly(heading_after(1, "overshoot", 9), 358);
    assert_exactly(heading_after(1, "overshoot", 10), 1);
}

TEST(tuning_holds_for_those_born_later)
{
    World *world = world_from("[chaser c]\ncount=0\n[wave w]\nrest=5\nspawn=1 c");
    play(world, 10, "1 speed C 7 turn c 9");
    assert_exactly(pool_named(world, "c")->speed[0], 7);
    assert_exactly(pool_named(world, "c")->turn[0], 9);
}

TEST(from_game_over_one_key_goes_back_to_before_the_death)
{
    Game *game = stage_open("arcade", SEEDED);
    wait_ticks(game, 4000);
    int death = tick_of(game);
    assert_contains(frame_text(game), "Game over");
    assert_legible(game);
    tap(game, KEY(COMMA));
    assert_int_equal(tick_of(game), death - 90);
    assert_int_equal(world_player(game->session.run->world)->lives, 1);
    assert_contains(frame_text(game), "paused");
    tap(game, KEY(P));
    wait_ticks(game, 300);
    assert_int_equal(tick_of(game), death);
    assert_contains(frame_text(game), "Game over");
}

static void let_a_second_pass(Game *game)
{
    for (int i = 0; i < 60; i++)
        game_idle(game, 1.0 / 60);
}

TEST(saving_the_file_reloads_it_and_a_wrong_one_harms_nothing)
{
    const char *folder = fresh_home();
    char path[PATH_SIZE] = "";
    char fresh[PATH_SIZE] = "";
    str_append(path, sizeof path, "%sa.ini", folder);
    str_append(fresh, sizeof fresh, "%sa.new", folder);
    write_file(folder, "a.ini", "[chaser c]\ncount=2", 0);
    Game *game = stage_open(path, (RunSetup){0});
    uint64_t seed = game->session.run->seed;
    wait_ticks(game, 9);
    let_a_second_pass(game);
    assert_int_equal(tick_of(game), 9);

    write_file(folder, "a.ini", "", 0); /* as an editor does, for a moment */
    game_idle(game, 0.3);
    write_file(folder, "a.ini", "[chaser c]\ncount=33", 0);
    assert_int_equal(tick_of(game), 9);
    let_a_second_pass(game);
    assert_int_equal(world_count(game->session.run->world, ROLE_CHASER), 33);

    write_file(folder, "a.ini", "[chaser c]\ncuont=4", 0);
    for (int second = 0; second < 20; second++)
        let_a_second_pass(game);
    wait_ticks(game, 5);
    assert_int_equal(tick_of(game), 5);
    assert_contains(frame_prose(game), "a.ini:2:");

    tap(game, KEY(ESCAPE));
    remove(path);
    let_a_second_pass(game);
    write_file(folder, "a.new", "[chaser c]\ncount=4", 0);
    assert_int_equal(rename(fresh, path), 0);
    let_a_second_pass(game);
    assert_int_equal(world_count(game->session.run->world, ROLE_CHASER), 4);
    assert_int_equal(game->session.run->seed, seed);
    assert_string_equal(game->notices.pinned, "");
}

RUN_TESTS(CASE(the_panel_says_that_the_ai_is_off),
          CASE(the_mistake_of_atan_shows_its_wrong_bearing),
          CASE(the_panel_works_out_the_coming_tick),
          CASE(the_panel_lists_the_rules_that_have_just_fired),
          CASE(a_notice_hides_neither_the_panel_nor_the_readouts),
          CASE(what_is_foreseen_is_what_then_happens),
          CASE(the_inspector_changes_no_hash_but_makes_the_run_practice),
          CASE(time_is_paused_stepped_slowed_and_rewound), CASE(a_click_chooses_the_body_under_it),
          CASE(tuning_shows_at_once_and_is_undone_by_going_back),
          CASE(each_classic_mistake_goes_wrong_in_its_own_way),
          CASE(tuning_holds_for_those_born_later),
          CASE(from_game_over_one_key_goes_back_to_before_the_death),
          CASE(saving_the_file_reloads_it_and_a_wrong_one_harms_nothing))
