/* The lab's rotate page. It applies the rotation matrix to a triangle's corners, about a pivot. The
 * same matrix serves every convention: it turns clockwise where y grows downward, and anticlockwise
 * where y grows upward. */
#include "lab/pages.h"
#include "ui/diagram.h"

enum {
    CORNERS = 3,
    ANGLE_FIELD = 0,
    PIVOT_FIELD,
    POINT_FIELD
};

/* The triangle's scale. It shrinks for textbook exercises, whose points are only a few units
 * apart. */
static float shape_scale(const Lab *lab)
{
    const float few = 20;
    return lab->textbook && sa_distance(lab->point, lab->pivot) <= few ? 1.0f / 40 : 1;
}

/* The point on the triangle's centre line that is `distance` behind its tip, before scaling. */
static sa_vec2 behind_nose(const Lab *lab, float distance)
{
    return sa_sub(lab->point, sa_vec(distance * shape_scale(lab), 0));
}

/* One corner of the unrotated triangle. Corner 0 is its tip, which is the point A. */
static sa_vec2 corner(const Lab *lab, int index)
{
    static const sa_vec2 FROM_NOSE[CORNERS] = {{0, 0}, {-100, -40}, {-100, 40}};
    return sa_add(lab->point, sa_scale(FROM_NOSE[index], shape_scale(lab)));
}

static sa_vec2 turned(const Lab *lab, sa_vec2 point)
{
    return sa_add(lab->pivot, sa_rotate(sa_sub(point, lab->pivot), lab->rotation));
}

static void work(const Lab *lab, Calculation *calculation)
{
    NumberText c = number_fixed(sa_cos(lab->rotation), 4);
    NumberText s = number_fixed(sa_sin(lab->rotation), 4);
    sa_vec2 d = sa_sub(lab->point, lab->pivot);
    sa_vec2 r = sa_rotate(d, lab->rotation);
    work_wrapping(calculation, "angle", lab->rotation);
    calculation_add(calculation, "by " ACCENT("%s°") DIM(": %s, as y is %s"),
                    shown_angle(lab->rotation, 2).text,
                    lab_y_is_up(lab) ? "anticlockwise" : "clockwise",
                    lab_y_is_up(lab) ? "up" : "down");
    calculation_add(calculation, ACROSS("| cos −sin |") "   " ACROSS("| %7s %7s |"), c.text,
                    FIXED(-sa_sin(lab->rotation), 4));
    calculation_add(calculation, DOWN("| sin  cos |") " = " DOWN("| %7s %7s |"), s.text, c.text);
    calculation_gap(calculation);
    calculation_add(calculation, DIM("1. Take off the pivot:") " (%s, %s)", SHORT(d.x, 2),
                    SHORT(d.y, 2));
    calculation_add(calculation, DIM("2. Multiply by the matrix:"));
    calculation_add(calculation, "   %s × %s − %s × %s = " ACROSS("%s"), SHORT(d.x, 2), c.text,
                    SHORT(d.y, 2), s.text, FIXED(r.x, 2));
    calculation_add(calculation, "   %s × %s + %s × %s = " DOWN("%s"), SHORT(d.x, 2), s.text,
                    SHORT(d.y, 2), c.text, FIXED(r.y, 2));
    calculation_add(calculation, DIM("3. Put the pivot back, for each point:"));
    for (int i = 0; i < CORNERS; i++) {
        sa_vec2 from = corner(lab, i);
        sa_vec2 to = turned(lab, from);
        calculation_add(calculation, "   %c (%s, %s) → " GOOD("(%s, %s)"), 'A' + i,
                        SHORT(from.x, 2), SHORT(from.y, 2), FIXED(to.x, 2), FIXED(to.y, 2));
    }
}

static void write_code(const Lab *lab, Buffer *out)
{
    buffer_print(out, "    float angle = %s; /* clockwise where y is down */\n",
                 code_float(lab->rotation).text);
    code_vector(out, "pivot", lab->pivot);
    buffer_print(out, "    sa_vec2 shape[] = {");
    for (int i = 0; i < CORNERS; i++)
        buffer_print(out, "%s{%s, %s}", i ? ", " : "", code_float(corner(lab, i).x).text,
                     code_float(corner(lab, i).y).text);
    buffer_print(
        out, "};\n\n"
             "    for (int i = 0; i < 3; i++) {\n"
             "        sa_vec2 turned = sa_add(pivot, sa_rotate(sa_sub(shape[i], pivot), angle));\n"
             "        printf(\"%%c (%%.2f, %%.2f)\\n\", 'A' + i, turned.x, turned.y);\n"
             "    }\n");
}

/* Draws the rotated triangle, with the sprite inside it. */
static void draw_shape(const Lab *lab, const Ui *ui, const Board *board, Rgb color)
{
    sa_vec2 corners[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        corners[i] = plot_to_screen(board->plot, turned(lab, corner(lab, i)));
    canvas_polygon(ui->canvas, corners, CORNERS, color, 0.12f);
    canvas_outline(ui->canvas, corners, CORNERS, ui_pen(ui, color, 1.6f));
    if (board->sprite->level_count > 0)
        sheet_draw(board->sprite, ui->canvas, 0,
                   plot_to_screen(board->plot, turned(lab, behind_nose(lab, 70))),
                   72 * shape_scale(lab) * board->plot.scale,
                   90 + lab_clockwise(lab, lab->rotation));
}

/* Fits the plot to the whole circle that the triangle can sweep, so that the view does not move
 * while the triangle turns. */
static Plot fit(const Lab *lab, const Ui *ui, Box box)
{
    float least = 120 * shape_scale(lab);
    float reach = 0;
    for (int i = 0; i < CORNERS; i++)
        reach = fmaxf(reach, sa_distance(lab->pivot, corner(lab, i)));
    sa_vec2 corners[] = {sa_sub(lab->pivot, sa_vec(reach, reach)),
                         sa_add(lab->pivot, sa_vec(reach, reach)),
                         {-least, -least},
                         {least, least}};
    Plot plot = plot_fit(plot_inside_numbers(ui, box), corners, COUNT_OF(corners), 24 * ui->unit);
    plot.y_up = lab_y_is_up(lab);
    return plot;
}

static void draw(const Lab *lab, const Ui *ui, Board *board)
{
    const Theme *theme = ui->theme;
    if (!board->dragging)
        board->plot = fit(lab, ui, board->box);
    Plot plot = board->plot;
    plot_draw_grid(plot, ui, true);
    canvas_clip(ui->canvas, plot.box);

    Labels labels = {.room = plot.box};
    Lab unturned = *lab;
    unturned.rotation = 0;
    sa_vec2 pivot = plot_to_screen(plot, lab->pivot);
    sa_vec2 nose = plot_to_screen(plot, lab->point);
    sa_vec2 new_nose = plot_to_screen(plot, turned(lab, lab->point));
    float sweep = lab_clockwise(lab, sa_wrap(lab->rotation));
    for (int i = 0; i < CORNERS; i++) {
        sa_vec2 at = plot_to_screen(plot, corner(lab, i));
        canvas_arc(ui->canvas, pivot, sa_distance(pivot, at), sa_bearing(pivot, at), sweep,
                   ui_pen(ui, rgb_mix(theme->accent, theme->ground, 0.5f), 0.9f));
    }
    diagram_dashes(ui, pivot, nose, ui_pen(ui, theme->dim, 1));
    diagram_dashes(ui, pivot, new_nose, ui_pen(ui, theme->good, 1));
    diagram_wedge(ui, pivot, 36 * ui->unit, sa_bearing(pivot, nose), sweep, theme->accent);
    draw_shape(&unturned, ui, board, theme->dim);
    draw_shape(lab, ui, board, theme->good);
    handle_draw(ui, pivot, theme->text);
    handle_draw(ui, nose, theme->dim);
    handle_draw(ui, new_nose, theme->accent);

    labels_avoid(&labels, ui, pivot);
    labels_put(&labels, ui, pivot, sa_bearing(nose, pivot), theme->text, "pivot");
    for (int i = 0; i < 2 * CORNERS; i++) {
        const Lab *which = i < CORNERS ? &unturned : lab;
        sa_vec2 at = plot_to_screen(plot, turned(which, corner(lab, i % CORNERS)));
        sa_vec2 middle = plot_to_screen(plot, turned(which, behind_nose(lab, 67)));
        labels_put(&labels, ui, at, sa_bearing(middle, at), i < CORNERS ? theme->dim : theme->good,
                   "%c%s", 'A' + i % CORNERS, i < CORNERS ? "" : "'");
    }
    canvas_unclip(ui->canvas);
}

static int drag(Lab *lab, const Board *board, sa_vec2 at, int field)
{
    const sa_vec2 handles[] = {[ANGLE_FIELD] = turned(lab, lab->point),
                               [PIVOT_FIELD] = lab->pivot,
                               [POINT_FIELD] = lab->point};
    sa_vec2 point = plot_from_screen(board->plot, at);
    int nearest = 0;
    for (int i = 1; i < COUNT_OF(handles); i++)
        nearest = sa_distance(point, handles[i]) < sa_distance(point, handles[nearest]) - 0.01f
                      ? i
                      : nearest;
    if (field < 0)
        field = sa_distance(lab->point, lab->pivot) == 0 ? PIVOT_FIELD : nearest;
    if (field == ANGLE_FIELD)
        lab->rotation =
            sa_wrap(roundf(sa_bearing(lab->pivot, point) - sa_bearing(lab->pivot, lab->point)));
    else
        *(field == PIVOT_FIELD ? &lab->pivot : &lab->point) = point;
    return field;
}

const Page ROTATE_PAGE = {"Rotation",   .sweeps = true,           .work = work,
                          .draw = draw, .write_code = write_code, .drag = drag};
