/* The Hangar screen, on which the player chooses a hull (a type of ship) and a round. Each hull is
 * shown flying its turning circles. */
#include <stdlib.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "screens/menu.h"
#include "screens/unlocks.h"
#include "ui/diagram.h"
#include "ui/lettering.h"
#include "view/scene/figure.h"

enum {
    HULL_ITEM,
    ROUND_ITEM,
    FLY_ITEM,
    BACK_ITEM,
    ITEM_COUNT
};

enum {
    WAKE_PIECES = 12
};

/* The UI units for each pixel of the arena, and the degrees of arc in each piece of a wake. */
static const float UNITS_A_PIXEL = 0.7f, WAKE_PIECE = 12;
static const float SHIP_RADIUS = 11.5f; /* in UI units; larger than in play, to show its shape */

/* The page's layout, in UI units. The hulls stand side by side in columns or, with large text, one
 * above another in rows. FLIGHT_HEIGHT is for the picture of a hull in flight. */
static const float PAGE_WIDTH = 830, COLUMN_HEIGHT = 282, FLIGHT_HEIGHT = 160, ROW_HEIGHT = 58,
                   GAP = 6;
/* the page's height without the hulls */
static const float AROUND_HULLS = 112 + ITEM_COUNT * MENU_ROW;

typedef struct {
    Screen screen;
    Menu menu;
    Arena *arena;
    Kind *ships; /* the player's kind, with each hull */
    ArenaProgress progress;
    int hull, round;
    int age;
    Box cards[MAX_HULLS]; /* Where the hulls were last drawn. */
} Hangar;

static bool is_earned(const Hangar *hangar, int hull)
{
    return progress_has_hull(&hangar->progress, &hangar->arena->hulls[hull]);
}

static MenuItem hangar_item(const void *screen, int index)
{
    static const char *const LABELS[] = {"Hull", "Round", "Fly", "Back"};
    const Hangar *hangar = screen;
    MenuItem item = {.label = LABELS[index]};
    if (index == HULL_ITEM)
        str_copy(item.value, sizeof item.value, hull_title(&hangar->arena->hulls[hangar->hull]));
    else if (index == ROUND_ITEM)
        str_append(item.value, sizeof item.value, "%d of %d%s", hangar->round,
                   hangar->arena->rounds,
                   hangar->progress.won < hangar->round && hangar->round < hangar->arena->rounds
                       ? "; win it to open the next"
                       : "");
    return item;
}

static void save_choice(Hangar *hangar, Profile *profile, Audio *audio)
{
    hangar->progress.round = hangar->round;
    str_copy(hangar->progress.hull, NAME_SIZE, hangar->arena->hulls[hangar->hull].name);
    profile_update_progress(profile, &hangar->progress);
    audio_play(audio, SOUND_MENU, 0);
}

static void change(Hangar *hangar, Profile *profile, Audio *audio, int way)
{
    const Arena *arena = hangar->arena;
    int open_rounds = SDL_min(hangar->progress.won + 1, arena->rounds);
    if (hangar->menu.selected == ROUND_ITEM) {
        hangar->round = 1 + (hangar->round - 1 + way + open_rounds) % open_rounds;
    } else {
        do
            hangar->hull = (hangar->hull + way + arena->hull_count) % arena->hull_count;
        while (hangar->hull > 0 && !is_earned(hangar, hangar->hull));
    }
    save_choice(hangar, profile, audio);
}

/* Chooses the hull whose card is at a pixel, or says how to earn it. */
static void click_card(Hangar *hangar, Context *context, sa_vec2 at)
{
    for (int i = 0; i < hangar->arena->hull_count; i++) {
        const Hull *hull = &hangar->arena->hulls[i];
        if (!box_holds(hangar->cards[i], at))
            continue;
        if (i == 0 || is_earned(hangar, i)) {
            hangar->hull = i;
            save_choice(hangar, context->profile, context->audio);
        } else {
            char notice[NOTICE_SIZE] = "";
            str_append(notice, sizeof notice, "Reach wave %d to earn %s.", hull->earned_at,
                       hull_title(hull));
            notices_show(context->notices, notice);
        }
    }
}

static Request hangar_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Hangar *hangar = (Hangar *)screen;
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        click_card(hangar, context, controls_point(event));
    Nav nav = menu_event(&hangar->menu, context, event);
    int item = hangar->menu.selected;
    if (nav == NAV_BACK || (nav == NAV_CHOOSE && item == BACK_ITEM))
        return request_close();
    if (nav == NAV_CHOOSE && item == FLY_ITEM)
        return request_for(REQUEST_PLAY_SORTIE);
    if (nav != NAV_NONE && (item == HULL_ITEM || item == ROUND_ITEM))
        change(hangar, context->profile, context->audio, nav == NAV_LEFT ? -1 : 1);
    return request_none();
}

static Request hangar_tick(Screen *screen, Context *context)
{
    (void)context;
    ((Hangar *)screen)->age++;
    return request_none();
}

/* Draws a ship flying a figure of eight: its tightest circle to the right, and then to the left. */
static void draw_flight(const Ui *ui, sa_vec2 middle, const Kind *ship, float ticks, Rgb color)
{
    const float turns[] = {ship->turn.low * (1 + ship->lean), ship->turn.low * (1 - ship->lean)};
    float into = fmodf(ticks, 360 / turns[0] + 360 / turns[1]);
    int flown = into >= 360 / turns[0];
    float radii[2];
    for (int i = 0; i < 2; i++)
        radii[i] = sa_turning_radius(ship->speed.low, turns[i]) * UNITS_A_PIXEL * ui->unit;
    middle.x += radii[1] - radii[0]; /* so that the whole figure is centred */
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? 1 : -1;
        float radius = radii[i];
        sa_vec2 centre = polar(middle, 90 * side, radius);
        float heading = side * turns[i] * (into - (float)i * 360 / turns[0]);
        canvas_ring(ui->canvas, centre, radius, diagram_faint(ui, ui->theme->across, 0.3f));
        if (i != flown)
            continue;
        for (int piece = 0; piece < WAKE_PIECES && (float)piece * WAKE_PIECE < fabsf(heading);
             piece++)
            canvas_arc(ui->canvas, centre, radius,
                       heading - side * (90 + WAKE_PIECE * (float)piece), -side * WAKE_PIECE,
                       (Pen){ui->theme->across, 1 - (float)piece / WAKE_PIECES, 2.5f * ui->unit,
                             6 * ui->unit, BLEND_LIGHTEN});
        figure_draw(ui, (Figure){ship, polar(centre, heading - 90 * side, radius), 1, heading,
                                 heading, ui->unit, SHIP_RADIUS * ui->unit, color, 1});
    }
}

/* Draws a hull's frame, and returns the space inside it. */
static Box draw_berth(const Hangar *hangar, const Ui *ui, Box box, int index)
{
    bool chosen = index == hangar->hull;
    box = box_inset(box, 4 * ui->plain_unit);
    ui_panel(ui, box, chosen ? ui->theme->accent : ui->theme->frame, 1);
    return box_inset(box, 8 * ui->plain_unit);
}

static void draw_ship(const Hangar *hangar, const Ui *ui, Box box, int index)
{
    Ui sized = *ui;
    sized.unit = sized.plain_unit = box.height / FLIGHT_HEIGHT;
    draw_flight(&sized, box_centre(box), &hangar->ships[index],
                (float)(hangar->age % (1 << 20)) + ui->blend,
                is_earned(hangar, index) ? ui->theme->text
                                         : rgb_mix(ui->theme->frame, ui->theme->dim, 0.3f));
}

static void draw_price(const Ui *ui, sa_vec2 at, Align align, const Hull *hull)
{
    ui_print(ui, at, ui_style(TEXT_SMALL, ui->theme->accent, align), "Reach wave %d to earn it",
             hull->earned_at);
}

static void draw_column(const Hangar *hangar, const Ui *ui, Box box, int index)
{
    const Hull *hull = &hangar->arena->hulls[index];
    bool earned = is_earned(hangar, index);
    draw_ship(hangar, ui, ui_take(ui, &box, FLIGHT_HEIGHT), index);
    lettering_draw(ui, box_centre(ui_take(ui, &box, 32)),
                   ui_style(TEXT_LARGE, earned ? ui->theme->text : ui->theme->dim, ALIGN_CENTRE),
                   hull_title(hull));
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE), hull->about);
    if (!earned)
        draw_price(ui, sa_vec(box_centre(box).x, box.y + box.height - 12 * ui->unit), ALIGN_CENTRE,
                   hull);
}

static void draw_row(const Hangar *hangar, const Ui *ui, Box box, int index)
{
    const Hull *hull = &hangar->arena->hulls[index];
    bool earned = is_earned(hangar, index);
    Box flight = {box.x, box.y, 2 * box.height, box.height};
    draw_ship(hangar, ui, box_inset(flight, -GAP * ui->plain_unit), index);
    float left = flight.x + flight.width + GAP * ui->unit;
    float upper = box.y + box.height / 4;
    lettering_draw(ui, sa_vec(left, upper),
                   ui_style(TEXT_LARGE, earned ? ui->theme->text : ui->theme->dim, ALIGN_LEFT),
                   hull_title(hull));
    ui_text(ui, sa_vec(left, box.y + box.height - TEXT_SMALL * ui->unit / 2),
            (Style){TEXT_SMALL, ui->theme->dim, .room = box.x + box.width - left}, hull->about);
    if (!earned)
        draw_price(ui, sa_vec(box.x + box.width, upper), ALIGN_RIGHT, hull);
}

static void hangar_draw(Screen *screen, Context *context, const Ui *wanted)
{
    Hangar *hangar = (Hangar *)screen;
    float count = (float)hangar->arena->hull_count;
    Ui ui = ui_capped(wanted, 1, AROUND_HULLS + count * ROW_HEIGHT);
    bool in_rows = ui_is_enlarged(&ui);
    Box box = menu_page(&ui, context->devices, PAGE_WIDTH, "Hangar");
    Box all = ui_take(&ui, &box, in_rows ? count * ROW_HEIGHT : COLUMN_HEIGHT);
    for (int i = 0; i < hangar->arena->hull_count; i++) {
        Box column = {all.x + (float)i * all.width / count, all.y, all.width / count, all.height};
        Box row = {all.x, all.y + (float)i * all.height / count, all.width, all.height / count};
        hangar->cards[i] = in_rows ? row : column;
        if (in_rows)
            draw_row(hangar, &ui, draw_berth(hangar, &ui, row, i), i);
        else
            draw_column(hangar, &ui, draw_berth(hangar, &ui, column, i), i);
    }
    ui_take(&ui, &box, GAP);
    menu_draw(&hangar->menu, &ui, box, hangar_item, screen);
}

static void hangar_free(Screen *screen)
{
    free(((Hangar *)screen)->arena);
    free(((Hangar *)screen)->ships);
}

static bool load(Hangar *hangar, Problem *problem)
{
    char path[PATH_SIZE];
    hangar->arena = catalog_resolve(MAIN_ARENA, path, problem)
                        ? arena_load(path, (Overrides){0}, problem)
                        : NULL;
    if (!hangar->arena)
        return false;
    hangar->ships = calloc(MAX_HULLS, sizeof(Kind));
    if (!hangar->ships || hangar->arena->hull_count == 0)
        return machine_failed(problem, "there are no hulls to show");
    for (int i = 0; i < hangar->arena->hull_count; i++) {
        Arena *version =
            arena_load(path, (Overrides){.hull = hangar->arena->hulls[i].name}, problem);
        if (!version)
            return false;
        hangar->ships[i] = version->kinds[PLAYER_KIND];
        free(version);
    }
    hangar->hull = unlocks_chosen_hull(&hangar->progress, hangar->arena);
    hangar->round = unlocks_chosen_round(&hangar->progress, hangar->arena);
    return true;
}

static Request hangar_open(Screen *screen, Context *context)
{
    Hangar *hangar = (Hangar *)screen;
    Problem problem;
    hangar->menu.count = ITEM_COUNT;
    hangar->progress = progress_of(&context->profile->progress, MAIN_ARENA);
    if (load(hangar, &problem))
        return request_none();
    notices_add(context->notices, problem.message);
    return request_close();
}

const ScreenType HANGAR_SCREEN = {
    .size = sizeof(Hangar),
    .open = hangar_open,
    .event = hangar_event,
    .tick = hangar_tick,
    .draw = hangar_draw,
    .free = hangar_free,
};
