/* The choice of renderer, and each way of falling back, with a driver that is made to misbehave. */
#include <string.h>

#include "app/app.h"
#include "base/strings.h"
#include "render/gl/api.h"
#include "support/gpu.h"

static App app;
static Options options;

/* What is wrong with the driver. Whatever is not listed is done by the real one. */
static struct Driver {
    const char *name;
    bool breaks_shaders, draws_nothing;
    int errors_to_come;
    bool is_gone;
    int contexts; /* How many have been opened. */

    /* A clock of our own, which the GPU and the CPU renderer move on. */
    double now;
    double gpu_seconds, seconds_a_reading;
    double throttle; /* An idle wait after each frame, as a browser that saves power makes. */
} driver;

static double our_clock(void)
{
    return driver.now += driver.seconds_a_reading;
}

static void APIENTRY broken_source(GLuint shader, GLsizei count, const GLchar *const *parts,
                                   const GLint *lengths)
{
    void(APIENTRY * real)(GLuint, GLsizei, const GLchar *const *, const GLint *);
    void *address = SDL_GL_GetProcAddress("glShaderSource");
    memcpy(&real, &address, sizeof real);
    real(shader, count - 1, parts, lengths);
}

/* No test looks at the frames, and they are slow without a GPU. So nothing is drawn after the test
 * card. */
static void APIENTRY draw_if_checked(GLenum mode, GLint first, GLsizei count, GLsizei instances)
{
    void(APIENTRY * real)(GLenum, GLint, GLsizei, GLsizei);
    void *address = SDL_GL_GetProcAddress("glDrawArraysInstanced");
    memcpy(&real, &address, sizeof real);
    if (!driver.draws_nothing && SDL_GetWindowFlags(app.window.window) & SDL_WINDOW_HIDDEN)
        real(mode, first, count, instances);
}

static GLenum APIENTRY error_if_due(void)
{
    const bool is_due =
        driver.errors_to_come > 0 && SDL_GetWindowFlags(app.window.window) & SDL_WINDOW_SHOWN;
    driver.errors_to_come -= is_due;
    return is_due ? GL_OUT_OF_MEMORY : GL_NO_ERROR;
}

static void APIENTRY fence_status(GLsync fence, GLenum name, GLsizei size, const GLsizei *length,
                                  GLint *status)
{
    (void)fence, (void)name, (void)size, (void)length;
    *status = driver.gpu_seconds > 0 ? GL_UNSIGNALED : GL_SIGNALED;
}

static void *function_of_driver(const char *name)
{
    void (*own)(void) = NULL;
    void *address = NULL;
    if (strcmp(name, "glShaderSource") == 0 && driver.breaks_shaders)
        own = (void (*)(void))broken_source;
    if (strcmp(name, "glDrawArraysInstanced") == 0)
        own = (void (*)(void))draw_if_checked;
    if (strcmp(name, "glGetError") == 0)
        own = (void (*)(void))error_if_due;
    if (strcmp(name, "glGetSynciv") == 0)
        own = (void (*)(void))fence_status;
    memcpy(&address, &own, sizeof address);
    return address ? address : SDL_GL_GetProcAddress(name);
}

static bool prepare_driver(Window *window, Problem *problem)
{
    if (driver.is_gone)
        return machine_failed(problem, "it has gone");
    if (!window_prepare_for_gpu(window, problem)) {
        print_message("skipped: %s\n", problem->message);
        skip();
    }
    window->gl.function = function_of_driver;
    str_copy(window->gl.name, sizeof window->gl.name, driver.name ? driver.name : "A real GPU");
    driver.contexts++;
    return true;
}

static void run_frames(int count)
{
    for (int i = 0; i < count; i++) {
        assert_true(app_frame(&app));
        driver.now += fmax(app.rest, app.renderers.gpu ? driver.gpu_seconds : 0) + driver.throttle;
    }
}

static void open_app(const char *settings, Options wanted)
{
    write_file(fresh_home(), "settings.ini", settings, 0);
    options = wanted;
    options.arena = "cruise";
    options.display = DISPLAY_WINDOWED;
    options.width = 160;
    options.height = 90;
    options.mute = true;
    app_open(&app, &options);
    app.clock = our_clock;
}

/* Starts with the CPU renderer, and then changes the setting as the menu does. */
static void play_with(RendererName wanted, struct Driver faults)
{
    use_offscreen_display();
    open_app("renderer = cpu", (Options){0});
    driver = faults;
    app.renderers.prepare_gpu = prepare_driver;
    app.game.profile.settings.values[SETTING_RENDERER] = wanted;
    run_frames(2);
}

/* Checks that the game plays on, with this renderer and this notice, and then ends it. */
static void assert_plays_on(bool has_gpu, const char *notice)
{
    const int tick = app.game.session.run->world->state.tick;
    run_frames(3);
    assert_true(app.game.session.run->world->state.tick > tick);
    assert_int_equal(app.renderers.gpu != NULL, has_gpu);
    assert_int_equal(app.game.notices.count, notice != NULL);
    if (notice)
        assert_contains(app.game.notices.list[0].text, notice);
    assert_true(app_close(&app, &(Problem){0}));
}

TEST(auto_takes_a_real_gpu_and_the_setting_gives_it_up)
{
    play_with(RENDERER_AUTO, (struct Driver){0});
    assert_non_null(app.renderers.gpu);
    app.game.profile.settings.values[SETTING_RENDERER] = RENDERER_CPU;
    assert_plays_on(false, NULL);
}

TEST(only_auto_refuses_software)
{
    assert_true(opengl_is_software("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)))"));
    assert_true(opengl_is_software("ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)"));
    assert_false(opengl_is_software("Mali-G52"));
    play_with(RENDERER_AUTO, (struct Driver){.name = "llvmpipe (LLVM 15.0.6, 256 bits)"});
    assert_plays_on(false, NULL);
    play_with(RENDERER_GPU, (struct Driver){.name = "llvmpipe (LLVM 15.0.6, 256 bits)"});
    assert_plays_on(true, NULL);
}

TEST(auto_refuses_a_gpu_that_draws_wrongly)
{
    play_with(RENDERER_AUTO, (struct Driver){.draws_nothing = true});
    assert_plays_on(false, NULL);
}

TEST(a_failed_shader_leaves_the_cpu_renderer)
{
    play_with(RENDERER_GPU, (struct Driver){.breaks_shaders = true});
    assert_plays_on(false, "a shader did not compile");
}

TEST(a_gpu_that_fails_is_set_up_again_but_not_for_ever)
{
    play_with(RENDERER_GPU, (struct Driver){.errors_to_come = 1});
    assert_int_equal(driver.contexts, 2);
    assert_plays_on(true, NULL);
    play_with(RENDERER_GPU, (struct Driver){.errors_to_come = 100});
    assert_int_equal(driver.contexts, 4);
    assert_plays_on(false, "keeps failing");
}

TEST(a_gpu_that_is_lost_for_good_during_play_leaves_the_cpu_renderer)
{
    play_with(RENDERER_AUTO, (struct Driver){0});
    driver.errors_to_come = 1;
    driver.is_gone = true;
    run_frames(70);
    assert_plays_on(false, NULL);
}

TEST(a_slow_gpu_lowers_the_detail_and_gives_way_only_to_a_faster_processor)
{
    play_with(RENDERER_AUTO, (struct Driver){.gpu_seconds = 0.1});
    run_frames(10);
    assert_int_equal(app.game.profile.detail, DETAIL_NO_BLOOM);
    assert_non_null(app.renderers.gpu);
    run_frames(20);
    assert_int_equal(app.game.profile.detail, DETAIL_FULL);
    assert_plays_on(false, NULL);

    /* Each reading of the clock now takes a while, and so does the CPU renderer's frame. */
    play_with(RENDERER_AUTO, (struct Driver){.gpu_seconds = 0.1});
    Canvas canvas = {0};
    canvas_begin(&canvas, 16, 16);
    driver.seconds_a_reading = 0.09;
    assert_true(renderers_race(&app.renderers, &canvas, 0.1, our_clock, &(Problem){0}));
    driver.seconds_a_reading = 0;
    assert_plays_on(true, NULL);

    play_with(RENDERER_GPU, (struct Driver){.gpu_seconds = 0.1});
    run_frames(30);
    assert_int_equal(app.game.profile.detail, DETAIL_PLAIN);
    assert_plays_on(true, NULL);
}

TEST(long_gaps_between_frames_do_not_count_while_the_gpu_keeps_up)
{
    play_with(RENDERER_AUTO, (struct Driver){.throttle = 0.05});
    run_frames(30);
    assert_int_equal(app.game.profile.detail, DETAIL_FULL);
    assert_plays_on(true, NULL);
}

TEST(without_opengl_the_option_fails_and_the_setting_falls_back)
{
    Problem problem;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    driver = (struct Driver){0};
    open_app("", (Options){.has_renderer = true, .renderer = RENDERER_GPU});
    assert_false(app_close(&app, &problem));
    assert_int_equal(problem.status, STATUS_MACHINE);
    assert_contains(problem.message, "no OpenGL");
    open_app("renderer = gpu", (Options){0});
    assert_plays_on(false, "no OpenGL");
}

RUN_TESTS(CASE(auto_takes_a_real_gpu_and_the_setting_gives_it_up), CASE(only_auto_refuses_software),
          CASE(auto_refuses_a_gpu_that_draws_wrongly),
          CASE(a_failed_shader_leaves_the_cpu_renderer),
          CASE(a_gpu_that_fails_is_set_up_again_but_not_for_ever),
          CASE(a_gpu_that_is_lost_for_good_during_play_leaves_the_cpu_renderer),
          CASE(a_slow_gpu_lowers_the_detail_and_gives_way_only_to_a_faster_processor),
          CASE(long_gaps_between_frames_do_not_count_while_the_gpu_keeps_up),
          CASE(without_opengl_the_option_fails_and_the_setting_falls_back))
