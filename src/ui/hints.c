#include "ui/hints.h"

#include <string.h>

#include "base/strings.h"

/* In UI units: the space on each side of a key's name inside its drawn key cap, the gap between two
 * hints, and the height of a row of hints. */
static const float PADDING = 4, GAP = 13, ROW = 24;

void hints_add(Hints *hints, const char *key, const char *other, const char *does)
{
    if (hints->count == MAX_HINTS)
        return;
    Hint *hint = &hints->list[hints->count++];
    *hint = (Hint){.does = does, .second = other ? (int)strlen(key) + 1 : 0};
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

/* Records where a hint was drawn, so that it can be tapped. If it has two keys, the first gets its
 * half of the key cap, and the second gets the rest of the hint. */
static void note_caps(const Ui *ui, sa_vec2 at, const Hint *hint)
{
    KeyCaps *caps = ui->caps;
    float margin = GAP * ui->unit / 2;
    Box box = {at.x - margin, at.y - ROW * ui->unit / 2, width_of(ui, hint) + 2 * margin,
               ROW * ui->unit};
    if (!caps || caps->count + 2 > MAX_KEY_CAPS)
        return;
    if (hint->second > 0) {
        float first = margin + PADDING * ui->unit + ui_text_width(ui, TEXT_SMALL, hint->keys) / 2;
        caps->list[caps->count].box = (Box){box.x, box.y, first, box.height};
        caps->list[caps->count].name[0] = '\0';
        str_append(caps->list[caps->count++].name, KEY_NAME_SIZE, "%.*s", hint->second - 1,
                   hint->keys);
        box = (Box){box.x + first, box.y, box.width - first, box.height};
    }
    caps->list[caps->count].box = box;
    str_copy(caps->list[caps->count++].name, KEY_NAME_SIZE, hint->keys + hint->second);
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
            note_caps(ui, sa_vec(x, y), &hints->list[i]);
            x += width_of(ui, &hints->list[i]) + GAP * ui->unit;
        }
        y += ROW * ui->unit;
    }
}
