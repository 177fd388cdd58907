/* The first screen, with the pilot playing behind it. */

#include "platform/host.h"
#include "screens/menu.h"
#include "screens/menus/demo.h"
#include "screens/screens.h"
#include "view/menu_art.h"

typedef struct {
    const char *label, *help;
    const char *arena;
    void (*open)(Game *game);
    int page; /* or the page that it leads to */
} Item;

enum {
    MENU_NONE,
    MENU_FIRST,
    MENU_LEARN,
    MENU_MORE,
    MENU_COUNT,
    MAX_ITEMS = 12
};

typedef struct {
    Screen screen;
    int age; /* in ticks */
    int page;
    Menu menu;
    Demo demo;
} Title;

static void open_lab(Game *game)
{
    lab_open(game, -1);
}

static const Item PAGES[MENU_COUNT][MAX_ITEMS] = {
    [MENU_FIRST] = {{"Play", "Sortie: break, wreck and loop your way through three acts",
                     .open = play_sortie},
                    {"Daily", "One sortie a day, the same for everyone", .open = play_daily},
                    {"Tide", "Lasso them by the ten thousand", "tide"},
                    {"Trials", "One idea each, under a minute, for bronze, silver and gold",
                     .open = trials_open},
                    {"Classic", "Twenty chasers, one cannon and the clock", "classic"},
                    {"Learn", "The lessons and the lab", .page = MENU_LEARN},
                    {"More", "The hangar, other modes, replays and your own arenas",
                     .page = MENU_MORE},
                    {"Scores", "The top tens, and their replays", .open = score_tables_open},
                    {"Settings", "Keys, sound, difficulty and the picture", .open = settings_open},
                    {"Quit", "", .open = game_quit}},
    [MENU_LEARN] = {{"Lessons", "The maths of movement, in ten small games", .open = lessons_open},
                    {"Lab", "Angles, vectors and turns that you can drag", .open = open_lab},
                    {"Questions", "Work it out, and watch your answer fly", .open = questions_open},
                    {"Back", "", .page = MENU_FIRST}},
    [MENU_MORE] = {{"Hangar", "Choose a hull for Sortie, and a harder round", .open = hangar_open},
                   {"Arcade", "Endless waves, three lives and a score to beat", "arcade"},
                   {"Swarm", "Outlast a tide of a hundred thousand", "swarm"},
                   {"Million", "Tide, four times as thick", .open = play_million},
                   {"Replays", "Watch your last games", .open = recent_games_open},
                   {"Your arenas", "The arena files in your own folder", .open = own_arenas_open},
                   {"Back", "", .page = MENU_FIRST}},
};

static MenuItem title_item(const void *items, int index)
{
    return (MenuItem){.label = ((const Item *)items)[index].label};
}

static void turn_to(Title *title, const Game *game, int page)
{
    title->page = page;
    title->menu = (Menu){.selected = page == MENU_FIRST ? game->title_row : 0};
    while (PAGES[page][title->menu.count].label)
        title->menu.count++;
    title->menu.count -= page == MENU_FIRST && host_is_page(); /* Quit */
}

static void title_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Title *title = (Title *)screen;
    Nav nav = menu_event(&title->menu, game, event);
    const Item *item = &PAGES[title->page][title->menu.selected];
    if (nav == NAV_CHOOSE && title->page == MENU_FIRST)
        game->title_row = title->menu.selected;
    if (nav == NAV_BACK && title->page != MENU_FIRST)
        turn_to(title, game, MENU_FIRST);
    else if (key_pressed(event, SDL_SCANCODE_ESCAPE))
        game_quit(game);
    else if (nav == NAV_CHOOSE && item->arena)
        play_arena(game, item->arena);
    else if (nav == NAV_CHOOSE && item->open)
        item->open(game);
    else if (nav == NAV_CHOOSE)
        turn_to(title, game, item->page);
}

static void title_tick(Screen *screen, Game *game)
{
    Title *title = (Title *)screen;
    title->age = (title->age + 1) % (3600 * TICKS_PER_SECOND);
    audio_tick_title(game->audio);
    demo_tick(&title->demo, game_look(game));
}

static void title_draw(Screen *screen, Game *game, const Ui *ui)
{
    Title *title = (Title *)screen;
    const Theme *theme = ui->theme;
    demo_draw(&title->demo, ui);
    logo_draw_backdrop(ui, (float)title->age);
    if (game_top(game) != screen)
        return;

    bool is_roomy = ui_room(ui).y > 480 && ui_room(ui).x > 640;
    sa_vec2 size =
        sa_scale(sa_vec(fminf(860, ui_room(ui).x - 40), fminf(508, ui_room(ui).y - 24)), ui->unit);
    Box box = {(ui->screen.width - size.x) / 2, (ui->screen.height - size.y) / 2, size.x, size.y};
    logo_draw(ui, ui_take(ui, &box, is_roomy ? 128 : 96), (float)title->age + ui->blend);
    ui_take(ui, &box, is_roomy ? 12 : 6);

    const char *leave = game->device == DEVICE_PAD || host_is_page() ? NULL : "quit";
    Hints hints = menu_hints(game, title->page == MENU_FIRST ? leave : "back");
    hints_draw(ui, &box, &hints, ALIGN_LEFT, 0);
    Box help = ui_take_bottom(ui, &box, 24);
    ui_take_bottom(ui, &box, 8);
    ui_shade(ui,
             (Box){help.x, help.y,
                   ui_text_width(ui, TEXT_SMALL, PAGES[title->page][title->menu.selected].help),
                   ui_line_height(ui, TEXT_SMALL)},
             0.8f);
    box.width = 240 * ui->unit;
    menu_draw(&title->menu, ui, box, title_item, PAGES[title->page]);
    ui_paragraph(ui, &help, ui_style(TEXT_SMALL, theme->dim, ALIGN_LEFT),
                 PAGES[title->page][title->menu.selected].help);
}

static void title_free(Screen *screen)
{
    demo_close(&((Title *)screen)->demo);
}

static Title *push_title(Game *game)
{
    game_close_all(game);
    game->inspecting &= !game->run;
    Title *title =
        game_push(game, &(Title){{title_event, title_tick, title_draw, title_free}}, sizeof(Title));
    if (!title)
        return NULL;
    turn_to(title, game, MENU_FIRST);
    title->demo = demo_open(MAIN_ARENA, game_look(game));
    return title;
}

void title_open(Game *game)
{
    push_title(game);
}

void title_open_at_lab(Game *game)
{
    Title *title = push_title(game);
    if (!title)
        return;
    turn_to(title, game, MENU_LEARN);
    while (PAGES[MENU_LEARN][title->menu.selected].open != open_lab)
        title->menu.selected++;
}
