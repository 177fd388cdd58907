/* The first screen, with the pilot playing behind it. */
#include <stdlib.h>

#include "screens/menu.h"
#include "screens/screens.h"
#include "view/hud/hud.h"
#include "view/scene/scene.h"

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
    MAX_ITEMS = 10
};

typedef struct {
    Screen screen;
    int page;
    int left_at; /* the item of the first page that led away from it */
    Menu menu;
    Run *demo; /* NULL if it could not be loaded */
    Scene *scene;
} Title;

static void quit(Game *game)
{
    game->quit = true;
}

static void open_lab(Game *game)
{
    lab_open(game, -1);
}

static const Item PAGES[MENU_COUNT][MAX_ITEMS] = {
    [MENU_FIRST] = {{"Play", "Sortie: break, wreck and loop your way through three acts",
                     .open = play_sortie},
                    {"Hangar", "Choose a hull, and a harder round", .open = hangar_open},
                    {"Classic", "Twenty chasers, one cannon and the clock", "classic"},
                    {"Learn", "The lessons and the lab", .page = MENU_LEARN},
                    {"More", "Arcade, Swarm and your own arenas", .page = MENU_MORE},
                    {"Scores", "The top tens", .open = score_tables_open},
                    {"Settings", "Keys, sound, difficulty and the picture", .open = settings_open},
                    {"Quit", "", .open = quit}},
    [MENU_LEARN] = {{"Lessons", "The maths of movement, in ten small games", .open = lessons_open},
                    {"Lab", "Angles, vectors and turns that you can drag", .open = open_lab},
                    {"Back", "", .page = MENU_FIRST}},
    [MENU_MORE] = {{"Arcade", "Endless waves, three lives and a score to beat", "arcade"},
                   {"Swarm", "Outlast a tide of a hundred thousand", "swarm"},
                   {"Your arenas", "The arena files in your own folder", .open = own_arenas_open},
                   {"Back", "", .page = MENU_FIRST}},
};

static MenuItem title_item(const void *items, int index)
{
    return (MenuItem){.label = ((const Item *)items)[index].label};
}

static void turn_to(Title *title, int page)
{
    if (title->page == MENU_FIRST)
        title->left_at = title->menu.selected;
    title->page = page;
    title->menu = (Menu){.selected = page == MENU_FIRST ? title->left_at : 0};
    while (PAGES[page][title->menu.count].label)
        title->menu.count++;
}

static void title_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Title *title = (Title *)screen;
    Nav nav = menu_event(&title->menu, game, event);
    const Item *item = &PAGES[title->page][title->menu.selected];
    if (nav == NAV_BACK && title->page != MENU_FIRST)
        turn_to(title, MENU_FIRST);
    else if (key_pressed(event, SDL_SCANCODE_ESCAPE))
        quit(game);
    else if (nav == NAV_CHOOSE && item->arena)
        play_arena(game, item->arena);
    else if (nav == NAV_CHOOSE && item->open)
        item->open(game);
    else if (nav == NAV_CHOOSE)
        turn_to(title, item->page);
}

static void drop_demo(Title *title)
{
    run_close(title->demo);
    title->demo = NULL;
}

static void title_tick(Screen *screen, Game *game)
{
    Title *title = (Title *)screen;
    Problem ignored;
    if (title->demo &&
        (title->demo->world->state.outcome != OUTCOME_PLAYING ||
         title->demo->world->state.choice.count > 0) &&
        !run_start(title->demo, &ignored))
        drop_demo(title);
    if (!title->demo)
        return;
    title->scene->look = game_look(game);
    run_tick(title->demo, (Actions){0});
    scene_tick(title->scene, title->demo->world);
    title->scene->captions.count = 0; /* they would run into the menu */
}

/* The game in one picture: the two ways round from a heading to a bearing, and the shorter one lit.
 */
static void draw_emblem(const Ui *ui, sa_vec2 centre, float radius)
{
    canvas_ring(ui->canvas, centre, radius, ui_pen(ui, ui->theme->frame, 1.5f));
    canvas_arc(ui->canvas, centre, radius, -10, 110,
               (Pen){ui->theme->accent, 1, 3.5f * ui->unit, 7 * ui->unit, BLEND_LIGHTEN});
    canvas_line(ui->canvas, centre, polar(centre, -10, radius), ui_pen(ui, ui->theme->text, 2));
    canvas_line(ui->canvas, centre, polar(centre, 100, radius), ui_pen(ui, ui->theme->across, 2));
}

/* The demo fades out under the words. */
static void shade_the_left(const Ui *ui)
{
    const int strips = 40;
    float width = ceilf(ui->screen.width * 0.7f / (float)strips);
    for (int i = 0; i < strips; i++)
        canvas_fill(ui->canvas, (Box){(float)i * width, 0, width, ui->screen.height},
                    ui->theme->ground, 0.6f * fminf(1, 3 * (1 - (float)i / (float)strips)));
}

static void title_draw(Screen *screen, Game *game, const Ui *ui)
{
    Title *title = (Title *)screen;
    const Theme *theme = ui->theme;
    if (title->demo)
        scene_draw(title->scene, ui, hud_layout(ui, title->demo->arena, false).camera,
                   title->demo->world);
    else
        canvas_fill(ui->canvas, ui->screen, theme->ground, 1);
    if (game_top(game) != screen)
        return;
    shade_the_left(ui);

    Box box = {ui->screen.width / 2 - 390 * ui->unit, ui->screen.height / 2 - 232 * ui->unit,
               560 * ui->unit, 474 * ui->unit};
    Box heading = ui_take(ui, &box, 64);
    draw_emblem(ui, sa_vec(heading.x + 32 * ui->unit, box_centre(heading).y), 27 * ui->unit);
    ui_text(ui, sa_vec(heading.x + 80 * ui->unit, box_centre(heading).y),
            ui_style(54, theme->text, ALIGN_LEFT), "Shortest Arc");
    ui_take(ui, &box, 8);
    ui_paragraph(ui, &box, ui_style(TEXT_BODY, theme->accent, ALIGN_LEFT),
                 "They can outrun you. You can out-turn them.");
    ui_take(ui, &box, 26);

    const char *leave = game->device == DEVICE_PAD ? NULL : "quit";
    Hints hints = menu_hints(game, title->page == MENU_FIRST ? leave : "back");
    hints_draw(ui, &box, &hints, ALIGN_LEFT, 0);
    Box list = ui_take(ui, &box, MENU_ROW * (float)title->menu.count);
    list.width = 220 * ui->unit;
    canvas_fill(ui->canvas, list, theme->panel, 0.75f);
    menu_draw(&title->menu, ui, list, title_item, PAGES[title->page]);
    ui_take(ui, &box, 12);
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, theme->dim, ALIGN_LEFT),
                 PAGES[title->page][title->menu.selected].help);
}

static void title_free(Screen *screen)
{
    drop_demo((Title *)screen);
    free(((Title *)screen)->scene);
}

void title_open(Game *game)
{
    static const char *const LIVELIER[] = {
        "first-light.rest=0", "first-light.keep=2 dart",
        "first-light.spawn=16 mote, 6 bulwark, 18 mote, 2 brood, 18 mote"};
    game_close_all(game);
    game->inspecting &= !game->run;
    Title *title =
        game_push(game, &(Title){{title_event, title_tick, title_draw, title_free}}, sizeof(Title));
    if (!title)
        return;
    turn_to(title, MENU_FIRST);
    Problem ignored;
    title->scene = calloc(1, sizeof(Scene));
    title->demo = run_open(
        "sortie", (RunSetup){{NULL, LIVELIER, COUNT_OF(LIVELIER)}, .autopilot = true}, &ignored);
    if (title->scene && title->demo && run_start(title->demo, &ignored))
        title->scene->sheets = title->demo->sheets;
    else
        drop_demo(title);
}
