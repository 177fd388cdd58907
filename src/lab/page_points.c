/* The lab's points page. For the points A and B it has three steps: the distance, the unit vector,
 * and the angle from atan2, beside the angle that plain atan gives. */
#include "lab/pages.h"
#include "ui/diagram.h"
#include "view/notation.h"

static const float WEDGE_RADIUS = 42; /* in UI units */

/* The convention whose formula for atan2 fits the points. Their y grows downward, except in the
 * textbook convention, where angles grow toward y just as they do in the screen convention. */
static Convention formula_convention(const Lab *lab)
{
    return lab->textbook ? CONVENTION_SCREEN : lab->convention;
}

/* The values of atan2's arguments, with the first (the rise) as y and the second (the run) as x. */
static sa_vec2 arguments_of(const Lab *lab)
{
    sa_vec2 arguments =
        notation_atan2_arguments(sa_sub(lab->to, lab->from), formula_convention(lab));
    return sa_vec(arguments.y, arguments.x);
}

/* The vector from A to B as it appears on screen, where y grows downward. */
static sa_vec2 way_seen(const Lab *lab)
{
    sa_vec2 d = sa_sub(lab->to, lab->from);
    return sa_vec(d.x, lab->textbook ? 0 - d.y : d.y);
}

static void work_quadrant(Calculation *calculation, sa_vec2 d, float angle)
{
    static const char *const QUADRANTS[] = {"I (0 to 90)", "II (90 to 180)", "III (180 to 270)",
                                            "IV (270 to 360)"};
    const char *across = d.x < 0 ? "left" : "right";
    const char *down = d.y < 0 ? "up" : "down";
    if (d.x == 0 || d.y == 0)
        calculation_add(calculation, "  on an axis: straight %s", d.x == 0 ? down : across);
    else
        calculation_add(calculation, "  quadrant %s: " ACROSS("%s") ", " DOWN("%s"),
                        QUADRANTS[(int)(sa_wrap(angle) / 90) % 4], across, down);
}

static void work_atan(const Lab *lab, Calculation *calculation)
{
    sa_vec2 v = arguments_of(lab);
    Trigonometry names = notation_trigonometry(formula_convention(lab));
    calculation_add(calculation, DIM("plain atan(%s / %s)"), names.first, names.second);
    NumberText folded = number_fixed(sa_atan2(v.x < 0 ? -v.y : v.y, fabsf(v.x)), 2);
    if (v.x == 0)
        calculation_add(calculation, "  " WARNING("divides by zero here"));
    else if (v.x < 0)
        calculation_add(calculation, "  = " WARNING("%s°: wrong by 180°"), folded.text);
    else
        calculation_add(calculation, "  = %s°, correct because %s > 0", folded.text, names.second);
}

static void work_distance(const Lab *lab, Calculation *calculation)
{
    sa_vec2 d = sa_sub(lab->to, lab->from);
    calculation_add(calculation, ACROSS("dx") " = %s − %s = " ACROSS("%s"), SHORT(lab->to.x, 2),
                    TERM(lab->from.x, 2), SHORT(d.x, 2));
    calculation_add(calculation, DOWN("dy") " = %s − %s = " DOWN("%s"), SHORT(lab->to.y, 2),
                    TERM(lab->from.y, 2), SHORT(d.y, 2));
    if (lab->steps >= STEP_UNIT_VECTOR) { /* The later steps need the room. */
        calculation_add(calculation, "distance = √(" ACROSS("%s") "² + " DOWN("%s") "²) = %s",
                        SHORT(fabsf(d.x), 2), SHORT(fabsf(d.y), 2), FIXED(sa_length_core(d), 2));
        return;
    }
    calculation_gap(calculation);
    calculation_add(calculation, "distance = √(" ACROSS("dx") "² + " DOWN("dy") "²)");
    calculation_add(calculation, "  = √(" ACROSS("%s") "² + " DOWN("%s") "²)", TERM(d.x, 2),
                    TERM(d.y, 2));
    calculation_add(calculation, "  = √(" ACROSS("%s") " + " DOWN("%s") ")", SHORT(d.x * d.x, 2),
                    SHORT(d.y * d.y, 2));
    calculation_add(calculation, "  = √%s", SHORT(sa_dot(d, d), 2));
    calculation_add(calculation, "  = " GOOD("%s"), FIXED(sa_length_core(d), 2));
}

static void work_angle(const Lab *lab, Calculation *calculation)
{
    sa_vec2 v = arguments_of(lab);
    Trigonometry names = notation_trigonometry(formula_convention(lab));
    float angle = sa_atan2(v.y, v.x);
    float heading = sa_heading(way_seen(lab));
    calculation_add(calculation, DIM("angle = atan2(%s, %s)"), names.first, names.second);
    calculation_add(calculation, "  = atan2(%s, %s) = " ACCENT("%s°"), SHORT(v.y, 2), SHORT(v.x, 2),
                    FIXED(angle, 2));
    work_wrapping(calculation, "  and", angle);
    work_quadrant(calculation, way_seen(lab), angle);
    calculation_gap(calculation);
    work_atan(lab, calculation);
    calculation_gap(calculation);
    calculation_add(calculation, DIM("compass") " %s°", shown_angle(heading, 2).text);
    calculation_add(calculation, DIM("maths  ") " %s°",
                    shown_angle(sa_compass_to_maths(heading), 2).text);
    calculation_add(calculation, DIM("screen ") " %s°",
                    shown_angle(sa_compass_to_screen(heading), 2).text);
}

static void work(const Lab *lab, Calculation *calculation)
{
    sa_vec2 d = sa_sub(lab->to, lab->from);
    sa_vec2 unit = sa_normalize(d);
    work_distance(lab, calculation);
    if (lab->steps < STEP_UNIT_VECTOR)
        return;
    calculation_gap(calculation);
    if (sa_length(d) == 0) {
        calculation_add(calculation, WARNING("The points are equal, so there is no direction."));
        calculation_add(calculation,
                        "The unit vector would divide by zero. angle.h gives (0, 0) and a "
                        "bearing of 0; a chaser keeps its heading.");
        return;
    }
    calculation_add(calculation, DIM("unit vector = (dx, dy) / distance"));
    calculation_add(calculation, "  = " GOOD("(%s, %s)"), FIXED(unit.x, 4), FIXED(unit.y, 4));
    if (lab->steps < STEP_ANGLE)
        return;
    calculation_gap(calculation);
    work_angle(lab, calculation);
}

static void write_code(const Lab *lab, Buffer *out)
{
    code_vector(out, "from", lab->from);
    code_vector(out, "to", lab->to);
    buffer_print(out, "    sa_vec2 d = sa_sub(to, from), unit = sa_normalize(d);\n");
    buffer_print(out, "    float bearing = %s\n\n",
                 lab->textbook ? "sa_maths_to_compass(sa_atan2(d.y, d.x)); /* y is up */"
                               : "sa_bearing(from, to);");
    buffer_print(out, "    printf(\"dx %%g, dy %%g, distance %%.2f\\n\", d.x, d.y, sa_length(d));\n"
                      "    printf(\"unit vector (%%.4f, %%.4f)\\n\", unit.x, unit.y);\n"
                      "    printf(\"compass %%.2f, maths %%.2f, screen %%.2f\\n\", bearing,\n"
                      "           sa_compass_to_maths(bearing), sa_compass_to_screen(bearing));\n");
}

static void draw_angle(const Lab *lab, const Ui *ui, Labels *labels, sa_vec2 a)
{
    const Theme *theme = ui->theme;
    float heading = sa_heading(way_seen(lab));
    float zero = lab_heading(lab, 0);
    float sweep = lab_clockwise(lab, lab_angle(lab, heading));
    float radius = WEDGE_RADIUS * ui->unit;
    diagram_dashes(ui, a, polar(a, zero, 1.7f * radius), ui_pen(ui, theme->accent, 1));
    diagram_wedge(ui, a, radius, zero, sweep, theme->accent);
    if (arguments_of(lab).x < 0) {
        diagram_dashes(ui, a, polar(a, heading, -2 * radius), ui_pen(ui, theme->warning, 1.6f));
        labels_put(labels, ui, polar(a, heading, -2 * radius), heading + 180, theme->warning,
                   "atan");
    }
    labels_put(labels, ui, polar(a, zero + sweep / 2, radius), zero + sweep / 2, theme->accent,
               "%s°", shown_angle(lab_angle(lab, heading), 2).text);
}

/* Returns a plot like a school book's graph paper: it has all four quadrants round (0, 0), and
 * grows only if A or B would not fit. */
static Plot fit_quadrants(const Lab *lab, const Ui *ui, Box box)
{
    const float reach = 5;
    const sa_vec2 points[] = {{-reach, -reach}, {reach, reach}, lab->from, lab->to};
    Plot plot = plot_fit(plot_inside_numbers(ui, box), points, COUNT_OF(points), 24 * ui->unit);
    plot.y_up = lab_y_is_up(lab);
    return plot;
}

static void draw(const Lab *lab, const Ui *ui, Board *board)
{
    const Theme *theme = ui->theme;
    if (!board->dragging)
        board->plot = lab->steps < STEP_UNIT_VECTOR ? fit_quadrants(lab, ui, board->box)
                                                    : fit_from_and_to(lab, ui, board->box);
    plot_draw_grid(board->plot, ui, true);
    canvas_clip(ui->canvas, box_inset(board->plot.box, -2 * ui->unit));

    Labels labels = {.room = board->plot.box};
    sa_vec2 a = plot_to_screen(board->plot, lab->from);
    sa_vec2 b = plot_to_screen(board->plot, lab->to);
    sa_vec2 d = sa_sub(lab->to, lab->from);
    sa_vec2 seen = way_seen(lab);
    sa_vec2 middle = sa_scale(sa_add(a, b), 0.5f);
    labels_avoid(&labels, ui, a);
    labels_avoid(&labels, ui, b);
    if (sa_length(d) > 0) {
        avoid_line(&labels, ui, a, b);
        if (lab->steps >= STEP_ANGLE)
            draw_angle(lab, ui, &labels, a);
        diagram_parts(ui, a, b);
        if (lab->steps >= STEP_UNIT_VECTOR)
            diagram_arrow(ui, a,
                          polar(a, sa_heading(seen),
                                fminf(1.5f * WEDGE_RADIUS * ui->unit, sa_distance(a, b))),
                          ui_pen(ui, theme->good, 2.4f));
        labels_put(&labels, ui, sa_vec(middle.x, a.y), seen.y < 0 ? 180 : 0, theme->across, "dx %s",
                   SHORT(d.x, 2));
        labels_put(&labels, ui, sa_vec(b.x, middle.y), d.x < 0 ? 270 : 90, theme->down, "dy %s",
                   SHORT(d.y, 2));
        labels_put(&labels, ui, middle, sa_heading(seen) + (seen.x * seen.y < 0 ? -90.0f : 90.0f),
                   theme->text, "%s", FIXED(sa_length_core(d), 2));
    }
    handle_draw(ui, a, theme->text);
    handle_draw(ui, b, theme->text);
    labels_put(&labels, ui, a, sa_heading(seen) + 180, theme->text, "A");
    labels_put(&labels, ui, b, sa_heading(seen), theme->text, "B");
    canvas_unclip(ui->canvas);
}

const Page POINTS_PAGE = {"From A to B", .work = work, .draw = draw, .write_code = write_code,
                          .drag = drag_from_or_to};
