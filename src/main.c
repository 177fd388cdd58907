/* Options in, exit status out. */

#include "app/app.h"
#include "app/verify.h"
#include "platform/display.h"
#include "platform/process.h"
#include "run/catalog.h"

static bool list_arenas(Problem *problem)
{
    Catalog catalog;
    if (!catalog_built_in(&catalog, problem))
        return false;
    for (int i = 0; i < catalog.count; i++)
        printf(catalog.entries[i].trial ? "%-15s %s\n" : "%-10s %s\n", catalog.entries[i].name,
               catalog.entries[i].about);
    catalog_free(&catalog);
    return true;
}

static bool run_app(const Options *options, Problem *problem)
{
    App app;
    app_open(&app, options);
    while (app_frame(&app))
        if (app.rest > 0)
            SDL_Delay((Uint32)(1000 * app.rest));
    return app_close(&app, problem);
}

static bool verify(const Options *options, Problem *problem)
{
    RunSetup setup = {.kernels = options->setup.kernels, .workers = options_start_workers(options)};
    bool ok = verify_files(options->words, options->word_count, setup, problem);
    workers_stop(setup.workers);
    return ok;
}

static bool perform(const Options *options, Problem *problem)
{
    switch (options->task) {
    case TASK_HELP:
        options_print_help(stdout);
        return true;
    case TASK_VERSION:
        puts("shortarc " SHORTARC_VERSION);
        return true;
    case TASK_VERIFY:
        return verify(options, problem);
    case TASK_LIST:
        return list_arenas(problem);
    default:
        return run_app(options, problem);
    }
}

int main(int argc, char **argv)
{
    process_begin();
    Options options;
    Problem problem;
    Output standard = output_for("", "-");
    bool done = options_parse(&options, argc, argv, &problem) && perform(&options, &problem) &&
                output_close(&standard, &problem);
    options_free(&options);
    process_obey_closed_pipe();
    /* For a game in a window, a signal is one more way to quit. */
    if (options.headless || options.task != TASK_PLAY)
        process_obey_signal();
    if (done)
        return STATUS_DONE;
    fprintf(stderr, "%s%s\n", problem.located ? "" : "shortarc: ", problem.message);
    if (options.task == TASK_PLAY && !options.setup.limited && !options.bench &&
        problem.status == STATUS_MACHINE)
        display_show_failure(problem.message, (int)problem.status);
    return (int)problem.status;
}
