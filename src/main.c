/* The entry point. It parses the command line, runs the task that it asks for, and turns the result
 * into a message and an exit status. */
#include <stdlib.h>

#include "app/app.h"
#include "app/description.h"
#include "lab/quiz.h"
#include "platform/display.h"
#include "platform/host.h"
#include "platform/process.h"
#include "replay/verify.h"
#include "run/catalog.h"

/* The program's whole state. It is on the heap, because in a browser the frames run after main's
 * stack frame is gone. */
typedef struct {
    Options options;
    App app;
} Launch;

/* Returns the width of the column of names, which differs between the groups of arenas. */
static int name_width(const CatalogEntry *entry)
{
    if (entry->challenge)
        return 18;
    return entry->trial ? 15 : 10;
}

static bool list_arenas(Problem *problem)
{
    Catalog catalog;
    if (!catalog_built_in(&catalog, problem))
        return false;
    for (int i = 0; i < catalog.count; i++)
        printf("%-*s %s\n", name_width(&catalog.entries[i]), catalog.entries[i].name,
               catalog.entries[i].about);
    catalog_free(&catalog);
    return true;
}

static bool verify(const Options *options, Problem *problem)
{
    RunSetup setup = {.kernels = options->setup.kernels, .workers = options_start_workers(options)};
    bool ok = verify_files(options->words, options->word_count, setup, problem);
    workers_stop(setup.workers);
    return ok;
}

/* Frees the launch, and returns the exit status. */
static int conclude(Launch *launch, bool done, Problem *problem)
{
    const Options *options = &launch->options;
    Output standard = output_for("", "-");
    bool is_play = options->task == TASK_PLAY;
    bool has_window = is_play && !options->headless;
    bool is_unattended = options->setup.limited || options->bench;
    done = done && output_close(&standard, problem);
    options_free(&launch->options);
    free(launch);
    process_obey_closed_pipe();
    if (!has_window) /* With a window, a signal counts as a normal way to quit. */
        process_obey_signal();
    if (done)
        return STATUS_DONE;
    fprintf(stderr, "%s%s\n", problem->located ? "" : "shortarc: ", problem->message);
    if (is_play && !is_unattended && problem->status == STATUS_MACHINE)
        display_show_failure(problem->message, (int)problem->status);
    return (int)problem->status;
}

static bool frame(void *context, double *rest)
{
    App *app = &((Launch *)context)->app;
    bool goes_on = app_frame(app);
    *rest = app->rest;
    return goes_on;
}

static int finish(void *context)
{
    Launch *launch = context;
    Problem problem;
    return conclude(launch, app_close(&launch->app, &problem), &problem);
}

static void describe(void *context, Buffer *out)
{
    describe_game(&((Launch *)context)->app.game, out);
}

static void describe_paper(void *context, Buffer *out)
{
    quiz_describe_paper(&((Launch *)context)->app.game.lab, out);
}

static bool uses_press(void *context, const SDL_Event *press)
{
    return game_uses_press(&((Launch *)context)->app.game, press);
}

static bool run_code(void *context, const char *kind, const char *command)
{
    return game_run_program(&((Launch *)context)->app.game, kind, command);
}

static void hand_in(void *context)
{
    Game *game = &((Launch *)context)->app.game;
    if (game_top(game) && game_top(game)->type == &CHALLENGE_RESULT_SCREEN)
        game_request(game, request_open(SCREEN_HAND_IN));
}

static bool catch_up(void *context)
{
    return app_catch_up(&((Launch *)context)->app);
}

int main(int argc, char **argv)
{
    Problem problem;
    process_begin();
    Launch *launch = calloc(1, sizeof *launch);
    if (!launch) {
        fputs("shortarc: not enough memory to start\n", stderr);
        return STATUS_MACHINE;
    }
    if (!options_parse(&launch->options, argc, argv, &problem))
        return conclude(launch, false, &problem);

    switch (launch->options.task) {
    case TASK_HELP:
        options_print_help(stdout);
        return conclude(launch, true, &problem);
    case TASK_VERSION:
        puts("shortarc " SHORTARC_VERSION);
        return conclude(launch, true, &problem);
    case TASK_LIST:
        return conclude(launch, list_arenas(&problem), &problem);
    case TASK_VERIFY:
        return conclude(launch, verify(&launch->options, &problem), &problem);
    case TASK_PLAY:
    case TASK_CHECK:
        break;
    }
    app_open(&launch->app, &launch->options);
    return host_run((Program){launch, frame, finish, describe, describe_paper, describe_mistakes,
                              describe_arena_text, describe_keys, drop_is_hand_in, uses_press,
                              run_code, hand_in, catch_up});
}
