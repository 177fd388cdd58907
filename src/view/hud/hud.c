#include "view/hud/hud.h"

#include "base/strings.h"
#include "view/explain/formulas.h"
#include "view/hud/readouts.h"

static const float PANEL_WIDTH = 316, MARGIN = 14; /* in units */

Layout hud_layout(const Ui *ui, const Arena *arena, bool with_panel)
{
    Box space = ui->screen;
    Box panel = {0};
    if (with_panel && space.height > 1.2f * space.width) {
        panel = (Box){0, space.height - UI_HEIGHT * ui->unit, space.width, UI_HEIGHT * ui->unit};
        space.height = panel.y;
    } else if (with_panel) {
        panel =
            (Box){space.width - PANEL_WIDTH * ui->unit, 0, PANEL_WIDTH * ui->unit, space.height};
        space.width = panel.x;
    }
    if (with_panel)
        space = box_inset(space, MARGIN * ui->unit);
    return (Layout){camera_fit(sa_vec(arena->width, arena->height), space), panel};
}

Box hud_panel(const Ui *ui, Layout layout)
{
    canvas_fill(ui->canvas, layout.panel, ui->theme->panel, 1);
    return box_inset(layout.panel, MARGIN * ui->unit);
}

void hud_row(const Ui *ui, Box *box, const char *label, const char *value, Rgb color)
{
    if (box->height < 21 * ui->unit)
        return;
    Box row = ui_take(ui, box, 21);
    float y = box_centre(row).y;
    float end =
        ui_text(ui, sa_vec(row.x, y), ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), label);
    Style style = {TEXT_BODY, color, ALIGN_RIGHT, .room = row.x + row.width - end};
    ui_text(ui, sa_vec(row.x + row.width, y), ui_fit(ui, style, value), value);
}

static void draw_formula(const Ui *ui, Box *box, const World *world)
{
    Calculation calculation = formula_work(world);
    Box card = ui_take(ui, box, 18 * FORMULA_LINES + 10);
    canvas_fill(ui->canvas,
                (Box){card.x - 6 * ui->unit, card.y, card.width + 12 * ui->unit, card.height},
                ui->theme->frame, 0.28f);
    ui_take(ui, &card, 5);
    calculation_draw(&calculation, ui, &card);
    ui_take(ui, box, 6);
}

void hud_draw_lesson(const Ui *ui, Layout layout, const World *world, const Hints *hints)
{
    const Arena *arena = world->arena;
    Box box = hud_panel(ui, layout);
    hints_draw(ui, &box, hints, ALIGN_LEFT, 0);
    Box title = ui_take(ui, &box, 32);
    ui_paragraph(ui, &title, ui_style(TEXT_LARGE, ui->theme->text, ALIGN_LEFT), arena->title);
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), arena->lesson);
    ui_take(ui, &box, 8);
    if (arena->formula != FORMULA_NONE)
        draw_formula(ui, &box, world);

    Reading readings[READOUT_COUNT];
    int count = readouts_take(world, ui->theme, readings);
    for (int i = 0; i < count; i++)
        hud_row(ui, &box, readings[i].label, readings[i].value, readings[i].color);

    char exercise[2 * TEXT_SIZE] = "";
    if (arena->exercise[0])
        str_append(exercise, sizeof exercise, "Try: %s", arena->exercise);
    ui_take(ui, &box, 8);
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, ui->theme->good, ALIGN_LEFT), exercise);
}
