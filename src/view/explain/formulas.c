#include "view/explain/formulas.h"

#include "base/strings.h"
#include "view/hud/readouts.h"

static void unit_vector(Working *working, const World *world)
{
    sa_vec2 offset = readout_offset(world);
    working_add(working, ACCENT("u = (dx, dy) / distance"));
    working_add(working, "  = %s / %s", readout_vector(offset, 0).text,
                FIXED(sa_length(offset), 2));
    working_add(working, "  = %s", readout_vector(sa_normalize(offset), 4).text);
}

static void length(Working *working, const World *world)
{
    sa_vec2 offset = readout_offset(world);
    working_add(working, ACCENT("length = √(dx² + dy²)"));
    working_add(working, "       = √(%s² + %s²)", FIXED(fabsf(offset.x), 1),
                FIXED(fabsf(offset.y), 1));
    working_add(working, "       = %s", FIXED(sa_length(offset), 2));
}

static void velocity(Working *working, const World *world)
{
    const Pool *player = world_player(world);
    sa_vec2 direction = sa_direction(player->heading[0]);
    working_add(working, ACCENT("v = direction × speed"));
    working_add(working, "  = %s × %s", readout_vector(direction, 4).text,
                FIXED(player->speed[0], 1));
    working_add(working, "  = %s", readout_vector(sa_scale(direction, player->speed[0]), 2).text);
}

static void parts(Working *working, const World *world)
{
    const Pool *player = world_player(world);
    float speed = player->speed[0] * TICKS_PER_SECOND;
    float angle = sa_compass_to_maths(player->heading[0]);
    working_add(working, ACCENT("(right, up) = v (cos θ, sin θ)"));
    working_add(working, "right = %s cos %s° = %s", FIXED(speed, 0), FIXED(angle, 0),
                FIXED(speed * sa_cos(angle), 1));
    working_add(working, "up    = %s sin %s° = %s", FIXED(speed, 0), FIXED(angle, 0),
                FIXED(speed * sa_sin(angle), 1));
    working_add(working, "in pixels a second");
}

static void arc(Working *working, const World *world)
{
    Body chaser = readout_chaser(world);
    working_add(working, ACCENT("arc = bearing − heading, in ±180°"));
    if (!chaser.pool)
        return;
    float heading = chaser.pool->heading[chaser.index];
    float bearing = sa_heading(readout_offset(world));
    float shorter = sa_arc(heading, bearing);
    float limit = chaser.pool->turn[chaser.index];
    const char *lap = working_lap(bearing - heading);
    working_add(working, "    = %s − %s%s", FIXED(bearing, 1), FIXED(heading, 1), lap);
    working_add(working, "    = %s°", FIXED(shorter, 1));
    working_add(working, "so it turns %s° %s", FIXED(fminf(fabsf(shorter), limit), 1),
                shorter < 0 ? "anticlockwise" : "clockwise");
}

static void step(Working *working, const World *world)
{
    const Pool *player = world_player(world);
    sa_vec2 direction = sa_direction(player->heading[0]);
    working_add(working, ACCENT("step = (sin h, −cos h) × speed"));
    working_add(working, "     = %s × %s", readout_vector(direction, 3).text,
                number_short(pool_step_length(player, 0), 1).text);
    working_add(working, "     = %s", readout_vector(pool_step(player, 0), 2).text);
}

static void bearing(Working *working, const World *world)
{
    sa_vec2 offset = sa_sub(world->state.pointer, pool_position(world_player(world), 0));
    working_add(working, ACCENT("heading = atan2(dx, −dy)"));
    working_add(working, "        = atan2%s", readout_vector(sa_vec(offset.x, -offset.y), 0).text);
    working_add(working, "        = %s°", FIXED(sa_heading(offset), 1));
}

static void polar_points(Working *working, const World *world)
{
    const Pool *player = world_player(world);
    const Outline *outline = &player->kind->outline;
    working_add(working, ACCENT("point = r (sin a, −cos a)"));
    for (int i = 0; i < outline->count && i + 1 < FORMULA_LINES; i++) {
        float angle = sa_wrap(player->heading[0] + outline->corners[i].angle);
        float reach = pool_radius(player, 0) * outline->corners[i].reach;
        working_add(working, "r %s, a %3s°: %s", FIXED(reach, 0), FIXED(angle, 0),
                    readout_vector(sa_scale(sa_direction(angle), reach), 1).text);
    }
}

static void drift(Working *working, const World *world)
{
    working_add(working, ACCENT("v = v + wind, less the drag"));
    working_add(
        working, "wind = %s",
        readout_vector(sa_scale(sa_direction(world->arena->wind_heading), world->arena->wind), 3)
            .text);
    FOR_EACH_POOL (shots, world) {
        if (shots->kind->role == ROLE_SHOT && shots->count > 0) {
            working_add(working, "v    = %s", readout_vector(pool_step(shots, 0), 3).text);
            working_add(working, "|v|  = %s, drag %s", FIXED(shots->speed[0], 3),
                        number_short(shots->kind->drag, 3).text);
            return;
        }
    }
    working_add(working, "no shot is in the air");
}

/* For the point of the first chaser's sprite that is one radius above its centre. */
static void rotate(Working *working, const World *world)
{
    Body chaser = readout_chaser(world);
    working_add(working, ACCENT("x' = x cos a − y sin a"));
    working_add(working, ACCENT("y' = x sin a + y cos a"));
    if (!chaser.pool)
        return;
    sa_vec2 nose = sa_vec(0, -pool_radius(chaser.pool, chaser.index));
    float angle = pool_facing(chaser.pool, chaser.index);
    working_add(working, "a nose at %s, a = %s°", readout_vector(nose, 0).text, FIXED(angle, 0));
    working_add(working, "goes to   %s", readout_vector(sa_rotate(nose, angle), 1).text);
}

Working formula_work(const World *world)
{
    static void (*const FORMULAS[])(Working *,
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
    Working working = {0};
    if (world->arena->formula != FORMULA_NONE)
        FORMULAS[world->arena->formula](&working, world);
    return working;
}
