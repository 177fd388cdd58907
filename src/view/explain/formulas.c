#include "view/explain/formulas.h"

#include "view/notation.h"
#include "view/subject.h"

static void unit_vector(Calculation *calculation, const World *world)
{
    sa_vec2 offset = subject_offset(world);
    calculation_add(calculation, ACCENT("u = (dx, dy) / distance"));
    calculation_add(calculation, "  = %s / %s", notation_vector(offset, 0).text,
                    FIXED(sa_length(offset), 2));
    calculation_add(calculation, "  = %s", notation_vector(sa_normalize(offset), 4).text);
}

static void length(Calculation *calculation, const World *world)
{
    sa_vec2 offset = subject_offset(world);
    calculation_add(calculation, ACCENT("length = √(dx² + dy²)"));
    calculation_add(calculation, "       = √(%s² + %s²)", FIXED(fabsf(offset.x), 1),
                    FIXED(fabsf(offset.y), 1));
    calculation_add(calculation, "       = %s", FIXED(sa_length(offset), 2));
}

static void velocity(Calculation *calculation, const World *world)
{
    const Pool *player = world_ship(world);
    sa_vec2 direction = sa_direction(player->heading[0]);
    calculation_add(calculation, ACCENT("v = direction × speed"));
    calculation_add(calculation, "  = %s × %s", notation_vector(direction, 4).text,
                    FIXED(player->speed[0], 1));
    calculation_add(calculation, "  = %s",
                    notation_vector(sa_scale(direction, player->speed[0]), 2).text);
}

static void parts(Calculation *calculation, const World *world)
{
    const Pool *player = world_ship(world);
    float speed = player->speed[0] * TICKS_PER_SECOND;
    float angle = sa_compass_to_maths(player->heading[0]);
    calculation_add(calculation, ACCENT("(right, up) = v (cos θ, sin θ)"));
    calculation_add(calculation, "right = %s cos %s° = %s", FIXED(speed, 0), FIXED(angle, 0),
                    FIXED(speed * sa_cos(angle), 1));
    calculation_add(calculation, "up    = %s sin %s° = %s", FIXED(speed, 0), FIXED(angle, 0),
                    FIXED(speed * sa_sin(angle), 1));
    calculation_add(calculation, "in pixels a second");
}

static void arc(Calculation *calculation, const World *world)
{
    Body chaser = subject_chaser(world);
    calculation_add(calculation, ACCENT("arc = bearing − heading, in ±180°"));
    if (!chaser.pool)
        return;
    float heading = chaser.pool->heading[chaser.index];
    float bearing = sa_heading(subject_offset(world));
    float shorter = sa_arc(heading, bearing);
    float limit = chaser.pool->turn[chaser.index];
    const char *lap = calculation_lap(bearing - heading);
    calculation_add(calculation, "    = %s − %s%s", FIXED(bearing, 1), FIXED(heading, 1), lap);
    calculation_add(calculation, "    = %s°", FIXED(shorter, 1));
    calculation_add(calculation, "so it turns %s° %s", FIXED(fminf(fabsf(shorter), limit), 1),
                    shorter < 0 ? "anticlockwise" : "clockwise");
}

static void step(Calculation *calculation, const World *world)
{
    const Pool *player = world_ship(world);
    sa_vec2 direction = sa_direction(player->heading[0]);
    calculation_add(calculation, ACCENT("step = (sin h, −cos h) × speed"));
    calculation_add(calculation, "     = %s × %s", notation_vector(direction, 3).text,
                    number_short(pool_step_length(player, 0), 1).text);
    calculation_add(calculation, "     = %s", notation_vector(pool_step(player, 0), 2).text);
}

static void bearing(Calculation *calculation, const World *world)
{
    sa_vec2 offset = sa_sub(world->state.player.pointer, pool_position(world_ship(world), 0));
    calculation_add(calculation, ACCENT("heading = atan2(dx, −dy)"));
    calculation_add(calculation, "        = atan2%s",
                    notation_vector(sa_vec(offset.x, -offset.y), 0).text);
    calculation_add(calculation, "        = %s°", FIXED(sa_heading(offset), 1));
}

static void polar_points(Calculation *calculation, const World *world)
{
    const Pool *player = world_ship(world);
    const Outline *outline = &player->kind->outline;
    calculation_add(calculation, ACCENT("point = r (sin a, −cos a)"));
    for (int i = 0; i < outline->count && i + 1 < FORMULA_LINES; i++) {
        float angle = sa_wrap(player->heading[0] + outline->corners[i].angle);
        float reach = pool_radius(player, 0) * outline->corners[i].reach;
        calculation_add(calculation, "r %s, a %3s°: %s", FIXED(reach, 0), FIXED(angle, 0),
                        notation_vector(sa_scale(sa_direction(angle), reach), 1).text);
    }
}

static void drift(Calculation *calculation, const World *world)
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
static void rotate(Calculation *calculation, const World *world)
{
    Body chaser = subject_chaser(world);
    calculation_add(calculation, ACCENT("x' = x cos a − y sin a"));
    calculation_add(calculation, ACCENT("y' = x sin a + y cos a"));
    if (!chaser.pool)
        return;
    sa_vec2 nose = sa_vec(0, -pool_radius(chaser.pool, chaser.index));
    float angle = pool_facing(chaser.pool, chaser.index);
    calculation_add(calculation, "a nose at %s, a = %s°", notation_vector(nose, 0).text,
                    FIXED(angle, 0));
    calculation_add(calculation, "goes to   %s", notation_vector(sa_rotate(nose, angle), 1).text);
}

Calculation formula_work(const World *world)
{
    static void (*const FORMULAS[])(Calculation *,
                                    const World *) = {[FORMULA_UNIT_VECTOR] = unit_vector,
                                                      [FORMULA_LENGTH] = length,
                                                      [FORMULA_VELOCITY] = velocity,
                                                      [FORMULA_PARTS] = parts,
                                                      [FORMULA_ARC] = arc,
                                                      [FORMULA_STEP] = step,
                                                      [FORMULA_BEARING] = bearing,
                                                      [FORMULA_POLAR] = polar_points,
                                                      [FORMULA_DRIFT] = drift,
                                                      [FORMULA_ROTATE] = rotate};
    Calculation calculation = {0};
    if (world->arena->formula != FORMULA_NONE)
        FORMULAS[world->arena->formula](&calculation, world);
    return calculation;
}
