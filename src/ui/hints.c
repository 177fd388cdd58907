#include "ui/hints.h"

#include "base/strings.h"

/* In UI units: the space on each side of a key's name inside its drawn key cap, the gap between two
 * hints, and the height of a row of hints. */
static const float PADDING = 4, GAP = 13, ROW = 24;

/* In UI units: the least height of a button, the space that it needs round its label, the most that
 * it takes, and the gap above the buttons. */
static const float BUTTON_HEIGHT = 36, BUTTON_PADDING = 12, MOST_PADDING = 70, BUTTONS_GAP = 6;

void hints_add(Hints *hints, const char *key, const char *other, const char *does)
{
    if (hints->count == MAX_HINTS)
        return;
    Hint *hint = &hints->list[hints->count++];
    *hint = (Hint){.does = does};
    str_append(hint->keys, sizeof hint->keys, "%s%s%s", key, other ? " " : "", other ? other : "");
}

static float width_of(const Ui *ui, const Hint *hint)
{
    return ui_text_width(ui, TEXT_SMALL, hint->keys) + ui_text_width(ui, TEXT_SMALL, hint->does) +
           3.2f * PADDING * ui->unit;
}

/* Returns how many hints, starting at `first`, fit in a row of `room` pixels. Sets `width` to the
 * pixels that they take. */
static int fit_row(const Ui *ui, const Hints *hints, int first, float room, float *width)
{
    int end = first + 1;
    *width = width_of(ui, &hints->list[first]);
    for (; end < hints->count; end++) {
        float wider = *width + GAP * ui->unit + width_of(ui, &hints->list[end]);
        if (wider > room)
            break;
        *width = wider;
    }
    return end - first;
}

static void draw_hint(const Ui *ui, sa_vec2 at, const Hint *hint, float fade)
{
    float padding = PADDING * ui->unit;
    Box cap = {roundf(at.x), roundf(at.y - 9.5f * ui->unit),
               roundf(ui_text_width(ui, TEXT_SMALL, hint->keys) + 2 * padding),
               roundf(19 * ui->unit)};
    canvas_fill(ui->canvas, cap, ui->theme->frame, 0.35f * (1 - fade));
    canvas_frame(ui->canvas, cap, (Pen){ui->theme->dim, 0.55f * (1 - fade), 0.7f * ui->unit});
    ui_text(ui, sa_vec(cap.x + padding, at.y),
            (Style){.size = TEXT_SMALL, .color = ui->theme->text, .fade = fade}, hint->keys);
    ui_text(ui, sa_vec(cap.x + cap.width + 1.2f * padding, at.y),
            (Style){.size = TEXT_SMALL, .color = ui->theme->dim, .fade = fade}, hint->does);
}

void hints_add_button(Hints *hints, int key, const char *label)
{
    if (hints->button_count == MAX_HINTS)
        return;
    hints->buttons[hints->button_count].key = key;
    hints->buttons[hints->button_count++].label = label;
}

void hints_draw_button(const Ui *ui, Box box, int key, const char *label)
{
    KeyButtons *buttons = ui->buttons;
    Ui solid = *ui;
    solid.clear_zones = NULL;
    box = ui_button(&solid, box, label, false);
    if (!buttons || buttons->count == MAX_KEY_BUTTONS)
        return;
    buttons->list[buttons->count].box = box;
    buttons->list[buttons->count++].key = key;
}

/* The buttons are all of one size, in rows that are as even as they can be. */
typedef struct {
    int rows, columns;
    sa_vec2 size;
} Grid;

static Grid grid_of(const Ui *ui, float width, const Hints *hints)
{
    const int count = hints->button_count;
    float widest = 0;
    if (count == 0)
        return (Grid){0};
    for (int i = 0; i < count; i++)
        widest = fmaxf(widest, ui_text_width(ui, TEXT_SMALL, hints->buttons[i].label));
    const int most = (int)fmaxf(1, width / (widest + BUTTON_PADDING * ui->unit));
    const int rows = (count + most - 1) / most, columns = (count + rows - 1) / rows;
    return (Grid){rows,
                  columns,
                  {fminf(width / (float)columns, widest + MOST_PADDING * ui->unit),
                   roundf(ui_tap_size(ui, BUTTON_HEIGHT) * ui->unit)}};
}

/* Draws the buttons just under `box`. */
static void draw_buttons(const Ui *ui, Box box, const Hints *hints, Align align)
{
    const Grid grid = grid_of(ui, box.width, hints);
    const float x = box.x + (box.width - grid.size.x * (float)grid.columns) * (float)align / 2;
    const float y = box.y + box.height + BUTTONS_GAP * ui->unit;
    for (int row = 0, i = 0; row < grid.rows; row++)
        for (int column = 0; column < grid.columns && i < hints->button_count; column++, i++)
            hints_draw_button(ui,
                              (Box){x + grid.size.x * (float)column, y + grid.size.y * (float)row,
                                    grid.size.x, grid.size.y},
                              hints->buttons[i].key, hints->buttons[i].label);
}

float hints_height(const Ui *ui, float width, const Hints *hints)
{
    if (ui->touch) {
        const Grid grid = grid_of(ui, width, hints);
        return grid.rows > 0 ? (float)grid.rows * grid.size.y + BUTTONS_GAP * ui->unit : 0;
    }
    float used = 0;
    int rows = 0;
    for (int first = 0; first < hints->count; first += fit_row(ui, hints, first, width, &used))
        rows++;
    return (float)rows * ROW * ui->unit;
}

void hints_draw(const Ui *ui, Box *box, const Hints *hints, Align align, float fade)
{
    float width = 0;
    box->height -= hints_height(ui, box->width, hints);
    if (ui->touch) {
        draw_buttons(ui, *box, hints, align);
        return;
    }

    float y = box->y + box->height + ROW * ui->unit / 2;
    for (int i = 0; i < hints->count;) {
        int end = i + fit_row(ui, hints, i, box->width, &width);
        float x = box->x + (box->width - width) * (float)align / 2;
        for (; i < end; i++) {
            draw_hint(ui, sa_vec(x, y), &hints->list[i], fade);

            x += width_of(ui, &hints->list[i]) + GAP * ui->unit;
        }
        y += ROW * ui->unit;
    }
}

void hints_draw_in_corner(const Ui *ui, Box box, const Hints *hints)
{
    const float label =
        hints->button_count > 0 ? ui_text_width(ui, TEXT_SMALL, hints->buttons[0].label) : 0;
    const float width = ui->touch ? fmaxf(72 * ui->unit, label + 2 * BUTTON_PADDING * ui->unit)
                                  : box.width - 12 * ui->unit;
    Box corner = {box.x + box.width - width - (ui->touch ? 4.0f : 12.0f) * ui->unit, box.y, width};
    corner.height = hints_height(ui, width, hints) + (ui->touch ? 0 : 8 * ui->unit);
    hints_draw(ui, &corner, hints, ALIGN_RIGHT, 0);
}
