#include "view/sketch.h"

Rgb sketch_color(const Ui *ui, const Upgrade *upgrade)
{
    return ui->theme->color_blind ? ui->theme->accent : upgrade->color;
}

static void draw_ship(const Ui *ui, sa_vec2 at, float heading, float scale)
{
    const sa_vec2 corners[] = {polar(at, heading, 3.4f * scale),
                               polar(at, heading + 138, 3 * scale), polar(at, heading + 180, scale),
                               polar(at, heading - 138, 3 * scale)};
    canvas_polygon(ui->canvas, corners, COUNT_OF(corners), ui->theme->text, 1);
    for (int i = 0; i < COUNT_OF(corners); i++)
        canvas_line(ui->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)],
                    ui_pen(ui, ui->theme->text, 0.6f));
}

void sketch_draw(const Ui *ui, const Upgrade *upgrade, sa_vec2 centre, float side)
{
    const Sketch *sketch = &upgrade->picture;
    float scale = side / 20;
    Pen pen = {sketch_color(ui, upgrade), 1, fmaxf(1, 0.55f * scale)};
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
            draw_ship(ui, at, n[2], scale);
            break;
        case STROKE_FOE:
            canvas_ring(ui->canvas, at, 1.7f * scale, foe);
            canvas_line(ui->canvas, at, polar(at, n[2], 3.2f * scale), foe);
            break;
        }
    }
}
