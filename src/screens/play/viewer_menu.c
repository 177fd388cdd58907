#include "screens/play/viewer_menu.h"

#include "platform/files.h"
#include "platform/host.h"
#include "screens/menu.h"

enum {
    WATCH_ON,
    TAKE_OVER,
    RACE,
    SHARE,
    LEAVE,
    ITEM_COUNT
};

static const struct {
    const char *label, *help;
} ITEMS[ITEM_COUNT] = {
    [WATCH_ON] = {"Watch on", ""},
    [TAKE_OVER] = {"Take over from here", "Fly on from this moment, as practice."},
    [RACE] = {"Race its ghost", "Play its arena and seed, with it flying beside you."},
    [SHARE] = {"Copy its file's path", "That one file is all that a friend needs."},
    [LEAVE] = {"Leave", ""},
};

typedef struct {
    Screen screen;
    Menu menu;
    Opener *back;
} ViewerMenu;

void viewer_take_over(Game *game)
{
    if (game->run->world->state.outcome == OUTCOME_PLAYING)
        take_over_replay(game);
    else
        notices_show(&game->notices, "The game has ended here. Wind back a little first.");
}

static MenuItem item_at(const void *context, int index)
{
    (void)context;
    return (MenuItem){.label =
                          index == SHARE && host_is_page() ? "Save its file" : ITEMS[index].label};
}

static void share(Game *game)
{
    Problem notice;
    const char *path = game->replay->path;
    if (!path_exists(path))
        problem_set(&notice, STATUS_DONE, "This replay has no file.");
    else if (host_is_page())
        problem_set(&notice, STATUS_DONE, "%s",
                    host_hand_over(path) ? "Saved among your downloads."
                                         : "It could not be saved.");
    else
        problem_set(&notice, STATUS_DONE, "%s%s", host_hand_over(path) ? "Copied: " : "", path);
    notices_add(&game->notices, notice.message);
}

static void on_event(Screen *screen, Game *game, const SDL_Event *event)
{
    ViewerMenu *own = (ViewerMenu *)screen;
    Nav nav = menu_event(&own->menu, game, event);
    int chosen = nav == NAV_CHOOSE ? own->menu.selected : -1;
    screen->closed = nav == NAV_BACK || chosen == WATCH_ON || chosen == TAKE_OVER;
    if (chosen == TAKE_OVER)
        viewer_take_over(game);
    else if (chosen == RACE)
        race_replay(game);
    else if (chosen == SHARE)
        share(game);
    else if (chosen == LEAVE)
        title_open(game);
    if (chosen == LEAVE && own->back)
        own->back(game);
}

static void on_draw(Screen *screen, Game *game, const Ui *ui)
{
    ViewerMenu *own = (ViewerMenu *)screen;
    Box box = menu_page_of_height(ui, game, sa_vec(400, 320), "Replay");
    Box help = menu_footer(ui, &box, 2);
    menu_draw(&own->menu, ui, box, item_at, NULL);
    ui_paragraph(ui, &help, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT),
                 ITEMS[own->menu.selected].help);
}

void viewer_menu_open(Game *game, Opener *back)
{
    game_push(game,
              &(ViewerMenu){{on_event, NULL, on_draw, .still = true}, {.count = ITEM_COUNT}, back},
              sizeof(ViewerMenu));
}
