/* The whole program in a window that shows nothing, on a clock of our own. */
#include <SDL.h>
#include <stdlib.h>

#include "app/app.h"
#include "screens/game.h"
#include "support/hands.h"
#include "support/stage.h"

/* A red ship flies to the right, and far below it a chaser crashes now and then, for a hit-stop. */
static const char RUNWAY[] =
    "[arena]\nwidth=1600\nheight=900\nimpact=yes\nwall-bonus=2\nreadouts=none\n"
    "[player]\ncontrol=throttle\nx=60\ny=450\nheading=90\nspeed=7\nradius=30\nline=0\ntrail="
    "0\ncolor=#f00\n"
    "[chaser c]\nx=800\ny=860\nheading=180\nbehavior=drift\ncrash=yes\nrespawn=yes\n";

static App app;
static double now;

static double our_clock(void)
{
    return now;
}

static void open_app(const char *text)
{
    static Options options;
    const char *folder = fresh_home();
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    write_file(folder, "settings.ini", "effect-strength = 0", 0);
    write_file(folder, "a.ini", text, 0);
    options = (Options){.arena = path_in(folder, "a.ini"),
                        .display = DISPLAY_WINDOWED,
                        .width = 480,
                        .height = 270,
                        .mute = true};
    app_open(&app, &options);
    assert_true(app.started);
    app.clock = our_clock;
}

static void close_app(void)
{
    Problem problem;
    assert_true(app_close(&app, &problem));
}

static void send_key(SDL_Scancode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = key}});
}

/* The time that the picture shows, in ticks, from the centre of its red along the middle. */
static double drawn_time(void)
{
    const Picture *picture = picture_of(&app.canvas);
    double sum = 0;
    double weight = 0;
    for (int y = 120; y < 150; y++) {
        for (int x = 0; x < 480; x++) {
            Rgb pixel = picture->pixels[y * 480 + x];
            int red = SDL_max(0, (int)(pixel >> 16 & 0xff) - (int)(pixel & 0xff) - 60);
            sum += (x + 0.5) * red;
            weight += red;
        }
    }
    return (sum / weight * 1600 / 480 - 60) / 7;
}

static void play_at(double rate)
{
    static const struct {
        double seconds;
        SDL_Scancode key;
    } KEYS[] = {{0.5, KEY(ESCAPE)}, {0.61, KEY(ESCAPE)}, {0.9, KEY(P)},
                {0.95, KEY(P)},     {1.3, KEY(TAB)},     {1.4, KEY(COMMA)},
                {1.5, KEY(TAB)},    {1.9, KEY(TAB)},     {2.01, KEY(TAB)}};
    const double measuring_error = 0.06;
    double latest = 0;
    int keys = 0;
    open_app(RUNWAY);
    for (int frame = 0; frame < 2.6 * rate; frame++) {
        const WorldState *state = &app.game.session.run->world->state;
        int before = state->tick;
        now += 1 / rate;
        if (keys < COUNT_OF(KEYS) && frame / rate >= KEYS[keys].seconds)
            send_key(KEYS[keys++].key);
        assert_true(app_frame(&app));
        if (state->tick < before || app.game.session.inspecting)
            latest =
                state->tick; /* the inspector shows whole ticks, and a rewind is meant to go back */
        if (app.game.stack.depth > 1 || app.game.session.inspecting)
            continue;
        if (!(drawn_time() > latest - measuring_error))
            fail_msg("at %g Hz, tick %.2f was drawn after %.2f", rate, drawn_time(), latest);
        assert_near(drawn_time(), state->tick - 0.5, 0.5 + measuring_error);
        latest = drawn_time();
    }
    assert_true(world_player(app.game.session.run->world)->kills >= 4);
    close_app();
}

TEST(drawn_time_never_goes_back)
{
    static const double RATES[] = {59.94, 60, 75, 144, 240};
    for (int i = 0; i < COUNT_OF(RATES); i++)
        play_at(RATES[i]);
}

TEST(a_trembling_stick_does_not_redraw_a_pause)
{
    open_app(RUNWAY);
    SDL_Joystick *pad = plug_pad(&app.game);
    send_key(KEY(ESCAPE));
    app_frame(&app);
    app_frame(&app); /* A page that can scroll is drawn again once its height is known. */
    long long frames = app.frames;
    for (int i = 0; i < 50; i++) {
        SDL_JoystickSetVirtualAxis(pad, i % 4, (Sint16)(i * 37 % 900 - 450));
        app_frame(&app);
    }
    assert_int_equal(app.frames, frames);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    app_frame(&app);
    assert_int_equal(app.frames, frames + 1);
    pull_pad(&app.game, pad);
    close_app();
}

TEST(a_pause_frees_the_pointer_and_the_screensaver)
{
    open_app("[player]\ncontrol = pointer");
    app_frame(&app);
    assert_true(!SDL_IsScreenSaverEnabled() &&
                (SDL_GetWindowFlags(app.window.window) & SDL_WINDOW_MOUSE_GRABBED));
    send_key(KEY(ESCAPE));
    app_frame(&app);
    assert_true(SDL_IsScreenSaverEnabled() &&
                !(SDL_GetWindowFlags(app.window.window) & SDL_WINDOW_MOUSE_GRABBED));
    close_app();
}

static int devices_playing(void)
{
    const SDL_AudioDeviceID most_devices = 16;
    int count = 0;
    for (SDL_AudioDeviceID device = 1; device <= most_devices; device++)
        count += SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING;
    return count;
}

TEST(sound_comes_back_after_its_device_has_gone)
{
    Problem problem;
    open_app(RUNWAY);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    app.game.context.audio = must_exist(audio_open(&problem), &problem);
    app_frame(&app);
    assert_int_equal(devices_playing(), 1);
    /* SDL reports an output that we never opened as device 0, and ours as 2 or more. */
    SDL_PushEvent(&(SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .which = 0}});
    app_frame(&app);
    assert_int_equal(devices_playing(), 1);
    SDL_PushEvent(&(SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .which = 2}});
    app_frame(&app);
    assert_int_equal(devices_playing(), 0);
    for (int frame = 0; frame < 70; frame++) {
        now += 1.0 / 60;
        app_frame(&app);
    }
    assert_int_equal(devices_playing(), 1);
    close_app();
}

RUN_TESTS(CASE(drawn_time_never_goes_back), CASE(a_trembling_stick_does_not_redraw_a_pause),
          CASE(a_pause_frees_the_pointer_and_the_screensaver),
          CASE(sound_comes_back_after_its_device_has_gone))
