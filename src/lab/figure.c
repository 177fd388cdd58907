/* Draws a question's figure, and the flight of an answer across it. question.h declares the
 * functions. */
#include "base/clamp.h"
#include "lab/format.h"
#include "lab/plot.h"
#include "lab/question.h"
#include "ui/diagram.h"

/* ---- The flight of an answer ---- */

static sa_vec2 measured(const Trajectory *trajectory, float answer, float share)
{
    const sa_vec2 legs[] = {trajectory->before, sa_scale(trajectory->along, answer),
                            trajectory->after};
    float left = share * (sa_length(legs[0]) + sa_length(legs[1]) + sa_length(legs[2]));
    sa_vec2 at = trajectory->start;
    for (int i = 0; i < COUNT_OF(legs); i++) {
        float flown = fminf(left, sa_length(legs[i]));
        at = sa_add(at, sa_scale(sa_normalize(legs[i]), flown));
        left -= flown;
    }
    return at;
}

/* The degrees that an answer swings round the dial. A turn is limited to 180°, so that an answer
 * that goes the long way round visibly falls short. */
static float sweep_of(const LabQuestion *question, float answer)
{
    if (question->type == ANSWER_TURN)
        return clamp(answer, -180, 180);
    if (question->type == ANSWER_RADIANS)
        return fmodf(answer, 360);
    return sa_arc(question->trajectory.heading, answer);
}

static sa_vec2 orbiting(const Trajectory *trajectory, sa_vec2 answer, float share)
{
    sa_vec2 pivot = sa_add(trajectory->start, trajectory->before);
    float first = sa_length(trajectory->before);
    float last = sa_distance(pivot, answer);
    return polar(
        pivot,
        sa_lerp_angle(sa_bearing(pivot, trajectory->start), sa_bearing(pivot, answer), share),
        first + (last - first) * share);
}

sa_vec2 question_flight(const LabQuestion *question, sa_vec2 answer, float share)
{
    const Trajectory *trajectory = &question->trajectory;
    sa_vec2 to_centre = sa_scale(trajectory->along, answer.x);
    switch (trajectory->type) {
    case FLY_AIMED:
        return sa_add(trajectory->start,
                      sa_scale(question_direction(question, answer.x), trajectory->range * share));
    case FLY_STEPS:
        return sa_add(trajectory->start, sa_scale(answer, trajectory->range * share));
    case FLY_MEASURED:
        return measured(trajectory, answer.x, share);
    case FLY_SWING:
        return question_direction(question,
                                  trajectory->heading + sweep_of(question, answer.x) * share);
    case FLY_CIRCLE:
        return sa_add(trajectory->start, sa_sub(to_centre, sa_rotate(to_centre, 180 * share)));
    case FLY_ORBIT:
        break;
    }
    return orbiting(trajectory, answer, share);
}

sa_vec2 question_goal(const LabQuestion *question, float share)
{
    return sa_sub(question->trajectory.goal, sa_scale(question->trajectory.drift, 1 - share));
}

/* ---- Drawing ---- */

enum {
    TRAIL_POINTS = 60,
    AVOIDED_POINTS = 15, /* Labels keep off a finished trail at this many of its points. */
    SPARKS = 12
};

/* How far the view follows a wrong answer, and how far that answer is drawn, as multiples of the
 * right answer's distance. */
static const float FOLLOWED = 1.6f, DRAWN = 12;

typedef struct {
    const LabQuestion *question;
    const Ui *ui;
    Lab frame; /* holds only the convention, for the lab_ functions that convert angles */
    Plot plot;
    Labels labels;
} Figure;

/* Like question_flight, but at most `lengths` times the right answer's distance from the start, so
 * that a wild answer stays drawable. */
static sa_vec2 flight_within(const LabQuestion *question, sa_vec2 answer, float share,
                             float lengths)
{
    const Trajectory *trajectory = &question->trajectory;
    float length = question->on_dial ? 2
                                     : fmaxf(sa_distance(trajectory->start, trajectory->goal),
                                             2 * sa_length(trajectory->before));
    return sa_move_toward(trajectory->start, question_flight(question, answer, share),
                          lengths * length);
}

/* Fits the plot to the figure and the right flight. It zooms out to follow a wrong answer. */
static Plot fit(const LabQuestion *question, const Ui *ui, Box box, const sa_vec2 *answer,
                float share)
{
    const Trajectory *trajectory = &question->trajectory;
    sa_vec2 points[2 * MAX_MARKS + 2 * TRAIL_POINTS + 3] = {trajectory->start};
    int count = 1;
    for (const Mark *mark = question->marks; mark < question->marks + question->mark_count;
         mark++) {
        points[count++] = mark->from;
        points[count++] = mark->type == MARK_ZERO ? mark->from : mark->to;
    }
    if (question->on_dial) {
        points[count++] = sa_vec(-1, -1);
        points[count++] = sa_vec(1, 1);
    }
    for (int i = 1; i <= TRAIL_POINTS; i++) {
        float part = (float)i / TRAIL_POINTS;
        points[count++] = question_flight(question, question->key, part);
        if (answer)
            points[count++] = flight_within(question, *answer, share * part, FOLLOWED);
    }
    Plot plot = plot_fit(question->on_dial ? box : plot_inside_numbers(ui, box), points, count,
                         fminf(58 * ui->unit, box.height / 6));
    plot.y_up = question_has_y_up(question);
    return plot;
}

/* Draws the direction of 0°, with a wedge that shows which way angles grow. If the mark's `to` is
 * not zero, the wedge reaches as far as that direction. */
static void draw_zero(Figure *figure, const Mark *mark)
{
    const Ui *ui = figure->ui;
    const float token_sweep = 35;
    sa_vec2 at = plot_to_screen(figure->plot, mark->from);
    float zero = lab_heading(&figure->frame, 0);
    float sweep =
        sa_length(mark->to) > 0 ? question_angle_of(figure->question, mark->to) : token_sweep;
    sa_vec2 end = polar(at, zero, 42 * ui->unit);
    diagram_dashes(ui, at, end, ui_pen(ui, ui->theme->dim, 1));
    diagram_wedge(ui, at, 30 * ui->unit, zero, lab_clockwise(&figure->frame, sweep),
                  ui->theme->dim);
    for (int i = 0; i <= 2; i++)
        labels_avoid(&figure->labels, ui,
                     polar(at, zero + lab_clockwise(&figure->frame, token_sweep) * (float)i / 2,
                           22 * ui->unit));
    labels_put(&figure->labels, ui, end, zero, ui->theme->dim, "0°");
}

static void draw_parts(Figure *figure, const Mark *mark, bool with_numbers)
{
    const Ui *ui = figure->ui;
    sa_vec2 from = plot_to_screen(figure->plot, mark->from);
    sa_vec2 to = plot_to_screen(figure->plot, mark->to);
    sa_vec2 corner = sa_vec(to.x, from.y);
    sa_vec2 d = sa_sub(mark->to, mark->from);
    diagram_arrow(ui, from, corner, ui_pen(ui, ui->theme->across, 1.4f));
    diagram_arrow(ui, corner, to, ui_pen(ui, ui->theme->down, 1.4f));
    labels_put(&figure->labels, ui, sa_scale(sa_add(from, corner), 0.5f), to.y < from.y ? 180 : 0,
               ui->theme->across, "dx %s", with_numbers ? SHORT(d.x, 2) : "?");
    labels_put(&figure->labels, ui, sa_scale(sa_add(corner, to), 0.5f), to.x < from.x ? 270 : 90,
               ui->theme->down, "dy %s", with_numbers ? SHORT(d.y, 2) : "?");
}

static void draw_mark(Figure *figure, const Mark *mark)
{
    const Ui *ui = figure->ui;
    sa_vec2 from = plot_to_screen(figure->plot, mark->from);
    sa_vec2 to = plot_to_screen(figure->plot, mark->to);
    Rgb color = mark->type == MARK_DASHES ? ui->theme->accent : ui->theme->text;
    if (mark->type == MARK_POINT)
        canvas_disc(ui->canvas, to, 4 * ui->unit, ui_pen(ui, color, 1));
    else if (mark->type == MARK_ARROW)
        diagram_arrow(ui, from, to, ui_pen(ui, color, 2));
    else if (mark->type == MARK_DASHES)
        diagram_dashes(ui, from, to, ui_pen(ui, color, 1.6f));
    else if (mark->type == MARK_ZERO)
        draw_zero(figure, mark);
    if (mark->label[0])
        labels_put(&figure->labels, ui, to,
                   sa_bearing(mark->type == MARK_POINT ? box_centre(figure->plot.box) : from, to),
                   color, "%s", mark->label);
}

static void draw_ending(Figure *figure, sa_vec2 at, bool hit)
{
    const Ui *ui = figure->ui;
    Pen pen = ui_pen(ui, hit ? ui->theme->good : ui->theme->warning, 2);
    int rays = hit ? SPARKS : 4;
    for (int i = 0; i < rays; i++) {
        float way = 45 + 360 * (float)i / (float)rays;
        canvas_line(ui->canvas, polar(at, way, hit ? 14 * ui->unit : 0),
                    polar(at, way, (hit ? 23.0f : 9.0f) * ui->unit), pen);
    }
    if (hit)
        canvas_disc(ui->canvas, at, 9 * ui->unit, pen);
    labels_put(&figure->labels, ui, polar(at, 180, (hit ? 18.0f : 4.0f) * ui->unit), 180, pen.color,
               hit ? "hit" : "miss");
}

static void draw_flight(Figure *figure, sa_vec2 answer, float share)
{
    const LabQuestion *question = figure->question;
    const Ui *ui = figure->ui;
    bool hit = question_is_right(question, answer);
    Rgb ending = hit ? ui->theme->good : ui->theme->warning;
    Pen pen = ui_pen(ui, share < 1 ? ui->theme->text : ending, 2.2f);
    sa_vec2 at = plot_to_screen(figure->plot, question->trajectory.start);
    for (int i = 1; i <= TRAIL_POINTS; i++) {
        sa_vec2 next = plot_to_screen(
            figure->plot, flight_within(question, answer, share * (float)i / TRAIL_POINTS, DRAWN));
        canvas_line(ui->canvas, at, next, pen);
        if (share >= 1 && i % (TRAIL_POINTS / AVOIDED_POINTS) == 0)
            labels_avoid(&figure->labels, ui, at);
        at = next;
    }
    if (question->trajectory.type == FLY_SWING)
        canvas_line(ui->canvas, plot_to_screen(figure->plot, sa_vec(0, 0)), at,
                    ui_pen(ui, pen.color, 1.2f));
    if (share < 1)
        handle_draw(ui, at, pen.color);
    else
        draw_ending(figure, at, hit);
}

/* Keeps the labels off the figure's lines, some of which are drawn after them. */
static void avoid_lines(Figure *figure, bool has_parts)
{
    const LabQuestion *question = figure->question;
    for (const Mark *mark = question->marks; mark < question->marks + question->mark_count;
         mark++) {
        const sa_vec2 from = plot_to_screen(figure->plot, mark->from);
        const sa_vec2 to = plot_to_screen(figure->plot, mark->to);
        if (mark->type == MARK_DASHES) {
            avoid_line(&figure->labels, figure->ui, from, to);
        } else if (mark->type == MARK_PARTS && has_parts) {
            labels_avoid_line(&figure->labels, from, sa_vec(to.x, from.y));
            labels_avoid_line(&figure->labels, sa_vec(to.x, from.y), to);
        }
    }
}

void question_draw(const LabQuestion *question, const Ui *ui, Box box, bool hinted,
                   const sa_vec2 *answer, float share)
{
    Figure figure = {
        question, ui, {.convention = question->convention}, fit(question, ui, box, answer, share)};
    sa_vec2 goal = plot_to_screen(figure.plot, question_goal(question, answer ? share : 0));
    bool shows_goal = answer || !question->hides_goal;
    bool is_over = answer && share >= 1;
    figure.labels.room = figure.plot.box;
    if (question->on_dial)
        dial_draw(&figure.frame, ui, &figure.labels, plot_to_screen(figure.plot, sa_vec(0, 0)),
                  figure.plot.scale);
    else
        plot_draw_grid(figure.plot, ui, true);

    canvas_clip(ui->canvas, figure.plot.box);
    labels_avoid(&figure.labels, ui, plot_to_screen(figure.plot, question->trajectory.start));
    if (shows_goal) {
        canvas_ring(ui->canvas, goal, 9 * ui->unit, ui_pen(ui, ui->theme->accent, 1.8f));
        for (int side = 0; side < 360; side += 90)
            labels_avoid(&figure.labels, ui, polar(goal, (float)side, 5 * ui->unit));
    }
    avoid_lines(&figure, hinted || is_over);
    if (answer)
        draw_flight(&figure, *answer, share);
    for (const Mark *mark = question->marks; mark < question->marks + question->mark_count;
         mark++) {
        if (mark->type != MARK_PARTS)
            draw_mark(&figure, mark);
        else if (hinted || is_over)
            draw_parts(&figure, mark, is_over);
    }
    canvas_unclip(ui->canvas);
}
