/* The lab's circle page. It shows sine and cosine as the sides of a triangle in the unit circle,
 * and as graphs. */
#include "base/clamp.h"
#include "base/strings.h"
#include "lab/format.h"
#include "lab/pages.h"
#include "ui/diagram.h"

static bool is_compass(const Lab *lab)
{
    return lab->convention == CONVENTION_COMPASS;
}

static const char *x_name(const Lab *lab)
{
    return is_compass(lab) ? "sin" : "cos";
}

static const char *y_name(const Lab *lab)
{
    return is_compass(lab) ? "−cos" : "sin";
}

static void work_vector(const Lab *lab, Calculation *calculation)
{
    sa_vec2 v = lab->vector;
    calculation_add(calculation, DIM("length = √(x² + y²)") " = %s", SHORT(sa_length(v), 4));
    calculation_add(calculation, DIM("angle = atan2%s") " = " ACCENT("%s°"),
                    is_compass(lab) ? "(x, −y)" : "(y, x)",
                    shown_angle(lab_angle_of(lab, v), 2).text);
}

static void work_tangent(const Lab *lab, Calculation *calculation)
{
    float tangent = ratio_of(RATIO_TANGENT, lab->angle);
    calculation_add(calculation, GOOD("tan") " " ACCENT("%s°") " = sin / cos%s" GOOD("%s"),
                    shown_angle(lab->angle, 2).text, isfinite(tangent) ? " = " : ": ",
                    isfinite(tangent) ? FIXED(tangent, 4) : "undefined");
}

static void work_exact(const Lab *lab, Calculation *calculation)
{
    char list[CALCULATION_LINE_SIZE] = "";
    for (Ratio ratio = 0; ratio < RATIO_COUNT; ratio++)
        if (exact_ratio(ratio, lab->angle).text[0])
            str_append(list, sizeof list, "%s" DIM("%s") " %s", ratio > 0 ? ", " : "",
                       RATIO_NAMES[ratio], exact_ratio(ratio, lab->angle).text);
    if (list[0])
        calculation_add(calculation, DIM("exactly:") " %s", list);
}

static void work_radians(const Lab *lab, Calculation *calculation)
{
    NumberText exact = exact_radians(lab->angle);
    bool is_exact = !lab->brief && exact.text[0] && exact.text[0] != '0';
    calculation_add(calculation, ACCENT("%s°") " × π / 180 = %s%s%s rad",
                    shown_angle(lab->angle, 2).text, is_exact ? exact.text : "",
                    is_exact ? " = " : "", FIXED(sa_to_radians(sa_wrap(lab->angle)), 4));
}

static void work(const Lab *lab, Calculation *calculation)
{
    NumberText angle = shown_angle(lab->angle, 2);
    sa_vec2 unit = lab_unit_vector(lab, lab->angle);
    float heading = lab_heading(lab, lab->angle);
    sa_vec2 velocity = sa_scale(sa_direction(heading), lab->speed);
    if (sa_length(lab->vector) > 0)
        work_vector(lab, calculation);
    work_wrapping(calculation, "angle", lab->angle);
    work_radians(lab, calculation);
    calculation_gap(calculation);
    calculation_add(calculation, ACROSS("x") " = %s " ACCENT("%s°") " = " ACROSS("%s"), x_name(lab),
                    angle.text, FIXED(unit.x, 4));
    calculation_add(calculation, DOWN("y") " = %s " ACCENT("%s°") " = " DOWN("%s"), y_name(lab),
                    angle.text, FIXED(unit.y, 4));
    if (!lab->brief) {
        work_tangent(lab, calculation);
        work_exact(lab, calculation);
    }
    calculation_add(calculation, "direction (" ACROSS("%s") ", " DOWN("%s") ")" DIM(", y %s"),
                    FIXED(unit.x, 4), FIXED(unit.y, 4),
                    lab->convention == CONVENTION_MATHS ? "up" : "down");
    calculation_gap(calculation);
    calculation_add(calculation, DIM("velocity = direction × speed %s"), SHORT(lab->speed, 3));
    calculation_add(calculation, "  = " ACROSS("%s %s") ", " DOWN("%s %s"),
                    FIXED(fabsf(velocity.x), 3), velocity.x < 0 ? "left" : "right",
                    FIXED(fabsf(velocity.y), 3), velocity.y > 0 ? "down" : "up");
    calculation_gap(calculation);
    calculation_add(calculation, DIM("compass") " %s°" DIM(": 0 is up, clockwise"),
                    shown_angle(heading, 2).text);
    calculation_add(calculation, DIM("maths  ") " %s°" DIM(": 0 is right, anticlockwise"),
                    shown_angle(sa_compass_to_maths(heading), 2).text);
    calculation_add(calculation, DIM("screen ") " %s°" DIM(": 0 is right, clockwise"),
                    shown_angle(sa_compass_to_screen(heading), 2).text);
}

static void write_code(const Lab *lab, Buffer *out)
{
    buffer_print(out, "    float angle = sa_wrap(%s), speed = %s;\n", code_float(lab->angle).text,
                 code_float(lab->speed).text);
    buffer_print(out, "    sa_vec2 direction = %s; /* y is %s */\n",
                 is_compass(lab) ? "sa_direction(angle)" : "sa_vec(sa_cos(angle), sa_sin(angle))",
                 lab->convention == CONVENTION_MATHS ? "up" : "down");
    buffer_print(out, "    sa_vec2 velocity = sa_scale(direction, speed);\n\n"
                      "    printf(\"%%.2f degrees, %%.4f rad\\n\", angle, sa_to_radians(angle));\n"
                      "    printf(\"direction (%%.4f, %%.4f)\\n\", direction.x, direction.y);\n"
                      "    printf(\"velocity (%%.3f, %%.3f)\\n\", velocity.x, velocity.y);\n");
}

/* Draws the tangent as a length along the line that touches the circle at 0°. */
static void draw_tangent(const Lab *lab, const Ui *ui, Labels *labels, sa_vec2 centre, float radius)
{
    const float longest = 4; /* in radii; a longer tangent would be off screen anyway */
    float tangent = ratio_of(RATIO_TANGENT, lab->angle);
    if (!isfinite(tangent))
        return;
    sa_vec2 foot = polar(centre, lab_heading(lab, 0), radius);
    sa_vec2 top = polar(foot, lab_heading(lab, 90), radius * clamp(tangent, -longest, longest));
    canvas_clip(ui->canvas, labels->room);
    if (fabsf(tangent) < longest)
        diagram_dashes(ui, centre, top, diagram_faint(ui, ui->theme->good, 0.6f));
    canvas_line(ui->canvas, foot, top, ui_pen(ui, ui->theme->good, 2.2f));
    canvas_unclip(ui->canvas);
    labels_avoid_line(labels, foot, top);
    labels_put(labels, ui, polar(foot, lab_heading(lab, 90), radius * clamp(tangent, -1, 1)),
               lab_heading(lab, 0), ui->theme->good, "tan");
}

static void draw_circle(const Lab *lab, const Ui *ui, Box box)
{
    const Theme *theme = ui->theme;
    Labels labels = {.room = box};
    sa_vec2 centre = box_centre(box);
    float radius = fminf(box.width, box.height) / 2 - 30 * ui->unit;
    float heading = lab_heading(lab, lab->angle);
    float sweep = lab_clockwise(lab, sa_wrap(lab->angle));
    sa_vec2 unit = lab_unit_vector(lab, lab->angle);
    sa_vec2 tip = polar(centre, heading, radius);
    sa_vec2 corner = is_compass(lab) ? sa_vec(centre.x, tip.y) : sa_vec(tip.x, centre.y);

    dial_draw(lab, ui, &labels, centre, radius);
    canvas_polygon(ui->canvas, (sa_vec2[]){centre, corner, tip}, 3, theme->text, 0.06f);
    diagram_wedge(ui, centre, radius * 0.3f, lab_heading(lab, 0), sweep, theme->accent);
    canvas_line(ui->canvas, corner, is_compass(lab) ? tip : centre,
                ui_pen(ui, theme->across, 2.6f));
    canvas_line(ui->canvas, corner, is_compass(lab) ? centre : tip, ui_pen(ui, theme->down, 2.6f));
    canvas_line(ui->canvas, centre, tip, ui_pen(ui, theme->text, 1.8f));
    handle_draw(ui, tip, theme->accent);
    labels_avoid(&labels, ui, tip);

    labels_avoid_line(&labels, centre, corner);
    labels_avoid_line(&labels, corner, tip);
    draw_tangent(lab, ui, &labels, centre, radius);

    /* When the tangent's line is close to the sine's, put the sine's label across the axis. */
    float away = lab_heading(lab, sa_sin(lab->angle) < 0 ? 90 : 270);
    bool sine_is_x = is_compass(lab);
    labels_put(&labels, ui, sa_scale(sa_add(centre, corner), 0.5f), away,
               sine_is_x ? theme->down : theme->across, "%s",
               FIXED(sine_is_x ? unit.y : unit.x, 4));
    bool is_by_tangent = sa_cos(lab->angle) > 0.5f;
    labels_put(&labels, ui, is_by_tangent ? corner : sa_scale(sa_add(corner, tip), 0.5f),
               is_by_tangent ? away : lab_heading(lab, sa_cos(lab->angle) < 0 ? 180 : 0),
               sine_is_x ? theme->across : theme->down, "%s",
               FIXED(sine_is_x ? unit.x : unit.y, 4));
    labels_put(&labels, ui, tip, heading, theme->accent, "%s°", shown_angle(lab->angle, 2).text);
}

static sa_vec2 on_graph(const Lab *lab, Box box, float angle, bool of_y)
{
    sa_vec2 unit = lab_unit_vector(lab, angle);
    return sa_vec(box.x + box.width * angle / 360,
                  box_centre(box).y - (of_y ? unit.y : unit.x) * box.height / 2);
}

static void draw_graphs(const Lab *lab, const Ui *ui, Box box)
{
    const Theme *theme = ui->theme;
    Labels labels = {.room = box_inset(box, -8 * ui->unit)};
    float now = sa_wrap(lab->angle);
    for (int i = 0; i <= 4; i++) {
        float x = box.x + box.width * (float)i / 4;
        canvas_line(ui->canvas, sa_vec(x, box.y), sa_vec(x, box.y + box.height),
                    ui_pen(ui, theme->frame, 0.6f));
        ui_print(ui, sa_vec(x, box.y + box.height + 16 * ui->unit),
                 ui_style(TEXT_SMALL, theme->dim, ALIGN_CENTRE), "%d°", 90 * i);
    }
    for (int value = -1; value <= 1; value++) {
        float y = box_centre(box).y - (float)value * box.height / 2;
        canvas_line(ui->canvas, sa_vec(box.x, y), sa_vec(box.x + box.width, y),
                    ui_pen(ui, theme->frame, 0.6f));
        ui_print(ui, sa_vec(box.x - 10 * ui->unit, y),
                 ui_style(TEXT_SMALL, theme->dim, ALIGN_RIGHT), "%d", value);
    }
    for (int of_y = 0; of_y <= 1; of_y++) {
        Rgb color = of_y ? theme->down : theme->across;
        sa_vec2 at = on_graph(lab, box, now, of_y);
        for (int angle = 0; angle < 360; angle += 3)
            canvas_line(
                ui->canvas, on_graph(lab, box, (float)angle, of_y),
                on_graph(lab, box, (float)angle + 3, of_y),
                ui_pen(ui, rgb_mix(color, theme->ground, (float)angle < now ? 0 : 0.5f), 1.6f));
        canvas_line(ui->canvas, sa_vec(at.x, box_centre(box).y), at, ui_pen(ui, color, 2.2f));
        canvas_disc(ui->canvas, at, 3.5f * ui->unit, ui_pen(ui, color, 1));
        labels_put(&labels, ui, at, 90, color, "%s", of_y ? y_name(lab) : x_name(lab));
    }
}

static Box graphs_box(Box board)
{
    return (Box){board.x + board.width * 0.09f, board.y + board.height * 0.745f,
                 board.width * 0.86f, board.height * 0.185f};
}

static Box circle_box(Box board)
{
    return (Box){board.x, board.y, board.width, board.height * 0.72f};
}

static void draw(const Lab *lab, const Ui *ui, Board *board)
{
    draw_circle(lab, ui, circle_box(board->box));
    draw_graphs(lab, ui, graphs_box(board->box));
}

/* Dragging on the circle or on the graphs sets the same angle. The first selects the degrees field,
 * and the second selects the radians field. */
static int drag(Lab *lab, const Board *board, sa_vec2 at, int field)
{
    Box graphs = graphs_box(board->box);
    field = field >= 0 ? field : !box_holds(circle_box(board->box), at);
    lab->angle =
        roundf(field == 0 ? lab_angle(lab, sa_bearing(box_centre(circle_box(board->box)), at))
                          : fminf(fmaxf(360 * (at.x - graphs.x) / graphs.width, 0), 359));
    lab->angle = sa_wrap(lab->angle);
    lab->vector = sa_vec(0, 0);
    return field;
}

const Page CIRCLE_PAGE = {"The unit circle", .sweeps = true,           .work = work,
                          .draw = draw,      .write_code = write_code, .drag = drag};
