#include "app/results.h"

#include <string.h>

#include "gfx/screenshot.h"
#include "screens/screens.h"

enum {
    SCREENSHOT_WIDTH = 1280,
    SCREENSHOT_HEIGHT = 720
};

static bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool save_screenshot(App *app, Problem *problem)
{
    const Options *options = app->options;
    if (!options->screenshot)
        return true;
    if (!app->canvas.pixels &&
        !canvas_resize(&app->canvas, options->width ? options->width : SCREENSHOT_WIDTH,
                       options->height ? options->height : SCREENSHOT_HEIGHT))
        return machine_failed(problem, "not enough memory for the screenshot");
    Ui ui = ui_begin(&app->canvas, app->font, 1);
    game_draw(&app->game, &ui);
    return screenshot_write(&app->canvas, app->screenshot.file, problem) &&
           output_close(&app->screenshot, problem);
}

/* Standard output, unless a file is being written there. */
static FILE *results_file(const Options *options)
{
    bool taken = is_standard_output(options->trace) || is_standard_output(options->screenshot) ||
                 is_standard_output(options->record);
    return taken ? stderr : stdout;
}

static void print_summary(App *app)
{
    const Options *options = app->options;
    FILE *file = results_file(options);
    run_summarize(app->game.run, file);
    if (!options->headless)
        fprintf(file, " frames=%lld", app->frames);
    if (options->bench)
        fprintf(file, " tick_ms=%.4f vectors=%s", timings_percentile(&app->tick_times, 0.5),
                app->game.run->world->kernels->name);
    if (options->bench && !options->headless)
        fprintf(file, " frame_ms=%.3f frame_ms_p99=%.3f",
                timings_percentile(&app->frame_times, 0.5),
                timings_percentile(&app->frame_times, 0.99));
    fputc('\n', file);
}

bool results_write(App *app, Problem *problem)
{
    Game *game = &app->game;
    play_record(game);
    *problem = game->failure;
    if (problem->status != STATUS_DONE || !output_close(&app->trace, problem) ||
        !save_screenshot(app, problem))
        return false;
    if (game->run && (app->options->setup.limited || app->options->bench))
        print_summary(app);
    else if (app->options->lab && app->options->setup.limited)
        lab_print(&game->lab, results_file(app->options));
    return true;
}
