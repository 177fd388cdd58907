/* Each change acts at once, and is saved at once. */
#include "base/strings.h"
#include "screens/menu.h"
#include "screens/screens.h"

enum {
    KEYS_ITEM,
    FIRST_SETTING,
    BACK_ITEM = FIRST_SETTING + SETTING_COUNT,
    ITEM_COUNT
};

typedef struct {
    Screen screen;
    Menu menu;
} SettingsMenu;

static MenuItem settings_item(const void *context, int index)
{
    const Game *game = context;
    if (index == KEYS_ITEM || index == BACK_ITEM)
        return (MenuItem){.label = index == KEYS_ITEM ? "Keys and buttons" : "Back"};
    Setting setting = index - FIRST_SETTING;
    int value = setting == SETTING_FULLSCREEN ? game->fullscreen : game->settings.values[setting];
    MenuItem item = {.label = SETTINGS[setting].label};
    if (SETTINGS[setting].words)
        str_copy(item.value, sizeof item.value, SETTINGS[setting].words[value]);
    else
        str_append(item.value, sizeof item.value, "%d%%", value);
    return item;
}

static void change(Game *game, Setting setting, Nav nav)
{
    if (setting == SETTING_FULLSCREEN) {
        game_switch_fullscreen(game);
        return;
    }
    settings_step(&game->settings, setting, nav == NAV_LEFT ? -1 : 1,
                  nav == NAV_CHOOSE || SETTINGS[setting].words);
    game_save_settings(game);
    audio_play(game->audio, setting == SETTING_EFFECTS ? SOUND_EXPLOSION : SOUND_MENU, 0);
}

static void settings_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Menu *menu = &((SettingsMenu *)screen)->menu;
    Nav nav = menu_event(menu, game, event);
    if (nav == NAV_BACK || (nav == NAV_CHOOSE && menu->selected == BACK_ITEM))
        screen->closed = true;
    else if (nav == NAV_CHOOSE && menu->selected == KEYS_ITEM)
        rebinding_open(game);
    else if (nav != NAV_NONE && menu->selected != KEYS_ITEM && menu->selected != BACK_ITEM)
        change(game, menu->selected - FIRST_SETTING, nav);
    audio_sample_music(game->audio,
                       !screen->closed && menu->selected == FIRST_SETTING + SETTING_MUSIC);
}

static void settings_draw(Screen *screen, Game *game, const Ui *ui)
{
    Menu *menu = &((SettingsMenu *)screen)->menu;
    if (game_top(game) != screen)
        return;
    Box box = menu_page(ui, game, 560, "Settings");
    menu_draw(menu, ui, ui_take(ui, &box, MENU_ROW * (float)ITEM_COUNT), settings_item, game);
    ui_take(ui, &box, 6);
    if (menu->selected != KEYS_ITEM && menu->selected != BACK_ITEM)
        ui_paragraph(ui, &box, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT),
                     SETTINGS[menu->selected - FIRST_SETTING].help);
}

void settings_open(Game *game)
{
    game_push(game, &(SettingsMenu){{settings_event, NULL, settings_draw}, {.count = ITEM_COUNT}},
              sizeof(SettingsMenu));
}
