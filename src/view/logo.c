#include "view/logo.h"

#include "arena/arena.h"
#include "base/clamp.h"
#include "ui/diagram.h"
#include "ui/lettering.h"
#include "view/sketch.h"

static const float MOTTO_WIDTH = 185; /* in units */

void logo_draw(const Ui *ui, Box box, float time)
{
    const float from = -35, sweep = 125;
    const Theme *theme = ui->theme;
    float radius = 0.47f * box.height;
    sa_vec2 centre = sa_vec(box.x + radius, box_centre(box).y);
    float flown = clamp(1.6f * fmodf(time / (4 * TICKS_PER_SECOND), 1), 0, 1);
    float heading = from + sweep * flown * flown * (3 - 2 * flown);
    canvas_disc(ui->canvas, centre, radius, (Pen){theme->outside, 0.8f});
    canvas_ring(ui->canvas, centre, radius, ui_pen(ui, theme->frame, 1.6f));
    for (int degrees = 0; degrees < 360; degrees += 10)
        canvas_line(ui->canvas,
                    polar(centre, (float)degrees, (degrees % 30 ? 0.9f : 0.82f) * radius),
                    polar(centre, (float)degrees, radius), ui_pen(ui, theme->frame, 1));
    Pen light = {theme->across, 0.8f, 1.2f * ui->unit, 0, BLEND_LIGHTEN};
    diagram_dashes(ui, centre, polar(centre, from, radius), light);
    diagram_dashes(ui, centre, polar(centre, from + sweep, radius), light);
    canvas_arc(ui->canvas, centre, radius, from, sweep,
               (Pen){theme->accent, 0.45f, 3 * ui->unit, 0, BLEND_LIGHTEN});
    canvas_arc(ui->canvas, centre, radius, from, heading - from,
               (Pen){theme->accent, 1, 4.5f * ui->unit, 16 * ui->unit, BLEND_LIGHTEN});
    ship_icon_draw(ui, polar(centre, heading, radius), heading + 90, 0.3f * radius, theme->text);

    float size = 0.47f * box.height / ui->unit;
    float x = centre.x + radius + 0.2f * box.height;
    lettering_draw_glowing(ui, sa_vec(x, centre.y - 0.255f * box.height),
                           ui_style(size, theme->text, ALIGN_LEFT), "Shortest");
    lettering_draw_glowing(ui, sa_vec(x, centre.y + 0.255f * box.height),
                           ui_style(size, theme->accent, ALIGN_LEFT), "Arc");
    x += lettering_width(ui, size, "Arc") + 0.18f * box.height;
    Box motto = {x, centre.y + 0.255f * box.height - ui_line_height(ui, TEXT_SMALL),
                 ui->screen.width - x, box.height};
    ui_shade(ui,
             (Box){motto.x, motto.y, MOTTO_WIDTH * ui->unit, 2 * ui_line_height(ui, TEXT_SMALL)},
             0.75f);
    ui_paragraph(ui, &motto, ui_style(TEXT_SMALL, theme->text, ALIGN_LEFT),
                 "They can outrun you.\nYou can out-turn them.");
}

void logo_draw_backdrop(const Ui *ui, float time)
{
    sa_vec2 centre = sa_vec(0, 0.62f * ui->screen.height);
    float radius = 0.4f * ui->screen.width;
    canvas_glow(ui->canvas, centre, 1.3f * radius, ui->theme->frame, 0.3f);
    Pen pen = {ui->theme->frame, 0.6f, fmaxf(1, 0.8f * ui->plain_unit), 0, BLEND_LIGHTEN};
    canvas_ring(ui->canvas, centre, radius, pen);
    for (int degrees = 0; degrees < 360; degrees += 2) {
        float heading = (float)degrees + time / TICKS_PER_SECOND;
        canvas_thin_line(ui->canvas, polar(centre, heading, radius),
                         polar(centre, heading, radius * (degrees % 10 ? 0.98f : 0.95f)), pen);
    }
}
