/* The two ends of the program. The frames between them are in frame.c. */
#include "app/app.h"

#include "app/results.h"
#include "platform/files.h"
#include "run/trace.h"
#include "screens/screens.h"

static bool check_paths(const App *app, Problem *problem)
{
    const Options *options = app->options;
    const char *paths[] = {app->game.run ? app->game.run->path : NULL, options->input,
                           options->trace, options->record, options->screenshot};
    static const char *const USES[] = {"the arena", "--input", "--trace", "--record",
                                       "--screenshot"};
    for (int output = 2; output < COUNT_OF(paths); output++)
        for (int other = 0; other < output; other++)
            if (paths[output] && paths[other] && path_is_same_file(paths[output], paths[other]))
                return wrong_input(
                    problem,
                    "%s would overwrite %s, which is also given for %s; choose another path",
                    USES[output], paths[other], USES[other]);
    return true;
}

static bool open_inputs(App *app, Problem *problem)
{
    const Options *options = app->options;
    RunSetup setup = options->setup;
    if (options->input) {
        app->script = script_load(options->input, problem);
        if (!app->script)
            return false;
    }
    setup.script = app->script;
    setup.trace = &app->trace;
    setup.record = options->record ? &app->record : NULL;
    app->game.setup = setup;
    if (options->lab) {
        app->game.setup.overrides = (Overrides){0};
        return lab_apply_sets(&app->game.lab, setup.overrides.sets, setup.overrides.set_count,
                              problem) &&
               check_paths(app, problem);
    }
    if (options->arena) {
        /* These are meant for the arena that is named, and not for those chosen later. */
        app->game.setup.overrides = (Overrides){0};
        app->game.setup.script = NULL;
        setup = start_setup(&app->game, setup);
        setup.rewindable = !options->headless || options->inspect;
        app->game.run = run_open(options->arena, setup, problem);
    }
    return (app->game.run || !options->arena) && check_paths(app, problem);
}

static bool open_devices(App *app, Problem *problem)
{
    const Options *options = app->options;
    app->game.fullscreen = options->display == DISPLAY_AS_USUAL
                               ? app->game.settings.values[SETTING_FULLSCREEN]
                               : options->display == DISPLAY_FULLSCREEN;
    if (!options->headless && !window_open(&app->window, options->width, options->height,
                                           app->game.fullscreen, !options->bench, problem))
        return false;
    if (!options->headless && !options->mute) {
        Problem warning;
        app->game.audio = audio_open(&warning);
        if (!app->game.audio)
            fprintf(stderr, "shortarc: %s\n", warning.message);
        game_apply_volumes(&app->game);
    }
    if (options->headless && !options->screenshot)
        return true;
    app->font = font_open(problem);
    return app->font != NULL;
}

static bool open_outputs(App *app, Problem *problem)
{
    /* Two spellings of a new file are seen to be one only when it exists. */
    if (!output_open(&app->trace, app->options->trace, problem) || !check_paths(app, problem) ||
        !output_open(&app->record, app->options->record, problem) || !check_paths(app, problem) ||
        !output_open(&app->screenshot, app->options->screenshot, problem))
        return false;
    if (app->trace.file)
        trace_header(app->trace.file);
    return true;
}

static bool start(App *app, Problem *problem)
{
    Game *game = &app->game;
    if (!open_devices(app, problem) || !open_outputs(app, problem) ||
        (game->run && !run_start(game->run, problem)))
        return false;
    if (game->run)
        play_open(game);
    else if (app->options->lab)
        lab_open(game, app->options->setup.limited ? app->options->setup.ticks : -1);
    else
        title_open(game);
    return true;
}

void app_open(App *app, const Options *options)
{
    *app = (App){.options = options,
                 .game.settings = settings_default(),
                 .game.lab = lab_default(),
                 .game.inspecting = options->inspect,
                 .game.hurried = options->headless || options->bench,
                 .clock = clock_now,
                 .was_still = true};
    if (options->task == TASK_PLAY && !options->headless)
        game_load_stored(&app->game);

    Problem problem;
    bool opened = open_inputs(app, &problem);
    if (opened && options->task == TASK_CHECK)
        printf("%s: ok\n", options->lab ? "lab" : options->arena);
    else if (opened && start(app, &problem))
        app->started = true;
    else
        app->game.failure = problem;
}

bool app_close(App *app, Problem *problem)
{
    *problem = app->game.failure;
    bool done = app->started ? results_write(app, problem) : problem->status == STATUS_DONE;

    Problem ignored; /* these are still open only after another failure */
    output_close(&app->trace, &ignored);
    output_close(&app->record, &ignored);
    output_close(&app->screenshot, &ignored);
    game_free(&app->game);
    script_free(app->script);
    timings_free(&app->tick_times);
    timings_free(&app->frame_times);
    canvas_free(&app->canvas);
    font_close(app->font);
    window_close(&app->window);
    SDL_Quit();
    return done;
}
