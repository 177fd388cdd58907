#include "view/sketch.h"

Rgb upgrade_icon_color(const Theme *theme, const Upgrade *upgrade)
{
    return theme->color_blind ? theme->accent : upgrade->color;
}

void ship_icon_draw(const Ui *ui, sa_vec2 at, float heading, float reach, Rgb color)
{
    const sa_vec2 corners[] = {polar(at, heading, reach), polar(at, heading + 138, 0.88f * reach),
                               polar(at, heading + 180, 0.3f * reach),
                               polar(at, heading - 138, 0.88f * reach)};
    canvas_polygon(ui->canvas, corners, COUNT_OF(corners), color, 1);
    for (int i = 0; i < COUNT_OF(corners); i++)
        canvas_line(ui->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)],
                    ui_pen(ui, color, 0.7f));
}

void upgrade_icon_draw(const Ui *ui, const Upgrade *upgrade, sa_vec2 centre, float side)
{
    const Sketch *sketch = &upgrade->picture;
    float scale = side / 20;
    Pen pen = {upgrade_icon_color(ui->theme, upgrade), 1, fmaxf(1, 0.55f * scale)};
    Pen foe = {ui->theme->warning, 1, pen.width};
    for (int i = 0; i < sketch->count; i++) {
        const float *n = sketch->strokes[i].numbers;
        sa_vec2 at = sa_add(centre, sa_scale(sa_vec(n[0], n[1]), scale));
        sa_vec2 to = sa_add(centre, sa_scale(sa_vec(n[2], n[3]), scale));
        switch (sketch->strokes[i].type) {
        case STROKE_ARROW:
            for (int way = -1; way <= 1; way += 2)
                canvas_line(ui->canvas, to,
                            polar(to, sa_bearing(at, to) + (float)way * 150, 2.4f * scale), pen);
            canvas_line(ui->canvas, at, to, pen);
            break;
        case STROKE_LINE:
            canvas_line(ui->canvas, at, to, pen);
            break;
        case STROKE_ARC:
            canvas_arc(ui->canvas, at, n[2] * scale, n[3], n[4], pen);
            break;
        case STROKE_DOT:
            canvas_disc(ui->canvas, at, fabsf(n[2]) * scale, pen);
            break;
        case STROKE_SHIP:
            ship_icon_draw(ui, at, n[2], 3.4f * scale, pen.color);
            break;
        case STROKE_FOE:
            canvas_ring(ui->canvas, at, 1.7f * scale, foe);
            canvas_line(ui->canvas, at, polar(at, n[2], 3.2f * scale), foe);
            break;
        }
    }
}
