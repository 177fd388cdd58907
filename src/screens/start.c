/* The ways in which a game begins. */
#include <stdlib.h>

#include "base/strings.h"
#include "replay/record.h"
#include "run/catalog.h"
#include "run/daily.h"
#include "run/run.h"
#include "screens/screens.h"
#include "screens/unlocks.h"

/* A game that is meant to be repeatable does not depend on what this user has stored. */
RunSetup start_setup(const Game *game, RunSetup setup)
{
    bool repeatable = game->hurried || setup.seeded || setup.script || setup.autopilot ||
                      setup.bot || setup.brain;
    setup.overrides.usual_difficulty =
        repeatable ? NULL
                   : SETTINGS[SETTING_DIFFICULTY].words[game->settings.values[SETTING_DIFFICULTY]];
    setup.rewindable = true;
    return setup;
}

void play_show_warnings(Game *game)
{
    const Run *run = game->run;
    Problem said;
    for (int i = 0; arena_warning(run->arena, i, run->path, run->setup.overrides, &said); i++) {
        fprintf(stderr, "%s\n", said.message);
        if (i < MAX_NOTICES && !game->hurried)
            notices_show(&game->notices, said.message);
    }
}

void play_record(Game *game)
{
    if (game->run && game->run->world)
        run_return_to_ending(game->run); /* if the player was only looking back */
    game_save_journal(game);
    journal_end(&game->journal);
    if (game->run && game->run->world && run_is_recorded(game->run))
        recording_write(&game->run->setup.outputs->record, game->run, &game->failure);
}

void game_take_run(Game *game, Run *run)
{
    play_record(game);
    game_close_all(game);
    run_close(game->run);
    game->run = run;
    game->verdict = NULL;
}

/* `seed` may be NULL. */
static bool replace_run(Game *game, const char *arena, RunSetup setup, const uint64_t *seed,
                        Problem *problem)
{
    Run *run = run_open(arena, setup, problem);
    if (!run || !(seed ? run_start_with_seed(run, *seed, problem) : run_start(run, problem))) {
        run_close(run);
        return false;
    }
    game_take_run(game, run);
    play_open(game);
    return true;
}

static void play_with(Game *game, const char *arena, RunSetup setup)
{
    Problem problem;
    if (replace_run(game, arena, start_setup(game, setup), NULL, &problem))
        play_show_warnings(game);
    else
        notices_add(&game->notices, problem.message);
}

void play_arena(Game *game, const char *arena)
{
    play_with(game, arena, game->setup);
}

/* If the arena will not load, that is said when it is played. */
static void take_hangars_choice(Game *game, Overrides *overrides)
{
    char path[PATH_SIZE];
    Problem ignored;
    ArenaProgress feats = progress_of(&game->progress, MAIN_ARENA);
    Arena *arena =
        catalog_find_built_in(MAIN_ARENA, path) ? arena_load(path, (Overrides){0}, &ignored) : NULL;
    if (!arena)
        return;
    int hull = earning_chosen_hull(&feats, arena);
    if (!overrides->hull && hull > 0) {
        str_copy(game->hull, sizeof game->hull, arena->hulls[hull].name);
        overrides->hull = game->hull;
    }
    if (overrides->round == 0 && feats.round > 0)
        overrides->round = earning_chosen_round(&feats, arena);
    free(arena);
}

void play_sortie(Game *game)
{
    RunSetup setup = game->setup;
    take_hangars_choice(game, &setup.overrides);
    play_with(game, MAIN_ARENA, setup);
}

void play_daily(Game *game)
{
    play_with(game, DAILY_ARENA, daily_setup(game->setup, daily_seed()));
}

void play_file(Game *game, const char *path)
{
    if (replay_is_in(path))
        watch_file(game, path, NULL);
    else
        play_arena(game, path);
}

void play_million(Game *game)
{
    RunSetup setup = game->setup;
    setup.overrides.difficulty = "million";
    play_with(game, "tide", setup);
}

/* The file is read again, for the difficulty's sake. If it is gone or broken, the old arena serves.
 */
void play_restart(Game *game)
{
    Problem problem;
    RunSetup setup = game->run->setup;
    if (setup.daily && setup.seed != daily_seed()) { /* a new day has begun */
        setup = daily_setup(setup, daily_seed());
        setup.ghost = NULL;
    }
    if (replace_run(game, game->run->path, start_setup(game, setup), NULL, &problem))
        return;
    play_record(game);
    game_close_all(game);
    notices_pin(&game->notices, problem.message);
    if (run_start(game->run, &game->failure))
        play_open(game);
}

void play_reload(Game *game)
{
    Problem problem;
    if (!replace_run(game, game->run->path, game->run->setup, &game->run->seed, &problem)) {
        notices_pin(&game->notices, problem.message);
        return;
    }
    game->notices.count = 0; /* they were about the file as it was */
    play_show_warnings(game);
    if (!game->run->practice)
        game->run->practice = "the file was edited";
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
