#include "view/scene/ornaments.h"

/* A line between two polar points: angles from the way it faces, and reaches in radii. */
static void stroke(const Ui *ui, Figure figure, Pen pen, float from_angle, float from_reach,
                   float to_angle, float to_reach)
{
    canvas_line(ui->canvas,
                polar(figure.at, figure.facing + from_angle, figure.radius * from_reach),
                polar(figure.at, figure.facing + to_angle, figure.radius * to_reach), pen);
}

static void mirrored(const Ui *ui, Figure figure, Pen pen, float from_angle, float from_reach,
                     float to_angle, float to_reach)
{
    stroke(ui, figure, pen, from_angle, from_reach, to_angle, to_reach);
    stroke(ui, figure, pen, -from_angle, from_reach, -to_angle, to_reach);
}

static void draw_ornament(const Ui *ui, Figure figure, Pen pen, Ornament ornament)
{
    bool large = figure.kind->radius.high > 30;
    switch (ornament) {
    case ORNAMENT_FINS:
        mirrored(ui, figure, pen, 70, 1, 140, 2);
        mirrored(ui, figure, pen, 140, 2, 150, 1);
        break;
    case ORNAMENT_RING:
        canvas_ring(ui->canvas, figure.at, figure.radius * (large ? 0.62f : 1.55f), pen);
        break;
    case ORNAMENT_SPIKES:
        for (int i = 0; i < 12; i++)
            stroke(ui, figure, pen, 30.0f * (float)i, large ? 0.62f : 1, 30.0f * (float)i,
                   large ? 1 : 1.6f);
        break;
    case ORNAMENT_CORE:
        canvas_disc(ui->canvas, figure.at, figure.radius * (0.3f + 0.05f * sa_sin(figure.time * 9)),
                    pen);
        break;
    case ORNAMENT_CHEVRON:
        mirrored(ui, figure, pen, 0, 2.3f, 58, 1.6f);
        break;
    case ORNAMENT_CROSS:
        mirrored(ui, figure, pen, 50, 1.8f, 230, 1.8f);
        break;
    case ORNAMENT_CELLS:
        for (int i = 0; i < 3; i++)
            canvas_ring(ui->canvas,
                        polar(figure.at, figure.facing + 120.0f * (float)i, figure.radius * 0.5f),
                        figure.radius * 0.33f, pen);
        break;
    }
}

void draw_trim(const Ui *ui, Figure figure, Pen pen)
{
    const Kind *kind = figure.kind;
    for (int ornament = 0; kind->ornaments >> ornament; ornament++)
        if (kind->ornaments >> ornament & 1)
            draw_ornament(ui, figure, pen, ornament);
}

void draw_shield_arcs(const Ui *ui, Figure figure)
{
    const Kind *kind = figure.kind;
    Pen shield =
        figure_pen(ui, rgb_mix(figure.color, 0xffffff, kind->shield < 360 ? 0.45f : 0.05f), 2.3f);
    if (kind->shield == 0 || figure.spun)
        return;
    float radius = figure.radius * 1.1f + 4.5f * ui->unit;
    if (kind->shield >= 360) {
        canvas_ring(ui->canvas, figure.at, radius, shield);
        return;
    }
    for (int i = 0; i < kind->shields; i++)
        canvas_arc(ui->canvas, figure.at, radius,
                   figure.facing + 360 * (float)i / (float)kind->shields - kind->shield / 2,
                   kind->shield, shield);
}
