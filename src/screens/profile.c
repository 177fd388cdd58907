/* The game's side of the stored files. */
#include "screens/game.h"
#include "store/storefile.h"

void game_load_stored(Game *game)
{
    Problem notice;
    if (store_folder(game->folder, &notice)) {
        settings_load(&game->settings, game->folder, &notice);
        game_update_scores(game, NULL);
        game_update_progress(game, NULL);
        game_update_medals(game, NULL);
        game_update_lab_record(game, NULL);
    }
    game->saved_settings = game->settings;
    notices_add(&game->notices, notice.message);
}

void game_save_settings(Game *game)
{
    Problem notice;
    game_apply_volumes(game);
    settings_save(&game->settings, &game->saved_settings, game->folder, &notice);
    notices_add(&game->notices, notice.message);
}

void game_update_scores(Game *game, const Score *score)
{
    Problem notice;
    scores_update(&game->scores, game->folder, score, &notice);

    notices_add(&game->notices, notice.message);
}

void game_update_progress(Game *game, const ArenaProgress *news)
{
    Problem notice;
    progress_update(&game->progress, game->folder, news, &notice);
    if (game->folder[0])
        notices_add(&game->notices, notice.message);
}

void game_update_medals(Game *game, const TrialMedal *news)
{
    Problem notice;
    medals_update(&game->medals, game->folder, news, &notice);
    if (game->folder[0])
        notices_add(&game->notices, notice.message);
}

void game_update_lab_record(Game *game, const LabRecord *news)
{
    Problem notice;
    lab_record_update(&game->lab_record, game->folder, news, &notice);
    if (game->folder[0])
        notices_add(&game->notices, notice.message);
}
