#include "screens/menu.h"
#include "screens/screens.h"

enum {
    RESUME,
    RESTART,
    SETTINGS_ITEM,
    TITLE,
    QUIT,
    ITEM_COUNT
};

typedef struct {
    Screen screen;
    Menu menu;
} Pause;

static MenuItem pause_item(const void *context, int index)
{
    static const char *const LABELS[] = {"Resume", "Restart", "Settings", "Title", "Quit"};
    (void)context;
    return (MenuItem){.label = LABELS[index]};
}

static void pause_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Menu *menu = &((Pause *)screen)->menu;
    Nav nav = menu_event(menu, game, event);
    int chosen = nav == NAV_CHOOSE ? menu->selected : -1;
    bool pause_key = bindings_pressed(&game->settings.bindings, event) == COMMAND_PAUSE &&
                     controls_nav(&game->settings.bindings, event) == NAV_NONE;
    if (chosen == RESUME || nav == NAV_BACK || pause_key)
        screen->closed = true;
    else if (bindings_pressed(&game->settings.bindings, event) == COMMAND_INSPECT &&
             nav == NAV_NONE)
        play_inspect(game);
    else if (chosen == RESTART)
        play_restart(game);
    else if (chosen == SETTINGS_ITEM)
        settings_open(game);
    else if (chosen == TITLE)
        title_open(game);
    else if (chosen == QUIT || (key_pressed(event, SDL_SCANCODE_Q) &&
                                controls_nav(&game->settings.bindings, event) == NAV_NONE))
        game->quit = true;
}

static void pause_draw(Screen *screen, Game *game, const Ui *ui)
{
    if (game_top(game) != screen)
        return;
    Box box = ui_card(ui, 320, 154 + ITEM_COUNT * MENU_ROW);
    Hints hints = {0};
    hints_add(&hints, game_key(game, COMMAND_PAUSE).text, NULL, "resumes");
    if (game->device != DEVICE_PAD)
        hints_add(&hints, key_name(SDL_SCANCODE_Q).text, NULL, "quits");
    hints_add(&hints, game_key(game, COMMAND_INSPECT).text, NULL, "inspects this moment");
    hints_draw(ui, &box, &hints, ALIGN_CENTRE, 0);
    ui_text(ui, box_centre(ui_take(ui, &box, 36)),
            ui_style(TEXT_HEADING, ui->theme->text, ALIGN_CENTRE), "Paused");
    ui_take(ui, &box, 14);
    menu_draw(&((Pause *)screen)->menu, ui, box, pause_item, NULL);
}

void pause_open(Game *game)
{
    Pause pause = {{pause_event, NULL, pause_draw, .still = true}, {.count = ITEM_COUNT}};
    game_push(game, &pause, sizeof pause);
}
