#include "ui/hints.h"

#include "base/strings.h"

static const float PADDING = 4, GAP = 13, ROW = 24; /* in units */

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

/* How many hints from `first` on fit in one row, and how wide they are. */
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

float hints_height(const Ui *ui, float width, const Hints *hints)
{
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
