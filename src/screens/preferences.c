/* What the settings mean. */
#include "screens/game.h"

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
    LookName look = game->has_look ? game->look : (LookName)values[SETTING_LOOK];
    return (Look){.classic = look == LOOK_CLASSIC,
                  .detail = game->detail,
                  .no_shake = !values[SETTING_SHAKE],
                  .no_flashes = !values[SETTING_FLASHES],
                  .color_blind = values[SETTING_PALETTE],
                  .effect_reduction = 1 - (float)values[SETTING_EFFECT_STRENGTH] / 100};
}

Ui game_ui(const Game *game, const Ui *plain)
{
    Ui ui = ui_scaled(plain, (float)game->settings.values[SETTING_TEXT_SIZE] / 100);
    bool in_lesson = game->depth > 0 && game->screens[0]->is_play && game->run->arena->lesson[0];
    ui.theme = look_theme(game_look(game));
    ui.flat = game_look(game).classic;
    if (in_lesson && game->settings.values[SETTING_THEME])
        ui.theme = ui.theme->color_blind ? &THEME_LIGHT_COLOR_BLIND : &THEME_LIGHT;
    return ui;
}

double game_speed(const Game *game)
{
    return game->settings.values[SETTING_SPEED] / 100.0;
}

sa_vec2 game_stick(const Game *game)
{
    if (game->fingers.in_use)
        return fingers_stick(&game->fingers);
    return pads_stick(&game->pads, (float)game->settings.values[SETTING_STICK] / 100);
}
