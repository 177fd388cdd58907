#include "ui/scroll.h"

#include "base/clamp.h"

/* The height of a box that has no bottom, in pixels. A float still holds it to a small fraction. */
static const float BOTTOMLESS = 1e6f;

/* In UI units: the width of the scroll bar, the gap between two blocks, and the least width of a
 * block that stands beside another. */
static const float BAR_WIDTH = 3, BLOCK_GAP = 14, LEAST_BLOCK = 296;

/* A glide loses 63% of its speed in this time, and stops below this many UI units a second. */
static const float GLIDE_SECONDS = 0.3f, SLOWEST_GLIDE = 30;

static float furthest_offset(const Scroll *scroll)
{
    return fmaxf(0, scroll->length - scroll->view.height);
}

static float top_of(const Scroll *scroll)
{
    return roundf(scroll->view.y) - roundf(scroll->offset);
}

float scroll_length(const Ui *ui)
{
    return ui->scroll->unit > 0 ? ui->scroll->length * (ui->unit / ui->scroll->unit) : 0;
}

Box scroll_begin(const Ui *ui, Box view)
{
    Scroll *scroll = ui->scroll;
    scroll->offset *= scroll->unit > 0 ? ui->unit / scroll->unit : 0;
    scroll->length = scroll_length(ui);
    scroll->unit = ui->unit;
    scroll->view = view;
    scroll->bottom = top_of(scroll);
    scroll->wanted_shift = 0;
    scroll->is_open = true;
    ui_unclip(ui);
    return (Box){view.x, top_of(scroll), view.width, BOTTOMLESS};
}

/* Draws the bar, and a line along each edge beyond which there is more. */
static void draw_marks(const Scroll *scroll, const Ui *ui)
{
    const Box view = scroll->view;
    const float line = fmaxf(1, roundf(ui->plain_unit));
    Box bar = {view.x + view.width + BAR_WIDTH * ui->plain_unit, view.y, BAR_WIDTH * ui->plain_unit,
               view.height};
    canvas_fill(ui->canvas, bar, ui->theme->frame, 0.4f);
    bar.y += view.height * scroll->offset / scroll->length;
    bar.height *= view.height / scroll->length;
    canvas_fill(ui->canvas, bar, ui->theme->across, 1);
    if (scroll->offset > 1)
        canvas_fill(ui->canvas, (Box){view.x, view.y, view.width, line}, ui->theme->frame, 1);
    if (scroll->offset < furthest_offset(scroll) - 1)
        canvas_fill(ui->canvas, (Box){view.x, view.y + view.height - line, view.width, line},
                    ui->theme->frame, 1);
}

void scroll_end(const Ui *ui)
{
    Scroll *scroll = ui->scroll;
    if (!scroll || !scroll->is_open)
        return;
    const Scroll before = *scroll;
    scroll->is_open = false;
    scroll->length = scroll->bottom - top_of(scroll);
    scroll_by(scroll, scroll->wanted_shift);
    scroll->is_unsettled = fabsf(scroll->length - before.length) > 0.5f ||
                           fabsf(scroll->offset - before.offset) > 0.5f;
    ui_unclip(ui);
    if (scroll_overflows(scroll))
        draw_marks(scroll, ui);
}

void scroll_reveal(const Ui *ui, Box box, int reason)
{
    Scroll *scroll = ui->scroll;
    const Box view = scroll->view;
    if (reason == scroll->reason || view.height <= 0)
        return;
    scroll->reason = reason;
    scroll->wanted_shift =
        fminf(box.y - view.y, fmaxf(0, box.y + box.height - view.y - view.height));
}

bool scroll_overflows(const Scroll *scroll)
{
    return scroll->view.height > 0 && furthest_offset(scroll) > 1;
}

void scroll_by(Scroll *scroll, float pixels)
{
    scroll->offset = clamp(scroll->offset + pixels, 0, furthest_offset(scroll));
}

bool scroll_idle(Scroll *scroll, float seconds)
{
    const bool was_unsettled = scroll->is_unsettled;
    const float before = scroll->offset, kept = expf(-seconds / GLIDE_SECONDS);
    scroll->is_unsettled = false;
    scroll_by(scroll, scroll->speed * GLIDE_SECONDS * (1 - kept));
    scroll->speed *= kept;
    if (fabsf(scroll->speed) < SLOWEST_GLIDE * scroll->unit ||
        (seconds > 0 && scroll->offset == before))
        scroll->speed = 0;
    return was_unsettled || scroll->offset != before;
}

Box flow_first(const Ui *ui, Box box, float width)
{
    const float most = box.width / ui->unit - BLOCK_GAP - LEAST_BLOCK;
    if (most >= LEAST_BLOCK)
        box.width = roundf(fminf(width, most) * ui->unit);
    return box;
}

Box flow_second(const Ui *ui, Box box, Box rest_of_first)
{
    const float gap = roundf(BLOCK_GAP * ui->unit);
    if (rest_of_first.width < box.width) {
        box.x += rest_of_first.width + gap;
        box.width -= rest_of_first.width + gap;
    } else {
        box.y = rest_of_first.y + gap;
    }
    return box;
}
