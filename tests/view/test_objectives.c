/* What the screen says of a wave's goal, of armour, and of the ship's build. */
#include <string.h>

#include "support/hands.h"
#include "view/hud/overlay.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720
};

/* While UP and RIGHT are held, the ship flies a circle in 120 ticks. Its radius is 76 pixels, and
 * its centre is at about (376, 300). The chasers `c` stand still inside it. */
static Game *open_arena(const char *arena_keys, const char *sections)
{
    char text[3000];
    const char *folder = fresh_home();
    snprintf(text, sizeof text,
             "[arena]\nwidth=960\nheight=540\nreadouts=wave, lives\nfresh-waves=yes\n%s\n"
             "[player]\nx=300\ny=300\nheading=0\nspeed=4\nturn=3\nwake=200\nlives=2\nmost-lives=9\n"
             "[chaser c]\ncount=0\nx=370..380\ny=295..305\nspeed=0\nsafe-distance=0\n"
             "[chaser far]\ncount=0\nx=900\ny=500\nspeed=0\nsafe-distance=0\n%s",
             arena_keys, sections);
    write_file(folder, "a.ini", text, 0);
    return stage_open(path_in(folder, "a.ini"), (RunSetup){.seeded = true, .seed = 1});
}

static const World *world_of(const Game *game)
{
    return game->session.run->world;
}

static void circle(Game *game, int ticks)
{
    key_event(game, KEY(UP), true);
    key_event(game, KEY(RIGHT), true);
    wait_ticks(game, ticks);
    key_event(game, KEY(UP), false);
    key_event(game, KEY(RIGHT), false);
}

static void assert_lacks_text(Game *game, const char *text)
{
    assert_null(strstr(frame_text(game), text));
}

static void assert_legible_at_any_size(Game *game)
{
    assert_legible(game);
    assert_legible_enlarged(game);
}

static void wait_for_wave(Game *game, int wave)
{
    for (int i = 0; i < 3000 && world_of(game)->state.wave < wave; i++)
        wait_ticks(game, 1);
    assert_int_equal(world_of(game)->state.wave, wave);
}

#define UPGRADES "[upgrade a]\nspeed=1%\nlevels=2\n[upgrade b]\nspeed=1%\n[upgrade d]\nspeed=1%\n"
#define LAST_WAVE "[wave last]\nspawn=1 far\n"

static Game *open_kills(int target)
{
    char sections[400];
    snprintf(
        sections, sizeof sections,
        "%s[wave w]\ngoal=kills\ntarget=%d\nspawn=3 c, 1 far\nrest=0\nover=0\ntime=12s\n" LAST_WAVE,
        UPGRADES, target);
    return open_arena("clear-lives=1\nmissed-gates=1", sections);
}

TEST(the_goal_its_progress_and_its_clock_stay_on_screen)
{
    Game *game = open_kills(5);
    wait_ticks(game, 30);
    assert_contains(frame_text(game), "Wave 1\nDestroy 5 enemies\n");
    assert_legible_at_any_size(game);
    circle(game, 125);
    wait_ticks(game, 215);
    assert_contains(frame_text(game), "Destroy 5 enemies\n3/5\n0:06\n");
    assert_lacks_text(game, "Wave 1");
    assert_lacks_text(game, "\n6\n");
    wait_ticks(game, 180);
    assert_contains(frame_text(game), "0:03\n3\n");
    assert_legible_at_any_size(game);
}

TEST(the_end_of_a_wave_says_what_it_earned)
{
    Game *game = open_kills(3);
    circle(game, 125);
    wait_ticks(game, 40);
    assert_contains(frame_text(game), "Cleared\nYou earn 3 gates, 1 life\n");
    assert_contains(frame_text(game), "loop of 3");
    assert_legible_at_any_size(game);

    game = open_kills(6);
    circle(game, 125);
    wait_ticks(game, 640);
    assert_contains(frame_text(game), "Missed\nYou earn 1 gate\n");

    game = open_kills(7);
    circle(game, 125);
    wait_ticks(game, 640);
    assert_contains(frame_text(game), "Missed\nYou earn nothing\n");
    assert_contains(frame_text(game), "Wave 2\nDestroy them all\n");
    assert_legible_at_any_size(game);
    wait_ticks(game, 200);
    assert_lacks_text(game, "Missed");
}

/* The circle's area is about 18,300. A wide loop needs half of a circle of `loop-size`, which is
 * 10,053 for 80 and 26,546 for 130. */
static Game *open_loop_wave(int loop_size, const char *sections)
{
    char keys[40];
    snprintf(keys, sizeof keys, "loop-size=%d", loop_size);
    return open_arena(keys, sections);
}

TEST(an_open_loop_says_what_it_would_take_or_that_it_is_too_narrow)
{
    const char *wave = "[wave w]\ngoal=loop\ntarget=20\nspawn=17 c, 1 far\nrest=0\nover=0\n";
    Game *game = open_loop_wave(80, wave);
    circle(game, 108);
    assert_contains(frame_text(game), "17\n");
    assert_lacks_text(game, "too narrow");
    game = open_loop_wave(130, wave);
    circle(game, 108);
    assert_contains(frame_text(game), "too narrow\n");
    assert_lacks_text(game, "17\n");
    circle(game, 17);
    assert_contains(frame_text(game), "too narrow to count\n");
}

TEST(the_count_of_an_open_loop_keeps_clear_of_the_ship)
{
    Game *game =
        open_loop_wave(80, "[wave w]\ngoal=loop\ntarget=20\nspawn=17 c, 1 far\nrest=0\nover=0\n");
    circle(game, 105);
    for (int i = 0; i < 4; i++) {
        circle(game, 3);
        Canvas canvas = *frame_list(game, WIDTH, HEIGHT);
        Ui ui = ui_begin(&canvas, NULL, 1);
        sa_vec2 ship = camera_to_screen(overlay_layout(&ui, world_of(game)->arena, true).camera,
                                        pool_position(world_ship(world_of(game)), 0));
        assert_true(sa_distance(place_of("17"), ship) > 48 * ui.unit);
    }
}

TEST(the_card_of_a_further_level_says_what_that_level_changes)
{
    Game *game = open_arena(
        "", "[upgrade a]\nspeed=1%\nlevels=3\nabout=Faster\nnext=Faster still\nlast=Fastest\n"
            "[wave w]\ngoal=kills\ntarget=3\nspawn=3 c\nrest=0\nover=0\n" LAST_WAVE);
    circle(game, 125);
    wait_ticks(game, 40);
    assert_contains(frame_text(game), "a 1/3\nFaster\n");
    world_player(game->session.run->world)->levels[0] = 1;
    assert_contains(frame_text(game), "a 2/3\nFaster still\n");
    world_player(game->session.run->world)->levels[0] = 2;
    assert_contains(frame_text(game), "a 3/3\nFastest\n");
}

#define KING(weakness)                                                                             \
    "[chaser king]\nlike=c\ntitle=the King\nboss=yes\nhealth=20\nshield=360\nweak-to=" weakness    \
    "\nweak-damage=4\nopening=2\nrecovery=1s\n[wave w]\nspawn=1 king\nrest=0\nover=0\n"

TEST(a_boss_says_what_hurts_it_and_why_a_loop_did_not)
{
    Game *game = open_loop_wave(80, KING("loop"));
    wait_ticks(game, 10);
    assert_contains(frame_text(game), "Fly wide loops round the King\n");
    circle(game, 125);
    assert_contains(frame_text(game), "Its armour is open");
    assert_lacks_text(game, "too ");
    wait_ticks(game, 70);
    assert_lacks_text(game, "Its armour is open");

    game = open_loop_wave(130, KING("loop"));
    circle(game, 125);
    assert_contains(frame_text(game), "too narrow\n");
    game = open_loop_wave(80, KING("wreck"));
    circle(game, 125);
    assert_contains(frame_text(game), "wrong move\n");
    assert_contains(frame_text(game), "Crash hunters into the King\n");
}

TEST(training_has_its_name_and_a_win_ends_the_count_of_waves)
{
    Game *game = open_arena("", "[act one]\n[wave t]\ntraining=yes\ngoal=breaks\ntarget=2\n"
                                "keep=1 far\n" LAST_WAVE);
    wait_ticks(game, 10);
    assert_contains(frame_text(game), "Training\nMake 2 hunters miss you\n");
    assert_lacks_text(game, "Wave 1");

    game = open_arena("repeat=last",
                      "[act one]\n[upgrade on]\nspeed=1%\n[wave w]\nact=one\ngoal=kills\ntarget=3\n"
                      "spawn=3 c\nrest=0\nover=0\nvictory=yes\noffer=on\n" LAST_WAVE);
    assert_contains(frame_text(game), "wave\n1/1\n");
    circle(game, 125);
    wait_ticks(game, 40);
    assert_contains(frame_text(game), "You have won!");
    assert_legible_at_any_size(game);
    wait_for_wave(game, 2);
    assert_contains(frame_text(game), "wave\n2\n");
}

TEST(a_card_says_how_near_a_set_bonus_is_and_the_bonus_says_what_it_does)
{
    const char *bonus = "[upgrade held]\nowned=yes\nspeed=1%%\n[upgrade a]\nspeed=1%%\nlevels=2\n"
                        "[upgrade bonus]\ntitle=Great prize\nabout=You fly faster\nowned=yes\n"
                        "speed=9%%\nrequires=%s\n[upgrade never]\nspeed=1%%\nrequires=2 a\n"
                        "[wave w]\ngoal=kills\ntarget=3\nspawn=3 c\nrest=0\nover=0\n" LAST_WAVE;
    static const char *const CASES[][2] = {{"held, 2 a", "New\nLevel 2 counts"},
                                           {"held, a, never", "New\n2 of 3 for"},
                                           {"held, a", "New\nGives Great"}};
    Game *game = NULL;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char sections[600];
        snprintf(sections, sizeof sections, bonus, CASES[i][0]);
        game = open_arena("slots=6", sections);
        circle(game, 125);
        wait_ticks(game, 40);
        assert_contains(frame_text(game), CASES[i][1]);
        assert_legible_at_any_size(game);
    }
    wait_for_wave(game, 2);
    wait_ticks(game, 20);
    assert_contains(frame_text(game), "Great prize\nYou fly faster\n");
    assert_legible_at_any_size(game);
}

TEST(a_lesson_in_the_light_theme_shows_its_goal_in_its_panel)
{
    Game *game = open_arena("lesson=Fly round them",
                            UPGRADES "[wave w]\ngoal=kills\ntarget=3\n"
                                     "spawn=3 c, 1 far\nrest=0\nover=0\n" LAST_WAVE);
    game->profile.settings.values[SETTING_THEME] = 1;
    wait_ticks(game, 5);
    assert_contains(frame_text(game), "goal\n0/3\n");
    circle(game, 125);
    wait_ticks(game, 100);
    assert_contains(frame_text(game), "Cleared\n");
    assert_legible(game);
}

/* Counts the pixels of a square in the arena that are clearly green. */
static int green_near(Game *game, sa_vec2 place, float reach)
{
    Canvas canvas = *frame_list(game, WIDTH, HEIGHT);
    Ui ui = ui_begin(&canvas, NULL, 1);
    Camera camera = overlay_layout(&ui, world_of(game)->arena, true).camera;
    sa_vec2 at = camera_to_screen(camera, place);
    Clip area = canvas_area(&canvas, box_inset((Box){at.x, at.y}, -reach * camera.scale));
    const Picture *picture = picture_of(&canvas);
    int count = 0;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            Rgb pixel = picture->pixels[y * WIDTH + x];
            count += (pixel >> 8 & 0xff) > 20 + SDL_max(pixel >> 16, pixel & 0xff);
        }
    }
    return count;
}

TEST(the_gate_of_a_goal_is_drawn_and_a_road_only_while_its_ally_is_in_play)
{
    Game *game =
        open_arena("", "[ally barge]\ncount=0\nroute=100 450, 800 450\nspeed=1\nroad=40\n"
                       "color=#00ff00\n[wave w]\ngoal=gates\ntarget=9\nkeep=1 far\ntime=2s\n"
                       "[wave e]\ngoal=escort\nescort=barge\nkeep=1 far\n");
    const sa_vec2 on_road = {600, 470};
    wait_ticks(game, 30);
    const sa_vec2 post = world_of(game)->state.goal_gate.from;
    assert_true(green_near(game, post, 3) > 20);
    assert_int_equal(green_near(game, on_road, 5), 0);
    wait_ticks(game, 500);
    assert_contains(frame_text(game), "Escort the barge\n");
    assert_true(green_near(game, on_road, 5) > 10);
}

static int green_round_ship(const char *upgrades, int look)
{
    Game *game = open_arena("", upgrades);
    game->profile.settings.values[SETTING_LOOK] = look;
    return green_near(game, sa_vec(300, 300), 130);
}

TEST(the_ship_shows_each_upgrade_in_its_colour_and_a_set_bonus_more)
{
#define GREEN "owned=yes\nspeed=1%\ncolor=#00ff00\n"
    int none = green_round_ship("", LOOK_NEON);
    int one = green_round_ship("[upgrade a]\n" GREEN, LOOK_NEON);
    int two = green_round_ship("[upgrade a]\n" GREEN "[upgrade b]\n" GREEN, LOOK_NEON);
    int bonus =
        green_round_ship("[upgrade a]\n" GREEN "[upgrade b]\nrequires=a\n" GREEN, LOOK_NEON);
    assert_true(one > none + 50 && two > one + 50 && bonus > 2 * two);
    assert_int_equal(green_round_ship("[upgrade a]\n" GREEN, LOOK_CLASSIC),
                     green_round_ship("", LOOK_CLASSIC));
}

/* Returns how much green ten creatures have, while others of their kind are far away. */
static int green_of_ten_among(int others)
{
    char sections[300];
    snprintf(sections, sizeof sections,
             "[chaser gnat]\ncount=%d\nenter=gate\npour=1000\nspeed=0\nturn=0\nradius=5\n"
             "color=#00ff00\noutline=0 1.5, 140 1, 220 1\n",
             10 + others);
    Game *game = open_arena("", sections);
    wait_ticks(game, 20);
    Pool *gnats = &game->session.run->world->pools[3];
    assert_int_equal(gnats->count, 10 + others);
    for (int i = 0; i < gnats->count; i++) {
        pool_place(gnats, i, i < 10 ? sa_vec(560 + 20 * (float)i, 200) : sa_vec(50, 450));
        gnats->heading[i] = gnats->from_heading[i] = 0;
    }
    return green_near(game, sa_vec(650, 200), 120);
}

TEST(a_flock_looks_the_same_however_many_it_has)
{
    const int alone = green_of_ten_among(0);
    assert_true(alone > 500);
    assert_near(green_of_ten_among(4000), alone, 0.05 * alone);
}

/* A dart flies past the ship in about tick 25. The ship turns between two ticks. */
static Game *let_dart_pass(const char *goal, int turns_from, int turns_until)
{
    char sections[400];
    snprintf(sections, sizeof sections,
             "[chaser dart]\ncount=0\nx=220\ny=50\nheading=180\nspeed=6\nturn=0\nspin-out=60\n"
             "safe-distance=0\nwarning=0\n[wave w]\n%s\nspawn=1 dart\nrest=0\nover=0\n" LAST_WAVE,
             goal);
    Game *game = open_arena("overshoot=200\nbreak-ticks=12", sections);
    key_event(game, KEY(UP), true);
    for (int tick = 0; tick < 45; tick++) {
        key_event(game, KEY(RIGHT), tick >= turns_from && tick < turns_until);
        wait_ticks(game, 1);
    }
    assert_int_equal(world_player(world_of(game))->spinouts, 1);
    return game;
}

TEST(a_spin_out_that_is_no_break_is_not_called_one_and_a_goal_says_why)
{
    const char *breaks = "goal=breaks\ntarget=3";
    Game *game = let_dart_pass(breaks, 0, 45);
    assert_contains(frame_text(game), "1/3");
    assert_lacks_text(game, "no break");
    game = let_dart_pass(breaks, 0, 15);
    assert_contains(frame_text(game), "0/3");
    assert_contains(frame_text(game), "no break: keep turning");
    assert_contains(frame_text(let_dart_pass(breaks, 20, 45)), "no break: turn sooner");
    game = let_dart_pass("goal=kills\ntarget=3", 0, 15);
    assert_contains(frame_text(game), "spin-out");
    assert_lacks_text(game, "break");
}

TEST(the_pause_menu_shows_the_goal_and_the_lives)
{
    Game *game = open_kills(4);
    wait_ticks(game, 10);
    tap(game, KEY(ESCAPE));
    assert_contains(frame_text(game), "Wave 1, 2 lives");
    assert_contains(frame_text(game), "Destroy 4 enemies: 0/4");
    assert_legible_at_any_size(game);
}

RUN_TESTS(CASE(the_goal_its_progress_and_its_clock_stay_on_screen),
          CASE(a_spin_out_that_is_no_break_is_not_called_one_and_a_goal_says_why),
          CASE(the_pause_menu_shows_the_goal_and_the_lives),
          CASE(the_end_of_a_wave_says_what_it_earned),
          CASE(an_open_loop_says_what_it_would_take_or_that_it_is_too_narrow),
          CASE(the_count_of_an_open_loop_keeps_clear_of_the_ship),
          CASE(the_card_of_a_further_level_says_what_that_level_changes),
          CASE(a_boss_says_what_hurts_it_and_why_a_loop_did_not),
          CASE(training_has_its_name_and_a_win_ends_the_count_of_waves),
          CASE(a_card_says_how_near_a_set_bonus_is_and_the_bonus_says_what_it_does),
          CASE(a_lesson_in_the_light_theme_shows_its_goal_in_its_panel),
          CASE(the_gate_of_a_goal_is_drawn_and_a_road_only_while_its_ally_is_in_play),
          CASE(the_ship_shows_each_upgrade_in_its_colour_and_a_set_bonus_more),
          CASE(a_flock_looks_the_same_however_many_it_has))
