#include "view/figure.h"

static const float GLOW = 5; /* in units */

/* A bright core in a halo of the body's own colour. */
static Pen neon(const Ui *ui, Rgb color, float width)
{
    return (Pen){rgb_mix(color, 0xffffff, 0.14f), 1, fmaxf(1.1f, width * ui->unit), GLOW * ui->unit,
                 BLEND_LIGHTEN};
}

static void draw_shot(const Ui *ui, Figure figure)
{
    sa_vec2 tail = polar(figure.at, figure.heading, -figure.kind->line * figure.scale);
    Pen pen = neon(ui, figure.color, 1);
    pen.width = fmaxf(pen.width, figure.radius * 1.2f);
    canvas_line(ui->canvas, tail, figure.at, pen);
    canvas_line(ui->canvas, tail, figure.at, (Pen){0xffffff, 0.6f, pen.width * 0.4f, 0, BLEND_ADD});
}

static void draw_circle(const Ui *ui, Figure figure, Pen pen)
{
    bool player = figure.kind->role == ROLE_PLAYER;
    canvas_disc(ui->canvas, figure.at, figure.radius,
                (Pen){.color = figure.color, .alpha = player ? 0.9f : 0.18f});
    canvas_ring(ui->canvas, figure.at, figure.radius, pen);
}

void figure_draw(const Ui *ui, Figure figure)
{
    if (figure.kind->role == ROLE_SHOT) {
        draw_shot(ui, figure);
        return;
    }
    Pen pen = neon(ui, figure.color, 1.2f);
    if (figure.kind->role == ROLE_PLAYER)
        canvas_glow(ui->canvas, figure.at, figure.radius + 26 * ui->unit, figure.color, 0.28f);
    draw_circle(ui, figure, pen);
    if (figure.kind->line > 0)
        canvas_line(ui->canvas, figure.at,
                    polar(figure.at, figure.heading, figure.kind->line * figure.scale), pen);
}

float figure_reach(const Ui *ui, Figure figure)
{
    return fmaxf(2 * figure.radius, figure.kind->line * figure.scale) + 2 * GLOW * ui->unit;
}
