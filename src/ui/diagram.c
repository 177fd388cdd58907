#include "ui/diagram.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/clamp.h"

enum {
    MAX_DASHES = 400,
    WEDGE_CHORDS = 48
};

Pen diagram_faint(const Ui *ui, Rgb color, float alpha)
{
    Pen pen = ui_pen(ui, color, 0.9f);
    pen.alpha = alpha;
    return pen;
}

void diagram_chevron(const Ui *ui, sa_vec2 tip, float heading, float angle, float length, Pen pen)
{
    canvas_line(ui->canvas, tip, polar(tip, heading - angle, length), pen);
    canvas_line(ui->canvas, tip, polar(tip, heading + angle, length), pen);
}

void diagram_arrow(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen)
{
    float head = fminf(4 * ui->unit + 2 * pen.width, sa_distance(from, to) / 2);
    float back = sa_bearing(to, from);
    canvas_line(ui->canvas, from, to, pen);
    canvas_line(ui->canvas, to, polar(to, back - 25, head), pen);
    canvas_line(ui->canvas, to, polar(to, back + 25, head), pen);
}

void diagram_dashes(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen)
{
    sa_vec2 way = sa_normalize(sa_sub(to, from));
    float length = sa_distance(from, to);
    float period = 9 * ui->unit;
    for (int i = 0; i < MAX_DASHES && (float)i * period < length; i++)
        canvas_line(ui->canvas, sa_add(from, sa_scale(way, (float)i * period)),
                    sa_add(from, sa_scale(way, fminf(length, ((float)i + 0.5f) * period))), pen);
}

void diagram_parts(const Ui *ui, sa_vec2 from, sa_vec2 to)
{
    diagram_arrow(ui, from, sa_vec(to.x, from.y), ui_pen(ui, ui->theme->across, 1.4f));
    diagram_arrow(ui, sa_vec(to.x, from.y), to, ui_pen(ui, ui->theme->down, 1.4f));
    diagram_arrow(ui, from, to, ui_pen(ui, ui->theme->text, 1.4f));
}

void diagram_wedge(const Ui *ui, sa_vec2 centre, float radius, float from, float sweep, Rgb color)
{
    sa_vec2 corners[WEDGE_CHORDS + 2] = {centre};
    for (int i = 0; i <= WEDGE_CHORDS; i++)
        corners[i + 1] = polar(centre, from + sweep * (float)i / WEDGE_CHORDS, radius);
    canvas_polygon(ui->canvas, corners, COUNT_OF(corners), color, 0.18f);

    Pen pen = ui_pen(ui, color, 1.4f);
    float head = copysignf(fminf(fabsf(sweep), sa_to_degrees(13 * ui->unit / radius)), sweep);
    canvas_arc(ui->canvas, centre, radius, from, sweep - head, pen);
    diagram_arrow(ui, polar(centre, from + sweep - head, radius),
                  polar(centre, from + sweep, radius), pen);
}

float diagram_mark_length(int degrees, float radius, float short_mark, float long_mark)
{
    if (degrees % 90 == 0)
        return radius;
    return degrees % 30 == 0 ? long_mark : short_mark;
}

/* Labels. */

enum {
    SIDES = 8,
    RINGS = 6
};

/* Places for a label are tried on rings round its point. These are the gap to the first ring and
 * the gap between rings, in UI units. */
static const float FIRST_GAP = 8, RING_GAP = 16;

static void take(Labels *labels, Box box)
{
    if (labels->count < MAX_LABELS)
        labels->taken[labels->count++] = box;
}

void labels_avoid(Labels *labels, const Ui *ui, sa_vec2 point)
{
    take(labels, box_inset((Box){point.x, point.y, 0, 0}, -5 * ui->unit));
}

void labels_avoid_line(Labels *labels, sa_vec2 from, sa_vec2 to)
{
    take(labels, (Box){fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x) + 1,
                       fabsf(to.y - from.y) + 1});
}

static bool is_free(const Labels *labels, Box box)
{
    for (int i = 0; i < labels->count; i++)
        if (box_overlaps(box, labels->taken[i]))
            return false;
    return true;
}

/* Returns a box of `size` that lies `gap` pixels from `point` in the direction `side`, moved if
 * necessary to stay inside `room`. */
static Box beside(Box room, sa_vec2 size, sa_vec2 point, float side, float gap)
{
    sa_vec2 way = sa_direction(side);
    sa_vec2 centre = sa_add(polar(point, side, gap), sa_vec(clamp(2 * way.x, -1, 1) * size.x / 2,
                                                            clamp(2 * way.y, -1, 1) * size.y / 2));
    return (Box){clamp(centre.x - size.x / 2, room.x, room.x + room.width - size.x),
                 clamp(centre.y - size.y / 2, room.y, room.y + room.height - size.y), size.x,
                 size.y};
}

void labels_put(Labels *labels, const Ui *ui, sa_vec2 point, float side, Rgb color,
                const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    sa_vec2 size =
        sa_vec(ui_text_width(ui, TEXT_SMALL, text) + 4 * ui->unit, ui_line_height(ui, TEXT_SMALL));
    for (int try = 0; try < SIDES * RINGS; try++) {
        int ring = try / SIDES;
        /* Try the wanted side first, and then alternate round it: 0, 1, -1, 2, and so on. */
        int turns = (try % SIDES + 1) / 2 * (try % 2 ? 1 : -1);
        Box box = beside(labels->room, size, point, side + (float)turns * 360 / SIDES,
                         (FIRST_GAP + RING_GAP * (float)ring) * ui->unit);
        if (is_free(labels, box)) {
            take(labels, box);
            canvas_fill(ui->canvas, box, ui->theme->ground, 0.7f);
            ui_text(ui, box_centre(box), ui_style(TEXT_SMALL, color, ALIGN_CENTRE), text);
            return;
        }
    }
}
