/* The display's settings in the real frame loop, with drawing, on a clock of our own. */
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "base/strings.h"
#include "run/run.h"
#include "screens/game.h"
#include "support/stage.h"

static App app;
static Options options;
static double now;
static double drawing_seconds, tick_seconds; /* what the load takes, at the full size and look */

static double our_clock(void)
{
    return now;
}

static Request load_event(Screen *screen, Context *context, const SDL_Event *event)
{
    (void)screen, (void)context, (void)event;
    return request_none();
}

static Request load_tick(Screen *screen, Context *context)
{
    (void)screen, (void)context;
    now += tick_seconds;
    return request_none();
}

static void load_draw(Screen *screen, Context *context, const Ui *ui)
{
    (void)screen;
    double share = ui->screen.width / (float)options.width;
    now += drawing_seconds * share * share *
           (profile_look(context->profile).detail == DETAIL_FULL ? 1 : 0.9);
}

static void open_app(const char *settings, Options wanted)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    write_file(fresh_home(), "settings.ini", settings, 0);
    options = wanted;
    options.display = DISPLAY_WINDOWED;
    options.mute = true;
    app_open(&app, &options);
    assert_true(app.started);
    assert_int_equal(app.game.notices.count, 0);
    app.clock = our_clock;
    now = 0;
}

/* A screen that does nothing but take time. */
static void open_load(const char *settings, Options wanted, double drawing, double tick)
{
    wanted.width = 1280;
    wanted.height = 720;
    open_app(settings, wanted);
    static const ScreenType LOAD = {sizeof(Screen), .replaces_all = true, .event = load_event,
                                    .tick = load_tick, .draw = load_draw};
    stack_open(&app.game.stack, &app.game.context, &LOAD);
    drawing_seconds = drawing;
    tick_seconds = tick;
}

static void run_for(double seconds)
{
    double end = now + seconds;
    while (now < end && app_frame(&app))
        now += app.rest;
}

static void close_app(void)
{
    Problem problem;
    assert_true(app_close(&app, &problem));
}

static void assert_drawn(int width, Detail detail)
{
    assert_int_equal(app.canvas.width, width);
    assert_int_equal(profile_look(&app.game.profile).detail, detail);
}

static void send_key(SDL_Scancode key, bool down)
{
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
}

TEST(slow_drawing_lowers_the_detail_and_slow_ticks_do_not)
{
    open_load("", (Options){0}, 0.03, 0);
    run_for(3);
    assert_drawn(640, DETAIL_PLAIN);
    close_app();

    open_load("", (Options){0}, 0.002, 0.03);
    run_for(3);
    assert_drawn(1280, DETAIL_FULL);
    close_app();
}

TEST(a_fixed_level_stays_and_the_option_beats_the_setting)
{
    open_load("detail = no-bloom", (Options){0}, 0.03, 0);
    run_for(3);
    assert_drawn(1280, DETAIL_NO_BLOOM);
    close_app();

    open_load("detail = plain", (Options){.has_detail = true, .detail = LEVEL_HALF_SIZE}, 0.1, 0);
    run_for(3);
    assert_drawn(640, DETAIL_FULL);
    close_app();
}

TEST(a_benchmark_and_a_screenshot_do_not_adapt)
{
    static const Options CASES[] = {{.bench = true}, {.screenshot = "/dev/null"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        open_load("", CASES[i], 0.03, 0);
        run_for(3);
        assert_drawn(1280, DETAIL_FULL);
        close_app();
    }
}

TEST(a_pause_the_inspector_and_the_lab_have_the_full_size)
{
    static const SDL_Scancode KEYS[] = {KEY(ESCAPE), KEY(TAB)};
    open_app("detail = half-size", (Options){.arena = "duel", .width = 640, .height = 360});
    for (int i = 0; i < 2 * COUNT_OF(KEYS); i++) {
        send_key(KEYS[i / 2], true);
        run_for(0.05);
        assert_drawn(i % 2 == 0 ? 640 : 320, DETAIL_FULL);
    }
    app.game.session.base_setup.ticks = 100;
    game_request(&app.game, request_open(SCREEN_TIMED_LAB));
    run_for(0.05);
    assert_drawn(640, DETAIL_FULL);
    close_app();
}

/* Where in the arena the pointer is, after a move that a frame without a tick follows. */
static sa_vec2 pointed_at(DetailLevel before, DetailLevel after)
{
    open_app(
        "", (Options){
                .arena = "tag", .width = 640, .height = 360, .has_detail = true, .detail = before});
    run_for(0.05);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 300, .y = 100}});
    options.detail = after;
    now = app.pacer.last_time;
    app_frame(&app);
    run_for(0.05);
    sa_vec2 pointer = world_player(app.game.session.run->world)->pointer;
    close_app();
    return pointer;
}

TEST(the_pointer_is_right_on_a_smaller_canvas_and_as_it_changes)
{
    sa_vec2 full = pointed_at(LEVEL_FULL, LEVEL_FULL);
    assert_at(pointed_at(LEVEL_HALF_SIZE, LEVEL_HALF_SIZE), full.x, full.y, 2);
    assert_at(pointed_at(LEVEL_FULL, LEVEL_HALF_SIZE), full.x, full.y, 2);
    assert_at(pointed_at(LEVEL_HALF_SIZE, LEVEL_FULL), full.x, full.y, 2);
}

/* The summary, with its hash, and then the whole trace, of a game in which keys are held. */
static void play_with(const char *settings, const char *arena, Buffer *out)
{
    enum {
        TICKS = 300
    };
    static const SDL_Scancode KEYS[] = {KEY(UP), KEY(SPACE), KEY(LEFT)};
    char trace[PATH_SIZE];
    str_copy(trace, sizeof trace, path_in(fresh_home(), "trace.csv"));
    open_app(settings, (Options){.arena = arena,
                                 .setup = {.seeded = true, .seed = 1},
                                 .trace = trace,
                                 .width = 480,
                                 .height = 270});
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        send_key(KEYS[i], true);
    const WorldState *state = &app.game.session.run->world->state;
    while (state->tick < TICKS && state->outcome == OUTCOME_PLAYING) {
        assert_true(app_frame(&app));
        now += app.rest;
    }
    assert_true(app.frames >= state->tick);
    run_summarize(app.game.session.run, out);
    close_app();

    FILE *file = must_exist(fopen(trace, "rb"), NULL);
    char bytes[4096];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        buffer_add(out, bytes, count);
    fclose(file);
}

TEST(no_setting_of_the_display_changes_a_game)
{
    static const char *const ARENAS[] = {"sortie", "asteroids"};
    static const char *const CHANGES[] = {
        "text-size = 150",   "effect-strength = 0", "lesson-theme = light",
        "detail = no-bloom", "detail = half-plain", "palette = colour-blind",
        "shake = off",       "flashes = off",       "stick-sensitivity = 200"};
    for (int arena = 0; arena < COUNT_OF(ARENAS); arena++) {
        Buffer usual = {0};
        play_with("", ARENAS[arena], &usual);
        assert_contains(buffer_text(&usual), "hash=");
        assert_contains(buffer_text(&usual), "\n100,");
        for (int i = 0; i < COUNT_OF(CHANGES); i++) {
            Buffer changed = {0};
            play_with(CHANGES[i], ARENAS[arena], &changed);
            if (strcmp(buffer_text(&usual), buffer_text(&changed)) != 0)
                fail_msg("%s changes %s", CHANGES[i], ARENAS[arena]);
            buffer_free(&changed);
        }
        buffer_free(&usual);
    }
}

RUN_TESTS(CASE(slow_drawing_lowers_the_detail_and_slow_ticks_do_not),
          CASE(a_fixed_level_stays_and_the_option_beats_the_setting),
          CASE(a_benchmark_and_a_screenshot_do_not_adapt),
          CASE(a_pause_the_inspector_and_the_lab_have_the_full_size),
          CASE(the_pointer_is_right_on_a_smaller_canvas_and_as_it_changes),
          CASE(no_setting_of_the_display_changes_a_game))
