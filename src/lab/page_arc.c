/* The lab's arc page. It shows the shorter arc from a heading to a target, beside the plain
 * subtraction target − heading, which may turn the long way round. */
#include "base/strings.h"
#include "lab/pages.h"
#include "ui/diagram.h"

enum {
    MAX_TICKS = 36000,
    MAX_MARKS_SHOWN = 400
};

static float shorter_arc(const Lab *lab)
{
    return sa_arc(lab->heading, lab->target);
}

static float naive_arc(const Lab *lab)
{
    return sa_wrap(lab->target) - sa_wrap(lab->heading);
}

static const char *way_of(const Lab *lab, float arc)
{
    return lab_clockwise(lab, arc) < 0 ? "anticlockwise" : "clockwise";
}

/* The ticks that turning through an arc takes, or -1 if that is more than MAX_TICKS. The factor
 * just below 1 stops rounding from adding a tick, since a float cannot hold a turn such as 0.1. */
static int ticks_for(const Lab *lab, float arc)
{
    if (arc == 0)
        return 0;
    if (fabsf(arc) > lab->turn * MAX_TICKS)
        return -1;
    return (int)ceil(fabsf(arc) / lab->turn * (1 - 1e-6));
}

static float turned_after(const Lab *lab, float arc, int ticks)
{
    return copysignf(fminf(fabsf(arc), (float)ticks * lab->turn), arc);
}

static void work_ticks(const Lab *lab, Calculation *calculation, float arc)
{
    int ticks = ticks_for(lab, arc);
    char list[CALCULATION_LINE_SIZE] = "";
    for (int tick = 0; tick <= ticks && tick < 3; tick++)
        str_append(list, sizeof list, "%s%s", tick ? ", " : "",
                   shown_angle(lab->heading + turned_after(lab, arc, tick), 2).text);
    if (ticks >= 3)
        str_append(list, sizeof list, "%s %s", ticks > 3 ? " …" : ",",
                   shown_angle(lab->target, 2).text);
    if (ticks < 0)
        calculation_add(calculation, "  at this turn, %s",
                        lab->turn > 0 ? "over ten minutes" : "it never gets there");
    else if (ticks > 0)
        calculation_add(calculation, "  %s in %d tick%s", list, ticks, ticks == 1 ? "" : "s");
}

static void work(const Lab *lab, Calculation *calculation)
{
    float arc = shorter_arc(lab);
    float naive = naive_arc(lab);
    NumberText from = shown_angle(lab->heading, 2);
    NumberText to = shown_angle(lab->target, 2);
    work_wrapping(calculation, "heading", lab->heading);
    work_wrapping(calculation, "target", lab->target);
    calculation_add(calculation, DIM("arc = target − heading, brought within ±180"));
    calculation_add(calculation, "  = " ACCENT("%s") " − %s%s = " GOOD("%s°"), to.text, from.text,
                    calculation_wrap_term(naive), SHORT(arc, 2));
    if (arc == 0)
        calculation_add(calculation, "  " GOOD("on target: no turn"));
    else
        calculation_add(calculation, "  " GOOD("%s, %s°") " (the other way is %s°)",
                        way_of(lab, arc), SHORT(fabsf(arc), 2), SHORT(360 - fabsf(arc), 2));
    work_ticks(lab, calculation, arc);
    calculation_gap(calculation);

    calculation_add(calculation, DIM("naive = target − heading"));
    calculation_add(calculation, "  = " ACCENT("%s") " − %s = " WARNING("%s°"), to.text, from.text,
                    SHORT(naive, 2));
    if (fabsf(naive) > 180)
        calculation_add(calculation, "  " WARNING("%s, the long way"), way_of(lab, naive));
    else
        calculation_add(calculation, "  as short, as this turn does not cross 0");
    work_ticks(lab, calculation, naive);
    calculation_gap(calculation);
    work_turning_radius(calculation, lab);
}

static void write_code(const Lab *lab, Buffer *out)
{
    buffer_print(out, "    float heading = sa_wrap(%s), target = sa_wrap(%s);\n",
                 code_float(lab->heading).text, code_float(lab->target).text);
    buffer_print(out, "    float speed = %s, turn = %s;\n\n", code_float(lab->speed).text,
                 code_float(lab->turn).text);
    buffer_print(out, "    printf(\"arc %%.2f; above 0 is %s\\n\", sa_arc(heading, target));\n",
                 way_of(lab, 1));
    buffer_print(out,
                 "    printf(\"turning radius %%.1f\\n\", sa_turning_radius(speed, turn));\n"
                 "    for (int tick = 1; tick <= 1000 && sa_arc(heading, target) != 0; tick++) {\n"
                 "        heading = sa_turn_toward(heading, target, turn);\n"
                 "        printf(\"tick %%d: %%.2f\\n\", tick, heading);\n"
                 "    }\n");
}

static Box half_of(Box board, int side)
{
    return (Box){board.x + board.width * (float)side / 2, board.y, board.width / 2, board.height};
}

static sa_vec2 dial_centre(Box half)
{
    return sa_vec(box_centre(half).x, half.y + half.height * 0.3f);
}

/* The tick that the animation shows now. It runs at half speed, after a pause on its final
 * state. */
static int tick_shown(const Lab *lab)
{
    int longest = ticks_for(lab, naive_arc(lab));
    int time =
        lab->time % (2 * (longest < 0 ? MAX_MARKS_SHOWN : longest) + REST_TICKS) - REST_TICKS;
    return time < 0 ? MAX_TICKS : time / 2;
}

static void draw_dial(const Lab *lab, const Ui *ui, Box half, float arc, Rgb color)
{
    Labels labels = {.room = half};
    ui_take(ui, &labels.room, TEXT_BODY); /* leave room for the title above the dial */
    sa_vec2 centre = dial_centre(half);
    float radius = fminf(half.width / 2 - 42 * ui->unit, half.height * 0.18f);
    float from = lab_heading(lab, lab->heading);
    float to = lab_heading(lab, lab->target);
    float now = from + lab_clockwise(lab, turned_after(lab, arc, tick_shown(lab)));
    dial_draw(lab, ui, &labels, centre, radius);
    diagram_wedge(ui, centre, radius * 0.6f, from, lab_clockwise(lab, arc), color);
    for (int tick = 1;
         tick <= ticks_for(lab, arc) && tick <= tick_shown(lab) && tick <= MAX_MARKS_SHOWN; tick++)
        canvas_disc(
            ui->canvas,
            polar(centre, from + lab_clockwise(lab, turned_after(lab, arc, tick)), radius * 0.8f),
            1.1f * ui->unit, ui_pen(ui, color, 1));
    canvas_line(ui->canvas, centre, polar(centre, now, radius * 0.8f), ui_pen(ui, color, 2.4f));
    canvas_line(ui->canvas, centre, polar(centre, from, radius), ui_pen(ui, ui->theme->text, 1.6f));
    diagram_dashes(ui, centre, polar(centre, to, radius), ui_pen(ui, ui->theme->accent, 1.6f));
    handle_draw(ui, polar(centre, from, radius), ui->theme->text);
    handle_draw(ui, polar(centre, to, radius), ui->theme->accent);
}

/* Fills `path` with a body's position at each tick, as it starts at the origin, turns through `arc`
 * and then flies straight. Returns the number of points. */
static int fly(const Lab *lab, float arc, int ticks, sa_vec2 *path)
{
    path[0] = sa_vec(0, 0);
    for (int tick = 1; tick <= ticks; tick++)
        path[tick] =
            polar(path[tick - 1], lab_heading(lab, lab->heading + turned_after(lab, arc, tick)),
                  lab->speed);
    return ticks + 1;
}

static void draw_flights(const Lab *lab, const Ui *ui, Box box)
{
    sa_vec2 paths[2 * (MAX_MARKS_SHOWN + 1)] = {{0}};
    int ticks = ticks_for(lab, naive_arc(lab));
    ticks = ticks < 0 ? MAX_MARKS_SHOWN : (int)fminf((float)ticks * 1.3f + 10, MAX_MARKS_SHOWN);
    int count = fly(lab, naive_arc(lab), ticks, paths);
    fly(lab, shorter_arc(lab), ticks, paths + count);
    Plot plot = plot_fit(box, paths, 2 * count, 14 * ui->unit);
    plot_draw_grid(plot, ui, false);
    for (int way = 0; way < 2; way++) {
        const sa_vec2 *path = paths + way * count;
        Pen pen = ui_pen(ui, way ? ui->theme->good : ui->theme->warning, 1.6f);
        for (int i = 1; i < count; i++)
            canvas_line(ui->canvas, plot_to_screen(plot, path[i - 1]),
                        plot_to_screen(plot, path[i]), pen);
        canvas_disc(
            ui->canvas,
            plot_to_screen(plot, path[tick_shown(lab) < count ? tick_shown(lab) : count - 1]),
            4 * ui->unit, pen);
    }
    canvas_ring(ui->canvas, plot_to_screen(plot, paths[0]), 4 * ui->unit,
                ui_pen(ui, ui->theme->text, 1.4f));
    labels_put(&(Labels){.room = box_inset(box, 4 * ui->unit)}, ui, sa_vec(box.x, box.y), 135,
               ui->theme->dim, "as flown");
}

static void draw(const Lab *lab, const Ui *ui, Board *board)
{
    Box box = board->box;
    for (int side = 0; side < 2; side++) {
        Box half = half_of(box, side);
        Rgb color = side ? ui->theme->warning : ui->theme->good;
        float arc = side ? naive_arc(lab) : shorter_arc(lab);
        ui_print(ui, sa_vec(box_centre(half).x, half.y + 8 * ui->unit),
                 ui_style(TEXT_BODY, color, ALIGN_CENTRE), "%s %s°", side ? "naive" : "shorter arc",
                 SHORT(arc, 2));
        draw_dial(lab, ui, half, arc, color);
    }
    draw_flights(lab, ui, (Box){box.x, box.y + box.height * 0.57f, box.width, box.height * 0.43f});
}

static int drag(Lab *lab, const Board *board, sa_vec2 at, int field)
{
    Box half = half_of(board->box, board->pressed_at.x > box_centre(board->box).x);
    float angle = sa_wrap(roundf(lab_angle(lab, sa_bearing(dial_centre(half), at))));
    if (field < 0)
        field = fabsf(sa_arc(angle, lab->target)) <= fabsf(sa_arc(angle, lab->heading));
    *(field == 0 ? &lab->heading : &lab->target) = angle;
    return field;
}

const Page ARC_PAGE = {"The shorter arc",        .moves = true, .work = work, .draw = draw,
                       .write_code = write_code, .drag = drag};
