#include "view/hud/side_panel.h"

#include "base/strings.h"
#include "ui/scroll.h"
#include "view/explain.h"
#include "view/hud/readouts.h"

/* In UI units: the side panel's width, the margin inside it and round the arena, and the height of
 * one row of text. */
static const float PANEL_WIDTH = 316, MARGIN = 14, ROW = 21;
static const float TITLE_HEIGHT = 32, FORMULA_HEIGHT = 18 * FORMULA_LINES + 10, FORMULA_GAP = 6,
                   GAP = 8;

/* Extra pixels to allow, because the height of each row is rounded to whole pixels. */
static const float ROUNDING = 2;

/* The panel must be this many characters wide, or a formula would wrap and lose its last line. */
static const float FORMULA_COLUMNS = 33;

/* If the screen's height is more than this times its width, the panel goes below the arena. */
static const float PORTRAIT = 1.2f;

/* The greatest share of such a screen's height that the panel takes because of larger text. */
static const float MOST_FOR_PANEL = 0.6f;

/* The area that the longest list of hints needs, in square UI units. */
static const float HINTS_AREA = 32000;

/* The margin round the arena on a compact screen, in UI units. */
static const float COMPACT_MARGIN = 4;

/* The greatest share of an upright compact screen's height that the arena takes. */
static const float MOST_FOR_ARENA = 0.4f;

/* Returns the height in pixels of a panel that is below the arena. */
static float panel_height(const Ui *ui, const Arena *arena, Box space)
{
    if (ui->compact)
        return space.height - roundf(fminf(space.width * arena->height / arena->width,
                                           MOST_FOR_ARENA * ui->screen.height));
    return fmaxf(UI_HEIGHT * ui->plain_unit,
                 fminf(UI_HEIGHT * ui->unit, MOST_FOR_PANEL * space.height));
}

Layout side_panel_layout(const Ui *ui, const Arena *arena, bool is_flown)
{
    Layout layout = {0};
    Box space = ui->screen;
    const bool portrait = space.height > (ui->compact ? 0.9f : PORTRAIT) * space.width;
    const bool has_thumbs = ui->touch && is_flown && !arena_uses_pointer(arena);
    if (portrait) {
        if (has_thumbs)
            layout.thumbs = ui_take_thumbs(ui, &space);
        const float height = panel_height(ui, arena, space);
        space.height -= height;
        layout.panel = (Box){0, space.height, space.width, height};
    } else {
        const float width = fminf(PANEL_WIDTH * ui->unit, ui->compact ? space.width / 2 : INFINITY);
        space.width -= width;
        layout.panel = (Box){space.width, 0, width, space.height};
        if (has_thumbs)
            layout.thumbs = ui_take_thumbs(ui, &space);
    }
    layout.thumbs = layout.thumbs.width > 0 ? layout.thumbs : space;
    space = box_inset(space, (ui->compact ? COMPACT_MARGIN : MARGIN) * ui->plain_unit);
    if (!portrait && ui_is_enlarged(ui) && !ui->compact)
        layout.footer = ui_take_bottom(ui, &space, HINTS_AREA * ui->unit / space.width);
    layout.camera = camera_fit(sa_vec(arena->width, arena->height), space);
    return layout;
}

Box side_panel_clear_space(const Ui *ui, Layout layout)
{
    const float least_height = 64 * ui->unit;
    const Box arena = layout.camera.box;
    const bool fits_below = layout.panel.x > 0 && layout.footer.width == 0 &&
                            ui->screen.height - arena.y - arena.height >= least_height;
    const float top = fits_below ? arena.y + arena.height + ui->unit : arena.y;
    return (Box){0, top, layout.panel.x > 0 ? layout.panel.x : ui->screen.width,
                 ui->screen.height - top};
}

static float measure_hints(const Ui *ui, float width, const void *hints)
{
    return hints_height(ui, width, hints);
}

Box side_panel_draw(const Ui *ui, Layout layout, const Hints *hints)
{
    Box inside =
        box_inset(layout.panel, (ui->compact ? 2 * COMPACT_MARGIN : MARGIN) * ui->plain_unit);
    canvas_fill(ui->canvas, layout.panel, ui->theme->panel, 1);
    if (layout.footer.width > 0) {
        Ui fitted = ui_fitted(ui, layout.footer, measure_hints, hints);
        hints_draw(&fitted, &layout.footer, hints, ALIGN_LEFT, 0);
    } else {
        hints_draw(ui, &inside, hints, ALIGN_LEFT, 0);
    }
    return ui->compact ? scroll_begin(ui, inside) : inside;
}

/* Draws a row with a label on the left and a value on the right, and removes it from the top of
 * `box`. */
static void draw_row(const Ui *ui, Box *box, const char *label, const char *value, Rgb color)
{
    if (box->height < ROW * ui->unit)
        return;
    Box row = ui_take(ui, box, ROW);
    float y = box_centre(row).y;
    float end =
        ui_text(ui, sa_vec(row.x, y), ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), label);
    Style style = {TEXT_BODY, color, ALIGN_RIGHT, .room = row.x + row.width - end};
    ui_text(ui, sa_vec(row.x + row.width, y), ui_fit(ui, style, value), value);
}

/* The contents of a lesson's panel, collected first so that they can be measured. */
typedef struct {
    const Arena *arena;
    Calculation formula;
    int reading_count;
    Reading readings[READOUT_COUNT];
    const char *how_to_play; /* It comes first, where it is seen without scrolling. */
    char exercise[2 * TEXT_SIZE];
} Lesson;

static void draw_formula(const Ui *ui, Box *box, const Calculation *formula)
{
    Box card = ui_take(ui, box, FORMULA_HEIGHT);
    canvas_fill(ui->canvas,
                (Box){card.x - 6 * ui->unit, card.y, card.width + 12 * ui->unit, card.height},
                ui->theme->frame, 0.28f);
    ui_take(ui, &card, 5);
    calculation_draw(formula, ui, &card);
    ui_take(ui, box, FORMULA_GAP);
}

static float measure_lesson(const Ui *ui, float width, const void *content)
{
    const Lesson *lesson = content;
    if (width < FORMULA_COLUMNS * ui_text_width(ui, TEXT_SMALL, " "))
        return INFINITY;
    float fixed = TITLE_HEIGHT + 2 * GAP;
    if (lesson->arena->formula != FORMULA_NONE)
        fixed += FORMULA_HEIGHT + FORMULA_GAP;
    return ceilf(fixed * ui->unit) + ROUNDING +
           (float)lesson->reading_count * roundf(ROW * ui->unit) +
           ui_paragraph_height(ui, width, TEXT_SMALL, lesson->how_to_play) +
           ui_paragraph_height(ui, width, TEXT_SMALL, lesson->arena->lesson) +
           ui_paragraph_height(ui, width, TEXT_SMALL, lesson->exercise);
}

static void draw_lesson(const Ui *ui, Box box, const Lesson *lesson)
{
    const Arena *arena = lesson->arena;
    Box title = ui_take(ui, &box, TITLE_HEIGHT);
    ui_paragraph(ui, &title, ui_style(TEXT_LARGE, ui->theme->text, ALIGN_LEFT), arena->title);
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, ui->theme->good, ALIGN_LEFT), lesson->how_to_play);
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), arena->lesson);
    ui_take(ui, &box, GAP);
    if (arena->formula != FORMULA_NONE)
        draw_formula(ui, &box, &lesson->formula);
    for (int i = 0; i < lesson->reading_count; i++) {
        const Reading *reading = &lesson->readings[i];
        draw_row(ui, &box, reading->label, reading->value, reading->color);
    }
    ui_take(ui, &box, GAP);
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, ui->theme->good, ALIGN_LEFT), lesson->exercise);
}

void side_panel_draw_lesson(const Ui *ui, Layout layout, const World *world, const Hints *hints)
{
    Lesson lesson = {.arena = world->arena};
    if (world->arena->formula != FORMULA_NONE)
        lesson.formula = formula_explain(world);
    lesson.reading_count = readouts_take(world, ui->theme, layout.camera, lesson.readings);
    lesson.how_to_play =
        ui->touch && arena_uses_pointer(world->arena) ? "Touch or drag in the arena to play." : "";
    if (world->arena->exercise[0])
        str_append(lesson.exercise, sizeof lesson.exercise, "Try: %s", world->arena->exercise);

    Box box = side_panel_draw(ui, layout, hints);
    Ui fitted = ui_fitted(ui, box, measure_lesson, &lesson);
    draw_lesson(&fitted, box, &lesson);
}
