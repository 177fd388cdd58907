#include "ui/diagram.h"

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
