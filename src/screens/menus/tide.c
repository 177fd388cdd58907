/* The menu of Tide's difficulties. It opens on the one that was chosen last, or else on easy. */
#include "base/strings.h"
#include "screens/menu.h"

static const struct {
    const char *name, *label, *help;
} DIFFICULTIES[] = {
    {"easy", "Easy", "Start here. You have more lives, and the crowd is slower."},
    {"normal", "Normal", "Five minutes in a crowd of a quarter of a million."},
    {"hard", "Hard", "The crowd is faster, and you have fewer lives."},
    {"million", "Million", "The normal game, with four times the crowd. It needs a fast device."},
};

enum {
    BACK_ITEM = COUNT_OF(DIFFICULTIES)
};

static const float AROUND_MENU = 170; /* The page's height without its menu, in UI units. */

typedef struct {
    Screen screen;
    Menu menu;
} TideMenu;

static MenuItem tide_item(const void *unused, int index)
{
    (void)unused;
    if (index == BACK_ITEM)
        return (MenuItem){.label = "Back"};
    return (MenuItem){DIFFICULTIES[index].label, .help = DIFFICULTIES[index].help};
}

static Request tide_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Menu *menu = &((TideMenu *)screen)->menu;
    Nav nav = menu_event(menu, context, event);
    if (menu_is_left(menu, nav))
        return request_close();
    if (nav != NAV_CHOOSE)
        return request_none();
    ArenaProgress choice = {CROWD_ARENA};
    str_copy(choice.difficulty, sizeof choice.difficulty, DIFFICULTIES[menu->selected].name);
    profile_update_progress(context->profile, &choice);
    return (Request){REQUEST_PLAY_TIDE, .path = DIFFICULTIES[menu->selected].name};
}

static void tide_draw(Screen *screen, Context *context, const Ui *ui)
{
    Menu *menu = &((TideMenu *)screen)->menu;
    Box box = menu_page_of_height(ui, context->devices,
                                  sa_vec(460, AROUND_MENU + (float)menu->count * MENU_ROW), "Tide");
    menu_draw_with_help(menu, ui, box, 2, tide_item, NULL);
}

static Request tide_open(Screen *screen, Context *context)
{
    Menu *menu = &((TideMenu *)screen)->menu;
    const ArenaProgress progress = progress_of(&context->profile->progress, CROWD_ARENA);
    menu->count = BACK_ITEM + 1;
    for (int i = 0; i < BACK_ITEM; i++)
        if (str_same(progress.difficulty, DIFFICULTIES[i].name))
            menu->selected = i;
    return request_none();
}

const ScreenType TIDE_SCREEN = {
    .size = sizeof(TideMenu),
    .open = tide_open,
    .event = tide_event,
    .draw = tide_draw,
};
