/* The screen after a game: how it ended, the score, the best loop, the top ten, the build and
 * what is next to earn, with a menu of what to do next. A player who is in the top ten enters
 * initials first. */
#include <string.h>

#include "base/strings.h"
#include "platform/host.h"
#include "run/daily.h"
#include "run/run.h"
#include "screens/build.h"
#include "screens/menu.h"
#include "screens/menus/score_tables.h"
#include "screens/play/attempt.h"
#include "screens/play/hints.h"
#include "screens/results/initials.h"
#include "screens/results/ranking.h"
#include "screens/roster.h"
#include "screens/start.h"
#include "screens/unlocks.h"
#include "ui/lettering.h"
#include "ui/scroll.h"
#include "view/hud/recap.h"
#include "view/livery.h"
#include "view/notation.h"

typedef struct {
    const Context *context;
    RankedScore ranked;
    float opening; /* how far the page has appeared, from 0 to 1 */
} ResultPage;

/* The least size of screen that the page needs, in UI units. It needs more height if it shows a
 * build, or something to earn. */
enum {
    RESULT_WIDTH = 700,
    RESULT_HEIGHT = 440,
    FULLER_HEIGHT = 500
};

/* The sizes of the result page's parts, in UI units. The table is the top ten, the figures are the
 * row of statistics, and the body is the space below them. */
static const float MENU_WIDTH = 220, TABLE_WIDTH = 320, LEAST_DIAL = 190, GAP = 26,
                   BODY_HEIGHT = 240, LEAST_BODY_HEIGHT = 192, FIGURES_HEIGHT = 68,
                   BUILD_HEIGHT = 44, VERDICT_HEIGHT = 42;
static const float MATCH_WIDTH = 620, PLAIN_HEIGHT = 454, FULL_HEIGHT = 560, SUMMARY_WIDTH = 380;
static const float AROUND_SHEET = 88; /* the height of a compact page's margins and buttons */
static const float TALL_SCREEN = 740;

static bool has_more_to_tell(const Session *session)
{
    const Run *run = session->run;
    return run->arena->players > 1 || !build_is_empty(run->world) || run->arena->hull_count > 0 ||
           run->arena->rounds > 1;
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
    bool is_roomy =
        !ui->compact &&
        box->height > (has_more_to_tell(page->context->session) ? 520.0f : 420.0f) * ui->unit;
    Epilogue epilogue = epilogue_of(world);
    char cause[3 * TEXT_SIZE] = "";
    if (run_fell_after_winning(page->context->session->run))
        str_append(cause, sizeof cause, "You flew on, and fell in wave %d. ", world->state.wave);
    str_append(cause, sizeof cause, "%s", epilogue.cause);
    lettering_draw_glowing(ui, box_centre(ui_take(ui, box, is_roomy ? 56 : 38)),
                           ui_style(is_roomy ? 46 : TEXT_HEADING,
                                    won ? ui->theme->accent : ui->theme->warning, ALIGN_CENTRE),
                           won ? "You win" : "Game over");
    ui_paragraph(ui, box, ui_style(TEXT_BODY, ui->theme->text, ALIGN_CENTRE), cause);
    ui_paragraph(ui, box,
                 ui_style(TEXT_SMALL, won ? ui->theme->text : ui->theme->dim, ALIGN_CENTRE),
                 epilogue.more);
    ui_take(ui, box, is_roomy ? 14 : 4);
}

/* Draws what this game has earned, and then the next hull (type of ship) and the next round to aim
 * at, at the bottom of `box`, or on a compact screen at its top. It takes no more than `spare`
 * pixels, and leaves out what does not fit.
 */
static void draw_prospects(const Session *session, const Ui *ui, Box *box, float spare)
{
    UnlockText lines[] = {{""}, {""}};
    if (session->unlocked[0])
        str_append(lines[0].text, sizeof lines[0].text, "Earned: %s. ", session->unlocked);
    if (!session->run->practice) {
        str_append(lines[0].text, sizeof lines[0].text, "%s", unlocks_next_hull(session).text);
        lines[1] = unlocks_next_round(session);
    }
    float height = 0;
    int count = 0;
    for (; count < COUNT_OF(lines); count++) {
        float more = ui_paragraph_height(ui, box->width, TEXT_SMALL, lines[count].text);
        if (count > 0 && height + more > spare)
            break;
        height += more;
    }
    Box strip =
        (ui->compact ? ui_take : ui_take_bottom)(ui, box, height > 0 ? height / ui->unit + 4 : 0);
    for (int i = 0; i < count; i++)
        ui_paragraph(ui, &strip,
                     ui_style(TEXT_SMALL,
                              i == 0 && session->unlocked[0] ? ui->theme->good : ui->theme->dim,
                              ALIGN_CENTRE),
                     lines[i].text);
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
 * or the time after a win in an arena that ranks by time. In a box that is higher than
 * FIGURES_HEIGHT, it has a row of its own. */
static void draw_figures(const ResultPage *page, const Ui *ui, Box box)
{
    ui_panel(ui, box, ui->theme->across, 1);
    box = (Box){box.x + 10 * ui->unit, box.y, box.width - 20 * ui->unit, box.height};
    const Run *run = page->context->session->run;
    const WorldState *state = &run->world->state;
    const Totals totals = world_totals(run->world);
    Style style = ui_style(20, ui->theme->text, ALIGN_CENTRE);
    bool timed = page->ranked.score.timed && state->outcome == OUTCOME_WON;
    NumberText time = notation_time(state->tick);
    NumberText score = number_grouped(
        page->opening < 1 ? (int64_t)((double)totals.score * page->opening) : totals.score);
    Box above = ui_take(ui, &box, box.height / ui->unit - FIGURES_HEIGHT);
    draw_figure(ui, above.height > 1 ? &above : &box, (above.height > 1 ? 1 : 0.32f) * box.width,
                timed ? "time" : "score", timed ? time : score,
                ui_style(TEXT_HEADING, ui->theme->accent, ALIGN_CENTRE));
    float width = box.width / (run->world->has_spin_outs ? 5 : 3.4f);
    draw_figure(ui, &box, width, state->wave > 0 ? "wave" : "kills",
                number_grouped(state->wave > 0 ? state->wave : totals.kills), style);
    /* On a compact screen the time cannot be made smaller, so it takes room from the counts. */
    const float wider = ui->compact && run->world->has_spin_outs ? 0.3f * width : 0;
    draw_figure(ui, &box, width + wider, timed ? "score" : "time", timed ? score : time, style);
    width -= wider / 3;
    if (run->world->has_spin_outs) {
        draw_figure(ui, &box, width, "breaks", number_grouped(totals.spinouts), style);
        draw_figure(ui, &box, width, "wrecks", number_grouped(totals.wreck_kills), style);
        draw_figure(ui, &box, width, "loops", number_grouped(totals.loops), style);
    } else if (run->arena->overshoot > 0) {
        draw_figure(ui, &box, box.width, "from out-turning", number_grouped(totals.turn_score),
                    style);
    } else {
        draw_figure(ui, &box, box.width, "shots fired", number_grouped(totals.shots), style);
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
    bool is_fuller = has_more_to_tell(page->context->session);
    sa_vec2 size = sa_vec(fminf(room.x, (shows_table && shows_loop) || is_fuller ? 860 : 680),
                          fminf(room.y, is_fuller ? FULL_HEIGHT : PLAIN_HEIGHT));
    size = sa_scale(size, ui->unit);
    Box box = {(ui->screen.width - size.x) / 2, (ui->screen.height - size.y) / 2, size.x, size.y};

    canvas_fill(ui->canvas, ui->screen, ui->theme->outside,
                (world->arena->lesson[0] ? 0.7f : 0.5f) * clamp(0.4f + 3 * page->opening, 0, 1));
    hints_draw(ui, &box, hints, ALIGN_CENTRE, 0);
    draw_heading(page, ui, &box);
    draw_figures(page, ui, ui_take(ui, &box, FIGURES_HEIGHT));
    ui_take(ui, &box, !is_fuller && box.height > BODY_HEIGHT * ui->unit ? 16 : 6);
    if (world->state.player_count > 1)
        roster_draw_row(ui, ui_take(ui, &box, ROSTER_ROW), page->context->session->run);
    else if (!build_is_empty(world))
        build_draw_row(ui, ui_take(ui, &box, BUILD_HEIGHT), world, world_player(world),
                       ALIGN_CENTRE);
    draw_prospects(page->context->session, ui, &box, box.height - LEAST_BODY_HEIGHT * ui->unit);
    if (is_fuller)
        ui_take(ui, &box, clamp(box.height / ui->unit - LEAST_BODY_HEIGHT, 0, 12));
    box.height = fminf(box.height, (BODY_HEIGHT + 10) * ui->unit);
    if (box.width > 700 * ui->unit && !(shows_table && shows_loop))
        box = (Box){box_centre(box).x - 340 * ui->unit, box.y, 680 * ui->unit, box.height};
    if (shows_table)
        score_table_draw(ui, take_right(ui, &box, TABLE_WIDTH), table, page->ranked.score.id);
    if (shows_loop)
        draw_best_loop(
            page, ui,
            take_right(ui, &box,
                       shows_table ? box.width / ui->unit - MENU_WIDTH - GAP : TABLE_WIDTH));
    Box verdict = ui_take_bottom(ui, &box, VERDICT_HEIGHT);
    draw_verdict(page, ui, &verdict);
    return (Box){box_centre(box).x - MENU_WIDTH * ui->unit / 2, box.y, MENU_WIDTH * ui->unit,
                 box.height};
}

/* After a rematch, says how many matches each ship has won. */
static void draw_tally(const Ui *ui, Box *box, const Run *run)
{
    char text[TEXT_SIZE] = "Matches won:";
    int matches = 0;
    for (int ship = 0; ship < run->arena->players; ship++) {
        matches += run_matches_won(run, ship);
        str_append(text, sizeof text, "%s %s %d", ship > 0 ? "," : "", livery_name(ship),
                   run_matches_won(run, ship));
    }
    if (matches > 1)
        ui_paragraph(ui, box, ui_style(TEXT_BODY, ui->theme->accent, ALIGN_CENTRE), text);
}

static void draw_winner(const ResultPage *page, const Ui *ui, Box *box)
{
    const int winner = page->context->session->run->world->state.match.winner;
    char heading[NAME_SIZE] = "";
    str_append(heading, sizeof heading, "%s wins",
               winner == NO_PLAYER ? "Nobody" : livery_name(winner));
    const sa_vec2 podium = box_centre(ui_take(ui, box, 84));
    if (winner != NO_PLAYER)
        livery_icon_draw(ui, winner, podium, 360 * page->opening, 38 * ui->unit);
    lettering_draw_glowing(
        ui, box_centre(ui_take(ui, box, 60)),
        (Style){46, winner == NO_PLAYER ? ui->theme->text : livery_color(ui->theme, winner),
                ALIGN_CENTRE, .room = box->width},
        heading);
    draw_tally(ui, box, page->context->session->run);
    ui_take(ui, box, 10);
}

/* Does what result_page_draw does, for a match between rivals. */
static Box match_page_draw(const ResultPage *page, const Ui *ui, const Hints *hints)
{
    const Run *run = page->context->session->run;
    const sa_vec2 size = sa_scale(sa_vec(MATCH_WIDTH, PLAIN_HEIGHT), ui->unit);
    Box box = {(ui->screen.width - size.x) / 2, (ui->screen.height - size.y) / 2, size.x, size.y};
    canvas_fill(ui->canvas, ui->screen, ui->theme->outside,
                0.5f * clamp(0.4f + 3 * page->opening, 0, 1));
    hints_draw(ui, &box, hints, ALIGN_CENTRE, 0);
    draw_winner(page, ui, &box);
    Box ships = take_right(ui, &box, MATCH_WIDTH - MENU_WIDTH - 2 * GAP);
    roster_draw_column(ui, &ships, run);
    box.width = MENU_WIDTH * ui->unit;
    return box;
}

/* A compact screen has three parts: the summary, the menu and the details. */
static void draw_summary(const ResultPage *page, const Ui *ui, Box *box)
{
    if (arena_is_versus(page->context->session->run->arena)) {
        draw_winner(page, ui, box);
        return;
    }
    draw_heading(page, ui, box);
    draw_figures(page, ui, ui_take(ui, box, 2 * FIGURES_HEIGHT - 8));
    ui_take(ui, box, 6);
    draw_verdict(page, ui, box);
}

static void draw_details(const ResultPage *page, const Ui *ui, Box box, bool with_loop)
{
    const Session *session = page->context->session;
    const World *world = session->run->world;
    const Table table = scores_table(&page->context->profile->scores, &page->ranked.score);
    ui_take(ui, &box, 8);
    if (world->state.player_count > 1)
        roster_draw_column(ui, &box, session->run);
    else if (!build_is_empty(world))
        build_draw_row(ui, ui_take(ui, &box, BUILD_HEIGHT), world, world_player(world),
                       ALIGN_CENTRE);
    if (arena_is_versus(world->arena))
        return;
    draw_prospects(session, ui, &box, INFINITY);
    if (with_loop)
        draw_best_loop(page, ui, ui_take(ui, &box, LEAST_DIAL));
    score_table_draw(ui, box, table, page->ranked.score.id);
}

enum {
    AGAIN,
    RETRY_ACT,
    CHANGE_GAME,
    SHARE,
    WATCH,
    HAND_IN,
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
    int items[ITEM_COUNT]; /* the item in each row of the menu */
    int age;
    bool is_match; /* the ships were rivals */

    RankedScore ranked;
    Initials initials;
} Result;

static void list_items(Result *result, const Session *session)
{
    const bool is_hidden[ITEM_COUNT] = {[RETRY_ACT] = !start_can_retry_act(session),
                                        [CHANGE_GAME] = session->run->arena->players == 1,
                                        [SHARE] = !session->run->setup.daily,
                                        [HAND_IN] = !session->run->arena->lesson[0],
                                        [QUIT] = host_is_page()};
    for (int item = 0; item < ITEM_COUNT; item++)
        if (!is_hidden[item])
            result->items[result->menu.count++] = item;
}

static MenuItem result_item(const void *screen, int row)
{
    static const char *const LABELS[] = {"Play again",    "Retry act",    "Change game",
                                         "Copy to share", "Watch replay", "Hand in",
                                         "Title",         "Quit"};
    const Result *result = screen;
    const int item = result->items[row];
    return (MenuItem){.label = item == AGAIN && result->is_match ? "Rematch" : LABELS[item]};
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
    /* One of several people may fly on for a while without looking up. */
    const bool is_unsettled = context->devices->is_seated && result->age < SETTLED_TICKS;
    if (flying && (is_unsettled || (context->devices->is_seated && stroke_of(event).repeat)))
        return request_none();
    bool is_free = devices_nav(context->devices, event) == NAV_NONE && !is_unsettled &&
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
    int chosen = nav == NAV_CHOOSE ? result->items[result->menu.selected] : -1;
    is_free &= !context->devices->is_seated; /* The keys for these lie among the seats' keys. */
    if (chosen == AGAIN ||
        (is_free && attempt_asks_for_retry(context->devices, context->session->run, event)))
        return request_for(REQUEST_PLAY_AGAIN);
    if (chosen == RETRY_ACT)
        return request_for(REQUEST_RETRY_ACT);
    if (chosen == CHANGE_GAME || (nav == NAV_BACK && context->devices->is_seated))
        return (Request){REQUEST_OPEN_OVER_TITLE, SCREEN_TOGETHER};
    if (chosen == WATCH)
        return request_for(REQUEST_WATCH_RUN);
    if (chosen == HAND_IN)
        return request_open(SCREEN_HAND_IN);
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
        hints_add_button(&hints, SDL_SCANCODE_RETURN, "Done");
        hints_add_button(&hints, SDL_SCANCODE_SPACE, "Play again");
        hints_add(&hints, pad ? "↑ ↓" : "A-Z", NULL, "initials");
        hints_add(&hints, pad ? "A" : "Enter", NULL, pad ? "next" : "done");
        hints_add(&hints, pad ? "Start" : "Space", NULL, "play again");
    } else if (run->arena->lesson[0]) {
        hints_add(&hints, devices_key_name(devices, COMMAND_NEXT).text, NULL, "next lesson");
        devices_add_button(devices, &hints, COMMAND_NEXT, "Next lesson");
        if (!pad)
            questions_add_hint(&hints, devices, run, true);
    }
    if (!run_can_rewind(run) || result->is_match)
        return hints;
    devices_add_button(devices, &hints, COMMAND_REWIND, "Look back");
    /* Spell out "Comma", because a lone "," would look like punctuation. */
    bool is_comma = str_same(devices_key_name(devices, COMMAND_REWIND).text, ",");
    hints_add(&hints, is_comma ? "Comma" : devices_key_name(devices, COMMAND_REWIND).text, NULL,
              "rewind");
    return hints;
}

/* Draws the initials or else the menu, and returns what is left of the box. */
static Box draw_choices(Result *result, const Ui *ui, Box box)
{
    return result->screen.takes_all_keys ? initials_draw(&result->initials, ui, box)
                                         : menu_draw(&result->menu, ui, box, result_item, result);
}

/* Returns the Ui for the sheet. A tall phone has room to keep it clear of the thumbs' controls. */
static Ui above_thumbs(const Ui *ui)
{
    Ui above = *ui;
    if (ui->touch && ui_is_narrow(ui) && ui->screen.height > TALL_SCREEN * ui->plain_unit)
        canvas_fill(ui->canvas, ui_take_thumbs(ui, &above.screen), ui->theme->outside, 0.3f);
    return above;
}

static void draw_compact(Result *result, const ResultPage *page, Ui sheet, const Hints *hints)
{
    const Ui *ui = &sheet;
    const Box box = menu_sheet(ui, UI_WIDTH, NULL, hints);
    Box first = flow_first(ui, box, SUMMARY_WIDTH);
    draw_summary(page, ui, &first);
    const bool has_columns = first.width < box.width;
    const bool has_loop = gallery_best(page->context->session->gallery) && !result->is_match;
    if (has_columns && has_loop) { /* It takes what can be seen of the space under the summary. */
        const float room = ui_room(ui).y - AROUND_SHEET - (first.y - box.y) / ui->unit;
        draw_best_loop(page, ui, ui_take(ui, &first, clamp(room, LEAST_DIAL / 2, LEAST_DIAL)));
    }
    const Box rest = draw_choices(result, ui, flow_second(ui, box, first));
    draw_details(page, ui, has_columns && first.y < rest.y ? first : rest,
                 has_loop && !has_columns);
}

static void result_draw(Screen *screen, Context *context, const Ui *frame)
{
    Result *result = (Result *)screen;
    if (result->age < DELAY_TICKS || screen->is_covered)
        return;
    Ui ui = ui_capped(frame, RESULT_WIDTH,
                      has_more_to_tell(context->session) ? FULLER_HEIGHT : RESULT_HEIGHT);
    Hints hints = hints_for(result, context->devices, context->session->run);
    float left = context->session->run->setup.limited
                     ? 0
                     : 1 - clamp((float)(result->age - DELAY_TICKS) / OPENING_TICKS, 0, 1);
    const ResultPage page = {context, result->ranked, 1 - left * left};
    if (ui.compact)
        draw_compact(result, &page, above_thumbs(frame), &hints);
    else
        draw_choices(result, &ui,
                     (result->is_match ? match_page_draw : result_page_draw)(&page, &ui, &hints));
}

static Request result_open(Screen *screen, Context *context)
{
    Result *result = (Result *)screen;
    const Run *run = context->session->run;
    list_items(result, context->session);
    result->is_match = arena_is_versus(run->arena);
    result->age = run->setup.limited ? DELAY_TICKS : 0;
    result->ranked = result_rank(context->session);
    result->initials = initials_begin(result->ranked.score.initials, context->devices);
    screen->takes_all_keys = screen->takes_text = result->ranked.place > 0;
    bool has_ending = run->world->state.outcome == OUTCOME_WON && run->arena->ending[0] &&
                      run->arena->impact && !run->setup.limited && !result->is_match;
    return has_ending ? request_open(SCREEN_ENDING) : request_none();
}

const ScreenType RESULT_SCREEN = {
    .size = sizeof(Result),
    .open = result_open,
    .event = result_event,
    .tick = result_tick,
    .draw = result_draw,
};
