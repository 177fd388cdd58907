/* The screen after a game: how it ended, the score, the best loop, the top ten and the upgrades,
 * with a menu of what to do next. A player who is in the top ten enters initials first. */
#include <string.h>

#include "base/strings.h"
#include "platform/host.h"
#include "run/daily.h"
#include "run/run.h"
#include "screens/menu.h"
#include "screens/menus/score_tables.h"
#include "screens/play/attempt.h"
#include "screens/play/hints.h"
#include "screens/results/initials.h"
#include "screens/results/ranking.h"
#include "screens/unlocks.h"
#include "ui/lettering.h"
#include "view/hud/recap.h"
#include "view/icons.h"
#include "view/notation.h"

typedef struct {
    const Context *context;
    RankedScore ranked;
    float opening; /* how far the page has appeared, from 0 to 1 */
} ResultPage;

/* The least size of screen that the page needs, in UI units. */
enum {
    RESULT_WIDTH = 700,
    RESULT_HEIGHT = 440
};

/* The sizes of the result page's parts, in UI units. The table is the top ten, the figures are the
 * row of statistics, and the body is the space below them. */
static const float MENU_WIDTH = 220, TABLE_WIDTH = 320, LEAST_DIAL = 190, GAP = 26,
                   MENU_HEIGHT = 5 * MENU_ROW, BODY_HEIGHT = 240, FIGURES_HEIGHT = 68,
                   UPGRADES_HEIGHT = 42, NEWS_HEIGHT = 76;
static const float FULL_HEIGHT = 496;

static const Hull *next_hull(const Session *session)
{
    const Arena *arena = session->run->arena;
    const ArenaProgress progress = unlocks_progress(session);
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (!progress_has_hull(&progress, hull) && !session->run->practice)
            return hull;
    return NULL;
}

static void draw_verdict(const ResultPage *page, const Ui *ui, Box *box)
{
    const Run *run = page->context->session->run;
    char text[TEXT_SIZE] = "";
    if (page->ranked.place == 1) {
        lettering_draw_glowing(ui, box_centre(ui_take(ui, box, 26)),
                               ui_style(TEXT_LARGE, ui->theme->accent, ALIGN_CENTRE),
                               "A new best!");
        return;
    }
    if (run->practice && run->arena->ranking != RANKING_NONE)
        str_append(text, sizeof text, "Practice: %s", run->practice);
    else if (page->ranked.place > 1)
        str_append(text, sizeof text, "Number %d in the top ten", page->ranked.place);
    ui_paragraph(
        ui, box,
        ui_style(TEXT_SMALL, page->ranked.place ? ui->theme->good : ui->theme->dim, ALIGN_CENTRE),
        text);
}

static void draw_heading(const ResultPage *page, const Ui *ui, Box *box)
{
    const World *world = page->context->session->run->world;
    bool won = world->state.outcome == OUTCOME_WON;
    bool is_roomy = box->height > 430 * ui->unit;
    Epilogue epilogue = epilogue_of(world);
    lettering_draw_glowing(ui, box_centre(ui_take(ui, box, is_roomy ? 56 : 38)),
                           ui_style(is_roomy ? 46 : TEXT_HEADING,
                                    won ? ui->theme->accent : ui->theme->warning, ALIGN_CENTRE),
                           won ? "You win" : "Game over");
    ui_paragraph(ui, box, ui_style(TEXT_BODY, ui->theme->text, ALIGN_CENTRE), epilogue.cause);
    ui_paragraph(ui, box,
                 ui_style(TEXT_SMALL, won ? ui->theme->text : ui->theme->dim, ALIGN_CENTRE),
                 epilogue.more);
    ui_take(ui, box, is_roomy ? 14 : 4);
}

/* Draws the text under the menu. It tells the score's place in the top ten, and then what this game
 * has unlocked or else the wave that unlocks the next hull (type of ship). */
static void draw_news(const ResultPage *page, const Ui *ui, Box box)
{
    const Context *context = page->context;
    char earned[2 * TEXT_SIZE] = "";
    if (context->session->unlocked[0])
        str_append(earned, sizeof earned, "Earned: %s. The Hangar is under More.",
                   context->session->unlocked);
    else if (next_hull(context->session))
        str_append(earned, sizeof earned, "Reach wave %d to earn the %s.",
                   next_hull(context->session)->earned_at, hull_title(next_hull(context->session)));
    draw_verdict(page, ui, &box);
    ui_paragraph(ui, &box,
                 ui_style(TEXT_SMALL,
                          context->session->unlocked[0] ? ui->theme->good : ui->theme->dim,
                          ALIGN_CENTRE),
                 earned);
}

/* Draws a label with a number under it at the left of `row`, and removes that space from the
 * row. */
static void draw_figure(const Ui *ui, Box *row, float width, const char *label, NumberText value,
                        Style style)
{
    sa_vec2 at = sa_vec(row->x + width / 2, row->y + 14 * ui->unit);
    style.room = width - 10 * ui->unit;
    ui_text(ui, at, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE), label);
    lettering_draw(ui, polar(at, 180, 27 * ui->unit), style, value.text);
    row->x += width;
    row->width -= width;
}

/* Draws the row of the game's numbers. The first is the score, which counts up as the page appears,
 * or the time after a win in an arena that ranks by time. */
static void draw_figures(const ResultPage *page, const Ui *ui, Box box)
{
    ui_panel(ui, box, ui->theme->across, 1);
    box = (Box){box.x + 10 * ui->unit, box.y, box.width - 20 * ui->unit, box.height};
    const Run *run = page->context->session->run;
    const WorldState *state = &run->world->state;
    const Player *player = world_player(run->world);
    Style style = ui_style(20, ui->theme->text, ALIGN_CENTRE);
    bool timed = page->ranked.score.timed && state->outcome == OUTCOME_WON;
    NumberText time = notation_time(state->tick);
    NumberText score = number_grouped(
        page->opening < 1 ? (int64_t)((double)player->score * page->opening) : player->score);
    draw_figure(ui, &box, 0.32f * box.width, timed ? "time" : "score", timed ? time : score,
                ui_style(TEXT_HEADING, ui->theme->accent, ALIGN_CENTRE));
    float width = box.width / (run->world->has_spin_outs ? 5 : 3.4f);
    draw_figure(ui, &box, width, state->wave > 0 ? "wave" : "kills",
                number_grouped(state->wave > 0 ? state->wave : player->kills), style);
    draw_figure(ui, &box, width, timed ? "score" : "time", timed ? score : time, style);
    if (run->world->has_spin_outs) {
        draw_figure(ui, &box, width, "breaks", number_grouped(player->spinouts), style);
        draw_figure(ui, &box, width, "wrecks", number_grouped(player->wreck_kills), style);
        draw_figure(ui, &box, width, "loops", number_grouped(player->loops), style);
    } else if (run->arena->overshoot > 0) {
        draw_figure(ui, &box, box.width, "from out-turning", number_grouped(player->turn_score),
                    style);
    } else {
        draw_figure(ui, &box, box.width, "shots fired", number_grouped(player->shots), style);
    }
}

static void draw_best_loop(const ResultPage *page, const Ui *ui, Box box)
{
    const KeptLoop *best = gallery_best(page->context->session->gallery);
    Box caption = ui_take_bottom(ui, &box, 30);
    float radius = fminf(box.width, box.height) / 2;
    sa_vec2 centre = box_centre(box);
    char text[NAME_SIZE] = "";
    str_append(text, sizeof text, "Best loop: %s", number_grouped(best->kills).text);
    kept_loop_draw(best, ui, page->context->session->run->arena, centre, radius, page->opening);
    lettering_draw(ui, sa_vec(centre.x, centre.y + radius + 20 * ui->unit),
                   (Style){18, ui->theme->across, ALIGN_CENTRE, .room = caption.width}, text);
}

static void draw_upgrades(const Ui *ui, Box row, const World *world)
{
    const Player *player = world_player(world);
    float step = fminf(1.25f * row.height, row.width / (float)player->upgrade_count);
    for (int i = 0; i < player->upgrade_count; i++)
        upgrade_icon_draw(
            ui, &world->arena->upgrades[player->upgrades[i]],
            polar(box_centre(row), 90, step * ((float)i - (float)(player->upgrade_count - 1) / 2)),
            0.62f * step);
}

static Box take_right(const Ui *ui, Box *box, float width)
{
    Box right = {box->x + box->width - width * ui->unit, box->y, width * ui->unit, box->height};
    box->width -= (width + GAP) * ui->unit;
    return right;
}

/* Draws everything but the menu, and returns the space that is left for that. */
static Box result_page_draw(const ResultPage *page, const Ui *ui, const Hints *hints)
{
    const World *world = page->context->session->run->world;
    Table table = scores_table(&page->context->profile->scores, &page->ranked.score);
    sa_vec2 room = sa_sub(ui_room(ui), sa_vec(36, 20));
    bool has_loops = gallery_best(page->context->session->gallery) != NULL;

    /* If the top ten and the best loop do not both fit, the top ten wins only if this score is in
     * it. */
    bool both_fit = room.x >= MENU_WIDTH + LEAST_DIAL + TABLE_WIDTH + 2 * GAP;
    bool shows_table = table.count > 0 && (both_fit || !has_loops || page->ranked.place > 0);
    bool shows_loop = has_loops && (both_fit || !shows_table);
    bool has_upgrades = world_player(world)->upgrade_count > 0;
    sa_vec2 size = sa_vec(fminf(room.x, shows_table && shows_loop ? 860 : 680),
                          fminf(room.y, FULL_HEIGHT - (has_upgrades ? 0 : UPGRADES_HEIGHT)));
    if (!shows_table && !shows_loop)
        size.y = fminf(size.y, FULL_HEIGHT - 60);
    size = sa_scale(size, ui->unit);
    Box box = {(ui->screen.width - size.x) / 2, (ui->screen.height - size.y) / 2, size.x, size.y};

    canvas_fill(ui->canvas, ui->screen, ui->theme->outside,
                (world->arena->lesson[0] ? 0.7f : 0.5f) * clamp(0.4f + 3 * page->opening, 0, 1));
    hints_draw(ui, &box, hints, ALIGN_CENTRE, 0);
    draw_heading(page, ui, &box);
    draw_figures(page, ui, ui_take(ui, &box, FIGURES_HEIGHT));
    ui_take(ui, &box, box.height > BODY_HEIGHT * ui->unit ? 16 : 6);
    if (has_upgrades && box.height > (BODY_HEIGHT + UPGRADES_HEIGHT - 20) * ui->unit)
        draw_upgrades(ui, ui_take_bottom(ui, &box, UPGRADES_HEIGHT), world);
    box.height = fminf(box.height, (BODY_HEIGHT + 10) * ui->unit);
    if (shows_table)
        score_table_draw(ui, take_right(ui, &box, TABLE_WIDTH), table, page->ranked.score.id);
    if (shows_loop)
        draw_best_loop(
            page, ui,
            take_right(ui, &box,
                       shows_table ? box.width / ui->unit - MENU_WIDTH - GAP : TABLE_WIDTH));
    draw_news(
        page, ui,
        ui_take_bottom(ui, &box,
                       clamp(box.height / ui->unit - MENU_HEIGHT, NEWS_HEIGHT, NEWS_HEIGHT + 20)));
    return (Box){box_centre(box).x - MENU_WIDTH * ui->unit / 2, box.y, MENU_WIDTH * ui->unit,
                 box.height};
}

enum {
    AGAIN,
    SHARE, /* this item is shown only after the daily run */
    WATCH,
    TITLE,
    QUIT,
    ITEM_COUNT
};

/* The page waits DELAY_TICKS, so that the last explosion can be seen, and takes OPENING_TICKS to
 * appear. Until SETTLED_TICKS, a fire key that is still being tapped chooses nothing. */
enum {
    DELAY_TICKS = 50,
    OPENING_TICKS = 45,
    SETTLED_TICKS = 180
};

typedef struct {
    Screen screen; /* `takes_all_keys` is set while the initials are being entered */
    Menu menu;
    int age;

    RankedScore ranked;
    Initials initials;
} Result;

static int item_at(const Run *run, int index)
{
    return index >= SHARE && !run->setup.daily ? index + 1 : index;
}

static MenuItem result_item(const void *run, int index)
{
    static const char *const LABELS[] = {"Play again", "Copy to share", "Watch replay", "Title",
                                         "Quit"};
    return (MenuItem){.label = LABELS[item_at(run, index)]};
}

static void share(Run *run, Notices *notices)
{
    char boast[TEXT_SIZE];
    daily_share_text(run, boast);
    notices_copy(notices, boast);
}

static void save_initials(Result *result, Profile *profile)
{
    char text[INITIALS_SIZE];
    initials_spell(&result->initials, text);
    if (strcmp(result->ranked.score.initials, text) != 0) {
        str_copy(result->ranked.score.initials, INITIALS_SIZE, text);
        profile_update_scores(profile, &result->ranked.score);
    }
}

static Request enter_initials(Result *result, Profile *profile, const Devices *devices,
                              const SDL_Event *event, bool flying)
{
    Stroke stroke = stroke_of(event);
    bool again = key_pressed(event, SDL_SCANCODE_SPACE) ||
                 (stroke.down && stroke.device == DEVICE_PAD && stroke_is_reserved(stroke));
    bool done = again || (!flying && initials_event(&result->initials, devices, event));
    result->screen.takes_all_keys = result->screen.takes_text = !done;
    save_initials(result, profile);
    if (again)
        return request_for(REQUEST_PLAY_AGAIN);
    return request_none();
}

static Request result_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Result *result = (Result *)screen;
    bool flying = initials_sees_flying(&result->initials, context->devices, event);
    if (result->age < DELAY_TICKS && screen->takes_all_keys) {
        initials_take_text(&result->initials, event);
        save_initials(result, context->profile);
    }
    if (result->age < DELAY_TICKS)
        return request_none();
    Command command = devices_command(context->devices, event);
    bool is_free = devices_nav(context->devices, event) == NAV_NONE &&
                   !(screen->takes_all_keys && initials_could_type(event));
    if (is_free && result_asks_to_look_back(context->devices, context->session->run, event))
        return request_for(REQUEST_INSPECT);
    /* A fire key that is still being tapped starts no new game until SETTLED_TICKS have passed. */
    if (flying && command == COMMAND_FIRE && result->age < SETTLED_TICKS)
        return request_none();
    if (screen->takes_all_keys) {
        Request request = enter_initials(result, context->profile, context->devices, event, flying);
        if (!screen->takes_all_keys)
            session_forget_save(context->session);
        return request;
    }
    Nav nav = menu_event(&result->menu, context, event);
    int chosen = nav == NAV_CHOOSE ? item_at(context->session->run, result->menu.selected) : -1;
    if (chosen == AGAIN ||
        (is_free && attempt_asks_for_retry(context->devices, context->session->run, event)))
        return request_for(REQUEST_PLAY_AGAIN);
    if (chosen == WATCH)
        return request_for(REQUEST_WATCH_RUN);
    if (chosen == TITLE || nav == NAV_BACK)
        return request_open(SCREEN_TITLE);
    if (command == COMMAND_NEXT && context->session->run->arena->lesson[0])
        return request_for(REQUEST_PLAY_NEXT_LESSON);
    if (chosen == QUIT || (is_free && key_pressed(event, SDL_SCANCODE_Q)))
        return request_for(REQUEST_QUIT);
    if (questions_are_asked_for(context->devices, context->session->run, event, true))
        return request_open(SCREEN_LESSON_QUESTIONS);
    if (chosen == SHARE)
        share(context->session->run, context->notices);
    return request_none();
}

static Request result_tick(Screen *screen, Context *context)
{
    (void)context;
    Result *result = (Result *)screen;
    initials_tick(&result->initials);
    screen->still = ++result->age >= SETTLED_TICKS && result->initials.wary_ticks == 0;
    return request_none();
}

static Hints hints_for(const Result *result, const Devices *devices, const Run *run)
{
    Hints hints = {0};
    bool pad = devices->last_used == DEVICE_PAD;
    if (result->screen.takes_all_keys) {
        if (!devices->touch.in_use)
            hints_add(&hints, pad ? "↑ ↓" : "A-Z", NULL, "initials");
        hints_add(&hints, pad ? "A" : "Enter", NULL, pad ? "next" : "done");
        hints_add(&hints, pad ? "Start" : "Space", NULL, "play again");
    } else if (run->arena->lesson[0]) {
        hints_add(&hints, devices_key_name(devices, COMMAND_NEXT).text, NULL, "next lesson");
        if (!pad)
            questions_add_hint(&hints, devices, run, true);
    }
    if (!run_can_rewind(run))
        return hints;
    /* Spell out "Comma", because a lone "," would look like punctuation. */
    bool is_comma = str_same(devices_key_name(devices, COMMAND_REWIND).text, ",");
    hints_add(&hints, is_comma ? "Comma" : devices_key_name(devices, COMMAND_REWIND).text, NULL,
              "rewind");
    return hints;
}

static void result_draw(Screen *screen, Context *context, const Ui *frame)
{
    Result *result = (Result *)screen;
    if (result->age < DELAY_TICKS || screen->is_covered)
        return;
    Ui ui = ui_capped(frame, RESULT_WIDTH, RESULT_HEIGHT);
    Hints hints = hints_for(result, context->devices, context->session->run);
    float left = context->session->run->setup.limited
                     ? 0
                     : 1 - clamp((float)(result->age - DELAY_TICKS) / OPENING_TICKS, 0, 1);
    Box box =
        result_page_draw(&(ResultPage){context, result->ranked, 1 - left * left}, &ui, &hints);
    if (screen->takes_all_keys)
        initials_draw(&result->initials, &ui, box, context->devices->touch.in_use);
    else
        menu_draw(&result->menu, &ui, box, result_item, context->session->run);
}

static Request result_open(Screen *screen, Context *context)
{
    Result *result = (Result *)screen;
    const Run *run = context->session->run;
    result->menu.count = ITEM_COUNT - !run->setup.daily - host_is_page();
    result->age = run->setup.limited ? DELAY_TICKS : 0;
    result->ranked = result_rank(context->session);
    result->initials = initials_begin(result->ranked.score.initials, context->devices);
    screen->takes_all_keys = screen->takes_text = result->ranked.place > 0;
    bool has_ending = run->world->state.outcome == OUTCOME_WON && run->arena->ending[0] &&
                      run->arena->impact && !run->setup.limited;
    return has_ending ? request_open(SCREEN_ENDING) : request_none();
}

const ScreenType RESULT_SCREEN = {
    .size = sizeof(Result),
    .open = result_open,
    .event = result_event,
    .tick = result_tick,
    .draw = result_draw,
};
