/* The first screen, with the pilot playing behind it. */
#include <stdlib.h>

#include "screens/menu.h"
#include "screens/screens.h"
#include "view/hud/hud.h"
#include "view/scene/scene.h"

typedef struct {
    Screen screen;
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

static const struct {
    const char *label, *help;
    const char *arena;
    void (*open)(Game *game);
} ITEMS[] = {
    {"Arcade", "Endless waves, three lives and a score to beat", "arcade"},
    {"Classic", "Twenty chasers, one cannon and the clock", "classic"},
    {"Swarm", "Outlast a tide of a hundred thousand", "swarm"},
    {"Lessons", "The maths of movement, in ten small games", NULL, lessons_open},
    {"Lab", "Angles, vectors and turns that you can drag", NULL, open_lab},
    {"Your arenas", "The arena files in your own folder", NULL, own_arenas_open},
    {"Scores", "The top tens", NULL, score_tables_open},
    {"Settings", "Keys, sound, difficulty and the picture", NULL, settings_open},
    {"Quit", "", NULL, quit},
};

static MenuItem title_item(const void *context, int index)
{
    (void)context;
    return (MenuItem){.label = ITEMS[index].label};
}

static void title_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Menu *menu = &((Title *)screen)->menu;
    Nav nav = menu_event(menu, game, event);
    if (key_pressed(event, SDL_SCANCODE_ESCAPE))
        quit(game);
    else if (nav == NAV_CHOOSE && ITEMS[menu->selected].arena)
        play_arena(game, ITEMS[menu->selected].arena);
    else if (nav == NAV_CHOOSE)
        ITEMS[menu->selected].open(game);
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
    if (title->demo && title->demo->world->state.outcome != OUTCOME_PLAYING &&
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

    Hints hints = menu_hints(game, game->device == DEVICE_PAD ? NULL : "quit");
    hints_draw(ui, &box, &hints, ALIGN_LEFT, 0);
    Box list = ui_take(ui, &box, MENU_ROW * (float)COUNT_OF(ITEMS));
    list.width = 220 * ui->unit;
    canvas_fill(ui->canvas, list, theme->panel, 0.75f);
    menu_draw(&title->menu, ui, list, title_item, NULL);
    ui_take(ui, &box, 12);
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, theme->dim, ALIGN_LEFT),
                 ITEMS[title->menu.selected].help);
}

static void title_free(Screen *screen)
{
    drop_demo((Title *)screen);
    free(((Title *)screen)->scene);
}

void title_open(Game *game)
{
    static const char *const LIVELIER[] = {
        "first.rest=0", "first.spawn=14 drone, 3 dart, 16 drone, 3 warden, 2 orbiter, 16 drone"};
    game_close_all(game);
    game->inspecting &= !game->run;
    Title *title = game_push(
        game,
        &(Title){{title_event, title_tick, title_draw, title_free}, {.count = COUNT_OF(ITEMS)}},
        sizeof(Title));
    if (!title)
        return;
    Problem ignored;
    title->scene = calloc(1, sizeof(Scene));
    title->demo = run_open(
        "arcade", (RunSetup){{NULL, LIVELIER, COUNT_OF(LIVELIER)}, .autopilot = true}, &ignored);
    if (title->scene && title->demo && run_start(title->demo, &ignored))
        title->scene->sheets = title->demo->sheets;
    else
        drop_demo(title);
}
