/* The game's side of the settings and the scores. */
#include "base/strings.h"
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

void game_update_progress(Game *game, const Feats *news)
{
    Problem notice;
    progress_update(&game->progress, game->folder, news, &notice);
    if (game->folder[0])
        notices_add(&game->notices, notice.message);
}

void game_update_medals(Game *game, const Award *news)
{
    Problem notice;
    cabinet_update(&game->cabinet, game->folder, news, &notice);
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

void game_check_earned(Game *game)
{
    Run *run = game->run;
    Feats feats = progress_of(&game->progress, run->path);
    game->earned[0] = '\0';
    if (!run->practice && run->arena->hull_count > 0 &&
        run->arena->hulls[run->arena->hull].earned_at > feats.reached)
        run->practice = "that hull has not been earned";
    if (!run->practice && run->arena->round > feats.won + 1)
        run->practice = "that round has not been earned";
}

void game_note_progress(Game *game)
{
    const Run *run = game->run;
    const Arena *arena = run->arena;
    const Feats before = progress_of(&game->progress, run->path);
    Feats now = {.reached = run->world->state.wave,
                 .won = run->world->state.outcome == OUTCOME_WON ? arena->round : 0};
    if (run->practice || game->hurried || (arena->hull_count == 0 && arena->rounds == 1) ||
        (now.reached <= before.reached && now.won <= before.won))
        return;
    str_copy(now.arena, sizeof now.arena, before.arena);
    game_update_progress(game, &now);
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (hull->earned_at > before.reached && hull->earned_at <= now.reached)
            str_append(game->earned, sizeof game->earned, "%s%s", game->earned[0] ? ", " : "",
                       hull_title(hull));
    if (now.won > before.won && now.won < arena->rounds)
        str_append(game->earned, sizeof game->earned, "%sround %d", game->earned[0] ? ", " : "",
                   now.won + 1);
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
    return (Look){.detail = game->detail,
                  .steady = !values[SETTING_SHAKE],
                  .calm = !values[SETTING_FLASHES],
                  .color_blind = values[SETTING_PALETTE],
                  .restraint = 1 - (float)values[SETTING_EFFECT_STRENGTH] / 100};
}

Ui game_ui(const Game *game, const Ui *plain)
{
    Ui ui = ui_scaled(plain, (float)game->settings.values[SETTING_TEXT_SIZE] / 100);
    bool in_lesson = game->depth > 0 && game->screens[0]->is_play && game->run->arena->lesson[0];
    ui.theme = look_theme(game_look(game));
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
