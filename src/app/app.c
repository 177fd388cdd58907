/* The two ends of the program. The frames between them are in frame.c. */
#include "app/app.h"

#include "app/quality.h"
#include "app/results.h"
#include "base/strings.h"
#include "replay/ghost.h"
#include "replay/playback.h"
#include "run/daily.h"
#include "screens/screens.h"

/* No output may take the place of another, or of a file that the game reads. */
static bool check_paths(const App *app, Problem *problem)
{
    const Outputs *outputs = &app->outputs;
    if (!output_spares(&outputs->record, outputs->trace.path, "--trace", problem) ||
        !output_spares(&outputs->screenshot, outputs->trace.path, "--trace", problem) ||
        !output_spares(&outputs->screenshot, outputs->record.path, "--record", problem) ||
        !outputs_spare(outputs, app->options->input, "--input", problem) ||
        !outputs_spare(outputs, app->options->replay, "--replay", problem) ||
        !outputs_spare(outputs, app->options->ghost, "--ghost", problem) ||
        !outputs_spare(outputs, SDL_getenv("SHORTARC_FONT"), "the font", problem))
        return false;

    static const char *const STORED[] = {"settings.ini", "scores.ini", "progress.ini", "medals.ini",
                                         "lab.ini"};
    for (int i = 0; i < COUNT_OF(STORED); i++) {
        char path[PATH_SIZE] = "";
        str_append(path, sizeof path, "%s%s", app->game.folder, STORED[i]);
        if (app->game.folder[0] && !outputs_spare(outputs, path, "what the game stores", problem))
            return false;
    }
    return true;
}

/* Without a window, or with a limit, a replay is simply played. Otherwise it has the viewer. */
static bool open_replay(App *app, RunSetup setup, Problem *problem)
{
    const Options *options = app->options;
    Game *game = &app->game;
    game->setup.script = NULL;
    game->replay = replay_load(options->replay ? options->replay : options->ghost, problem);
    if (!game->replay)
        return false;
    if (options->replay && (setup.limited || game->hurried)) {
        int claimed = game->replay->command.ticks;
        setup.ticks = setup.limited && setup.ticks < claimed ? setup.ticks : claimed;
        setup.limited = true;
    }
    setup.rewindable = !options->headless || options->inspect;
    game->run = options->replay ? playback_open(game->replay, setup, true, problem)
                                : race_open(game->replay, setup, problem);
    return game->run != NULL;
}

static bool open_inputs(App *app, Problem *problem)
{
    const Options *options = app->options;
    RunSetup setup = options->setup;
    if (options->input && !input_file_load(&app->input, options->input, problem))
        return false;
    setup.script = input_file_script(&app->input);
    setup.workers = app->workers;
    setup.outputs = &app->outputs;
    app->game.setup = setup;
    app->game.setup.brain = NULL; /* it is for a kind of the first arena */
    game_prepare_lab(&app->game);
    if (options->lab) {
        app->game.setup.overrides = (Overrides){0};
        return lab_apply_sets(&app->game.lab, setup.overrides.sets, setup.overrides.set_count,
                              problem) &&
               check_paths(app, problem);
    }
    if (options->replay || options->ghost)
        return open_replay(app, setup, problem) && check_paths(app, problem);
    const char *arena = options->daily ? DAILY_ARENA : options->arena;
    if (arena) { /* These are meant for the arena that is named, and not for those chosen later. */
        app->game.setup.overrides = (Overrides){0};
        app->game.setup.script = NULL;
        setup = start_setup(&app->game, options->daily ? daily_setup(setup, daily_seed()) : setup);
        setup.rewindable = !options->headless || options->inspect;
        app->game.run = input_file_open_run(&app->input, arena, setup, problem);
    }
    return (app->game.run || !arena) && check_paths(app, problem);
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

static bool outputs_are_possible(Outputs *outputs, Problem *problem)
{
    return output_is_possible(&outputs->trace, problem) &&
           output_is_possible(&outputs->record, problem) &&
           output_is_possible(&outputs->screenshot, problem);
}

static bool start(App *app, Problem *problem)
{
    Game *game = &app->game;
    if (!outputs_are_possible(&app->outputs, problem) || !open_devices(app, problem) ||
        (game->run && !run_start(game->run, problem)))
        return false;
    quality_choose(app);
    if (app->options->replay && !game->run->setup.limited)
        viewer_open(game, NULL);
    else if (game->run)
        play_open(game);
    else if (app->options->lab)
        lab_open(game, app->options->setup.limited ? app->options->setup.ticks : -1);
    else
        title_open(game);
    return true;
}

static void print_ok(const App *app)
{
    const Options *options = app->options;
    const char *arena = options->arena ? options->arena : DAILY_ARENA;
    if (options->lab)
        arena = "lab";
    if (app->game.replay)
        arena = app->game.replay->path;
    char name[PATH_SIZE];
    str_copy(name, sizeof name, arena);
    str_make_printable(name);
    printf("%s: ok\n", name);
}

void app_open(App *app, const Options *options)
{
    *app = (App){.options = options,
                 .game.settings = settings_default(),
                 .game.lab = lab_default(),
                 .game.has_look = options->has_look,
                 .game.look = options->look,
                 .game.inspecting = options->inspect,
                 .game.hurried = options->headless || options->bench,
                 .outputs = {output_for("--trace", options->trace),
                             output_for("--record", options->record),
                             output_for("--screenshot", options->screenshot)},
                 .clock = clock_now,
                 .was_still = true};
    app->workers = options_start_workers(options);
    if (options->task == TASK_PLAY && !options->headless)
        game_load_stored(&app->game);

    Problem problem;
    bool opened = open_inputs(app, &problem);
    if (opened && app->game.run)
        play_show_warnings(&app->game);
    if (opened && options->task == TASK_CHECK)
        print_ok(app);
    else if (opened && start(app, &problem))
        app->started = true;
    else
        app->game.failure = problem;
}

bool app_close(App *app, Problem *problem)
{
    *problem = app->game.failure;
    bool done = app->started ? results_write(app, problem) : problem->status == STATUS_DONE;

    Problem ignored; /* it is still open only after another failure */
    output_close(&app->outputs.trace, &ignored);
    game_free(&app->game);
    workers_stop(app->workers);
    input_file_free(&app->input);
    timings_free(&app->tick_times);
    timings_free(&app->frame_times);
    canvas_free(&app->canvas);
    font_close(app->font);
    window_close(&app->window);
    SDL_Quit();
    return done;
}
