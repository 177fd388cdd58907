/* The first screen, with the pilot playing behind it. */

#include "platform/host.h"
#include "screens/menu.h"
#include "screens/screens.h"
#include "ui/diagram.h"
#include "ui/lettering.h"
#include "view/scene/scene.h"
#include "view/sketch.h"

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
    int left_at; /* the item of the first page that led away from it */
    Menu menu;
    Run *demo; /* NULL if it could not be loaded */
    Scene *scene;
    sa_vec2 focus, last_focus; /* the place in the demo that is being watched */
} Title;

static const float FOLLOWING =
    0.025f; /* the share of its way to the ship that the view goes in a tick */

static const float MOTTO_WIDTH = 185; /* in units */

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

static void turn_to(Title *title, int page)
{
    if (title->page == MENU_FIRST)
        title->left_at = title->menu.selected;
    title->page = page;
    title->menu = (Menu){.selected = page == MENU_FIRST ? title->left_at : 0};
    while (PAGES[page][title->menu.count].label)
        title->menu.count++;
    title->menu.count -= page == MENU_FIRST && host_is_page(); /* Quit */
}

static void title_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Title *title = (Title *)screen;
    Nav nav = menu_event(&title->menu, game, event);
    const Item *item = &PAGES[title->page][title->menu.selected];
    if (nav == NAV_BACK && title->page != MENU_FIRST)
        turn_to(title, MENU_FIRST);
    else if (key_pressed(event, SDL_SCANCODE_ESCAPE))
        game_quit(game);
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
    title->age = (title->age + 1) % (3600 * TICKS_PER_SECOND);
    audio_tick_title(game->audio);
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
    title->last_focus = title->focus;
    title->focus = segment_at(
        (Segment){title->focus, pool_position(world_ship(title->demo->world), 0)}, FOLLOWING);
    title->scene->captions.count = 0; /* they would run into the menu */
}

/* The name, under the game in one picture: a heading, a bearing, and the shorter arc between them,
 * which a ship flies again and again. */
static void draw_logo(const Ui *ui, Box box, float time)
{
    const float from = -35, sweep = 125;
    const Theme *theme = ui->theme;
    float radius = 0.47f * box.height;
    sa_vec2 centre = sa_vec(box.x + radius, box_centre(box).y);
    float flown = clamp(1.6f * fmodf(time / (4 * TICKS_PER_SECOND), 1), 0, 1);
    float heading = from + sweep * flown * flown * (3 - 2 * flown);
    canvas_disc(ui->canvas, centre, radius, (Pen){theme->outside, 0.8f});
    canvas_ring(ui->canvas, centre, radius, ui_pen(ui, theme->frame, 1.6f));
    for (int degrees = 0; degrees < 360; degrees += 10)
        canvas_line(ui->canvas,
                    polar(centre, (float)degrees, (degrees % 30 ? 0.9f : 0.82f) * radius),
                    polar(centre, (float)degrees, radius), ui_pen(ui, theme->frame, 1));
    Pen light = {theme->across, 0.8f, 1.2f * ui->unit, 0, BLEND_LIGHTEN};
    diagram_dashes(ui, centre, polar(centre, from, radius), light);
    diagram_dashes(ui, centre, polar(centre, from + sweep, radius), light);
    canvas_arc(ui->canvas, centre, radius, from, sweep,
               (Pen){theme->accent, 0.45f, 3 * ui->unit, 0, BLEND_LIGHTEN});
    canvas_arc(ui->canvas, centre, radius, from, heading - from,
               (Pen){theme->accent, 1, 4.5f * ui->unit, 16 * ui->unit, BLEND_LIGHTEN});
    sketch_ship(ui, polar(centre, heading, radius), heading + 90, 0.3f * radius, theme->text);

    float size = 0.47f * box.height / ui->unit;
    float x = centre.x + radius + 0.2f * box.height;
    lettering_draw_glowing(ui, sa_vec(x, centre.y - 0.255f * box.height),
                           ui_style(size, theme->text, ALIGN_LEFT), "Shortest");
    lettering_draw_glowing(ui, sa_vec(x, centre.y + 0.255f * box.height),
                           ui_style(size, theme->accent, ALIGN_LEFT), "Arc");
    x += lettering_width(ui, size, "Arc") + 0.18f * box.height;
    Box motto = {x, centre.y + 0.255f * box.height - ui_line_height(ui, TEXT_SMALL),
                 ui->screen.width - x, box.height};
    ui_shade(ui,
             (Box){motto.x, motto.y, MOTTO_WIDTH * ui->unit, 2 * ui_line_height(ui, TEXT_SMALL)},
             0.75f);
    ui_paragraph(ui, &motto, ui_style(TEXT_SMALL, theme->text, ALIGN_LEFT),
                 "They can outrun you.\nYou can out-turn them.");
}

/* The demo's floor fades out toward the words. */
static void shade_the_demo(const Ui *ui, Box arena)
{
    const int strips = 48;
    Box screen = ui->screen;
    float border = 4 * ui->plain_unit;
    sa_vec2 solid =
        sa_vec(ceilf(fmaxf(0.22f * screen.width, arena.x + border)), ceilf(arena.y + border));
    sa_vec2 step = sa_vec(ceilf(0.25f * screen.width / (float)strips),
                          ceilf(0.2f * screen.height / (float)strips));
    canvas_fill(ui->canvas, (Box){0, 0, solid.x, screen.height}, ui->theme->outside, 1);
    canvas_fill(ui->canvas, (Box){0, 0, screen.width, solid.y}, ui->theme->outside, 1);
    for (int i = 0; i < strips; i++) {
        float left = 1 - (float)i / (float)strips;
        canvas_fill(ui->canvas, (Box){solid.x + (float)i * step.x, 0, step.x, screen.height},
                    ui->theme->outside, left * left);
        canvas_fill(ui->canvas, (Box){0, solid.y + (float)i * step.y, screen.width, step.y},
                    ui->theme->outside, left * left * left);
    }
}

/* Behind the words, part of a great dial that slowly turns. */
static void draw_backdrop(const Ui *ui, float time)
{
    sa_vec2 centre = sa_vec(0, 0.62f * ui->screen.height);
    float radius = 0.4f * ui->screen.width;
    canvas_glow(ui->canvas, centre, 1.3f * radius, ui->theme->frame, 0.3f);
    Pen pen = {ui->theme->frame, 0.6f, fmaxf(1, 0.8f * ui->plain_unit), 0, BLEND_LIGHTEN};
    canvas_ring(ui->canvas, centre, radius, pen);
    for (int degrees = 0; degrees < 360; degrees += 2) {
        float heading = (float)degrees + time / TICKS_PER_SECOND;
        canvas_thread(ui->canvas, polar(centre, heading, radius),
                      polar(centre, heading, radius * (degrees % 10 ? 0.98f : 0.95f)), pen);
    }
}

/* The demo's arena slides to keep the fight on the open side. Only its left and top borders come
 * into sight, and those are shaded. */
static Camera following(const Ui *ui, const Arena *arena, sa_vec2 focus)
{
    const float beyond = 1.06f;
    const sa_vec2 open_side = {0.74f, 0.56f}, furthest = {0.42f, 0.2f}; /* shares of the screen */
    Box screen = ui->screen;
    float side = beyond * fmaxf(screen.width / arena->width, screen.height / arena->height);
    Box box = {0, 0, side * arena->width, side * arena->height};
    float covered = (1 + 1 / beyond) / 2;
    box.x = clamp(open_side.x * screen.width - focus.x * side, screen.width - covered * box.width,
                  furthest.x * screen.width);
    box.y = clamp(open_side.y * screen.height - focus.y * side,
                  screen.height - covered * box.height, furthest.y * screen.height);
    return (Camera){box, side};
}

static void title_draw(Screen *screen, Game *game, const Ui *ui)
{
    Title *title = (Title *)screen;
    const Theme *theme = ui->theme;
    if (title->demo) {
        Camera camera =
            following(ui, title->demo->arena,
                      segment_at((Segment){title->last_focus, title->focus}, ui->blend));
        scene_draw(title->scene, ui, camera, title->demo->world);
        shade_the_demo(ui, camera.box);
    } else {
        canvas_fill(ui->canvas, ui->screen, theme->ground, 1);
    }
    draw_backdrop(ui, (float)title->age);
    if (game_top(game) != screen)
        return;

    bool is_roomy = ui_room(ui).y > 480 && ui_room(ui).x > 640;
    sa_vec2 size =
        sa_scale(sa_vec(fminf(860, ui_room(ui).x - 40), fminf(508, ui_room(ui).y - 24)), ui->unit);
    Box box = {(ui->screen.width - size.x) / 2, (ui->screen.height - size.y) / 2, size.x, size.y};
    draw_logo(ui, ui_take(ui, &box, is_roomy ? 128 : 96), (float)title->age + ui->blend);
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
    drop_demo((Title *)screen);
    scene_destroy(((Title *)screen)->scene);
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

    title->demo = run_open(
        "sortie", (RunSetup){{NULL, LIVELIER, COUNT_OF(LIVELIER)}, .autopilot = true}, &ignored);
    if (title->demo && run_start(title->demo, &ignored))
        title->scene = scene_create(title->demo->world, title->demo->sheets, game_look(game));
    if (title->demo && title->scene)
        title->focus = title->last_focus = pool_position(world_ship(title->demo->world), 0);
    else
        drop_demo(title);
}
