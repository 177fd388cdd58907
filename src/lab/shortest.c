#include "lab/shortest.h"

#include "base/strings.h"
#include "ui/diagram.h"

enum {
    PIECES = 3,
    POINTS = 120
};

static const float WIDEST_RADIUS = 1e6f, ROUNDING = 0.05f;

static bool exists(const Lab *lab)
{
    return lab->speed >= 0.001f && sa_turning_radius(lab->speed, lab->turn) < WIDEST_RADIUS;
}

static sa_path path_of(const Lab *lab)
{
    return sa_shortest_path(lab->from, lab_course(lab, lab->heading), lab->to,
                            lab_course(lab, lab->arrival),
                            sa_turning_radius(lab->speed, lab->turn));
}

float shortest_ticks(const Lab *lab)
{
    return exists(lab) ? path_of(lab).total / lab->speed : 0;
}

static const char *piece_name(const Lab *lab, float turn)
{
    if (turn == 0)
        return "straight";
    return (turn > 0) == lab->textbook ? "left" : "right";
}

void shortest_work(const Lab *lab, Calculation *calculation)
{
    if (!exists(lab)) {
        calculation_add(calculation, "shortest turning path: " WARNING("none"));
        calculation_add(calculation, DIM("  it needs a speed and a turn"));
        return;
    }
    sa_path path = path_of(lab);
    char pieces[CALCULATION_LINE_SIZE] = "";
    for (int i = 0; i < PIECES; i++)
        if (path.length[i] >= ROUNDING)
            str_append(pieces, sizeof pieces, "%s%s %s", pieces[0] ? " + " : "",
                       piece_name(lab, path.turn[i]), FIXED(path.length[i], 1));
    calculation_add(calculation, "shortest turning path: " GOOD("%s ticks"),
                    FIXED(shortest_ticks(lab), 1));
    calculation_add(calculation, DIM("  to end at %s°: length %s, radius %s"),
                    shown_angle(lab->arrival, 2).text, FIXED(path.total, 1), FIXED(path.radius, 1));
    if (pieces[0])
        calculation_add(calculation, DIM("  %s"), pieces);
}

void shortest_write_code(const Lab *lab, Buffer *out)
{
    if (exists(lab))
        buffer_print(
            out,
            "\n    float last_heading = %s, radius = sa_turning_radius(speed, turn);\n"
            "    printf(\"shortest turning path: %%.1f ticks\\n\",\n"
            "           sa_path_length(from, first_heading, to, last_heading, radius) / speed);\n",
            code_float(lab_course(lab, lab->arrival)).text);
}

/* The circles that the turning pieces lie on. */
static void draw_circles(const Ui *ui, Plot plot, sa_path path)
{
    float flown = 0;
    for (int i = 0; i < PIECES; i++) {
        sa_pose pose = sa_path_at(path, flown);
        sa_vec2 centre = polar(pose.at, pose.heading + copysignf(90, path.turn[i]), path.radius);
        if (path.turn[i] != 0 && path.radius * plot.scale < plot.box.width)
            canvas_ring(ui->canvas, plot_to_screen(plot, centre), path.radius * plot.scale,
                        diagram_faint(ui, ui->theme->dim, 0.6f));
        flown += path.length[i];
    }
}

static void draw_end(const Ui *ui, Labels *labels, sa_vec2 at, float heading, bool is_b)
{
    Rgb color = is_b ? ui->theme->accent : ui->theme->text;
    diagram_arrow(ui, at, polar(at, heading, 22 * ui->unit), ui_pen(ui, color, 1.4f));
    canvas_disc(ui->canvas, at, 3.5f * ui->unit, ui_pen(ui, color, 1));
    labels_put(labels, ui, at, heading + 90, color, is_b ? "B" : "A");
}

void shortest_draw(const Lab *lab, const Ui *ui, Box box, float ticks)
{
    const Theme *theme = ui->theme;
    sa_vec2 title = box_centre(ui_take(ui, &box, 20));
    if (!exists(lab)) {
        ui_text(ui, title, ui_style(TEXT_SMALL, theme->warning, ALIGN_CENTRE),
                "no shortest turning path");
        return;
    }
    ui_print(ui, title, ui_style(TEXT_SMALL, theme->text, ALIGN_CENTRE),
             "shortest turning path: %s ticks", FIXED(shortest_ticks(lab), 1));
    sa_path path = path_of(lab);
    sa_vec2 points[POINTS + 1];
    for (int i = 0; i <= POINTS; i++)
        points[i] = sa_path_at(path, path.total * (float)i / POINTS).at;
    Plot plot = plot_fit(box_inset(box, 3 * ui->unit), points, POINTS + 1, 18 * ui->unit);
    plot.y_up = lab_y_is_up(lab);
    plot_draw_grid(plot, ui, false);

    canvas_clip(ui->canvas, plot.box);
    draw_circles(ui, plot, path);
    Pen pen = ui_pen(ui, theme->good, 1.8f);
    for (int i = 0; i < POINTS; i++)
        canvas_line(ui->canvas, plot_to_screen(plot, points[i]),
                    plot_to_screen(plot, points[i + 1]), pen);
    canvas_disc(ui->canvas, plot_to_screen(plot, sa_path_at(path, ticks * lab->speed).at),
                3.5f * ui->unit, pen);
    Labels labels = {.room = plot.box};
    draw_end(ui, &labels, plot_to_screen(plot, lab->from), lab_heading(lab, lab->heading), false);
    draw_end(ui, &labels, plot_to_screen(plot, lab->to), lab_heading(lab, lab->arrival), true);
    canvas_unclip(ui->canvas);
}
