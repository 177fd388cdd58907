#include <string.h>

#include "support/hands.h"
#include "support/worlds.h"
#include "view/scene/mesh.h"

static Mesh mesh;

static sa_vec2 shift_at(float x, float y)
{
    return sa_sub(mesh_sample(&mesh, sa_vec(x, y), 1).at, sa_vec(x, y));
}

static void tick_mesh(int ticks)
{
    for (int i = 0; i < ticks; i++)
        mesh_tick(&mesh);
}

TEST(a_push_runs_out_over_the_floor_and_dies_away)
{
    mesh_reset(&mesh, world_from("[arena]\nwidth=1440\nheight=800")->arena);
    mesh_push(&mesh, (MeshPush){{720, 400}, 4, 0.5f});
    tick_mesh(3);
    assert_true(shift_at(760, 400).x > 10);
    assert_near(shift_at(680, 400).x, -shift_at(760, 400).x, 0.01);
    assert_near(shift_at(720, 440).y, shift_at(760, 400).x, 0.01);
    assert_near(shift_at(960, 400).x, 0, 0.01);
    tick_mesh(22);
    assert_true(shift_at(960, 400).x > 0.5f);
    tick_mesh(400);
    assert_at(shift_at(760, 400), 0, 0, 0.05);
}

TEST(a_loop_pulls_in_and_lights_only_what_it_holds)
{
    static Polyline square = {4, {{600, 300}, {800, 300}, {800, 500}, {600, 500}}};
    mesh_reset(&mesh, world_from("[arena]\nwidth=1440\nheight=800")->arena);
    mesh_pull_into_loop(&mesh, &square, 0.1f, 0x00ff00);
    assert_int_equal(mesh_sample(&mesh, sa_vec(700, 400), 1).tint, 0x00ff00);
    assert_int_equal(mesh_sample(&mesh, sa_vec(900, 400), 1).tint, 0);
    tick_mesh(2);
    assert_true(shift_at(640, 400).x > 5 && shift_at(760, 400).x < -5);
}

static Game *open_text(const char *text)
{
    const char *folder = fresh_home();
    write_file(folder, "a.ini", text, 0);
    return stage_open(path_in(folder, "a.ini"), (RunSetup){.seeded = true});
}

/* Counts the edges of the floor's lines along one row, far from a crowd that stays in a corner. */
static int floor_edges_beside_crowd(const char *count)
{
    char text[200];
    snprintf(text, sizeof text,
             "[arena]\nreadouts=none\n[chaser c]\nx=20..60\ny=20..60\nspeed=0\ncount=%s", count);
    const Picture *picture = frame_at(open_text(text), 640, 360);
    const Rgb *row = picture_row(picture, 290);
    int edges = 0;
    for (int x = 200; x < 500; x++)
        edges += (int)(row[x + 1] & 255) - (int)(row[x] & 255) > 4;
    return edges;
}

TEST(a_vast_crowd_leaves_only_the_strong_lines_of_the_floor)
{
    /* One line in four is a strong one. */
    const int all = floor_edges_beside_crowd("100000");
    assert_true(all >= 8);
    assert_in_range(floor_edges_beside_crowd("130000"), 1, all / 2);
}

static int pixels_changed_by_a_crash(int strength)
{
    static Rgb before[640 * 360];
    Game *game =
        open_text("[arena]\nimpact=yes\nreadouts=none\n[chaser "
                  "c]\nx=200\ny=300\nheading=270\nspeed=9\nbehavior=drift\ncrash=yes\ntrail=0");
    game->profile.settings.values[SETTING_EFFECT_STRENGTH] = strength;
    frame_at(game, 640, 360);
    while (world_player(game->session.run->world)->kills == 0)
        wait_ticks(game, 1);
    memcpy(before, frame_at(game, 640, 360)->pixels, sizeof before);
    wait_ticks(game, 12);
    const Picture *after = frame_at(game, 640, 360);
    int changed = 0;
    for (int i = 0; i < COUNT_OF(before); i++)
        changed += after->pixels[i] != before[i];
    return changed;
}

TEST(with_no_effects_a_death_leaves_nothing_moving)
{
    assert_true(pixels_changed_by_a_crash(100) > 1000);
    assert_int_equal(pixels_changed_by_a_crash(0), 0);
}

static double lightness(Game *game)
{
    const Picture *picture = frame_at(game, 640, 360);
    double sum = 0;
    for (int i = 0; i < 640 * 360; i++)
        sum += picture->pixels[i] >> 8 & 0xff;
    return sum / (640 * 360 * 255);
}

TEST(the_light_theme_is_for_lessons_and_their_menus)
{
    Game *game = stage_open("duel", (RunSetup){0});
    assert_true(lightness(game) < 0.2);
    game->profile.settings.values[SETTING_THEME] = 1;
    assert_true(lightness(game) > 0.8);
    tap(game, KEY(ESCAPE));
    assert_true(lightness(game) > 0.8);
    game = stage_open("sortie", (RunSetup){0});
    game->profile.settings.values[SETTING_THEME] = 1;
    assert_true(lightness(game) < 0.2);
}

/* The ship circles three chasers that stand still, and that wins. */
static Game *win_by_a_loop(void)
{
    Game *game = open_text("[arena]\ntitle=Trial\nimpact=yes\ngoal=clear\nending=All is "
                           "quiet.\n[player]\nx=300\ny=300\nheading=0\nspeed=4\nturn=3\nwake=200\n"
                           "[chaser c]\ncount=3\nx=370..380\ny=295..305\nspeed=0\nsafe-distance=0");
    key_event(game, KEY(UP), true);
    key_event(game, KEY(RIGHT), true);
    wait_ticks(game, 125);
    assert_int_equal(game->session.run->world->state.outcome, OUTCOME_WON);
    key_event(game, KEY(UP), false);
    key_event(game, KEY(RIGHT), false);
    return game;
}

TEST(a_win_has_its_ending_and_then_the_best_loop)
{
    Game *game = win_by_a_loop();
    wait_ticks(game, 150);
    tap(game, KEY(SPACE));
    wait_ticks(game, 300);
    assert_contains(frame_text(game), "Trial complete\nAll is quiet.");
    assert_legible(game);
    assert_legible_enlarged(game);
    tap(game, KEY(RETURN));
    assert_contains(frame_text(game), "Best loop: 3");
    assert_legible(game);
    assert_legible_enlarged(game);
}

TEST(the_title_a_wave_and_a_choice_are_legible_at_any_size_of_text)
{
    static const char *const SETS[] = {"first-light.over=0", "first-light.rest=0",
                                       "first-light.time=700", "player.grace=100s"};
    fresh_home();
    assert_legible_enlarged(stage_launch());
    Game *game = stage_open(
        "sortie",
        (RunSetup){{NULL, SETS, COUNT_OF(SETS)}, .seeded = true, .seed = 1, .autopilot = true});
    wait_ticks(game, 30);
    assert_legible_enlarged(game);
    for (int i = 0; i < 4000 && world_player(game->session.run->world)->choice.age < 30; i++)
        wait_ticks(game, 1);
    assert_contains(frame_text(game), "Fly through a gate");
    assert_legible_enlarged(game);
}

RUN_TESTS(CASE(a_push_runs_out_over_the_floor_and_dies_away),
          CASE(a_loop_pulls_in_and_lights_only_what_it_holds),
          CASE(a_vast_crowd_leaves_only_the_strong_lines_of_the_floor),
          CASE(with_no_effects_a_death_leaves_nothing_moving),
          CASE(the_light_theme_is_for_lessons_and_their_menus),
          CASE(a_win_has_its_ending_and_then_the_best_loop),
          CASE(the_title_a_wave_and_a_choice_are_legible_at_any_size_of_text))
