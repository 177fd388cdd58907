#include "lab/plot.h"

#include "base/clamp.h"
#include "lab/format.h"
#include "ui/diagram.h"

Plot plot_fit(Box box, const sa_vec2 *points, int count, float margin)
{
    sa_vec2 low = points[0];
    sa_vec2 high = points[0];
    for (int i = 1; i < count; i++) {
        low = sa_vec(fminf(low.x, points[i].x), fminf(low.y, points[i].y));
        high = sa_vec(fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y));
    }
    float scale = fminf((box.width - 2 * margin) / fmaxf(1, high.x - low.x),
                        (box.height - 2 * margin) / fmaxf(1, high.y - low.y));
    return (Plot){box, sa_scale(sa_add(low, high), 0.5f), fmaxf(scale, 1e-6f)};
}

sa_vec2 plot_to_screen(Plot plot, sa_vec2 point)
{
    sa_vec2 offset = sa_scale(sa_sub(point, plot.centre), plot.scale);
    return sa_add(box_centre(plot.box), sa_vec(offset.x, plot.y_up ? -offset.y : offset.y));
}

static sa_vec2 point_at(Plot plot, sa_vec2 at)
{
    sa_vec2 offset = sa_scale(sa_sub(at, box_centre(plot.box)), 1 / plot.scale);
    return sa_add(plot.centre, sa_vec(offset.x, plot.y_up ? -offset.y : offset.y));
}

sa_vec2 plot_from_screen(Plot plot, sa_vec2 at)
{
    const float few = 4;
    Box box = plot.box;
    sa_vec2 point = point_at(plot, sa_vec(clamp(at.x, box.x, box.x + box.width),
                                          clamp(at.y, box.y, box.y + box.height)));
    float parts = box.height / plot.scale < few ? 100 : 1;
    return sa_vec(clamp(roundf(point.x * parts) / parts, -MAX_COORDINATE, MAX_COORDINATE) + 0,
                  clamp(roundf(point.y * parts) / parts, -MAX_COORDINATE, MAX_COORDINATE) + 0);
}

Box plot_inside_numbers(const Ui *ui, Box box)
{
    ui_take(ui, &box, 20);
    return (Box){box.x + 46 * ui->unit, box.y, box.width - 46 * ui->unit, box.height};
}

/* Returns the smallest grid spacing in the series 0.1, 0.2, 0.5, 1, 2, 5, 10… that is at least
 * `least`. */
static float round_spacing(float least)
{
    static const float FACTORS[] = {2, 2.5f, 2};
    float tenths = 1;
    for (int i = 0; tenths < 10 * least; i++)
        tenths *= FACTORS[i % COUNT_OF(FACTORS)];
    return tenths / 10;
}

/* The width, in UI units, to allow for each axis number. Small numbers need less. */
static float number_width(Plot plot, const Ui *ui)
{
    bool is_small = sa_length(plot.centre) + plot.box.width / plot.scale < 100;
    return is_small && plot.scale < 40 * ui->unit ? 30 : 56;
}

void plot_draw_grid(Plot plot, const Ui *ui, bool numbered)
{
    Box box = plot.box;
    float spacing =
        round_spacing(((numbered ? number_width(plot, ui) : 20) * ui->unit + 4) / plot.scale);
    float width = fmaxf(1, floorf(ui->unit * 0.7f));
    sa_vec2 low = point_at(plot, sa_vec(box.x, box.y + (plot.y_up ? box.height : 0)));
    canvas_fill(ui->canvas, box, ui->theme->ground, 1);
    for (int i = 0; (float)i * spacing * plot.scale < fmaxf(box.width, box.height); i++) {
        sa_vec2 point = sa_vec((ceilf(low.x / spacing) + (float)i) * spacing,
                               (ceilf(low.y / spacing) + (float)i) * spacing);
        sa_vec2 at = plot_to_screen(plot, point);
        bool across = at.x < box.x + box.width;
        bool down = at.y >= box.y && at.y < box.y + box.height;
        if (across)
            canvas_fill(ui->canvas, (Box){at.x, box.y, width, box.height},
                        point.x == 0 ? ui->theme->frame : ui->theme->grid, 1);
        if (down)
            canvas_fill(ui->canvas, (Box){box.x, at.y, box.width, width},
                        point.y == 0 ? ui->theme->frame : ui->theme->grid, 1);
        if (numbered && across && at.x < box.x + box.width - 20 * ui->unit)
            ui_text(ui, sa_vec(at.x, box.y - 11 * ui->unit),
                    ui_style(TEXT_SMALL, ui->theme->across, ALIGN_CENTRE),
                    number_short(point.x, 1).text);
        if (numbered && down && at.y > box.y + 4 * ui->unit)
            ui_text(ui, sa_vec(box.x - 4 * ui->unit, at.y),
                    ui_style(TEXT_SMALL, ui->theme->down, ALIGN_RIGHT),
                    number_short(point.y, 1).text);
    }
    canvas_frame(ui->canvas, box, ui_pen(ui, ui->theme->frame, 0.7f));
}

void handle_draw(const Ui *ui, sa_vec2 at, Rgb color)
{
    canvas_disc(ui->canvas, at, 9 * ui->unit, (Pen){.color = color, .alpha = 0.25f});
    canvas_disc(ui->canvas, at, 4.5f * ui->unit, ui_pen(ui, color, 1));
}

void dial_draw(const Lab *lab, const Ui *ui, Labels *labels, sa_vec2 centre, float radius)
{
    Pen pen = ui_pen(ui, ui->theme->frame, 1);
    canvas_ring(ui->canvas, centre, radius, pen);
    for (int degrees = 0; degrees < 360; degrees += 10) {
        float heading = (float)degrees;
        float inner = radius - diagram_mark_length(degrees, radius, 4 * ui->unit, 7 * ui->unit);
        canvas_line(ui->canvas, polar(centre, heading, inner), polar(centre, heading, radius), pen);
        if (degrees % 90 == 0)
            labels_put(labels, ui, polar(centre, heading, radius), heading, ui->theme->dim, "%s°",
                       shown_angle(lab_angle(lab, heading), 0).text);
    }
}

Plot fit_from_and_to(const Lab *lab, const Ui *ui, Box box)
{
    const float near = 120; /* UI units that the labels between A and B need */
    const float least_reach = 0.05f;
    Box inside = plot_inside_numbers(ui, box);
    Plot plot =
        plot_fit(inside, (sa_vec2[]){{0, 0}, {300, 200}, lab->from, lab->to}, 4, 24 * ui->unit);
    float distance = sa_distance(lab->from, lab->to);
    if (distance > 0 && distance * plot.scale < near * ui->unit) {
        plot.centre = sa_scale(sa_add(lab->from, lab->to), 0.5f);
        plot.scale = fminf(inside.width, inside.height) / (1.8f * fmaxf(distance, least_reach));
    }
    plot.y_up = lab_y_is_up(lab);
    return plot;
}

void avoid_line(Labels *labels, const Ui *ui, sa_vec2 from, sa_vec2 to)
{
    enum {
        POINTS = 9
    };
    for (int i = 1; i <= POINTS; i++)
        labels_avoid(labels, ui, sa_add(from, sa_scale(sa_sub(to, from), (float)i / (POINTS + 1))));
}

int drag_from_or_to(Lab *lab, const Board *board, sa_vec2 at, int field)
{
    sa_vec2 point = plot_from_screen(board->plot, at);
    if (field < 0)
        field = sa_distance(point, lab->to) <= sa_distance(point, lab->from);
    *(field == 0 ? &lab->from : &lab->to) = point;
    return field;
}
