/* The ways in which a game begins. */
#include "run/catalog.h"
#include "screens/screens.h"

/* A game that is meant to be repeatable does not depend on what this user has stored. */
RunSetup start_setup(const Game *game, RunSetup setup)
{
    bool repeatable = game->hurried || setup.seeded || setup.script || setup.autopilot;
    setup.overrides.usual_difficulty =
        repeatable ? NULL
                   : SETTINGS[SETTING_DIFFICULTY].words[game->settings.values[SETTING_DIFFICULTY]];
    return setup;
}

static bool replace_run(Game *game, const char *arena, RunSetup setup)
{
    Problem problem;
    Run *run = run_open(arena, start_setup(game, setup), &problem);
    if (!run || !run_start(run, &problem)) {
        notices_add(&game->notices, problem.message);
        run_close(run);
        return false;
    }
    game_close_all(game);
    run_close(game->run);
    game->run = run;
    play_open(game);
    return true;
}

void play_arena(Game *game, const char *arena)
{
    replace_run(game, arena, game->setup);
}

/* The file is read again, for the difficulty's sake. If it is gone or broken, the old arena serves.
 */
void play_restart(Game *game)
{
    if (replace_run(game, game->run->path, game->run->setup))
        return;
    game_close_all(game);
    if (run_start(game->run, &game->failure))
        play_open(game);
}

void play_next_lesson(Game *game)
{
    Catalog catalog;
    Problem problem;
    const CatalogEntry *next = NULL;
    catalog_built_in(&catalog, &problem);
    for (int i = 0; i < catalog.count; i++) {
        const CatalogEntry *entry = &catalog.entries[i];
        if (entry->lesson && entry->order > game->run->arena->order) {
            next = entry;
            break;
        }
        next = !next && entry->lesson ? entry : next; /* after the last comes the first */
    }
    if (next)
        play_arena(game, next->path);
    catalog_free(&catalog);
}
