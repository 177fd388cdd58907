#include "lab/pages.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "ui/diagram.h"

NumberText shown_angle(float angle, int places)
{
    NumberText shown = number_short(sa_wrap(angle), places);
    return strcmp(shown.text, "360") == 0 ? number_short(0, places) : shown;
}

NumberText shown_term(float value, int places)
{
    NumberText plain = number_short(value, places);
    NumberText shown = {""};
    str_append(shown.text, sizeof shown.text, plain.text[0] == '-' ? "(%s)" : "%s", plain.text);
    return shown;
}

void work_wrapping(Calculation *calculation, const char *name, float angle)
{
    if (sa_wrap(angle) != angle)
        calculation_add(calculation, DIM("%s %s° wraps to") " " ACCENT("%s°"), name,
                        SHORT(angle, 2), shown_angle(angle, 2).text);
}

void work_turning_radius(Calculation *calculation, const Lab *lab)
{
    float radius = sa_turning_radius(lab->speed, lab->turn);
    calculation_add(calculation, DIM("turning radius = v / (2 sin(t/2))"));
    if (radius < 1e9f)
        calculation_add(calculation, "  = %s / (2 sin %s°) = %s", SHORT(lab->speed, 3),
                        SHORT(lab->turn / 2, 3), FIXED(radius, 1));
    else
        calculation_add(calculation, "  none: with no turn, it flies straight");
}

/* With as few digits as give the float back. */
NumberText code_float(float value)
{
    NumberText code = number_exact(value);
    for (int places = 6; places >= 1; places--)
        if (strtof(FIXED(value, places), NULL) == value)
            code = number_fixed(value, places);
    str_append(code.text, sizeof code.text, "f");
    return code;
}

void code_vector(Buffer *out, const char *name, sa_vec2 vector)
{
    buffer_print(out, "    sa_vec2 %s = {%s, %s};\n", name, code_float(vector.x).text,
                 code_float(vector.y).text);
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
    const float near = 120; /* in units: the labels between the points need this much */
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
