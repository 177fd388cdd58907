/* Starting the program and shutting it down. frame.c runs the frames in between. */
#include "app/app.h"

#include <stdlib.h>
#include <string.h>

#include "app/quality.h"
#include "app/results.h"
#include "base/strings.h"
#include "platform/files.h"
#include "platform/process.h"
#include "replay/ghost.h"
#include "replay/hand_in.h"
#include "replay/playback.h"
#include "run/catalog.h"
#include "run/daily.h"
#include "screens/lab/lab_screen.h"
#include "screens/start.h"
#include "screens/unfinished.h"
#include "store/storefile.h"
#include "text/textfile.h"

/* Fails if an output file would overwrite another output, or a file that the game reads or
 * stores. */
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

    for (const char *const *name = PROFILE_FILES; *name; name++) {
        char path[PATH_SIZE] = "";
        str_append(path, sizeof path, "%s%s", app->game.profile.folder, *name);
        if (app->game.profile.folder[0] &&
            !outputs_spare(outputs, path, "what the game stores", problem))
            return false;
    }
    return true;
}

/* Loads the file of --replay or --ghost, and opens its run. With --headless, --bench or --ticks, a
 * replay gets a tick limit, so that it is played straight through and not shown in the viewer. */
static bool open_replay(App *app, RunSetup setup, Problem *problem)
{
    const Options *options = app->options;
    Game *game = &app->game;

    game->session.replay = replay_load(options->replay ? options->replay : options->ghost, problem);
    if (!game->session.replay)
        return false;
    if (options->replay && (setup.limited || game->session.is_batch)) {
        int claimed = game->session.replay->command.ticks;
        setup.ticks = setup.limited && setup.ticks < claimed ? setup.ticks : claimed;
        setup.limited = true;
    }
    setup.rewindable = !options->headless || options->inspect;
    game->session.run = options->replay ? playback_open(game->session.replay, setup, true, problem)
                                        : race_open(game->session.replay, setup, problem);
    return game->session.run != NULL;
}

/* Returns the part of the command line's setup that also applies to games chosen in the menus.
 *
 * Some options say which game to play: the seed, the overrides, the script and the brain. If the
 * command line names a game, or the lab, those options apply only to that. If it opens the title
 * screen, they can only be meant for the games that are started there. The other options say who
 * plays and what is written, and always last until the program ends. */
static RunSetup base_setup(const Options *options, RunSetup setup)
{
    if (options->arena || options->lab || options->daily || options->replay || options->ghost) {
        setup.seeded = false;
        setup.seed = 0;
        setup.overrides = (Overrides){0};
        setup.script = NULL;
        setup.brain = NULL;
        /* The menus start games of one ship. */
        const bool is_partner = !setup.autopilot && setup.crew.seats[0].flier == FLIER_PILOT;
        for (int i = is_partner ? 0 : 1; i < MAX_PLAYERS; i++)
            setup.crew.seats[i] = (Seat){0};
        setup.autopilot &= setup.crew.seats[0].flier != FLIER_BOT;
    }
    return setup;
}

/* Without --autopilot, --skill gives a person a partner or a rival, so a ship must be left. */
static bool check_partners(const Options *options, const Run *run, Problem *problem)
{
    return options->skill_count == 0 || options->setup.autopilot ||
           crew_has(&run->setup.crew, run->arena->players, FLIER_PERSON) ||
           wrong_input(problem, "--skill leaves no ship for a person; add --autopilot");
}

static bool open_inputs(App *app, Problem *problem)
{
    const Options *options = app->options;
    Session *session = &app->game.session;
    RunSetup setup = options->setup;
    if (options->input && !input_file_load(&app->input, options->input, problem))
        return false;
    setup.script = input_file_script(&app->input);
    setup.workers = app->workers;
    setup.outputs = &app->outputs;
    session->base_setup = base_setup(options, setup);
    lab_prepare(&app->game.context, &setup);
    if (options->lab)
        return lab_apply_sets(&app->game.lab, setup.overrides.sets, setup.overrides.set_count,
                              problem) &&
               check_paths(app, problem);
    if (options->replay || options->ghost)
        return open_replay(app, setup, problem) && check_paths(app, problem);
    const char *arena = options->daily ? DAILY_ARENA : options->arena;
    if (arena) {
        setup = start_setup(session, options->daily ? daily_setup(setup, daily_seed()) : setup);
        setup.rewindable = !options->headless || options->inspect;
        session->run = input_file_open_run(&app->input, arena, setup, problem);
        if (!session->run || !check_partners(options, session->run, problem))
            return false;
    }
    return check_paths(app, problem);
}

static bool open_devices(App *app, Problem *problem)
{
    const Options *options = app->options;
    app->game.profile.fullscreen = options->display == DISPLAY_AS_USUAL
                                       ? app->game.profile.settings.values[SETTING_FULLSCREEN]
                                       : options->display == DISPLAY_FULLSCREEN;
    if (!options->headless &&
        !(window_open(&app->window, options->width, options->height, app->game.profile.fullscreen,
                      !options->bench, problem) &&
          renderers_open(&app->renderers, quality_renderer(app), options->has_renderer, problem)))
        return false;
    if (!options->headless && !options->mute) {
        Problem warning;
        app->game.context.audio = audio_open(&warning);
        if (!app->game.context.audio)
            fprintf(stderr, "shortarc: %s\n", warning.message);
        profile_apply_volumes(&app->game.profile, app->game.context.audio);
    }
    if (options->headless && !options->screenshot)
        return true;
    app->font = font_open(problem);
    return app->font != NULL;
}

/* Whether a file is text in which a line begins as a section of an arena does. */
static bool looks_like_arena(const char *path)
{
    Problem ignored;
    bool has_section = false;
    char *text = textfile_read(path, MAX_ARENA_MEGABYTES, &ignored);
    for (const char *line = text; line && !has_section; line = strchr(line, '\n')) {
        line += strspn(line, " \t\n");
        has_section = line[0] == '[' && SDL_isalpha(line[1]);
    }
    free(text);
    return has_section;
}

/* A user who forgets an output's file name gives it the next word, which is often an option or an
 * arena. This fails for such a word, and for a replay unless the output is itself one. */
static bool output_is_meant(const Output *output, bool is_replay, Problem *problem)
{
    if (output->path && str_starts_with(output->path, "--"))
        return wrong_input(problem, "%s needs the name of a file, but %s looks like an option",
                           output->option, output->path);
    if (!output->path || output->stream || file_size(output->path) == 0)
        return true;
    bool holds_quiz = hand_in_is_quiz(output->path);
    bool holds_replay = holds_quiz || replay_is_in(output->path);
    if (holds_replay ? is_replay : !looks_like_arena(output->path))
        return true;
    return wrong_input(problem, "%s would overwrite %s, which is %s; choose another path",
                       output->option, output->path,
                       holds_quiz     ? "a quiz"
                       : holds_replay ? "a replay"
                                      : "an arena");
}

static bool outputs_are_possible(Outputs *outputs, Problem *problem)
{
    Output *const all[] = {&outputs->trace, &outputs->record, &outputs->screenshot};
    for (int i = 0; i < COUNT_OF(all); i++)
        if (!output_is_meant(all[i], all[i] == &outputs->record, problem) ||
            !output_is_possible(all[i], problem))
            return false;
    return true;
}

/* Opens the saved game for --continue. Its recorded actions must be played again first, which the
 * catch-up screen normally does. With --headless or --bench they are played here. A headless game
 * then stops where it was saved, unless --ticks takes it further. */
static bool open_unfinished(App *app, Problem *problem)
{
    Session *session = &app->game.session;
    if (app->options->headless) {
        store_folder(app->game.profile.folder, problem);
        session->base_setup.limited = true;
    }
    if (!unfinished_open_first(session, problem))
        return false;
    CatchUp state = CATCH_UP_GOING;
    while (session->is_batch && state == CATCH_UP_GOING && !process_is_asked_to_stop())
        state = unfinished_catch_up(session, 100, problem);
    return state != CATCH_UP_FAILED;
}

static bool start(App *app, Problem *problem)
{
    Game *game = &app->game;
    bool continues = app->options->continues;
    if (!outputs_are_possible(&app->outputs, problem) ||
        (continues && !open_unfinished(app, problem)) || !open_devices(app, problem) ||
        (game->session.run && !continues && !run_start(game->session.run, problem)))
        return false;
    quality_choose(app);
    if (continues && !game->session.is_batch)
        game_request(game, request_open(SCREEN_CATCH_UP));
    else if (app->options->replay && !game->session.run->setup.limited)
        game_request(game, request_open(SCREEN_VIEWER));
    else if (game->session.run)
        game_request(game, request_open(SCREEN_PLAY));
    else if (app->options->lab)
        game_request(game,
                     request_open(app->options->setup.limited ? SCREEN_TIMED_LAB : SCREEN_LAB));
    else
        game_request(game, request_open(SCREEN_TITLE));
    return true;
}

static void print_ok(const App *app)
{
    const Options *options = app->options;
    const char *arena = options->arena ? options->arena : DAILY_ARENA;
    if (options->lab)
        arena = "lab";
    if (app->game.session.replay)
        arena = app->game.session.replay->path;
    char name[PATH_SIZE];
    str_copy(name, sizeof name, arena);
    str_make_printable(name);
    printf("%s: ok\n", name);
}

/* If `problem` is a mistake in the arena's file, this prints the file's mistakes in line order. The
 * last message is left in `problem`, which is printed when the program ends. */
static void print_mistakes(const Options *options, Problem *problem)
{
    Mistakes *mistakes = catalog_find_mistakes(options->arena, options->setup.overrides);
    bool is_listed = false;
    for (int i = 0; mistakes && i < mistakes->count; i++)
        is_listed |= strcmp(mistakes->list[i].problem.message, problem->message) == 0;
    if (is_listed) {
        int printed = mistakes->overflowed ? mistakes->count : mistakes->count - 1;
        for (int i = 0; i < printed; i++)
            fprintf(stderr, "%s\n", mistakes->list[i].problem.message);
        if (mistakes->overflowed) {
            problem_set(problem, STATUS_INPUT, "there may be more mistakes; mend these first");
            problem_place(problem, options->arena, 0);
        } else {
            *problem = mistakes->list[printed].problem;
        }
    }
    free(mistakes);
}

void app_open(App *app, const Options *options)
{
    *app = (App){.options = options,
                 .outputs = {output_for("--trace", options->trace),
                             output_for("--record", options->record),
                             output_for("--screenshot", options->screenshot)},
                 .clock = clock_now,
                 .was_still = true};
    game_init(&app->game);
    app->game.session.inspecting = options->inspect;
    app->game.session.is_batch = options->headless || options->bench;
    app->game.profile.has_look = options->has_look;
    app->game.profile.look = options->look;
    app->workers = options_start_workers(options);
    app->renderers =
        (Renderers){&app->window, app->workers, &app->game.notices, window_prepare_for_gpu};
    if (options->task == TASK_PLAY && !options->headless)
        profile_load(&app->game.profile);

    Problem problem;
    bool opened = open_inputs(app, &problem);
    if (!opened && options->task == TASK_CHECK && options->arena)
        print_mistakes(options, &problem);
    if (opened && app->game.session.run)
        session_show_warnings(&app->game.session);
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

    Problem ignored; /* The trace is still open here only if something else has failed. */
    output_close(&app->outputs.trace, &ignored);
    game_free(&app->game);
    workers_stop(app->workers);
    input_file_free(&app->input);
    timings_free(&app->tick_times);
    timings_free(&app->frame_times);
    canvas_free(&app->canvas);
    renderers_close(&app->renderers);
    font_close(app->font);
    window_close(&app->window);
    SDL_Quit();
    return done;
}
