/* The game's side of the settings and the scores. */
#include "screens/game.h"
#include "store/storefile.h"

void game_load_stored(Game *game)
{
    Problem notice;
    if (store_folder(game->folder, &notice)) {
        settings_load(&game->settings, game->folder, &notice);
        game_update_scores(game, NULL);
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

void game_apply_volumes(Game *game)
{
    audio_set_volumes(game->audio, game->settings.values[SETTING_EFFECTS],
                      game->settings.values[SETTING_MUSIC]);
}

void game_switch_fullscreen(Game *game)
{
    game->fullscreen = !game->fullscreen;
    game->settings.values[SETTING_FULLSCREEN] = game->fullscreen;
    game_save_settings(game);
}

Look game_look(const Game *game)
{
    const int *values = game->settings.values;
    return (Look){.steady = !values[SETTING_SHAKE],
                  .calm = !values[SETTING_FLASHES],
                  .color_blind = values[SETTING_PALETTE]};
}

double game_speed(const Game *game)
{
    return game->settings.values[SETTING_SPEED] / 100.0;
}
