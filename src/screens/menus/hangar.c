/* The Hangar screen, on which the player sets up a game of Sortie: the hull (a type of ship), the
 * difficulty and the round. The daily run and the training start here too. A row of cards shows all
 * the hulls, and a panel beside the menu explains the selected item. */
#include <stdlib.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "screens/menu.h"
#include "screens/unlocks.h"
#include "ui/diagram.h"
#include "ui/lettering.h"
#include "ui/scroll.h"
#include "view/scene/figure.h"

enum {
    FLY_ITEM,
    HULL_ITEM,
    DIFFICULTY_ITEM,
    ROUND_ITEM,
    DAILY_ITEM,
    TRAINING_ITEM,
    BACK_ITEM,
    ITEM_COUNT
};

enum {
    WAKE_PIECES = 12
};

/* The UI units for each pixel of the arena, and the degrees of arc in each piece of a wake. */
static const float UNITS_A_PIXEL = 0.7f, WAKE_PIECE = 12;
static const float SHIP_RADIUS = 8.5f; /* in UI units; larger than in play, to show its shape */

/* The page's layout, in UI units. FLIGHT_HEIGHT is for the picture of a hull in flight, and the
 * least size is the room that the page needs with large text. */
static const float PAGE_WIDTH = 830, CARD_HEIGHT = 76, LOW_CARD_HEIGHT = 58, MENU_WIDTH = 250,
                   FLIGHT_HEIGHT = 160, GAP = 10, LEAST_WIDTH = 676, LEAST_HEIGHT = 426;
static const sa_vec2 COMPACT_PANEL = {360, 220}; /* The panel's size on a compact screen. */

typedef struct {
    Screen screen;
    Menu menu;
    char path[PATH_SIZE];
    Arena *arena;
    /* The player's kind with each hull. Each needs the arena to be read again, so one is loaded in
     * each frame, and the screen opens at once. */
    Kind ships[MAX_HULLS];
    int ships_loaded;
    const Settings *settings;
    ArenaProgress progress;
    int hull, round;
    int shown; /* The hull that is shown. It differs from `hull` while a locked one is looked at. */
    int age;
    Box cards[MAX_HULLS]; /* Where the hulls were last drawn. */
} Hangar;

static bool is_earned(const Hangar *hangar, int hull)
{
    return hull == 0 || progress_has_hull(&hangar->progress, &hangar->arena->hulls[hull]);
}

static int open_rounds(const Hangar *hangar)
{
    return SDL_min(hangar->progress.won + 1, hangar->arena->rounds);
}

static const char *const NOTES[ITEM_COUNT] = {
    [DIFFICULTY_ITEM] = "Easy has more lives, and fewer and slower enemies. Hard has the "
                        "opposite. Each difficulty has its own scores.\nThis is the same "
                        "choice as in Settings, so Arcade follows it too.",
    [DAILY_ITEM] = "One sortie a day, the same for everyone. It is always on normal, with the "
                   "first hull, in round 1, and it has no training.",
    [TRAINING_ITEM] = "Learn to break and to loop, where a hit costs nothing. The sortie "
                      "begins when you have done both."};

static MenuItem hangar_item(const void *screen, int index)
{
    static const char *const LABELS[] = {"Fly",   "Hull",     "Difficulty", "Round",
                                         "Daily", "Training", "Back"};
    const Hangar *hangar = screen;
    MenuItem item = {LABELS[index], .help = NOTES[index]};
    if (index == HULL_ITEM) {
        item.warns = !is_earned(hangar, hangar->shown);
        str_append(item.value, sizeof item.value, "%s%s",
                   hull_title(&hangar->arena->hulls[hangar->shown]), item.warns ? " (locked)" : "");
    } else if (index == DIFFICULTY_ITEM) {
        str_copy(item.value, sizeof item.value,
                 SETTINGS[SETTING_DIFFICULTY].words[hangar->settings->values[SETTING_DIFFICULTY]]);
    } else if (index == ROUND_ITEM) {
        str_append(item.value, sizeof item.value, "%d of %d", hangar->round, hangar->arena->rounds);
    }
    return item;
}

static void save_choice(Hangar *hangar, Profile *profile)
{
    hangar->progress.round = hangar->round;
    str_copy(hangar->progress.hull, NAME_SIZE, hangar->arena->hulls[hangar->hull].name);
    profile_update_progress(profile, &hangar->progress);
}

/* Shows a hull, and chooses it if it has been earned. */
static void show_hull(Hangar *hangar, Profile *profile, int hull)
{
    hangar->shown = hull;
    if (!is_earned(hangar, hull))
        return;
    hangar->hull = hull;
    save_choice(hangar, profile);
}

static void change(Hangar *hangar, Context *context, int way)
{
    const int hulls = hangar->arena->hull_count, rounds = open_rounds(hangar);
    if (hangar->menu.selected == HULL_ITEM) {
        show_hull(hangar, context->profile, (hangar->shown + way + hulls) % hulls);
    } else if (hangar->menu.selected == DIFFICULTY_ITEM) {
        settings_step(&context->profile->settings, SETTING_DIFFICULTY, way, true);
        profile_save_settings(context->profile);
    } else if (hangar->menu.selected == ROUND_ITEM) {
        hangar->round = 1 + (hangar->round - 1 + way + rounds) % rounds;
        save_choice(hangar, context->profile);
    } else {
        return;
    }
    audio_play(context->audio, SOUND_MENU, 0);
}

static void click_card(Hangar *hangar, Context *context, sa_vec2 at)
{
    const int hull = box_at(hangar->cards, hangar->arena->hull_count, at);
    if (hull < 0)
        return;
    hangar->menu.selected = HULL_ITEM;
    show_hull(hangar, context->profile, hull);
    audio_play(context->audio, SOUND_MENU, 0);
}

static Request hangar_event(Screen *screen, Context *context, const SDL_Event *event)
{
    static const RequestType REQUESTS[ITEM_COUNT] = {[FLY_ITEM] = REQUEST_PLAY_SORTIE,
                                                     [DAILY_ITEM] = REQUEST_PLAY_DAILY,
                                                     [TRAINING_ITEM] = REQUEST_PLAY_TRAINING,
                                                     [BACK_ITEM] = REQUEST_CLOSE};
    Hangar *hangar = (Hangar *)screen;
    if (is_left_click(event))
        click_card(hangar, context, controls_point(event));
    Nav nav = menu_event(&hangar->menu, context, event);
    if (hangar->menu.selected != HULL_ITEM)
        hangar->shown = hangar->hull;
    if (nav == NAV_BACK)
        return request_close();
    if (nav != NAV_NONE)
        change(hangar, context, nav == NAV_LEFT ? -1 : 1);
    return request_for(nav == NAV_CHOOSE ? REQUESTS[hangar->menu.selected] : REQUEST_NONE);
}

static Request hangar_idle(Screen *screen, Context *context, double seconds, bool *changed)
{
    Hangar *hangar = (Hangar *)screen;
    Problem problem;
    (void)seconds;
    if (hangar->ships_loaded == hangar->arena->hull_count)
        return request_none();
    const Hull *hull = &hangar->arena->hulls[hangar->ships_loaded];
    Arena *version = arena_load(hangar->path, (Overrides){.hull = hull->name}, &problem);
    if (!version) {
        notices_add(context->notices, problem.message);
        return request_close();
    }
    hangar->ships[hangar->ships_loaded++] = version->kinds[PLAYER_KIND];
    free(version);
    *changed = true;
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

static Rgb hull_color(const Hangar *hangar, const Ui *ui, int index)
{
    return is_earned(hangar, index) ? ui->theme->text
                                    : rgb_mix(ui->theme->frame, ui->theme->dim, 0.3f);
}

static void draw_card(const Hangar *hangar, const Ui *ui, Box box, int index)
{
    const Theme *theme = ui->theme;
    box = box_inset(box, 2 * ui->plain_unit);
    ui_panel(ui, box,
             index == hangar->hull    ? theme->accent
             : index == hangar->shown ? theme->warning
                                      : theme->frame,
             1);
    ui_text(ui, box_centre(ui_take_bottom(ui, &box, 24)),
            (Style){TEXT_SMALL, is_earned(hangar, index) ? theme->text : theme->dim, ALIGN_CENTRE,
                    .room = box.width},
            hull_title(&hangar->arena->hulls[index]));
    if (index < hangar->ships_loaded)
        figure_draw(ui, (Figure){&hangar->ships[index], polar(box_centre(box), 180, 4 * ui->unit),
                                 1, 0, 0, 0.2f * ui->unit, 0.15f * box.height,
                                 hull_color(hangar, ui, index), 1});
}

static void write_note(const Ui *ui, Box *box, Rgb color, const char *text)
{
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, color, ALIGN_LEFT), text);
}

static void draw_hull(const Hangar *hangar, const Ui *ui, Box box)
{
    const Hull *hull = &hangar->arena->hulls[hangar->shown];
    lettering_draw(ui, sa_vec(box.x, box_centre(ui_take(ui, &box, 32)).y),
                   ui_style(TEXT_LARGE, ui->theme->text, ALIGN_LEFT), hull_title(hull));
    write_note(ui, &box, ui->theme->dim, hull->about);
    if (!is_earned(hangar, hangar->shown))
        write_note(ui, &box, ui->theme->accent, unlocks_describe_hull(hull).text);
    if (hangar->shown >= hangar->ships_loaded)
        return;
    Ui sized = *ui;
    sized.unit = sized.plain_unit = fminf(ui->unit, box.height / FLIGHT_HEIGHT);
    draw_flight(&sized, box_centre(box), &hangar->ships[hangar->shown],
                (float)(hangar->age % (1 << 20)) + ui->blend,
                hull_color(hangar, ui, hangar->shown));
}

/* Lists the twists of the chosen round, a line for each. Those before `first_explained` share one
 * line, which has only their titles. */
static void list_twists(const Hangar *hangar, int first_explained, char *text, size_t size)
{
    const int count = SDL_min(hangar->round - 1, hangar->arena->twist_count);
    text[0] = '\0';
    for (int i = 0; i < count; i++) {
        const Twist *twist = &hangar->arena->twists[i];
        if (i < first_explained)
            str_append(text, size, "%s%s", twist->title, i + 1 < first_explained ? ", " : ".\n");
        else
            str_append(text, size, "%s: %s.\n", twist->title, twist->about);
    }
}

static void draw_round(const Hangar *hangar, const Ui *ui, Box box)
{
    char text[MAX_ROUNDS * TEXT_SIZE] = "";
    if (open_rounds(hangar) < hangar->arena->rounds)
        str_append(text, sizeof text, "Win round %d to open round %d.", open_rounds(hangar),
                   open_rounds(hangar) + 1);
    write_note(ui, &box, ui->theme->accent, text);
    write_note(ui, &box, ui->theme->dim,
               hangar->round == 1 ? "Each round after the first is a little faster, and adds a "
                                    "twist to those of the round before."
                                  : "The twists of this round:");
    for (int named = 0; named < hangar->round; named++) {
        list_twists(hangar, named, text, sizeof text);
        if (ui_paragraph_height(ui, box.width, TEXT_SMALL, text) <= box.height)
            break;
    }
    write_note(ui, &box, ui->theme->text, text);
}

static void draw_panel(const Hangar *hangar, const Ui *ui, Box box)
{
    const int item = hangar->menu.selected;
    if (NOTES[item] && !ui->compact)
        write_note(ui, &box, ui->theme->text, NOTES[item]);
    else if (item == ROUND_ITEM)
        draw_round(hangar, ui, box);
    else
        draw_hull(hangar, ui, box);
}

/* Draws the cards at the top of a box, in as many rows as they need. */
static void draw_cards(Hangar *hangar, const Ui *ui, Box *box)
{
    const int count = hangar->arena->hull_count;
    const int columns = ui_is_narrow(ui) ? (count + 1) / 2 : count;
    Box card = {0};
    for (int i = 0; i < count; i++, card.x += card.width) {
        if (i % columns == 0) {
            card = ui_take(ui, box, ui_is_enlarged(ui) ? LOW_CARD_HEIGHT : CARD_HEIGHT);
            card.width /= (float)columns;
        }
        hangar->cards[i] = ui_target(ui, card);
        draw_card(hangar, ui, card, i);
    }
    ui_take(ui, box, GAP);
}

static void hangar_draw(Screen *screen, Context *context, const Ui *wanted)
{
    Hangar *hangar = (Hangar *)screen;
    Ui ui = ui_capped(wanted, LEAST_WIDTH, LEAST_HEIGHT);
    Box box = menu_page_of_height(&ui, context->devices, sa_vec(PAGE_WIDTH, 470), "Hangar");
    draw_cards(hangar, &ui, &box);
    if (ui.compact) {
        Box first = flow_first(&ui, box, COMPACT_PANEL.x);
        draw_panel(hangar, &ui, ui_take(&ui, &first, COMPACT_PANEL.y));
        menu_draw(&hangar->menu, &ui, flow_second(&ui, box, first), hangar_item, screen);
        return;
    }
    float taken = (MENU_WIDTH + 2 * GAP) * ui.unit;
    draw_panel(hangar, &ui, (Box){box.x + taken, box.y, box.width - taken, box.height});
    box.width = MENU_WIDTH * ui.unit;
    menu_draw(&hangar->menu, &ui, box, hangar_item, screen);
}

static void hangar_free(Screen *screen)
{
    free(((Hangar *)screen)->arena);
}

static bool load(Hangar *hangar, Problem *problem)
{
    hangar->arena = catalog_resolve(MAIN_ARENA, hangar->path, problem)
                        ? arena_load(hangar->path, (Overrides){0}, problem)
                        : NULL;
    if (!hangar->arena)
        return false;
    if (hangar->arena->hull_count == 0)
        return machine_failed(problem, "there are no hulls to show");
    hangar->ships[hangar->ships_loaded++] = hangar->arena->kinds[PLAYER_KIND];
    hangar->shown = hangar->hull = unlocks_chosen_hull(&hangar->progress, hangar->arena);
    hangar->round = unlocks_chosen_round(&hangar->progress, hangar->arena);
    return true;
}

static Request hangar_open(Screen *screen, Context *context)
{
    Hangar *hangar = (Hangar *)screen;
    Problem problem;
    hangar->menu.count = ITEM_COUNT;
    hangar->settings = &context->profile->settings;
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
    .idle = hangar_idle,
    .draw = hangar_draw,
    .free = hangar_free,
};
