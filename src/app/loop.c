/* The two loops: paced by the clock in a window, and flat out without one. */
#include "app/app.h"
#include "app/pacer.h"

/* A frame stops catching up after this long, so that keys are answered on a slow machine. */
static const double TICKING_SECONDS = 0.012;
enum {
    WAITING_MS = 15
};

static bool is_timed(const App *app)
{
    const Run *run = app->game.run;
    return app->options->bench && run && run->world->state.tick > app->options->warm_up;
}

static void rest(App *app, Pacer *pacer)
{
    SDL_Delay((Uint32)(1000 * pacer_rest(pacer, clock_now(), window_frame_rate(&app->window))));
}

static void timed_tick(App *app)
{
    double start = clock_now();
    if (app->font || !app->game.run)
        game_tick(&app->game);
    else
        run_tick(app->game.run, (Actions){0}); /* nothing will be seen, so skip the effects */
    if (is_timed(app))
        timings_add(&app->tick_times, clock_now() - start);
}

void loop_headless(App *app)
{
    while (!game_is_over(&app->game))
        timed_tick(app);
}

static void take_events(App *app)
{
    Game *game = &app->game;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        window_event(&app->window, &event);
        game_event(game, event);
    }
    window_set_fullscreen(&app->window, game->fullscreen);
    window_take_text(game_top(game) && game_top(game)->takes_text);
    SDL_ShowCursor(game_top(game) && game_top(game)->hides_pointer ? SDL_DISABLE : SDL_ENABLE);
}

static void show_frame(App *app, float blend)
{
    if (window_is_minimised(&app->window) ||
        !window_fit_canvas(&app->window, &app->canvas, &app->game.failure))
        return;
    Ui ui = ui_begin(&app->canvas, app->font, blend);
    game_draw(&app->game, &ui);
    window_present(&app->window, &app->canvas);
    app->frames++;
}

static bool is_still(const App *app)
{
    return game_is_over(&app->game) || game_is_still(&app->game) ||
           window_is_minimised(&app->window);
}

/* Returns whether the picture has changed. */
static bool let_time_pass(App *app)
{
    double now = clock_now();
    double seconds = now - app->last_idle;
    app->last_idle = now;
    return game_idle(&app->game, fmin(seconds, 1));
}

/* SDL's own wait polls a thousand times a second once pads are in use. */
static void wait_for_change(App *app)
{
    for (SDL_PumpEvents(); !SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) && !let_time_pass(app);
         SDL_PumpEvents())
        SDL_Delay(WAITING_MS);
}

static void bench_frame(App *app)
{
    double start = clock_now();
    timed_tick(app);
    show_frame(app, 1);
    if (is_timed(app))
        timings_add(&app->frame_times, clock_now() - start);
}

static void paced_frame(App *app, Pacer *pacer)
{
    double start = clock_now();
    int due = pacer_ticks_due(pacer, start, game_speed(&app->game));
    for (; due > 0 && clock_now() - start < TICKING_SECONDS; due--)
        timed_tick(app);
    show_frame(app, due > 0 ? 1 : pacer_blend(pacer));
    rest(app, pacer);
}

void loop_windowed(App *app)
{
    show_frame(app, 1);
    Pacer pacer = pacer_start(clock_now());
    for (take_events(app); !game_is_over(&app->game); take_events(app)) {
        let_time_pass(app);
        if (is_still(app)) {
            show_frame(app, 1);
            rest(app, &pacer);
            wait_for_change(app);
            pacer = pacer_start(clock_now());
        } else if (app->options->bench) {
            bench_frame(app);
        } else {
            paced_frame(app, &pacer);
        }
    }
}
