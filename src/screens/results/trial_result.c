/* The result screen of a trial. It shows the medal that was won and what the next medal needs, and
 * offers the next trial. */

#include "base/strings.h"
#include "run/catalog.h"
#include "run/run.h"
#include "screens/menu.h"
#include "screens/play/attempt.h"
#include "screens/results/ranking.h"
#include "sim/outcome.h"
#include "ui/lettering.h"
#include "ui/scroll.h"
#include "view/hud/recap.h"
#include "view/icons.h"
#include "view/notation.h"

typedef enum {
    ITEM_NEXT,
    ITEM_AGAIN,
    ITEM_WATCH,
    ITEM_HAND_IN,
    ITEM_TRIALS,
    ITEM_COUNT
} Item;

/* The ticks after the game's end at which the card appears, its medal lands, and the animation
 * ends. Before SHOWN only the retry key works, and the fire key does nothing before SETTLED. */
enum {
    SHOWN = 24,
    LANDED = 46,
    SETTLED = 120
};

enum {
    RAYS = 36
};

/* In UI units: the size of the result's card, the medal's radius, and the width of the card's left
 * column. */
static const float WIDTH = 640, HEIGHT = 428, MEDAL_RADIUS = 62, SIDE = 220;
static const float COMPACT_SIDE = 350; /* That column's width on a compact screen. */

typedef struct {
    Screen screen;
    Menu menu;
    Item first; /* the first Item that the menu shows */
    int age;
    RankedScore ranked;
    Medal earned, held; /* the medal of this game, and the best one before it */
    CatalogEntry next;
} TrialResult;

static MenuItem result_item(const void *screen, int index)
{
    static const char *const LABELS[ITEM_COUNT] = {"Next trial", "Try again", "Watch", "Hand in",
                                                   "All trials"};
    const TrialResult *result = screen;
    MenuItem item = {.label = LABELS[(int)result->first + index]};
    if ((int)result->first + index == ITEM_NEXT)
        str_copy(item.value, sizeof item.value, result->next.title);
    return item;
}

static Request choose(const TrialResult *result, Item item)
{
    if (item == ITEM_NEXT)
        return request_play(result->next.path);
    if (item == ITEM_AGAIN)
        return request_for(REQUEST_PLAY_AGAIN);
    if (item == ITEM_WATCH)
        return request_for(REQUEST_WATCH_RUN);
    if (item == ITEM_HAND_IN)
        return request_open(SCREEN_HAND_IN);
    return (Request){REQUEST_OPEN_OVER_TITLE, SCREEN_TRIALS};
}

static Request result_event(Screen *screen, Context *context, const SDL_Event *event)
{
    TrialResult *result = (TrialResult *)screen;
    Command command = devices_command(context->devices, event);
    bool is_free = devices_nav(context->devices, event) == NAV_NONE;
    if (is_free && attempt_asks_for_retry(context->devices, context->session->run, event))
        return request_for(REQUEST_PLAY_AGAIN);
    bool still_flying =
        stroke_of(event).repeat ||
        (command == COMMAND_FIRE &&
         player_weapon(context->session->run->world, world_player(context->session->run->world)) &&
         result->age < SETTLED);
    if (result->age < SHOWN || still_flying)
        return request_none();
    Nav nav = menu_event(&result->menu, context, event);
    if (nav == NAV_CHOOSE)
        return choose(result, (Item)((int)result->first + result->menu.selected));
    if (nav == NAV_BACK)
        return choose(result, ITEM_TRIALS);
    if (is_free && command == COMMAND_NEXT && result->first == ITEM_NEXT)
        return choose(result, ITEM_NEXT);
    if (result_asks_to_look_back(context->devices, context->session->run, event))
        return request_for(REQUEST_INSPECT);
    return request_none();
}

static Request result_tick(Screen *screen, Context *context)
{
    TrialResult *result = (TrialResult *)screen;
    screen->still = ++result->age >= SETTLED;
    if (result->age == LANDED && result->earned != MEDAL_NONE)
        audio_play(context->audio,
                   (Sound)(result->earned == MEDAL_GOLD ? EVENT_WAVE_CLEARED : EVENT_UPGRADED), 0);
    return request_none();
}

/* Draws the earned medal, which drops into place and throws out a ring and rays. If none was
 * earned, it draws the outline of the `next` medal. */
static void draw_medal(const TrialResult *result, const Ui *ui, sa_vec2 centre, Medal next)
{
    float radius = MEDAL_RADIUS * ui->unit;
    if (result->earned == MEDAL_NONE) {
        medal_draw(ui, centre, 0.8f * radius, next, false);
        return;
    }
    Rgb color = medal_color(ui->theme, result->earned);
    float falling = 1 - clamp((float)(result->age - SHOWN) / (LANDED - SHOWN), 0, 1);
    float left = 1 - clamp((float)(result->age - LANDED) / (SETTLED - LANDED), 0, 1);
    float spread = 1 - left * left * left;
    canvas_glow(ui->canvas, centre, 1.9f * radius, color, 0.3f * spread);
    for (int i = 0; i < RAYS && falling == 0; i++) {
        float heading = 360.0f * (float)i / RAYS + 20 * spread;
        float length = (i % 3 ? 0.05f : 0.13f) * (float)result->earned * spread;
        canvas_line(ui->canvas, polar(centre, heading, 1.14f * radius),
                    polar(centre, heading, (1.14f + length) * radius),
                    (Pen){color, 0.8f, 1.5f * ui->unit});
    }
    if (falling == 0 && left > 0)
        canvas_ring(ui->canvas, centre, (1 + 2 * spread) * radius,
                    (Pen){color, left * left, 2 * ui->unit});
    medal_draw(ui, centre, radius * (1 - falling * falling), result->earned, true);
}

static const char *heading_of(const TrialResult *result, const World *world)
{
    if (result->earned != MEDAL_NONE)
        return medal_title(result->earned);
    if (world->state.outcome == OUTCOME_WON)
        return "Finished";
    return time_is_up(world) && world_player(world)->lives > 0 ? "Out of time" : "Down";
}

static bool has_figure(const TrialResult *result, const World *world)
{
    return !result->ranked.score.timed || world->state.outcome == OUTCOME_WON;
}

static void say_what_is_next(const TrialResult *result, const World *world,
                             char text[2 * TEXT_SIZE])
{
    const Arena *arena = world->arena;
    Medal next = medal_after(arena, result->earned);
    Epilogue epilogue = epilogue_of(world);
    if (epilogue.cause[0] && result->earned == MEDAL_NONE)
        str_append(text, 2 * (size_t)TEXT_SIZE, "%s %s", epilogue.cause, epilogue.more);
    else if (!has_figure(result, world))
        str_append(text, 2 * (size_t)TEXT_SIZE, "%s.", arena->about);
    else if (next == MEDAL_NONE)
        str_copy(text, 2 * (size_t)TEXT_SIZE,
                 arena->ending[0] ? arena->ending : "There is no better medal.");
    else if (result->ranked.score.timed)
        str_append(text, 2 * (size_t)TEXT_SIZE, "%s is %s seconds away.", medal_title(next),
                   notation_gap((int)result->ranked.score.value, (int)arena->medals[next]).text);
    else
        str_append(text, 2 * (size_t)TEXT_SIZE, "%s needs %s more.", medal_title(next),
                   number_grouped(arena->medals[next] - result->ranked.score.value).text);
}

static void draw_standing(const TrialResult *result, const Profile *profile, const Run *run,
                          const Ui *ui, Box box)
{
    Table table = scores_table(&profile->scores, &result->ranked.score);
    char text[TEXT_SIZE] = "";
    if (run->practice)
        str_append(text, sizeof text, "Practice, so no medal is kept: %s", run->practice);
    else if (result->earned > result->held)
        str_copy(text, sizeof text, "A new medal!");
    else if (result->ranked.place == 1 && table.count > 1)
        str_append(text, sizeof text, "A new best!\nIt was %s",
                   medal_figure(run->arena, table.first[1].value).text);
    else if (table.count > 0 && result->ranked.place != 1)
        str_append(text, sizeof text, "Your best is %s",
                   medal_figure(run->arena, table.first->value).text);
    ui_paragraph(ui, &box,
                 ui_style(TEXT_SMALL, result->ranked.place == 1 ? ui->theme->good : ui->theme->dim,
                          ALIGN_CENTRE),
                 text);
}

static void draw_words(const TrialResult *result, const World *world, const Ui *ui, Box *box)
{
    const Theme *theme = ui->theme;
    Rgb color = world->state.outcome == OUTCOME_WON ? theme->text : theme->warning;
    if (result->earned != MEDAL_NONE)
        color = medal_color(theme, result->earned);
    Box row = ui_take(ui, box, 22);
    ui_text(ui, sa_vec(row.x, box_centre(row).y),
            (Style){TEXT_SMALL, theme->dim, .room = row.width}, world->arena->title);
    row = ui_take(ui, box, 50);
    Style style = {38, color, .room = has_figure(result, world) ? 0.54f * row.width : row.width};
    lettering_draw_glowing(ui, sa_vec(row.x, box_centre(row).y), style, heading_of(result, world));
    if (has_figure(result, world))
        lettering_draw(ui, sa_vec(row.x + row.width, box_centre(row).y),
                       (Style){30, theme->text, ALIGN_RIGHT, .room = 0.42f * row.width},
                       medal_figure(world->arena, result->ranked.score.value).text);
    char text[2 * TEXT_SIZE] = "";
    say_what_is_next(result, world, text);
    row = ui_take(
        ui, box,
        ui->compact ? ui_paragraph_height(ui, box->width, TEXT_SMALL, text) / ui->unit + 10 : 62);
    ui_paragraph(ui, &row, ui_style(TEXT_SMALL, theme->text, ALIGN_LEFT), text);
}

static Medal medal_kept(const TrialResult *result, const Run *run)
{
    return !run->practice && result->earned > result->held ? result->earned : result->held;
}

static void draw_compact(TrialResult *result, const Context *context, const Ui *ui,
                         const Hints *hints)
{
    const Run *run = context->session->run;
    const Box box = menu_sheet(ui, WIDTH, NULL, hints);
    Box first = flow_first(ui, box, COMPACT_SIDE);
    draw_medal(result, ui, box_centre(ui_take(ui, &first, 3.2f * MEDAL_RADIUS)),
               medal_after(run->arena, MEDAL_NONE));
    draw_standing(result, context->profile, run, ui, ui_take(ui, &first, 40));
    medal_draw_row(ui, ui_take(ui, &first, 34), run->arena, medal_kept(result, run));
    Box second = flow_second(ui, box, first);
    draw_words(result, run->world, ui, &second);
    menu_draw(&result->menu, ui, second, result_item, result);
}

static void result_draw(Screen *screen, Context *context, const Ui *frame)
{
    TrialResult *result = (TrialResult *)screen;
    const World *world = context->session->run->world;
    if (result->age < SHOWN || screen->is_covered)
        return;
    Ui ui = ui_capped(frame, WIDTH + 16, HEIGHT + 16);

    Hints hints = {0};
    hints_add(
        &hints,
        devices_key_name(context->devices,
                         attempt_command(context->devices, context->session->run, COMMAND_RETRY))
            .text,
        NULL, "try again");
    hints_add(&hints, context->devices->last_used == DEVICE_PAD ? "A" : "Enter", NULL, "choose");
    if (run_can_rewind(context->session->run)) {
        hints_add(&hints, devices_key_name(context->devices, COMMAND_INSPECT).text, NULL,
                  "look back");
        devices_add_button(context->devices, &hints, COMMAND_INSPECT, "Look back");
    }
    if (ui.compact) {
        draw_compact(result, context, &ui, &hints);
        return;
    }
    Box box = ui_card(&ui, WIDTH, HEIGHT);
    hints_draw(&ui, &box, &hints, ALIGN_CENTRE, 0);

    medal_draw_row(&ui, ui_take_bottom(&ui, &box, 52), world->arena,
                   medal_kept(result, context->session->run));

    Box side = {box.x, box.y, SIDE * ui.unit, box.height};
    box.x += side.width + 16 * ui.unit;
    box.width -= side.width + 16 * ui.unit;
    draw_standing(result, context->profile, context->session->run, &ui,
                  ui_take_bottom(&ui, &side, 58));
    draw_medal(result, &ui, box_centre(side), medal_after(world->arena, MEDAL_NONE));
    draw_words(result, world, &ui, &box);
    menu_draw(&result->menu, &ui, box, result_item, result);
}

static Request result_open(Screen *screen, Context *context)
{
    TrialResult *result = (TrialResult *)screen;
    const Run *run = context->session->run;
    TrialMedal award = attempt_trial_medal(context->session->run);
    award.medal = medal_earned(run->world);
    result->age = run->setup.limited ? SETTLED : 0;
    result->ranked = result_rank(context->session);
    result->earned = award.medal;
    result->held = medals_best(&context->profile->medals, &award);
    if (!run->practice && !context->session->is_batch && award.medal != MEDAL_NONE)
        profile_update_medals(context->profile, &award);
    if (!context->session->guide.chosen && award.medal != MEDAL_GOLD)
        context->session->guide.shown = true;
    result->first =
        catalog_next_in_series(SERIES_TRIALS, run->path, &result->next) ? ITEM_NEXT : ITEM_AGAIN;
    result->menu.count = ITEM_COUNT - (int)result->first;
    if (result->first == ITEM_NEXT && result->earned <= result->held &&
        result->earned != MEDAL_GOLD)
        result->menu.selected = ITEM_AGAIN;

    return request_none();
}

const ScreenType TRIAL_RESULT_SCREEN = {
    .size = sizeof(TrialResult),
    .open = result_open,
    .event = result_event,
    .tick = result_tick,
    .draw = result_draw,
};
