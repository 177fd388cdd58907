#include "screens/play/challenge_panel.h"

#include "base/strings.h"
#include "platform/host.h"
#include "run/case_report.h"
#include "run/catalog.h"
#include "sim/cases.h"
#include "sim/judge.h"
#include "ui/diagram.h"
#include "ui/lettering.h"

/* How long the picture stands still, in ticks. */
enum {
    PAUSE_AT_START = 20,
    PAUSE_AFTER_PASS = 25,
    PAUSE_AFTER_FAILURE = 50
};

/* In UI units: the height of the row of verdicts, the gap between paragraphs, and the margin round
 * an arena that has the panel under it. */
static const float VERDICT_ROW = 22, GAP = 6, MARGIN = 4;

/* A screen that is less wide than this, for its height, has the panel under the arena. On a compact
 * screen the arena then takes at most this share of the height. */
static const float WIDE = 1.6f, MOST_FOR_ARENA = 0.62f;

/* On any other screen, that panel is a strip that is at least this many UI units high. */
static const float STRIP = 116;

static bool has_panel_under(const Ui *ui)
{
    return ui->screen.width < WIDE * ui->screen.height && (ui->compact || !ui_is_enlarged(ui));
}

Layout challenge_layout(const Ui *ui, const Arena *arena)
{
    Box space = ui->screen;
    if (!has_panel_under(ui))
        return side_panel_layout(ui, arena, false);
    const float most =
        ui->compact ? MOST_FOR_ARENA * space.height : space.height - STRIP * ui->unit;
    space.height = roundf(fminf(space.width * arena->height / arena->width, most));
    return (Layout){
        camera_fit(sa_vec(arena->width, arena->height), box_inset(space, MARGIN * ui->unit)),
        (Box){0, space.height, space.width, ui->screen.height - space.height}};
}

static const CaseRecord *current_case(const World *world)
{
    return &world->state.cases.list[world->state.cases.begun - 1];
}

int challenge_pause(const World *world)
{
    const CaseRecord *record = current_case(world);
    if (arena_is_versus(world->arena) || world->state.outcome != OUTCOME_PLAYING)
        return 0;
    if (record->verdict == CASE_OPEN)
        return record->ticks == 0 ? PAUSE_AT_START : 0;
    return record->verdict == CASE_PASSED ? PAUSE_AFTER_PASS : PAUSE_AFTER_FAILURE;
}

static Rgb verdict_color(const Theme *theme, CaseVerdict verdict)
{
    if (verdict == CASE_OPEN)
        return theme->dim;
    return verdict == CASE_PASSED ? theme->good : theme->warning;
}

/* Draws a tick for a case that has passed, a cross for one that has failed, and otherwise a dot. */
static void verdict_draw(const Ui *ui, sa_vec2 centre, float radius, CaseVerdict verdict)
{
    const Pen pen = ui_pen(ui, verdict_color(ui->theme, verdict), 2);
    const sa_vec2 corner = polar(centre, 200, 0.8f * radius);
    if (verdict == CASE_OPEN) {
        canvas_disc(ui->canvas, centre, radius / 3, pen);
    } else if (verdict == CASE_PASSED) {
        canvas_line(ui->canvas, polar(centre, 265, radius), corner, pen);
        canvas_line(ui->canvas, corner, polar(centre, 50, 1.2f * radius), pen);
    } else {
        canvas_line(ui->canvas, polar(centre, 315, radius), polar(centre, 135, radius), pen);
        canvas_line(ui->canvas, polar(centre, 45, radius), polar(centre, 225, radius), pen);
    }
}

/* ---- Marks on the arena ---- */

void challenge_draw_ranges(const Ui *ui, Camera camera, const World *world)
{
    const CasePlan *plan = &world_wave(world)->plan;
    const Pool *targets = case_targets(world);
    if (!targets || targets->count == 0 || (plan->test != TEST_ORBIT && plan->test != TEST_ESCAPE))
        return;
    const sa_vec2 centre = camera_to_screen(camera, pool_middle(targets));
    Pen pen = diagram_faint(ui, ui->theme->good, 0.5f);
    if (plan->test == TEST_ORBIT)
        pen = (Pen){ui->theme->good, 0.14f, 2 * plan->within * camera.scale};
    canvas_clip(ui->canvas, camera.box);
    canvas_ring(ui->canvas, centre, plan->range * camera.scale, pen);
    canvas_unclip(ui->canvas);
}

static void draw_marks(const Ui *ui, Camera camera, const World *world)
{
    const CaseVerdict verdict = current_case(world)->verdict;
    const Box box = camera.box;
    challenge_draw_ranges(ui, camera, world);
    /* After the last case, its verdict could be taken for that of the whole challenge. */
    if (verdict != CASE_OPEN && world->state.outcome == OUTCOME_PLAYING &&
        !arena_is_versus(world->arena))
        lettering_draw_glowing(
            ui, sa_vec(box_centre(box).x, box.y + 26 * ui->unit),
            (Style){26, verdict_color(ui->theme, verdict), ALIGN_CENTRE, .room = box.width},
            verdict == CASE_PASSED ? "Passed" : "Failed");
}

/* ---- The panel ---- */

/* The paragraphs of the panel, collected first so that they can be measured. */
typedef struct {
    const char *title;
    char heading[2 * TEXT_SIZE];
    CaseText request;
    CaseText news; /* how to begin, or else the latest failure */
} Words;

static void say_how_to_begin(const Run *run, char text[CASE_TEXT_SIZE])
{
    char name[PATH_SIZE];
    catalog_name_of(run->path, name);
    if (host_is_page())
        str_copy(text, CASE_TEXT_SIZE, "Write your code, and press Run.");
    else
        str_append(text, CASE_TEXT_SIZE,
                   "A program of yours plays this challenge. Start the game with:\n"
                   "shortarc %s %s\nThe manual's folder docs/challenges explains it.",
                   name, challenge_option(run->arena).text);
}

static void collect_words(Words *words, const Run *run)
{
    const World *world = run->world;
    const int index = world->state.cases.begun - 1;
    *words = (Words){.title = run->arena->title, .request = case_request(world, index)};
    str_append(words->heading, sizeof words->heading, "Case %d of %d: %s", index + 1,
               run->arena->wave_count, case_title(run->arena, index));
    if (arena_is_versus(run->arena))
        str_append(words->request.text, CASE_TEXT_SIZE,
                   "\nLives: you %d, the pilot %d. Shots fired: %d.", world->state.players[0].lives,
                   world->state.players[1].lives, current_case(world)->shots);
    int failed = cases_judged(world) - 1;
    while (failed >= 0 && world->state.cases.list[failed].verdict == CASE_PASSED)
        failed--;
    if (run_lacks_program(run))
        say_how_to_begin(run, words->news.text);
    else if (failed >= 0)
        str_append(words->news.text, CASE_TEXT_SIZE, "Case %d failed. %s", failed + 1,
                   case_report(world, failed).text);
}

static float measure_words(const Ui *ui, float width, const void *content)
{
    const Words *words = content;
    return ceilf((VERDICT_ROW + 3 * GAP + 2) * ui->unit) +
           ui_paragraph_height(ui, width, TEXT_LARGE, words->title) +
           ui_paragraph_height(ui, width, TEXT_BODY, words->heading) +
           ui_paragraph_height(ui, width, TEXT_SMALL, words->request.text) +
           ui_paragraph_height(ui, width, TEXT_SMALL, words->news.text);
}

static void draw_verdicts(const Ui *ui, Box row, const World *world)
{
    const int count = world->arena->wave_count;
    const float step = fminf(row.height, row.width / (float)count);
    for (int i = 0; i < count; i++) {
        const sa_vec2 at = sa_vec(row.x + step * ((float)i + 0.5f), box_centre(row).y);
        verdict_draw(ui, at, 0.3f * step, world->state.cases.list[i].verdict);
        if (i == world->state.cases.begun - 1)
            canvas_ring(ui->canvas, at, 0.46f * step, ui_pen(ui, ui->theme->text, 0.8f));
    }
}

static Style style_of_news(const Ui *ui, const Run *run)
{
    return ui_style(TEXT_SMALL, run_lacks_program(run) ? ui->theme->good : ui->theme->warning,
                    ALIGN_LEFT);
}

/* Draws the panel as a wide strip. If there is no room for both, the news replaces the request. */
static void draw_strip(const Ui *ui, Box box, const Words *words, const Run *run,
                       const Hints *hints)
{
    canvas_fill(ui->canvas, box, ui->theme->panel, 1);
    box = box_inset(box, GAP * ui->unit);
    Box row = ui_take(ui, &box, VERDICT_ROW);
    const float marks = row.height * (float)run->arena->wave_count + GAP * ui->unit;
    draw_verdicts(ui, row, run->world);
    ui_text(ui, sa_vec(row.x + marks, box_centre(row).y),
            (Style){TEXT_BODY, ui->theme->accent, ALIGN_LEFT, .room = row.width - marks},
            words->heading);
    const float news = ui_paragraph_height(ui, box.width, TEXT_SMALL, words->news.text);
    const float size = words->news.text[0] ? TEXT_SMALL : TEXT_BODY;
    const float both = news + ui_paragraph_height(ui, box.width, size, words->request.text);
    if (both + hints_height(ui, box.width, hints) <= box.height)
        hints_draw(ui, &box, hints, ALIGN_LEFT, 0);
    if (both <= box.height || !words->news.text[0])
        ui_paragraph(ui, &box, ui_style(size, ui->theme->text, ALIGN_LEFT), words->request.text);
    ui_paragraph(ui, &box, style_of_news(ui, run), words->news.text);
}

void challenge_draw(const Ui *frame, Layout layout, const Run *run, const Hints *hints)
{
    Words words;
    collect_words(&words, run);
    draw_marks(frame, layout.camera, run->world);
    if (has_panel_under(frame) && !frame->compact) {
        /* The page's code panel lists the failures just below the strip, in larger letters. */
        if (host_is_page() && !run->setup.script && !run_lacks_program(run))
            words.news.text[0] = '\0';
        draw_strip(frame, layout.panel, &words, run, hints);
        return;
    }

    Box box = side_panel_draw(frame, layout, hints);
    const Ui ui = ui_fitted(frame, box, measure_words, &words);
    const Theme *theme = ui.theme;
    const bool has_room = !ui.compact || layout.panel.height > UI_HEIGHT / 2.0f * ui.unit;
    if (has_room)
        ui_paragraph(&ui, &box, ui_style(TEXT_LARGE, theme->text, ALIGN_LEFT), words.title);
    draw_verdicts(&ui, ui_take(&ui, &box, VERDICT_ROW), run->world);
    ui_take(&ui, &box, has_room ? GAP : 0);
    ui_paragraph(&ui, &box, ui_style(TEXT_BODY, theme->accent, ALIGN_LEFT), words.heading);
    ui_paragraph(&ui, &box, ui_style(TEXT_SMALL, theme->text, ALIGN_LEFT), words.request.text);
    ui_take(&ui, &box, has_room ? 2 * GAP : 0);
    ui_paragraph(&ui, &box, style_of_news(&ui, run), words.news.text);
}
