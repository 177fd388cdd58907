#include "view/explain.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/rules/tuning.h"
#include "view/notation.h"
#include "view/subject.h"

#include <string.h>

static float shown_angle(const World *world, float heading)
{
    return notation_angle(heading, world->arena->convention);
}

static Trigonometry trigonometry(const World *world)
{
    return notation_trigonometry(world->arena->convention);
}

/* What goes into a sum is shown finely enough that a calculator gives what comes out. */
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
    const Pool *player = world_ship(world);
    sa_vec2 direction = sa_direction(player->heading[0]);
    calculation_add(calculation, ACCENT("v = direction × speed"));
    calculation_add(calculation, "  = %s × %s", notation_vector(direction, 4).text,
                    FIXED(player->speed[0], 2));
    calculation_add(calculation, "  = %s",
                    notation_vector(sa_scale(direction, player->speed[0]), 2).text);
}

static void explain_parts_formula(Calculation *calculation, const World *world)
{
    const Pool *player = world_ship(world);
    Trigonometry trig = trigonometry(world);
    bool is_up = str_starts_with(trig.down, "−"); /* then "up" saves the minus */
    const char *vertical = is_up ? trig.down + strlen("−") : trig.down;
    bool moving = pool_step_length(player, 0) > 0;
    float speed = moving ? pool_step_length(player, 0) : player->speed[0];
    float angle = shown_angle(world, player->heading[0]);
    sa_vec2 step = sa_scale(sa_direction(player->heading[0]), speed);
    calculation_add(calculation, ACCENT("(right, %s) = v (%s θ, %s θ)"), is_up ? "up" : "down",
                    trig.across, vertical);
    calculation_add(calculation, "right = %s %s %s° = %s", FIXED(speed, 2), trig.across,
                    FIXED(angle, 0), FIXED(step.x, 2));
    calculation_add(calculation, "%-5s = %s %s %s° = %s", is_up ? "up" : "down", FIXED(speed, 2),
                    vertical, FIXED(angle, 0), FIXED(is_up ? -step.y : step.y, 2));
    calculation_add(calculation, "in pixels a tick%s", moving ? "" : ", once it moves");
}

/* What the chaser does with the arc, which is not always to follow it. */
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
    const Pool *player = world_ship(world);
    sa_vec2 direction = sa_direction(player->heading[0]);
    calculation_add(calculation, ACCENT("step = (%s h, %s h) × speed"), trigonometry(world).across,
                    trigonometry(world).down);
    calculation_add(calculation, "     = %s × %s", notation_vector(direction, 3).text,
                    number_short(pool_step_length(player, 0), 2).text);
    calculation_add(calculation, "     = %s", notation_vector(pool_step(player, 0), 2).text);
}

static void explain_bearing_formula(Calculation *calculation, const World *world)
{
    sa_vec2 offset = sa_sub(world->state.player.pointer, pool_position(world_ship(world), 0));
    calculation_add(calculation, ACCENT("heading = atan2(%s, %s)"), trigonometry(world).first,
                    trigonometry(world).second);
    calculation_add(
        calculation, "        = atan2%s",
        notation_vector(notation_atan2_arguments(offset, world->arena->convention), 1).text);
    calculation_add(calculation, "        = %s°", FIXED(shown_angle(world, sa_heading(offset)), 1));
}

static void explain_polar_points_formula(Calculation *calculation, const World *world)
{
    const Pool *player = world_ship(world);
    const Outline *outline = &player->kind->outline;
    calculation_add(calculation, ACCENT("point = r (%s a, %s a)"), trigonometry(world).across,
                    trigonometry(world).down);
    for (int i = 0; i < outline->count && i + 1 < FORMULA_LINES; i++) {
        float angle = sa_wrap(player->heading[0] + outline->corners[i].angle);
        float reach = pool_radius(player, 0) * outline->corners[i].reach;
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

/* For the point of the first chaser's sprite that is one radius above its centre. */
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
