/* The lab's dot page. It shows how the dot product tells whether B is ahead of A, and how the cross
 * product tells which side B is on. Neither needs an angle to be calculated. */
#include "lab/pages.h"
#include "ui/diagram.h"

enum {
    HEADING_FIELD = 2
};

/* The distance from A to the handle that sets its heading, as a share of the plot's height. */
static const float HANDLE_DISTANCE = 0.16f;
static const float ROUNDING = 0.005f; /* a value that is shown as 0.00 counts as zero */

static sa_vec2 forward(const Lab *lab)
{
    return sa_direction(lab_heading_among_points(lab, lab->heading));
}

/* The side of A on which a point with this cross product lies. The sides swap when y grows
 * upward. */
static const char *side_of(const Lab *lab, float cross)
{
    return (cross > 0) == lab->textbook ? "left" : "right";
}

static void work(const Lab *lab, Calculation *calculation)
{
    sa_vec2 f = forward(lab);
    sa_vec2 d = sa_sub(lab->to, lab->from);
    float dot = sa_dot(f, d);
    float cross = sa_cross(f, d);
    work_wrapping(calculation, "heading", lab->heading);
    calculation_add(calculation, DIM("A faces") " f = (%s, %s)" DIM(", y %s"), SHORT(f.x, 4),
                    SHORT(f.y, 4), lab->textbook ? "up" : "down");
    calculation_add(calculation, DIM("B − A is") " d = (%s, %s)", SHORT(d.x, 2), SHORT(d.y, 2));
    calculation_gap(calculation);
    calculation_add(calculation, DIM("dot = f.x × d.x + f.y × d.y"));
    calculation_add(calculation, "  = %s × %s + %s × %s", SHORT(f.x, 4), TERM(d.x, 2), TERM(f.y, 4),
                    TERM(d.y, 2));
    calculation_add(calculation, "  = " GOOD("%s"), FIXED(dot, 2));
    if (fabsf(dot) < ROUNDING)
        calculation_add(calculation, "  0: " GOOD("neither ahead nor behind"));
    else
        calculation_add(calculation, "  %s 0: B is " GOOD("%s"), dot > 0 ? "above" : "below",
                        dot > 0 ? "ahead" : "behind");
    calculation_gap(calculation);
    calculation_add(calculation, DIM("cross = f.x × d.y − f.y × d.x"));
    calculation_add(calculation, "  = %s × %s − %s × %s", SHORT(f.x, 4), TERM(d.y, 2), TERM(f.y, 4),
                    TERM(d.x, 2));
    calculation_add(calculation, "  = " ACCENT("%s"), FIXED(cross, 2));
    if (fabsf(cross) < ROUNDING)
        calculation_add(calculation, "  0: " ACCENT("on neither side"));
    else
        calculation_add(calculation, "  %s 0: B is to A's " ACCENT("%s"),
                        cross > 0 ? "above" : "below", side_of(lab, cross));
    calculation_gap(calculation);
    if (sa_length(d) == 0) {
        calculation_add(calculation, WARNING("The points are equal, so there is no angle."));
        return;
    }
    calculation_add(calculation, DIM("the angle between f and d"));
    calculation_add(calculation, DIM("  = acos(dot / distance)") " = %s°",
                    FIXED(fabsf(sa_atan2(cross, dot)), 2));
}

static void write_code(const Lab *lab, Buffer *out)
{
    code_vector(out, "from", lab->from);
    code_vector(out, "to", lab->to);
    if (lab->textbook)
        buffer_print(out,
                     "    float angle = %s;\n    sa_vec2 f = {sa_cos(angle), sa_sin(angle)}; /* y "
                     "is up */\n",
                     code_float(lab->heading).text);
    else
        buffer_print(out, "    sa_vec2 f = sa_direction(%s); /* compass; y is down */\n",
                     code_float(lab_heading_among_points(lab, lab->heading)).text);
    buffer_print(out,
                 "    sa_vec2 d = sa_sub(to, from);\n\n"
                 "    printf(\"dot %%.2f; above 0 is ahead\\n\", sa_dot(f, d));\n"
                 "    printf(\"cross %%.2f; above 0 is %s\\n\", sa_cross(f, d));\n",
                 side_of(lab, 1));
}

static sa_vec2 heading_handle(const Lab *lab, Plot plot)
{
    return polar(plot_to_screen(plot, lab->from), lab_heading(lab, lab->heading),
                 HANDLE_DISTANCE * plot.box.height);
}

/* Shades the half of the plane that is ahead of A, and draws the line between its left and
 * right. */
static void draw_halves(const Ui *ui, Box box, sa_vec2 a, float heading)
{
    float far = box.width + box.height;
    sa_vec2 left = polar(a, heading - 90, far);
    sa_vec2 right = polar(a, heading + 90, far);
    canvas_polygon(ui->canvas,
                   (sa_vec2[]){left, polar(left, heading, far), polar(right, heading, far), right},
                   4, ui->theme->good, 0.07f);
    diagram_dashes(ui, polar(a, heading, -far), polar(a, heading, far),
                   diagram_faint(ui, ui->theme->dim, 0.6f));
}

static void draw(const Lab *lab, const Ui *ui, Board *board)
{
    const Theme *theme = ui->theme;
    if (!board->dragging) {
        board->plot = fit_from_and_to(lab, ui, board->box);
        board->plot.scale *= 0.8f; /* the corner of the triangle may lie beyond both points */
    }
    Plot plot = board->plot;
    plot_draw_grid(plot, ui, true);
    canvas_clip(ui->canvas, plot.box);

    Labels labels = {.room = plot.box};
    float heading = lab_heading(lab, lab->heading);
    sa_vec2 d = sa_sub(lab->to, lab->from);
    float dot = sa_dot(forward(lab), d);
    sa_vec2 a = plot_to_screen(plot, lab->from);
    sa_vec2 b = plot_to_screen(plot, lab->to);
    sa_vec2 corner = polar(a, heading, dot * plot.scale);
    sa_vec2 handle = heading_handle(lab, plot);
    draw_halves(ui, plot.box, a, heading);
    diagram_arrow(ui, a, b, ui_pen(ui, theme->dim, 1.2f));
    diagram_arrow(ui, a, corner, ui_pen(ui, theme->good, 2.4f));
    diagram_arrow(ui, corner, b, ui_pen(ui, theme->accent, 2.4f));
    diagram_arrow(ui, a, handle, ui_pen(ui, theme->text, 1.6f));
    const sa_vec2 handles[] = {a, b, handle};
    for (int i = 0; i < COUNT_OF(handles); i++) {
        handle_draw(ui, handles[i], theme->text);
        labels_avoid(&labels, ui, handles[i]);
    }
    avoid_line(&labels, ui, a, corner);
    avoid_line(&labels, ui, corner, b);
    labels_put(&labels, ui, a, sa_bearing(b, a), theme->text, "A");
    labels_put(&labels, ui, b, sa_bearing(a, b), theme->text, "B");
    labels_put(&labels, ui, handle, heading, theme->text, "f");
    labels_put(&labels, ui, sa_scale(sa_add(a, corner), 0.5f), sa_bearing(b, corner), theme->good,
               "dot %s", FIXED(dot, 2));
    labels_put(&labels, ui, sa_scale(sa_add(corner, b), 0.5f), sa_bearing(a, corner), theme->accent,
               "cross %s", FIXED(sa_cross(forward(lab), d), 2));
    float out = 2 * sa_distance(a, handle);
    labels_put(&labels, ui, polar(a, heading - 45, out), heading - 45, theme->dim, "ahead, left");
    labels_put(&labels, ui, polar(a, heading + 45, out), heading + 45, theme->dim, "ahead, right");
    canvas_unclip(ui->canvas);
}

static int drag(Lab *lab, const Board *board, sa_vec2 at, int field)
{
    sa_vec2 a = plot_to_screen(board->plot, lab->from);
    sa_vec2 b = plot_to_screen(board->plot, lab->to);
    if (field < 0 && sa_distance(at, heading_handle(lab, board->plot)) <
                         fminf(sa_distance(at, a), sa_distance(at, b)))
        field = HEADING_FIELD;
    if (field != HEADING_FIELD)
        return drag_from_or_to(lab, board, at, field);
    lab->heading = sa_wrap(roundf(lab_angle(lab, sa_bearing(a, at))));
    return field;
}

const Page DOT_PAGE = {"Ahead? Which side?", .work = work, .draw = draw, .write_code = write_code,
                       .drag = drag};
