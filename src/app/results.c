#include "app/results.h"

#include "app/quality.h"
#include "platform/process.h"
#include "render/image.h"
#include "replay/playback.h"
#include "run/run.h"
#include "screens/game.h"

enum {
    SCREENSHOT_WIDTH = 1280,
    SCREENSHOT_HEIGHT = 720
};

static SDL_Point screenshot_size(const App *app)
{
    const Options *options = app->options;
    if (!options->headless)
        return window_size(&app->window);
    return options->width ? (SDL_Point){options->width, options->height}
                          : (SDL_Point){SCREENSHOT_WIDTH, SCREENSHOT_HEIGHT};
}

/* Draws the game into `picture`, just as a window of the screenshot's size would show it. */
static bool draw_screenshot(App *app, Picture *picture)
{
    SDL_Point size = screenshot_size(app);
    int shrink = quality_choose(app).shrink;
    canvas_begin(&app->canvas, shrunk_side(size.x, shrink), shrunk_side(size.y, shrink));
    Ui ui = ui_begin(&app->canvas, app->font, 1);
    game_draw(&app->game, &ui);
    const Picture *drawn = renderers_capture(&app->renderers, &app->canvas);
    if (!drawn || !picture_resize(picture, size.x, size.y))
        return false;
    picture_stretch(drawn, shrink, *picture, NULL);
    return true;
}

static bool save_screenshot(App *app, Problem *problem)
{
    if (!app->options->screenshot || app->game.stack.depth == 0)
        return true;
    Picture picture = {0};
    Buffer png = {0};
    bool saved = (draw_screenshot(app, &picture) ||
                  machine_failed(problem, "not enough memory for the screenshot")) &&
                 screenshot_make(&picture, &png, problem) &&
                 output_write(&app->outputs.screenshot, &png, problem);
    buffer_free(&png);
    picture_free(&picture);
    return saved;
}

/* Returns the stream for the summary: standard output or, if an output file is being sent there,
 * standard error. */
static FILE *results_file(const Outputs *outputs)
{
    bool taken = outputs->trace.stream == stdout || outputs->screenshot.stream == stdout ||
                 outputs->record.stream == stdout;
    return taken ? stderr : stdout;
}

static void print_summary(App *app, FILE *file)
{
    const Options *options = app->options;
    Buffer summary = {0};
    run_summarize(app->game.session.run, &summary);
    fputs(buffer_text(&summary), file);
    buffer_free(&summary);
    if (!options->headless)
        fprintf(file, " frames=%lld renderer=%s", app->frames, app->renderers.gpu ? "gpu" : "cpu");
    if (options->bench)
        fprintf(file, " tick_ms=%.4f vectors=%s", timings_percentile(&app->tick_times, 0.5),
                app->game.session.run->world->kernels->name);
    if (options->bench && !options->headless)
        fprintf(file, " frame_ms=%.3f frame_ms_p99=%.3f frame_ms_max=%.3f",
                timings_percentile(&app->frame_times, 0.5),
                timings_percentile(&app->frame_times, 0.99),
                timings_percentile(&app->frame_times, 1));
    if (options->bench)
        fprintf(file, " threads=%d", workers_count(app->workers));
    if (options->bench && !options->headless)
        fprintf(file, " frame_ms_p999=%.3f", timings_percentile(&app->frame_times, 0.999));
    if (options->bench && app->renderers.gpu)
        fprintf(file, " draw_calls=%d bytes_sent=%.0f pixels_shaded=%.0f",
                app->gpu_costs.draw_calls, app->gpu_costs.bytes_sent, app->gpu_costs.pixels_shaded);
    fputc('\n', file);
}

/* Fails if --replay played a replay to its end, and the result differs from the recorded one. A
 * replay that was opened in the viewer is not checked here, because the viewer reports that
 * itself. */
static bool replay_held(const App *app, Problem *problem)
{
    const Game *game = &app->game;
    if (!app->options->replay || !game->session.replay || !game->session.run ||
        !game->session.run->setup.limited ||
        game->session.run->setup.script != game->session.replay->script)
        return true;
    if (replay_is_from_newer_version(game->session.replay))
        fprintf(stderr, "shortarc: the replay is from a newer version of the game, %s\n",
                game->session.replay->version);
    return !playback_is_at_end(game->session.replay, game->session.run) ||
           playback_agrees(game->session.replay, game->session.run, problem);
}

static bool records_quiz(const App *app)
{
    return app->options->lab && app->options->record;
}

void results_follow_quiz(App *app)
{
    Problem problem;
    if (records_quiz(app) && !quiz_recording_follow(&app->quiz_recording, &app->outputs.record,
                                                    &app->game.lab, app->options->setup.player_name,
                                                    !app->game.session.is_batch, &problem))
        notices_add(&app->game.notices, problem.message);
}

/* If one output file fails, the others are still written. Only the first failure is reported. */
bool results_write(App *app, Problem *problem)
{
    Game *game = &app->game;
    FILE *results = results_file(&app->outputs);
    Problem later;
    session_end_recording(&game->session);
    *problem = game->failure.status != STATUS_DONE ? game->failure : game->session.lost_recording;
    bool done = problem->status == STATUS_DONE;
    if (records_quiz(app))
        done &= quiz_recording_end(&app->quiz_recording, &app->outputs.record, &game->lab,
                                   app->options->setup.player_name, !game->session.is_batch,
                                   done ? problem : &later);
    done &= output_close(&app->outputs.trace, done ? problem : &later);
    done &= save_screenshot(app, done ? problem : &later);
    if (!done || (app->options->headless && process_is_asked_to_stop()))
        return done;
    if (game->session.run && (app->options->setup.limited || game->session.is_batch))
        print_summary(app, results);
    else if (app->options->lab && app->options->setup.limited)
        lab_print(&game->lab, results);
    return replay_held(app, problem);
}
