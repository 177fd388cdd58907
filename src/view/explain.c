#include "view/explain.h"

#include <string.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/edges.h"
#include "sim/ship_control.h"
#include "sim/steering.h"
#include "ui/diagram.h"
#include "view/notation.h"

Body lesson_chaser(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && pool->count > 0)
            return (Body){pool, 0};
    return (Body){0};
}

sa_vec2 lesson_offset(const World *world)
{
    const Pool *chasers = lesson_chaser(world).pool;
    if (!chasers)
        return sa_vec(0, 0);
    return edges_offset(world->arena, chasers->kind->edges, pool_position(chasers, 0),
                        shown_ship_position(world));
}

/* The formula of a lesson. Inputs are shown with enough decimals that a calculator gives the result
 * that is shown. */

static float shown_angle(const World *world, float heading)
{
    return notation_angle(heading, world->arena->convention);
}

static Trigonometry trigonometry(const World *world)
{
    return notation_trigonometry(world->arena->convention);
}

static void explain_unit_vector_formula(Calculation *calculation, const World *world)
{
    sa_vec2 offset = lesson_offset(world);
    calculation_add(calculation, ACCENT("u = (dx, dy) / distance"));
    calculation_add(calculation, "  = %s / %s", notation_vector(offset, 2).text,
                    FIXED(sa_length(offset), 2));
    calculation_add(calculation, "  = %s", notation_vector(sa_normalize(offset), 4).text);
}

static void explain_length_formula(Calculation *calculation, const World *world)
{
    sa_vec2 offset = lesson_offset(world);
    calculation_add(calculation, ACCENT("length = √(dx² + dy²)"));
    calculation_add(calculation, "       = √(%s² + %s²)", FIXED(fabsf(offset.x), 2),
                    FIXED(fabsf(offset.y), 2));
    calculation_add(calculation, "       = %s", FIXED(sa_length(offset), 2));
}

static void explain_velocity_formula(Calculation *calculation, const World *world)
{
    const Pool *ship = world_ship(world);
    sa_vec2 direction = sa_direction(ship->heading[0]);
    calculation_add(calculation, ACCENT("v = direction × speed"));
    calculation_add(calculation, "  = %s × %s", notation_vector(direction, 4).text,
                    FIXED(ship->speed[0], 2));
    calculation_add(calculation, "  = %s",
                    notation_vector(sa_scale(direction, ship->speed[0]), 2).text);
}

static void explain_parts_formula(Calculation *calculation, const World *world)
{
    const Pool *ship = world_ship(world);
    Trigonometry trig = trigonometry(world);
    /* If the vertical part has a minus sign, call it "up" and drop the sign. */
    bool is_up = str_starts_with(trig.down, "−");
    const char *vertical = is_up ? trig.down + strlen("−") : trig.down;
    bool moving = pool_step_length(ship, 0) > 0;
    float speed = moving ? pool_step_length(ship, 0) : ship->speed[0];
    float angle = shown_angle(world, ship->heading[0]);
    sa_vec2 step = sa_scale(sa_direction(ship->heading[0]), speed);
    calculation_add(calculation, ACCENT("(right, %s) = v (%s θ, %s θ)"), is_up ? "up" : "down",
                    trig.across, vertical);
    calculation_add(calculation, "right = %s %s %s° = %s", FIXED(speed, 2), trig.across,
                    FIXED(angle, 0), FIXED(step.x, 2));
    calculation_add(calculation, "%-5s = %s %s %s° = %s", is_up ? "up" : "down", FIXED(speed, 2),
                    vertical, FIXED(angle, 0), FIXED(is_up ? -step.y : step.y, 2));
    calculation_add(calculation, "in pixels a tick%s", moving ? "" : ", once it moves");
}

/* Adds a line that says how the chaser really turns. It differs from the arc if its AI is off, if
 * it has another behaviour, or if it makes a mistake. */
static void add_turn(Calculation *calculation, const World *world, Body chaser, float bearing)
{
    const Kind *kind = chaser.pool->kind;
    Mistake mistake = chaser.pool->tuning.mistake;
    float heading = chaser.pool->heading[chaser.index];
    float limit = chaser.pool->turn[chaser.index];
    float want =
        mistake == MISTAKE_NONE ? bearing : mistaken_want(mistake, heading, bearing, limit);
    float turn = clamp(sa_arc(heading, want), -limit, limit);
    const char *way = turn < 0 ? "anticlockwise" : "clockwise";
    const Question *steered = world_question_for(world, chaser.pool->id[chaser.index]);
    if (world->state.ai_off)
        calculation_add(calculation, WARNING("but its AI is off"));
    else if (steered && question_was_answered_wrongly(steered))
        calculation_add(calculation, WARNING("but its brain turns %s°"),
                        FIXED(question_hold(steered, steered->answer), 1));
    else if (kind->behavior != BEHAVIOR_CHASE && kind->behavior != BEHAVIOR_STAND_OFF)
        calculation_add(calculation, WARNING("but it is not a plain chaser"));
    else if (mistake == MISTAKE_ATAN && want != bearing)
        calculation_add(calculation, WARNING("but atan gives %s°"),
                        FIXED(shown_angle(world, want), 1));
    else if (fabsf(turn - clamp(sa_arc(heading, bearing), -limit, limit)) > 0.05f)
        calculation_add(calculation, WARNING("mistaken: %s° %s"), FIXED(fabsf(turn), 1), way);
    else
        calculation_add(calculation, "so it turns %s° %s", FIXED(fabsf(turn), 1), way);
}

static void explain_arc_formula(Calculation *calculation, const World *world)
{
    Body chaser = lesson_chaser(world);
    calculation_add(calculation, ACCENT("arc = bearing − its heading"));
    if (!chaser.pool)
        return;
    float bearing = sa_heading(lesson_offset(world));
    float from = shown_angle(world, chaser.pool->heading[chaser.index]);
    float to = shown_angle(world, bearing);
    calculation_add(calculation, "    = %s − %s%s", FIXED(to, 1), FIXED(from, 1),
                    calculation_wrap_term(to - from));
    calculation_add(calculation, "    = %s°, within ±180°", FIXED(sa_arc(from, to), 1));
    add_turn(calculation, world, chaser, bearing);
}

static void explain_step_formula(Calculation *calculation, const World *world)
{
    const Pool *ship = world_ship(world);
    sa_vec2 direction = sa_direction(ship->heading[0]);
    calculation_add(calculation, ACCENT("step = (%s h, %s h) × speed"), trigonometry(world).across,
                    trigonometry(world).down);
    calculation_add(calculation, "     = %s × %s", notation_vector(direction, 3).text,
                    number_short(pool_step_length(ship, 0), 2).text);
    calculation_add(calculation, "     = %s", notation_vector(pool_step(ship, 0), 2).text);
}

static void explain_bearing_formula(Calculation *calculation, const World *world)
{
    sa_vec2 offset = sa_sub(world_player(world)->pointer, shown_ship_position(world));
    calculation_add(calculation, ACCENT("heading = atan2(%s, %s)"), trigonometry(world).first,
                    trigonometry(world).second);
    calculation_add(
        calculation, "        = atan2%s",
        notation_vector(notation_atan2_arguments(offset, world->arena->convention), 1).text);
    calculation_add(calculation, "        = %s°", FIXED(shown_angle(world, sa_heading(offset)), 1));
}

static void explain_polar_points_formula(Calculation *calculation, const World *world)
{
    const Pool *ship = world_ship(world);
    const Outline *outline = &ship->kind->outline;
    calculation_add(calculation, ACCENT("point = r (%s a, %s a)"), trigonometry(world).across,
                    trigonometry(world).down);
    for (int i = 0; i < outline->count && i + 1 < FORMULA_LINES; i++) {
        float angle = sa_wrap(ship->heading[0] + outline->corners[i].angle);
        float reach = pool_radius(ship, 0) * outline->corners[i].reach;
        calculation_add(calculation, "r %s, a %3s°: %s", FIXED(reach, 0),
                        FIXED(shown_angle(world, angle), 0),
                        notation_vector(sa_scale(sa_direction(angle), reach), 1).text);
    }
}

static void explain_drift_formula(Calculation *calculation, const World *world)
{
    calculation_add(calculation, ACCENT("v = v + wind, less the drag"));
    calculation_add(
        calculation, "wind = %s",
        notation_vector(sa_scale(sa_direction(world->arena->wind_heading), world->arena->wind), 3)
            .text);
    FOR_EACH_POOL (shots, world) {
        if (shots->kind->role == ROLE_SHOT && shots->count > 0) {
            calculation_add(calculation, "v    = %s", notation_vector(pool_step(shots, 0), 3).text);
            calculation_add(calculation, "|v|  = %s, drag %s", FIXED(shots->speed[0], 3),
                            number_short(shots->kind->drag, 3).text);
            return;
        }
    }
    calculation_add(calculation, "no shot is in the air");
}

/* Works the rotation formula for the nose of the first chaser: the point one radius above its
 * centre. */
static void explain_rotate_formula(Calculation *calculation, const World *world)
{
    Body chaser = lesson_chaser(world);
    calculation_add(calculation, ACCENT("x' = x cos a − y sin a"));
    calculation_add(calculation, ACCENT("y' = x sin a + y cos a"));
    if (!chaser.pool)
        return;
    sa_vec2 nose = sa_vec(0, -pool_radius(chaser.pool, chaser.index));
    float angle = pool_facing(chaser.pool, chaser.index);
    calculation_add(calculation, "nose %s, a = %s° clockwise", notation_vector(nose, 0).text,
                    FIXED(angle, 0));
    calculation_add(calculation, "goes to   %s", notation_vector(sa_rotate(nose, angle), 1).text);
}

Calculation formula_explain(const World *world)
{
    static void (*const FORMULAS[])(Calculation *, const World *) = {
        [FORMULA_UNIT_VECTOR] = explain_unit_vector_formula,
        [FORMULA_LENGTH] = explain_length_formula,
        [FORMULA_VELOCITY] = explain_velocity_formula,
        [FORMULA_PARTS] = explain_parts_formula,
        [FORMULA_ARC] = explain_arc_formula,
        [FORMULA_STEP] = explain_step_formula,
        [FORMULA_BEARING] = explain_bearing_formula,
        [FORMULA_POLAR] = explain_polar_points_formula,
        [FORMULA_DRIFT] = explain_drift_formula,
        [FORMULA_ROTATE] = explain_rotate_formula};
    Calculation calculation = {0};
    if (world->arena->formula != FORMULA_NONE)
        FORMULAS[world->arena->formula](&calculation, world);
    return calculation;
}

/* The inspector's diagram and calculation for one body. */

/* One tick's step is too short to see, so its arrow is as long as this many steps. */
enum {
    STEPS_SHOWN = 20
};

static const float WEDGE = 56; /* The radius of the wedge that shows the arc, in UI units. */

/* A turning circle with a larger radius in pixels is not drawn, as it is almost straight. */
static const float MAX_DRAWN_RADIUS = 1e5f;
static const float SHOWN_AS_ZERO = 0.005f; /* An angle of fewer degrees than this rounds to 0.00. */

static bool has_bearing(const BodyPreview *sight)
{
    return sight->has_target && sa_length(sight->offset) > 0;
}

static bool is_frozen(const BodyPreview *sight)
{
    return sight->ai_off && sight->kind->role == ROLE_CHASER;
}

/* Returns the heading that the body turns toward. With the mistake "atan for atan2", that is the
 * opposite of the wanted heading for half of all directions. */
static float aim_of(const BodyPreview *sight)
{
    if (sight->tuning.mistake != MISTAKE_ATAN || sight->kind->behavior == BEHAVIOR_DRIFT)
        return sight->want;
    return mistaken_want(MISTAKE_ATAN, sight->heading, sight->want, sight->tuning.turn);
}

static void draw_turning_circles(const Ui *ui, sa_vec2 at, float scale, const BodyPreview *sight)
{
    float turn = fminf(sight->tuning.turn, 180);
    float radius = sa_turning_radius(sight->tuning.speed, turn) * scale;
    if (radius >= MAX_DRAWN_RADIUS)
        return;
    for (int side = -1; side <= 1; side += 2)
        canvas_ring(ui->canvas, sa_add(at, turning_centre(sight->heading, turn, radius, side)),
                    radius, diagram_faint(ui, ui->theme->text, 0.4f));
}

static void draw_bearing(const Ui *ui, sa_vec2 at, Camera camera, const BodyPreview *sight,
                         Convention convention)
{
    float radius = fmaxf(WEDGE * ui->plain_unit, 1.5f * sight->radius * camera.scale);
    float arc = sa_arc(sight->heading, aim_of(sight));
    if (aim_of(sight) != sight->want)
        diagram_dashes(ui, at, polar(at, aim_of(sight), sa_length(sight->offset) * camera.scale),
                       ui_pen(ui, ui->theme->warning, 1.1f));
    diagram_dashes(ui, at, sa_add(at, sa_scale(sight->offset, camera.scale)),
                   ui_pen(ui, ui->theme->accent, 1.1f));
    diagram_wedge(ui, at, radius, sight->heading, arc, ui->theme->good);

    Labels labels = {.room = camera.box};
    labels_put(&labels, ui, polar(at, sight->heading + arc / 2, radius),
               sight->heading + arc / 2 + (fabsf(arc) < 40 ? copysignf(70, arc) : 0),
               ui->theme->good, "%+.1f°",
               (double)roundf(arc * notation_trigonometry(convention).clockwise * 10) / 10 + 0.0);
}

void inspection_draw(const Ui *ui, Camera camera, const BodyPreview *sight, Convention convention)
{
    if (!sight->kind)
        return;
    sa_vec2 at = camera_to_screen(camera, sight->at);
    canvas_clip(ui->canvas, camera.box);

    draw_turning_circles(ui, at, camera.scale, sight);
    for (int i = 2; i < sight->path_count; i += 3)
        canvas_disc(ui->canvas, camera_to_screen(camera, sight->path[i]), 1.3f * ui->unit,
                    diagram_faint(ui, ui->theme->text, 1 - 0.7f * (float)i / BODY_PREVIEW_TICKS));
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

static void explain_arc(Calculation *calculation, const BodyPreview *sight, Convention convention)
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
    if (aim_of(sight) != sight->want) {
        want = notation_angle(aim_of(sight), convention);
        calculation_add(calculation, DIM("atan   ") " " WARNING("gives %s°, 180° out"),
                        FIXED(want, 2));
    }
    calculation_add(calculation, DIM("arc    ") " " ACCENT("%s") " − %s%s", FIXED(want, 2),
                    FIXED(heading, 2), calculation_wrap_term(want - heading));
    float arc = sa_arc(sight->heading, aim_of(sight)) * trig.clockwise;
    calculation_add(calculation, "        = " GOOD("%s%s° %s"), arc >= SHOWN_AS_ZERO ? "+" : "",
                    FIXED(arc, 2), way_of(arc * trig.clockwise));
    if (sight->tuning.mistake == MISTAKE_LONG_WAY && fabsf(sight->want - sight->heading) > 180)
        calculation_add(calculation, "        " WARNING("but it goes %s° the other way"),
                        FIXED(360 - fabsf(arc), 0));
    else if (sight->tuning.mistake == MISTAKE_OVERSHOOT && fabsf(arc) < sight->tuning.turn)
        calculation_add(calculation, "        " WARNING("but it turns a full %s°"),
                        SHORT(sight->tuning.turn, 2));
}

static void explain_step(Calculation *calculation, const BodyPreview *sight, Convention convention)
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

void inspection_explain(Calculation *calculation, const BodyPreview *sight, Convention convention)
{
    calculation_add(calculation, DIM("at     ") " (%s, %s)", FIXED(sight->at.x, 2),
                    FIXED(sight->at.y, 2));
    if (sight->spun > 0)
        calculation_add(calculation, DIM("spun   ") " " WARNING("no turn for %d ticks"),
                        sight->spun);
    if (sight->wake > 0)
        calculation_add(calculation, DIM("wake   ") " %d ticks long", sight->wake);
    if (is_frozen(sight))
        calculation_add(calculation, WARNING("The AI is off, so it neither turns nor moves."));
    else if (has_bearing(sight) && sight->spun == 0)
        explain_arc(calculation, sight, convention);
    else if (sight->spun == 0)
        calculation_add(calculation, DIM("bearing") " none, so no arc");
    if (!sight->survives)
        calculation_add(calculation, WARNING("This is its last tick."));
    else if (!is_frozen(sight))
        explain_step(calculation, sight, convention);

    calculation_gap(calculation);
    float radius = sa_turning_radius(sight->tuning.speed, fminf(sight->tuning.turn, 180));
    calculation_add(calculation, DIM("speed") " %s  " DIM("turn") " %s°",
                    SHORT(sight->tuning.speed, 2), SHORT(sight->tuning.turn, 2));
    calculation_add(calculation, DIM("circle") " v / (2 sin(t/2)) = %s",
                    radius < 1e6f ? FIXED(radius, 1) : "none");
}

/* The turn of a chaser that a brain steers, compared with a plain chase. */

/* The radii of the two wedges are in UI units. One tick's turn is too small to see, so a wedge
 * shows up to TICKS_SHOWN ticks of it, and fewer if a full turn would then pass MOST_SHOWN
 * degrees. */
static const float CHASE_RADIUS = 52, BRAIN_RADIUS = 84, TICKS_SHOWN = 10, MOST_SHOWN = 150;

static void draw_turn(const Ui *ui, Labels *labels, sa_vec2 at, const Question *question,
                      bool is_brains, Rgb color)
{
    float turn = question_hold(question, is_brains ? question->answer : question_arc(question));
    float shown = turn * clamp(MOST_SHOWN / fmaxf(question->turn, 1), 1, TICKS_SHOWN);
    float radius = (is_brains ? BRAIN_RADIUS : CHASE_RADIUS) * ui->plain_unit;
    diagram_wedge(ui, at, radius, question->heading, shown, color);
    labels_put(labels, ui, polar(at, question->heading + shown, radius),
               question->heading + shown + (turn < 0 ? -50.0f : 50.0f), color, "%s %+.1f°",
               is_brains ? "brain" : "chase", (double)turn + 0.0);
}

void brain_turn_draw(const Ui *ui, Camera camera, const Question *question, bool should_chase)
{
    sa_vec2 at = camera_to_screen(camera, question->at);
    Labels labels = {.room = camera.box};
    canvas_clip(ui->canvas, camera.box);
    diagram_dashes(ui, at, sa_add(at, sa_scale(question->offset, camera.scale)),
                   ui_pen(ui, ui->theme->accent, 1.1f));
    const bool is_wrong = should_chase && question_was_answered_wrongly(question);
    draw_turn(ui, &labels, at, question, true, is_wrong ? ui->theme->warning : ui->theme->text);
    if (should_chase)
        draw_turn(ui, &labels, at, question, false, ui->theme->good);
    canvas_unclip(ui->canvas);
}

void brain_turn_explain(Calculation *calculation, const Question *question, bool should_chase)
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
    if (should_chase)
        calculation_add(calculation, DIM("chase  ") " turns " GOOD("%s°"), FIXED(chase, 2));
    calculation_add(calculation, DIM("brain  ") " said %s", SHORT(question->answer, 3));
    if (!should_chase)
        calculation_add(calculation, "        turns %s°", FIXED(held, 2));
    else if (question_was_answered_wrongly(question))
        calculation_add(calculation, "        turns " WARNING("%s°, %s° off"), FIXED(held, 2),
                        FIXED(fabsf(held - chase), 2));
    else
        calculation_add(calculation, "        turns " GOOD("%s°"), FIXED(held, 2));
    calculation_gap(calculation);
    calculation_add(calculation, DIM("speed") " %s  " DIM("turn") " %s°", SHORT(question->speed, 2),
                    SHORT(question->turn, 2));
}
