#include "view/diagram.h"

enum {
    MOST_DASHES = 400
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
    for (int i = 0; i < MOST_DASHES && (float)i * period < length; i++)
        canvas_line(ui->canvas, sa_add(from, sa_scale(way, (float)i * period)),
                    sa_add(from, sa_scale(way, fminf(length, ((float)i + 0.5f) * period))), pen);
}
