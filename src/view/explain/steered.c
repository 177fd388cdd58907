#include "view/explain/steered.h"

#include "ui/diagram.h"
#include "ui/labels.h"

/* In units. A turn of a degree or two is too small to see, so its arc is drawn as for so many
 * ticks. */
static const float CHASE_RADIUS = 52, BRAIN_RADIUS = 84, TICKS_SHOWN = 10, MOST_SHOWN = 150;

static void draw_turn(const Ui *ui, Labels *labels, sa_vec2 at, const Question *question,
                      bool is_brains)
{
    float turn = question_hold(question, is_brains ? question->answer : question_arc(question));
    float shown = turn * clamp(MOST_SHOWN / fmaxf(question->turn, 1), 1, TICKS_SHOWN);
    float radius = (is_brains ? BRAIN_RADIUS : CHASE_RADIUS) * ui->plain_unit;
    Rgb color = is_brains ? ui->theme->text : ui->theme->good;
    if (is_brains && question_was_answered_wrongly(question))
        color = ui->theme->warning;
    diagram_wedge(ui, at, radius, question->heading, shown, color);
    labels_put(labels, ui, polar(at, question->heading + shown, radius),
               question->heading + shown + (turn < 0 ? -50.0f : 50.0f), color, "%s %+.1f°",
               is_brains ? "brain" : "chase", (double)turn + 0.0);
}

void brain_turn_draw(const Ui *ui, Camera camera, const Question *question)
{
    sa_vec2 at = camera_to_screen(camera, question->at);
    Labels labels = {.room = camera.box};
    canvas_clip(ui->canvas, camera.box);
    diagram_dashes(ui, at, sa_add(at, sa_scale(question->offset, camera.scale)),
                   ui_pen(ui, ui->theme->accent, 1.1f));
    draw_turn(ui, &labels, at, question, true);
    draw_turn(ui, &labels, at, question, false);
    canvas_unclip(ui->canvas);
}

void brain_turn_explain(Calculation *calculation, const Question *question)
{
    float bearing = sa_heading(question->offset);
    float chase = question_hold(question, question_arc(question));
    float held = question_hold(question, question->answer);
    calculation_add(calculation, DIM("In the last tick:"));
    calculation_add(calculation, DIM("at     ") " (%s, %s)", FIXED(question->at.x, 2),
                    FIXED(question->at.y, 2));
    calculation_add(calculation, DIM("dx, dy ") " (%s, %s)", FIXED(question->offset.x, 2),
                    FIXED(question->offset.y, 2));
    calculation_add(calculation, DIM("bearing") " atan2(dx, −dy) = " ACCENT("%s°"),
                    FIXED(bearing, 2));
    calculation_add(calculation, DIM("arc    ") " " ACCENT("%s") " − %s%s", FIXED(bearing, 2),
                    FIXED(question->heading, 2),
                    calculation_wrap_term(bearing - question->heading));
    calculation_add(calculation, "        = %s°", FIXED(question_arc(question), 2));
    calculation_gap(calculation);
    calculation_add(calculation, DIM("chase  ") " turns " GOOD("%s°"), FIXED(chase, 2));
    calculation_add(calculation, DIM("brain  ") " said %s", SHORT(question->answer, 3));
    if (question_was_answered_wrongly(question))
        calculation_add(calculation, "        turns " WARNING("%s°, %s° off"), FIXED(held, 2),
                        FIXED(fabsf(held - chase), 2));
    else
        calculation_add(calculation, "        turns " GOOD("%s°"), FIXED(held, 2));
    calculation_gap(calculation);
    calculation_add(calculation, DIM("speed") " %s  " DIM("turn") " %s°", SHORT(question->speed, 2),
                    SHORT(question->turn, 2));
}
