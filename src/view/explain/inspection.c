#include "view/explain/inspection.h"

#include "base/clamp.h"
#include "sim/turning.h"
#include "ui/diagram.h"
#include "ui/labels.h"
#include "view/notation.h"

/* A step is too short to see, so its arrow shows this many. */
enum {
    STEPS_SHOWN = 20
};

static const float WEDGE = 56;              /* in units */
static const float MAX_DRAWN_RADIUS = 1e5f; /* in pixels; a wider turn is as good as straight */
static const float SHOWN_AS_ZERO = 0.005f;  /* degrees, at two places */

static bool has_bearing(const Foresight *sight)
{
    return sight->has_target && sa_length(sight->offset) > 0;
}

static void draw_turning_circles(const Ui *ui, sa_vec2 at, float scale, const Foresight *sight)
{
    float turn = fminf(sight->tuning.turn, 180);
    float radius = sa_turning_radius(sight->tuning.speed, turn) * scale;
    if (radius >= MAX_DRAWN_RADIUS)
        return;
    for (int side = -1; side <= 1; side += 2)
        canvas_ring(ui->canvas, sa_add(at, turning_centre(sight->heading, turn, radius, side)),
                    radius, diagram_faint(ui, ui->theme->text, 0.4f));
}

static void draw_bearing(const Ui *ui, sa_vec2 at, Camera camera, const Foresight *sight,
                         Convention convention)
{
    float radius = fmaxf(WEDGE * ui->plain_unit, 1.5f * sight->radius * camera.scale);
    float arc = sa_arc(sight->heading, sight->want);
    diagram_dashes(ui, at, sa_add(at, sa_scale(sight->offset, camera.scale)),
                   ui_pen(ui, ui->theme->accent, 1.1f));
    diagram_wedge(ui, at, radius, sight->heading, arc, ui->theme->good);

    Labels labels = {.room = camera.box};
    labels_put(&labels, ui, polar(at, sight->heading + arc / 2, radius),
               sight->heading + arc / 2 + (fabsf(arc) < 40 ? copysignf(70, arc) : 0),
               ui->theme->good, "%+.1f°",
               (double)roundf(arc * notation_trigonometry(convention).clockwise * 10) / 10 + 0.0);
}

void inspection_draw(const Ui *ui, Camera camera, const Foresight *sight, Convention convention)
{
    if (!sight->kind)
        return;
    sa_vec2 at = camera_to_screen(camera, sight->at);
    canvas_clip(ui->canvas, camera.box);

    draw_turning_circles(ui, at, camera.scale, sight);
    for (int i = 2; i < sight->path_count; i += 3)
        canvas_disc(ui->canvas, camera_to_screen(camera, sight->path[i]), 1.3f * ui->unit,
                    diagram_faint(ui, ui->theme->text, 1 - 0.7f * (float)i / FORESEEN_TICKS));
    canvas_ring(ui->canvas, at, sight->radius * camera.scale + 5 * ui->unit,
                ui_pen(ui, ui->theme->text, 1.3f));
    if (sa_length(sight->step) > 0) {
        float length = clamp(sa_length(sight->step) * STEPS_SHOWN * camera.scale,
                             1.6f * WEDGE * ui->plain_unit, 2.5f * WEDGE * ui->plain_unit);
        diagram_parts(ui, at, polar(at, sa_heading(sight->step), length));
    }
    if (has_bearing(sight))
        draw_bearing(ui, at, camera, sight, convention);
    canvas_unclip(ui->canvas);
}

static const char *way_of(float arc)
{
    if (fabsf(arc) < SHOWN_AS_ZERO)
        return "on target";
    return arc < 0 ? "anticlockwise" : "clockwise";
}

static void explain_arc(Calculation *calculation, const Foresight *sight, Convention convention)
{
    Trigonometry trig = notation_trigonometry(convention);
    float bearing = notation_angle(sa_heading(sight->offset), convention);
    float want = notation_angle(sight->want, convention);
    float heading = notation_angle(sight->heading, convention);
    calculation_add(calculation, DIM("%s") " (%s, %s)",
                    sight->kind->role == ROLE_PLAYER ? "nearest" : "dx, dy ",
                    FIXED(sight->offset.x, 2), FIXED(sight->offset.y, 2));
    calculation_add(calculation, DIM("bearing") " atan2(%s, %s) = " ACCENT("%s°"), trig.first,
                    trig.second, FIXED(bearing, 2));
    if (fabsf(sa_arc(bearing, want)) >= SHOWN_AS_ZERO)
        calculation_add(calculation, DIM("wants  ") " %s° instead", FIXED(want, 2));
    calculation_add(calculation, DIM("arc    ") " " ACCENT("%s") " − %s%s", FIXED(want, 2),
                    FIXED(heading, 2), calculation_wrap_term(want - heading));
    float arc = sa_arc(sight->heading, sight->want) * trig.clockwise;
    calculation_add(calculation, "        = " GOOD("%s%s° %s"), arc >= SHOWN_AS_ZERO ? "+" : "",
                    FIXED(arc, 2), way_of(arc * trig.clockwise));
}

static void explain_step(Calculation *calculation, const Foresight *sight, Convention convention)
{
    Trigonometry trig = notation_trigonometry(convention);
    float turned = sa_arc(sight->heading, sight->new_heading) * trig.clockwise;
    sa_vec2 full = sa_scale(sa_direction(sight->new_heading), sight->tuning.speed);
    bool as_steered = sa_distance(full, sight->step) < 0.0005f;
    calculation_add(calculation, DIM("heading") " %s %s %s = %s°",
                    FIXED(notation_angle(sight->heading, convention), 2),
                    turned <= -SHOWN_AS_ZERO ? "−" : "+", FIXED(fabsf(turned), 2),
                    FIXED(notation_angle(sight->new_heading, convention), 2));
    calculation_add(calculation, DIM("step   ") " (" ACROSS("%s h") ", " DOWN("%s h") ") × %s",
                    trig.across, trig.down, SHORT(sight->tuning.speed, 2));
    if (sight->meets_wall)
        calculation_add(calculation, "        " DIM("but a wall is in the way"));
    else if (!as_steered)
        calculation_add(calculation, "        " DIM("%s"),
                        sight->kind->role == ROLE_PLAYER ? "but by its controls"
                                                         : "but stopped or pushed");
    calculation_add(calculation, "        = (" ACROSS("%s") ", " DOWN("%s") ")",
                    FIXED(sight->step.x, 3), FIXED(sight->step.y, 3));
    calculation_add(calculation, DIM("goes to") " (%s, %s)", FIXED(sight->path[0].x, 2),
                    FIXED(sight->path[0].y, 2));
}

void inspection_explain(Calculation *calculation, const Foresight *sight, Convention convention)
{
    calculation_add(calculation, DIM("at     ") " (%s, %s)", FIXED(sight->at.x, 2),
                    FIXED(sight->at.y, 2));
    if (sight->spun > 0)
        calculation_add(calculation, DIM("spun   ") " " WARNING("no turn for %d ticks"),
                        sight->spun);
    if (sight->wake > 0)
        calculation_add(calculation, DIM("wake   ") " %d ticks long", sight->wake);
    if (has_bearing(sight) && sight->spun == 0)
        explain_arc(calculation, sight, convention);
    else if (sight->spun == 0)
        calculation_add(calculation, DIM("bearing") " none, so no arc");
    if (sight->survives)
        explain_step(calculation, sight, convention);
    else
        calculation_add(calculation, WARNING("This is its last tick."));

    calculation_gap(calculation);
    float radius = sa_turning_radius(sight->tuning.speed, fminf(sight->tuning.turn, 180));
    calculation_add(calculation, DIM("speed") " %s  " DIM("turn") " %s°",
                    SHORT(sight->tuning.speed, 2), SHORT(sight->tuning.turn, 2));
    calculation_add(calculation, DIM("circle") " v / (2 sin(t/2)) = %s",
                    radius < 1e6f ? FIXED(radius, 1) : "none");
}
