/* Runs one frame of the program. With a window, ticks follow real time. Without one, they run as
 * fast as possible. */
#include "app/app.h"
#include "app/quality.h"
#include "app/results.h"
#include "platform/host.h"
#include "platform/process.h"

/* A frame stops running ticks after this long, even if more are due, so that the game still
 * responds to keys on a slow machine. */
static const double MAX_TICKING_SECONDS = 0.012;

/* While nothing moves, events are looked for this often. SDL's own wait would poll a thousand times
 * a second once pads are in use. */
static const double STILL_FRAME_SECONDS = 0.015;

/* Starts a frame on a canvas of the window's size divided by `shrink`. The mouse position that is
 * waiting for the next tick is in the canvas's pixels, so it is rescaled too. */
static void begin_canvas(App *app, int shrink)
{
    sa_vec2 *pointer = &app->game.devices.controls.tapped.pointer;
    *pointer = sa_scale(*pointer, (float)app->window.shrink / (float)shrink);
    app->window.shrink = shrink;
    SDL_Point size = window_size(&app->window);
    canvas_begin(&app->canvas, shrunk_side(size.x, shrink), shrunk_side(size.y, shrink));
}

/* Draws the game and shows it in the window. Returns the frame rate to aim for, in frames a
 * second. */
static double show_frame(App *app, float blend)
{
    Quality quality = quality_choose(app);
    double rate = quality.rate > 0 ? quality.rate : window_frame_rate(&app->window);
    if (window_is_minimised(&app->window))
        return rate;
    begin_canvas(app, quality.shrink);
    FrameTimes times = {app->clock(), .gpu_was_busy = app->renderers.gpu &&
                                                      gl_renderer_is_busy(app->renderers.gpu)};
    Ui ui = ui_begin(&app->canvas, app->font, blend);
    ui.display = (UiDisplay){window_point(&app->window), host_is_touched()};
    game_draw(&app->game, &ui);
    if (!renderers_draw(&app->renderers, &app->canvas, &app->game.failure))
        return rate;
    times.sent = app->clock();
    window_flip(&app->window);
    times.shown = app->clock();
    quality_note(app, times, rate);
    app->last_shown = times.shown;
    app->ticking = 0;
    app->frames++;
    return rate;
}

static bool is_timed(const App *app)
{
    const Run *run = app->game.session.run;
    return app->options->bench && run && run->world->state.tick > app->options->warm_up;
}

static void timed_tick(App *app)
{
    double start = app->clock();
    /* Without a font nothing will be drawn, so the screens and their effects are skipped. */
    if (app->font || !app->game.session.run)
        game_tick(&app->game);
    else
        session_tick(&app->game.session, (TickActions){0});
    double seconds = app->clock() - start;
    app->ticking += seconds;
    if (is_timed(app))
        timings_add(&app->tick_times, seconds);
}

/* Passes every waiting SDL event to the game, and then sets the window up as the top screen wants.
 * Returns whether any event may have changed the picture. */
static bool take_events(App *app)
{
    Game *game = &app->game;
    bool any = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool was_fullscreen = app->window.fullscreen;
        window_event(&app->window, &event);
        if (app->window.fullscreen != was_fullscreen)
            game->profile.fullscreen = app->window.fullscreen;
        any |= game_event(game, event);
        results_follow_quiz(app);
    }
    const Screen *top = game_top(game);
    window_set_fullscreen(&app->window, game->profile.fullscreen);
    window_take_text(top && top->takes_text);
    bool playing = top && top->is_play && !top->still;
    window_keep_awake(playing);
    window_confine_pointer(&app->window, playing && top->confines_pointer);
    SDL_ShowCursor(top && top->hides_pointer ? SDL_DISABLE : SDL_ENABLE);
    return any;
}

/* Tells the game how much real time has passed since the last frame, for things that run even in a
 * pause, such as notices that expire. Returns whether that changed the picture. */
static bool let_time_pass(App *app)
{
    double now = app->clock();
    double seconds = now - app->last_idle;
    app->last_idle = now;
    return game_idle(&app->game, fmin(seconds, 1));
}

static void still_frame(App *app, bool changed)
{
    if (changed || !app->was_still)
        show_frame(app, 1);
    app->rest = STILL_FRAME_SECONDS;
}

/* Adding up the pixels takes time, so only some frames are looked at. */
static void note_gpu_costs(App *app)
{
    const int frames_apart = 30;
    if (!app->renderers.gpu || app->frame_times.count % frames_apart != 1)
        return;
    const GlCosts costs = gl_renderer_costs(app->renderers.gpu);
    GlCosts *most = &app->gpu_costs;
    *most = (GlCosts){SDL_max(most->draw_calls, costs.draw_calls),
                      fmax(most->bytes_sent, costs.bytes_sent),
                      fmax(most->pixels_shaded, costs.pixels_shaded)};
}

static void bench_frame(App *app)
{
    double start = app->clock();
    timed_tick(app);
    show_frame(app, 1);
    if (is_timed(app)) {
        timings_add(&app->frame_times, app->clock() - start);
        note_gpu_costs(app);
    }
    app->rest = 0;
}

/* Counts the frames that could not run all their ticks. If that keeps happening, it tells the
 * player, once, that the game has slowed down. */
static void note_slowness(App *app, bool is_behind)
{
    const int frames_of_proof = 90;
    app->frames_behind = SDL_max(0, app->frames_behind + (is_behind ? 1 : -1));
    if (app->frames_behind < frames_of_proof || app->told_of_slowness)
        return;
    notices_add(
        &app->game.notices,
        "This machine cannot keep up, so the game has slowed down. The rules are the same.");
    app->told_of_slowness = true;
}

static bool ticks_are_waiting(const App *app)
{
    return app->ticks_due > 0 && game_is_waiting(&app->game);
}

/* Runs the ticks that are due, until the time is up or one must wait for a bot or a brain. */
static void run_due_ticks(App *app, double start)
{
    while (app->ticks_due > 0 && app->clock() - start < MAX_TICKING_SECONDS) {
        timed_tick(app);
        if (game_is_waiting(&app->game))
            return;
        app->ticks_due--;
    }
}

bool app_catch_up(App *app)
{
    if (ticks_are_waiting(app))
        run_due_ticks(app, app->clock());
    return ticks_are_waiting(app);
}

static void paced_frame(App *app)
{
    double start = app->clock();
    if (app->was_still)
        app->pacer = pacer_start(start);
    const int waiting = ticks_are_waiting(app) ? app->ticks_due : 0;
    const int due =
        pacer_ticks_due(&app->pacer, start,
                        profile_speed(&app->game.profile) * (1 - game_top(&app->game)->slowing));
    app->ticks_due = SDL_min(waiting + due, MAX_TICKS_A_FRAME);
    run_due_ticks(app, start);
    note_slowness(app, app->ticks_due > 0 && !ticks_are_waiting(app));
    double rate = show_frame(app, app->ticks_due > 0 ? 1 : pacer_blend(&app->pacer));
    app->rest = pacer_rest(&app->pacer, app->clock(), rate);
}

static bool windowed_frame(App *app)
{
    if (app->frames == 0)
        show_frame(app, 1); /* Draw at least one frame, even with --ticks 0. */
    bool changed = take_events(app);
    if (game_is_over(&app->game))
        return false;
    changed |= let_time_pass(app);
    if (!renderers_update(&app->renderers, quality_renderer(app), &changed, &app->game.failure))
        return false;

    bool still = game_is_still(&app->game) || window_is_minimised(&app->window);
    if (still)
        still_frame(app, changed);
    else if (app->options->bench)
        bench_frame(app);
    else
        paced_frame(app);
    app->was_still = still;
    return true;
}

bool app_frame(App *app)
{
    if (!app->started || process_is_asked_to_stop())
        return false;
    if (!app->options->headless)
        return windowed_frame(app);
    if (game_is_over(&app->game))
        return false;
    timed_tick(app);
    return true;
}
