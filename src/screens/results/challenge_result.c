/* The result screen of a challenge. It lists the cases, explains each failure, and keeps the tick
 * for a challenge that has been solved. */
#include "base/strings.h"
#include "run/case_report.h"
#include "run/catalog.h"
#include "screens/menu.h"
#include "screens/play/attempt.h"
#include "screens/play/challenge_panel.h"
#include "screens/start.h"
#include "sim/cases.h"

/* A row of the menu that leads somewhere. */
typedef struct {
    const char *label;
    Request request;
} Offer;

enum {
    MAX_OFFERS = 5,
    /* The card appears this many ticks after the game's end, so that the last case is seen. */
    SHOWN = 40
};

/* In UI units: the card's width, the width of its menu, and its height without that menu. */
static const float WIDTH = 820, MENU_WIDTH = 410, AROUND_MENU = 130;

typedef struct {
    Screen screen;
    Menu menu; /* The rows are the offers, and then the cases. */
    int age;
    int offer_count;
    Offer offers[MAX_OFFERS];
    struct {
        char label[TEXT_SIZE];
        bool has_passed;
        CaseText report;
    } cases[MAX_CASES];
    char heading[NAME_SIZE];
    CaseText summary; /* the first failure, or else what the win means */
    bool has_won;
    CatalogEntry next;
} ChallengeResult;

static MenuItem result_item(const void *screen, int row)
{
    const ChallengeResult *result = screen;
    const int index = row - result->offer_count;
    if (index < 0)
        return (MenuItem){.label = result->offers[row].label};
    const bool has_passed = result->cases[index].has_passed;
    MenuItem item = {.label = result->cases[index].label,
                     .warns = !has_passed,
                     .starts_group = index == 0,
                     .help = result->cases[index].report.text};
    str_copy(item.value, sizeof item.value, has_passed ? "passed" : "failed");
    return item;
}

static Request result_event(Screen *screen, Context *context, const SDL_Event *event)
{
    ChallengeResult *result = (ChallengeResult *)screen;
    if (devices_nav(context->devices, event) == NAV_NONE &&
        attempt_asks_for_retry(context->devices, context->session->run, event))
        return request_for(REQUEST_PLAY_AGAIN);
    if (result->age < SHOWN)
        return request_none();
    const Nav nav = menu_event(&result->menu, context, event);
    if (nav == NAV_BACK)
        return (Request){REQUEST_OPEN_OVER_TITLE, SCREEN_CHALLENGES};
    if (nav == NAV_CHOOSE && result->menu.selected < result->offer_count)
        return result->offers[result->menu.selected].request;
    return request_none();
}

static Request result_tick(Screen *screen, Context *context)
{
    ChallengeResult *result = (ChallengeResult *)screen;
    (void)context;
    screen->still = ++result->age >= SHOWN;
    return request_none();
}

static void result_draw(Screen *screen, Context *context, const Ui *frame)
{
    ChallengeResult *result = (ChallengeResult *)screen;
    if (result->age < SHOWN)
        return;
    /* The words of the play screen's panel would show round the card's edge. */
    canvas_fill(frame->canvas, challenge_layout(frame, context->session->run->arena).panel,
                frame->theme->panel, 1);
    if (screen->is_covered)
        return;
    const Ui ui = ui_capped(frame, WIDTH + 16, UI_HEIGHT);
    const sa_vec2 size = sa_vec(WIDTH, AROUND_MENU + (float)result->menu.count * MENU_ROW);
    Box box = menu_page_of_height(&ui, context->devices, size, result->heading);
    const Rgb color = result->has_won ? ui.theme->good : ui.theme->text;
    if (ui.compact) {
        menu_note(&ui, &box, 0, color, result->summary.text);
        menu_draw(&result->menu, &ui, box, result_item, result);
        return;
    }
    const MenuItem selected = result_item(result, result->menu.selected);
    const float menu_width = fminf(MENU_WIDTH * ui.unit, box.width / 2), gap = 20 * ui.unit;
    Box side = {box.x + menu_width + gap, box.y, box.width - menu_width - gap, box.height};
    box.width = menu_width;
    menu_draw(&result->menu, &ui, box, result_item, result);
    ui_paragraph(&ui, &side, ui_style(TEXT_BODY, ui.theme->accent, ALIGN_LEFT),
                 selected.help ? selected.label : context->session->run->arena->title);
    ui_take(&ui, &side, 6);
    ui_paragraph(&ui, &side, ui_style(TEXT_SMALL, color, ALIGN_LEFT),
                 selected.help ? selected.help : result->summary.text);
}

static void add_offer(ChallengeResult *result, const char *label, Request request)
{
    result->offers[result->offer_count++] = (Offer){label, request};
}

static void list_offers(ChallengeResult *result, const Run *run)
{
    add_offer(result, "Try again", request_for(REQUEST_PLAY_AGAIN));
    if (catalog_next_in_series(SERIES_CHALLENGES, run->path, &result->next))
        add_offer(result, "Next challenge", request_play(result->next.path));
    add_offer(result, "Hand in", request_open(SCREEN_HAND_IN));
    add_offer(result, "Watch", request_for(REQUEST_WATCH_RUN));
    add_offer(result, "All challenges", (Request){REQUEST_OPEN_OVER_TITLE, SCREEN_CHALLENGES});
    result->menu.selected = result->has_won; /* the next challenge, or else Hand in */
}

static void list_cases(ChallengeResult *result, const World *world)
{
    for (int i = 0; i < cases_judged(world); i++) {
        str_append(result->cases[i].label, TEXT_SIZE, "%d. %s", i + 1, case_title(world->arena, i));
        result->cases[i].has_passed = world->state.cases.list[i].verdict == CASE_PASSED;
        result->cases[i].report = case_report(world, i);
        if (!result->cases[i].has_passed && !result->summary.text[0])
            str_append(result->summary.text, CASE_TEXT_SIZE, "Case %d failed. %s", i + 1,
                       result->cases[i].report.text);
    }
}

static void sum_up(ChallengeResult *result, const Run *run)
{
    const char *help = run->setup.script ? "a script played" : run_assistance(run);
    if (run_solved_challenge(run))
        str_copy(result->heading, sizeof result->heading, "Solved");
    else
        str_append(result->heading, sizeof result->heading, "%d of %d passed",
                   cases_passed(run->world), run->arena->wave_count);
    if (result->has_won && help)
        str_append(result->summary.text, CASE_TEXT_SIZE,
                   "This does not solve the challenge, because %s.", help);
    else if (result->has_won)
        str_append(result->summary.text, CASE_TEXT_SIZE, "Your program passed every case. %s",
                   run->arena->ending);
}

static Request result_open(Screen *screen, Context *context)
{
    ChallengeResult *result = (ChallengeResult *)screen;
    const Run *run = context->session->run;
    /* A win on cases that were seen before is confirmed on new ones. */
    if (run_solved_challenge(run) && start_repeats_cases(run))
        return request_for(REQUEST_PLAY_AGAIN);
    result->age = run->setup.limited ? SHOWN : 0;
    result->has_won = run->world->state.outcome == OUTCOME_WON;
    list_offers(result, run);
    list_cases(result, run->world);
    sum_up(result, run);
    result->menu.count = result->offer_count + cases_judged(run->world);
    if (run_solved_challenge(run) && !run->own_text && !context->session->is_batch) {
        ArenaProgress progress = progress_of(&context->profile->progress, run->path);
        progress.won = 1;
        profile_update_progress(context->profile, &progress);
    }
    return request_none();
}

const ScreenType CHALLENGE_RESULT_SCREEN = {
    .size = sizeof(ChallengeResult),
    .open = result_open,
    .event = result_event,
    .tick = result_tick,
    .draw = result_draw,
};
