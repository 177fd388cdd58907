/* The two renderers draw the same pictures, within the tolerance of render/gl/check.h.
 *
 * To look at them, set SHORTARC_PICTURES to a folder. Each pair is then drawn at 1280 by 720, and
 * saved there. */
#include "base/strings.h"
#include "lab/pages.h"
#include "platform/files.h"
#include "render/gl/batches.h"
#include "render/gl/check.h"
#include "render/image.h"
#include "support/gpu.h"
#include "support/saves.h"

static const RunSetup SEEDED = {.seeded = true, .seed = 1};

static void save(const Picture *picture, const char *name, const char *renderer)
{
    char path[PATH_SIZE] = "";
    Buffer png = {0};
    str_append(path, sizeof path, "%s/%s-%s.png", SDL_getenv("SHORTARC_PICTURES"), name, renderer);
    assert_true(screenshot_make(picture, &png, &(Problem){0}));
    assert_true(file_replace(path, png.bytes, png.size));
    buffer_free(&png);
}

static void assert_same(const Canvas *canvas, const char *name)
{
    const Picture *cpu = picture_of(canvas);
    const Picture *gpu = gpu_picture_of(canvas);
    const Difference difference = pictures_compare(cpu, gpu);
    print_message("%s: mean %.2f, strays %.5f, most %d\n", name, difference.mean,
                  difference.stray_share, difference.most);
    if (SDL_getenv("SHORTARC_PICTURES")) {
        save(cpu, name, "cpu");
        save(gpu, name, "gpu");
    }
    assert_true(is_agreement(difference));
}

static void assert_frame_is_same(Game *game, const char *name)
{
    const bool is_large = SDL_getenv("SHORTARC_PICTURES") != NULL;
    assert_same(frame_list(game, is_large ? 1280 : 427, is_large ? 720 : 270), name);
}

TEST(the_comparison_tells_a_missing_line_from_rounding)
{
    enum {
        SIDE = 100
    };
    static Rgb plain[SIDE * SIDE], changed[SIDE * SIDE];
    const Picture a = {plain, SIDE, SIDE, SIDE}, b = {changed, SIDE, SIDE, SIDE};
    for (int i = 0; i < SIDE * SIDE; i++)
        changed[i] = 0x000100;
    assert_exactly(pictures_compare(&a, &b).mean, 1);
    assert_true(is_agreement(pictures_compare(&a, &b)));
    for (int i = 0; i < 20; i++)
        changed[i] = 0x200000;
    assert_int_equal(pictures_compare(&a, &b).most, 0x20);
    assert_false(is_agreement(pictures_compare(&a, &b)));
}

/* Every screen. */

static Game *open_ended(const char *arena, const char *const *sets, int count)
{
    Game *game = stage_open(arena, (RunSetup){{NULL, sets, count}, .seeded = true, .seed = 1});
    wait_for_the_end(game);
    return game;
}

/* Returns a game that has all that the screen needs, and may already show it. */
static Game *game_for(ScreenId screen)
{
    static const char *const TIMED[] = {"arena.time-limit=30"};
    static const char *const WON[] = {"arena.time-limit=30", "arena.goal=survive",
                                      "first-break.training=no", "first-loop.training=no"};
    const char *home = fresh_home();
    Game *game = stage_launch();
    switch (screen) {
    case SCREEN_PLAY:
    case SCREEN_PAUSE:
    case SCREEN_RESTART:
    case SCREEN_LESSON_QUESTIONS:
        return stage_open("duel", SEEDED);
    case SCREEN_RESULT:
        return open_ended("arcade", TIMED, COUNT_OF(TIMED));
    case SCREEN_ENDING:
        return open_ended("sortie", WON, COUNT_OF(WON));
    case SCREEN_TRIAL_RESULT:
    case SCREEN_HAND_IN:
        return open_ended("trial-slalom", TIMED, COUNT_OF(TIMED));
    case SCREEN_CHALLENGE_RESULT:
        return stage_open("challenge-east", SEEDED);
    case SCREEN_VIEWER:
    case SCREEN_VIEWER_MENU:
    case SCREEN_HAND_IN_REPLAY:
        game_open_file(game, SOURCE_DIR "/tests/release-2.0/games/trial-left.txt");
        return game;
    case SCREEN_HAND_IN_QUIZ:
        return stage_lab("page=points quiz=on");
    case SCREEN_UNFINISHED_GAMES:
    case SCREEN_CATCH_UP:
        fly_and_pause(game, request_play(write_range(home)), 100);
        game = stage_launch();
        if (screen == SCREEN_CATCH_UP)
            choose(game, "Continue");
        return game;
    default:
        return game;
    }
}

TEST(every_screen)
{
#define AS_ROW(id, type) {#type, id, &type},
    static const struct {
        const char *name;
        ScreenId id;
        const ScreenType *type;
    } SCREENS[] = {FOR_EACH_SCREEN(AS_ROW)};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Game *game = game_for(SCREENS[i].id);
        if (game_top(game)->type != SCREENS[i].type)
            game_request(game, request_open(SCREENS[i].id));
        if (game_top(game)->type != SCREENS[i].type)
            fail_msg("%s did not open; give it what it needs in game_for", SCREENS[i].name);
        assert_frame_is_same(game, SCREENS[i].name);
    }
}

TEST(every_page_of_the_lab_in_the_light_theme)
{
    for (int page = 0; page < PAGE_COUNT; page++) {
        char sets[64] = "";
        str_append(sets, sizeof sets, "page=%s", PAGE_NAMES[page]);
        Game *game = stage_lab(sets);
        game->profile.settings.values[SETTING_THEME] = 1;
        assert_frame_is_same(game, PAGE_NAMES[page]);
    }
}

/* Moments of games. The ship circles and fires. */

static Game *moment(const char *arena, int ticks, const char *const *sets)
{
    int count = 0;
    while (sets && sets[count])
        count++;
    Game *game = stage_open(arena, (RunSetup){{NULL, sets, count}, .seeded = true, .seed = 1});
    if (game->session.run->arena->players > 1)
        tap(game, KEY(RETURN));
    key_event(game, KEY(UP), true);
    key_event(game, KEY(RIGHT), true);
    key_event(game, KEY(SPACE), true);
    wait_ticks(game, ticks);
    return game;
}

#define SETS(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(fights)
{
    assert_frame_is_same(moment("sortie", 260,
                                SETS("first-break.over=0", "first-break.rest=0", "player.lives=7",
                                     "first-break.spawn=1 eclipse, 600 midge, 4 dart, 20 mote")),
                         "flock");
    assert_frame_is_same(moment("arcade", 240,
                                SETS("first.over=0", "first.rest=0", "player.lives=99",
                                     "first.spawn=60 drone, 12 dart, 1 serpent, 1 fortress")),
                         "bosses");
    assert_frame_is_same(moment("dogfight", 260, SETS("arena.players=4")), "dogfight");
}

TEST(crowds_in_both_looks_and_on_a_tall_screen)
{
    assert_frame_is_same(moment("tide", 200, SETS("pool.spawn=2000 drift")), "small-crowd");
    Game *game = moment("tide", 240, SETS("pool.spawn=30000 drift, 2000 river", "player.lives=99"));
    assert_frame_is_same(game, "great-crowd");
    assert_same(frame_list(game, 195, 422), "tall-crowd");
    game->profile.settings.values[SETTING_LOOK] = LOOK_CLASSIC;
    assert_frame_is_same(game, "classic-crowd");
}

TEST(sprites_and_the_inspector_in_both_themes)
{
    Game *game = moment("zombies", 90, NULL);
    assert_frame_is_same(game, "sprites");
    game->profile.settings.values[SETTING_THEME] = 1;
    assert_frame_is_same(game, "light-sprites");
    tap(game, KEY(TAB));
    assert_frame_is_same(game, "light-inspector");
}

/* Batches. */

/* Draws discs of the two blends by turns, and returns how many draw calls they need. */
static int draw_calls_for_discs(Canvas *canvas, int count, float apart)
{
    Batches batches = {0};
    canvas_begin(canvas, 400, 60);
    canvas_fill(canvas, (Box){0, 0, 400, 60}, 0x204060, 1);
    for (int i = 0; i < count; i++)
        canvas_disc(
            canvas, sa_vec(20 + apart * (float)i, 30), 6,
            (Pen){0xf02000 + 24 * (Rgb)i, 0.8f, .blend = i % 2 ? BLEND_LIGHTEN : BLEND_OVER});
    assert_true(batches_make(&batches, canvas));
    const int calls = batches.extent.count;
    batches_free(&batches);
    return calls;
}

TEST(shapes_share_a_draw_call_unless_they_overlap)
{
    static Canvas canvas;
    assert_int_equal(draw_calls_for_discs(&canvas, 10, 40), 2);
    assert_int_equal(draw_calls_for_discs(&canvas, 10, 5), 10);
    assert_same(&canvas, "overlapping-discs");
    canvas_free(&canvas);
}

RUN_TESTS(CASE(the_comparison_tells_a_missing_line_from_rounding), CASE(every_screen),
          CASE(every_page_of_the_lab_in_the_light_theme), CASE(fights),
          CASE(crowds_in_both_looks_and_on_a_tall_screen),
          CASE(sprites_and_the_inspector_in_both_themes),
          CASE(shapes_share_a_draw_call_unless_they_overlap))
