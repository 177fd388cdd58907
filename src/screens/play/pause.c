/* The pause menu, and the question that it asks before a restart. */
#include "base/strings.h"
#include "platform/host.h"
#include "screens/build.h"
#include "screens/menu.h"
#include "screens/play/attempt.h"
#include "screens/play/hints.h"
#include "screens/play/seating.h"
#include "screens/play/training.h"
#include "screens/roster.h"
#include "text/number.h"
#include "ui/scroll.h"
#include "view/notation.h"
#include "view/scene/objective.h"

enum {
    RESUME,
    SKIP_TRAINING, /* this item is shown only in training */
    RESTART,
    INSPECT,     /* this item is shown only to several people, who have no key for it */
    CHANGE_GAME, /* this item is shown only with several ships */
    SETTINGS_ITEM,
    HAND_IN, /* this item is shown only in a lesson, which may never end */
    TITLE,
    QUIT,
    ITEM_COUNT
};

/* In UI units: the menu's usual and narrow widths, the gap between it and the list of upgrades, and
 * the space under the lines that say how the game stands. */
static const float MENU_WIDTH = 250, NARROW_MENU_WIDTH = 158, GAP = 14, STANDING_GAP = 5;
static const float COMPACT_MENU_WIDTH = 350;
static const float AROUND_LIST = 60; /* the room that the card and its margins take, in UI units */

/* When one of several people pauses, the others go on flying for a moment. */
static const double SECONDS_OF_FLYING_ON = 0.5;

typedef struct {
    Screen screen;
    Menu menu;
    double seconds; /* the time since the menu opened */
} Pause;

static bool resuming_unranks(const Context *context)
{
    return run_is_ranked(context->session->run) && profile_speed(context->profile) < 1;
}

static bool is_shown(const Context *context, int item)
{
    return item == SKIP_TRAINING ? training_can_be_skipped(context->session)
           : item == INSPECT     ? devices_are_shared(context->devices)
           : item == HAND_IN     ? context->session->run->arena->lesson[0] != 0
           : item == CHANGE_GAME ? context->session->run->arena->players > 1
                                 : item != QUIT || !host_is_page();
}

static int item_at(const Context *context, int row)
{
    int item = 0;
    while (item < QUIT && (!is_shown(context, item) || row-- > 0))
        item++;
    return item;
}

static MenuItem pause_item(const void *context, int index)
{
    static const char *const LABELS[] = {"Resume",  "Skip training", "Restart",
                                         "Inspect", "Change game",   "Settings",
                                         "Hand in", "Title",         "Quit"};
    bool warns = index == RESUME && resuming_unranks(context);
    MenuItem item = {.label = warns ? "Resume unranked" : LABELS[item_at(context, index)]};
    if (item_at(context, index) == INSPECT &&
        run_is_ranked(((const Context *)context)->session->run))
        item.warns = str_copy(item.value, sizeof item.value, "unranks");
    return item;
}

static Request pause_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Menu *menu = &((Pause *)screen)->menu;
    const bool is_shared = devices_are_shared(context->devices);
    if (is_shared && ((Pause *)screen)->seconds < SECONDS_OF_FLYING_ON &&
        devices_seat(context->devices, event) != NO_SEAT && !stroke_is_reserved(stroke_of(event)))
        return request_none();
    /* A key that has been held since play is still flying. */
    if (is_shared && stroke_of(event).repeat)
        return request_none();
    Nav nav = menu_event(menu, context, event);
    int chosen = nav == NAV_CHOOSE ? item_at(context, menu->selected) : -1;
    bool pause_key = devices_command(context->devices, event) == COMMAND_PAUSE &&
                     devices_nav(context->devices, event) == NAV_NONE;
    if (chosen == SKIP_TRAINING)
        training_skip(context->session);
    if (chosen == RESUME || chosen == SKIP_TRAINING || nav == NAV_BACK || pause_key)
        return request_close();
    if (chosen == INSPECT || (!is_shared && nav == NAV_NONE &&
                              devices_command(context->devices, event) == COMMAND_INSPECT))
        return request_for(REQUEST_INSPECT);
    if (chosen == RESTART && context->session->autosave.can_continue &&
        attempt_has_much_to_lose(context->session->run))
        return request_open(SCREEN_RESTART);
    if (chosen == RESTART ||
        (attempt_asks_for_retry(context->devices, context->session->run, event) &&
         arena_is_trial(context->session->run->arena) &&
         devices_nav(context->devices, event) == NAV_NONE))
        return request_for(REQUEST_PLAY_AGAIN);
    if (chosen == CHANGE_GAME)
        return (Request){REQUEST_OPEN_OVER_TITLE, SCREEN_TOGETHER};
    if (chosen == SETTINGS_ITEM)
        return request_open(SCREEN_SETTINGS);
    if (chosen == HAND_IN)
        return request_open(SCREEN_HAND_IN);
    if (chosen == TITLE)
        return request_open(SCREEN_TITLE);
    if (chosen == QUIT || (key_pressed(event, SDL_SCANCODE_Q) && !context->devices->is_seated &&
                           devices_nav(context->devices, event) == NAV_NONE))
        return request_for(REQUEST_QUIT);
    if (questions_are_asked_for(context->devices, context->session->run, event, false))
        return request_open(SCREEN_LESSON_QUESTIONS);
    return request_none();
}

static Hints pause_hints(const Devices *devices, const Run *run)
{
    Hints hints = {0};
    hints_add(&hints, devices_key_name(devices, COMMAND_PAUSE).text, NULL, "resumes");
    if (devices_are_shared(devices))
        return hints;
    if (devices->last_used != DEVICE_PAD && !host_is_page() && !devices->is_seated)
        hints_add(&hints, key_name(SDL_SCANCODE_Q).text, NULL, "quits");
    hints_add(&hints, devices_key_name(devices, COMMAND_INSPECT).text, NULL,
              run_is_ranked(run) ? "inspects; unranks the run" : "inspects this moment");
    devices_add_button(devices, &hints, COMMAND_INSPECT,
                       run_is_ranked(run) ? "Inspect (makes it practice)" : "Inspect");
    questions_add_hint(&hints, devices, run, false);
    return hints;
}

/* Takes the menu's width off a box, and returns what is to the right of it. */
static Box beside_menu(const Ui *ui, Box *box, float menu_width)
{
    float taken = (menu_width + GAP) * ui->unit;
    Box rest = {box->x + taken, box->y, box->width - taken, box->height};
    box->width = menu_width * ui->unit;
    return rest;
}

/* How the game stands. The pause menu says so, because it covers the readouts and the goal. */
typedef struct {
    char figures[TEXT_SIZE], goal[3 * TEXT_SIZE];
} Standing;

/* A match has no such lines, because its roster shows the rounds. */
static Standing standing_of(const World *world)
{
    Standing standing = {"", ""};
    const Objective objective = objective_of(world);
    const unsigned readouts = world->arena->readouts;
    const int lives = world_player(world)->lives;
    const char *separator = "\n";
    if (arena_is_versus(world->arena))
        return standing;
    if (readouts & 1u << READOUT_SCORE)
        str_append(standing.figures, sizeof standing.figures, "%s points in %s",
                   number_grouped(world_score(world)).text, notation_time(world->state.tick).text);
    else
        str_append(standing.figures, sizeof standing.figures, "Played for %s",
                   notation_time(world->state.tick).text);
    if ((readouts & 1u << READOUT_WAVE) && !world_is_training(world)) {
        str_append(standing.figures, sizeof standing.figures, "\nWave %d", world->state.wave);
        separator = ", ";
    }
    if (readouts & 1u << READOUT_LIVES)
        str_append(standing.figures, sizeof standing.figures, "%s%d %s", separator, lives,
                   lives == 1 ? "life" : "lives");
    str_append(standing.goal, sizeof standing.goal, "%s%s%s", objective.words,
               objective.count[0] ? ": " : "", objective.count);
    return standing;
}

/* Returns the height that draw_standing takes from a box of some width. Both are in UI units. */
static float standing_height(const Ui *ui, float width, const World *world)
{
    const Standing standing = standing_of(world);
    return STANDING_GAP + (ui_paragraph_height(ui, width * ui->unit, TEXT_SMALL, standing.figures) +
                           ui_paragraph_height(ui, width * ui->unit, TEXT_SMALL, standing.goal)) /
                              ui->unit;
}

static void draw_standing(const Ui *ui, Box *box, const World *world)
{
    const Standing standing = standing_of(world);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->text, ALIGN_CENTRE), standing.figures);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->good, ALIGN_CENTRE), standing.goal);
    ui_take(ui, box, STANDING_GAP);
}

/* Draws the menu of a game with several ships, with those ships and any missing pads beside it. */
static void draw_with_roster(Pause *pause, Context *context, const Ui *frame)
{
    const Run *run = context->session->run;
    const Ui ui = ui_capped(frame, UI_WIDTH, UI_HEIGHT);
    Hints hints = pause_hints(context->devices, run);
    char missing[MAX_PLAYERS * TEXT_SIZE];
    seating_tell_of_missing(context->devices, run, missing, sizeof missing);
    const float beside =
        ROSTER_ROW * (float)run->arena->players +
        ui_paragraph_height(&ui, (UI_WIDTH - MENU_WIDTH - GAP - 2 * AROUND_LIST) * ui.unit,
                            TEXT_BODY, missing) /
            ui.unit;
    const float menu_height =
        154 + standing_height(&ui, MENU_WIDTH, run->world) + (float)pause->menu.count * MENU_ROW;
    Box box = ui_card(&ui, UI_WIDTH - AROUND_LIST,
                      fmaxf(AROUND_LIST + beside, fminf(menu_height, UI_HEIGHT - 16)));
    Box right = beside_menu(&ui, &box, MENU_WIDTH);
    ui_paragraph(&ui, &right, ui_style(TEXT_BODY, ui.theme->warning, ALIGN_LEFT), missing);
    ui_take(&ui, &right, 8);
    roster_draw_column(&ui, &right, run);
    hints_draw(&ui, &box, &hints, ALIGN_CENTRE, 0);
    menu_heading(&ui, &box, ALIGN_CENTRE, "Paused");
    draw_standing(&ui, &box, run->world);
    menu_draw(&pause->menu, &ui, box, pause_item, context);
}

static void draw_compact(Pause *pause, Context *context, const Ui *ui)
{
    const Run *run = context->session->run;
    const Hints hints = pause_hints(context->devices, run);
    const bool is_alone = run->arena->players == 1;
    const bool has_list =
        !is_alone || (!build_is_empty(run->world) && !world_is_training(run->world));
    char missing[MAX_PLAYERS * TEXT_SIZE];
    seating_tell_of_missing(context->devices, run, missing, sizeof missing);
    Box box = menu_sheet(ui, has_list ? UI_WIDTH : 0, "Paused", &hints);
    menu_note(ui, &box, 0, ui->theme->warning, missing);
    Box first = has_list ? flow_first(ui, box, COMPACT_MENU_WIDTH) : box;
    draw_standing(ui, &first, run->world);
    Box second = flow_second(ui, box, menu_draw(&pause->menu, ui, first, pause_item, context));
    if (!is_alone)
        roster_draw_column(ui, &second, run);
    else if (has_list)
        build_draw_list(ui, second, run->world);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): ScreenType fixes the parameters. */
static Request pause_idle(Screen *screen, Context *context, double seconds, bool *changed)
{
    (void)context;
    (void)changed;
    ((Pause *)screen)->seconds += seconds;
    return request_none();
}

static void pause_draw(Screen *screen, Context *context, const Ui *ui)
{
    if (screen->is_covered)
        return;
    const World *world = context->session->run->world;
    if (ui->compact) {
        draw_compact((Pause *)screen, context, ui);
        return;
    }
    if (world->state.player_count > 1) {
        draw_with_roster((Pause *)screen, context, ui);
        return;
    }
    Hints hints = pause_hints(context->devices, context->session->run);
    bool has_build = !build_is_empty(world) && !world_is_training(world);
    float list_width = (UI_WIDTH - MENU_WIDTH - GAP - AROUND_LIST) * ui->unit;
    float list_height = has_build ? build_list_height(ui, list_width, world) / ui->unit : 0;
    float menu_height = (hints.count > 3 ? 178.0f : 154.0f) +
                        standing_height(ui, MENU_WIDTH, world) +
                        (float)((Pause *)screen)->menu.count * MENU_ROW;
    float height = fminf(fmaxf(AROUND_LIST + list_height, menu_height), UI_HEIGHT - 16);
    Box box = ui_card(ui, has_build ? UI_WIDTH - 8 : 320, height);
    if (has_build && !ui_is_enlarged(ui))
        build_draw_list(ui, beside_menu(ui, &box, MENU_WIDTH), world);
    hints_draw(ui, &box, &hints, ALIGN_CENTRE, 0);
    if (has_build && ui_is_enlarged(ui))
        build_draw_list(ui, beside_menu(ui, &box, NARROW_MENU_WIDTH), world);
    menu_heading(ui, &box, ALIGN_CENTRE, "Paused");
    draw_standing(ui, &box, world);
    menu_draw(&((Pause *)screen)->menu, ui, box, pause_item, context);
}

static Request pause_open(Screen *screen, Context *context)
{
    session_save(context->session);
    if (resuming_unranks(context))
        notices_show(context->notices,
                     "The game speed is lowered, so resuming makes this game practice. "
                     "To keep it ranked, first set the speed to 100% in Settings.");
    screen->still = true;
    for (int item = 0; item < ITEM_COUNT; item++)
        ((Pause *)screen)->menu.count += is_shown(context, item);
    return request_none();
}

const ScreenType PAUSE_SCREEN = {
    .size = sizeof(Pause),
    .open = pause_open,
    .event = pause_event,
    .idle = pause_idle,
    .draw = pause_draw,
};

enum {
    KEEP_GAME,
    GIVE_GAME_UP,
    ANSWER_COUNT
};

static MenuItem restart_item(const void *unused, int index)
{
    (void)unused;
    return (MenuItem){.label = index == KEEP_GAME ? "Keep this game" : "Give up and restart"};
}

static Request restart_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Menu *menu = &((Pause *)screen)->menu;
    Nav nav = menu_event(menu, context, event);
    if (nav == NAV_CHOOSE && menu->selected == GIVE_GAME_UP)
        return request_for(REQUEST_PLAY_AGAIN);
    return nav == NAV_CHOOSE || nav == NAV_BACK ? request_close() : request_none();
}

static void restart_draw(Screen *screen, Context *context, const Ui *frame)
{
    Ui ui = ui_capped(frame, 480, 300);
    Box box = menu_page_of_height(&ui, context->devices, sa_vec(460, 270), "Restart?");
    menu_note(&ui, &box, 3, ui.theme->dim,
              run_is_ranked(context->session->run) && !arena_is_versus(context->session->run->arena)
                  ? "A restart ends this game, and enters its score if that ranks. To keep it "
                    "for later, choose Title."
                  : "A restart ends this game. To keep it for later, choose Title.");
    menu_draw(&((Pause *)screen)->menu, &ui, box, restart_item, NULL);
}

static Request restart_open(Screen *screen, Context *context)
{
    (void)context;
    screen->still = true;
    ((Pause *)screen)->menu.count = ANSWER_COUNT;
    return request_none();
}

const ScreenType RESTART_SCREEN = {
    .size = sizeof(Pause),
    .open = restart_open,
    .event = restart_event,
    .draw = restart_draw,
};
