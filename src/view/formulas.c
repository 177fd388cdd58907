#include "view/formulas.h"

#include "text/words.h"
#include "view/readouts.h"

#define WRITE(line, ...) words_append(working->lines[line], FORMULA_SIZE, __VA_ARGS__)
#define N(value, places) number_fixed(value, places).text

static void unit_vector(Working *working, const World *world)
{
    sa_vec2 offset = readout_offset(world);
    WRITE(0, "u = (dx, dy) / distance");
    WRITE(1, "  = %s / %s", readout_vector(offset, 0).text, N(sa_length(offset), 2));
    WRITE(2, "  = %s", readout_vector(sa_normalize(offset), 4).text);
}

static void length(Working *working, const World *world)
{
    sa_vec2 offset = readout_offset(world);
    WRITE(0, "length = √(dx² + dy²)");
    WRITE(1, "       = √(%s² + %s²)", N(fabsf(offset.x), 1), N(fabsf(offset.y), 1));
    WRITE(2, "       = %s", N(sa_length(offset), 2));
}

static void velocity(Working *working, const World *world)
{
    const Pool *player = world_player(world);
    sa_vec2 direction = sa_direction(player->heading[0]);
    WRITE(0, "v = direction × speed");
    WRITE(1, "  = %s × %s", readout_vector(direction, 4).text, N(player->speed[0], 1));
    WRITE(2, "  = %s", readout_vector(sa_scale(direction, player->speed[0]), 2).text);
}

static void parts(Working *working, const World *world)
{
    const Pool *player = world_player(world);
    float speed = player->speed[0] * TICKS_PER_SECOND;
    float angle = sa_compass_to_maths(player->heading[0]);
    WRITE(0, "(right, up) = v (cos θ, sin θ)");
    WRITE(1, "right = %s cos %s° = %s", N(speed, 0), N(angle, 0), N(speed * sa_cos(angle), 1));
    WRITE(2, "up    = %s sin %s° = %s", N(speed, 0), N(angle, 0), N(speed * sa_sin(angle), 1));
    WRITE(3, "in pixels a second");
}

static void arc(Working *working, const World *world)
{
    Body chaser = readout_chaser(world);
    WRITE(0, "arc = bearing − heading, in ±180°");
    if (!chaser.pool)
        return;
    float heading = chaser.pool->heading[chaser.index];
    float bearing = sa_heading(readout_offset(world));
    float shorter = sa_arc(heading, bearing);
    float limit = chaser.pool->turn[chaser.index];
    const char *lap = bearing - heading > 180     ? " − 360"
                      : bearing - heading <= -180 ? " + 360"
                                                  : "";
    WRITE(1, "    = %s − %s%s", N(bearing, 1), N(heading, 1), lap);
    WRITE(2, "    = %s°", N(shorter, 1));
    WRITE(3, "so it turns %s° %s", N(fminf(fabsf(shorter), limit), 1),
          shorter < 0 ? "anticlockwise" : "clockwise");
}

static void step(Working *working, const World *world)
{
    const Pool *player = world_player(world);
    sa_vec2 direction = sa_direction(player->heading[0]);
    WRITE(0, "step = (sin h, −cos h) × speed");
    WRITE(1, "     = %s × %s", readout_vector(direction, 3).text,
          number_short(pool_step_length(player, 0), 1).text);
    WRITE(2, "     = %s", readout_vector(pool_step(player, 0), 2).text);
}

static void bearing(Working *working, const World *world)
{
    sa_vec2 offset = sa_sub(world->state.pointer, pool_position(world_player(world), 0));
    WRITE(0, "heading = atan2(dx, −dy)");
    WRITE(1, "        = atan2%s", readout_vector(sa_vec(offset.x, -offset.y), 0).text);
    WRITE(2, "        = %s°", N(sa_heading(offset), 1));
}

static void polar_points(Working *working, const World *world)
{
    const Pool *player = world_player(world);
    const Outline *outline = &player->kind->outline;
    WRITE(0, "point = r (sin a, −cos a)");
    for (int i = 0; i < outline->count && i + 1 < FORMULA_LINES; i++) {
        float angle = sa_wrap(player->heading[0] + outline->corners[i].angle);
        float reach = pool_radius(player, 0) * outline->corners[i].reach;
        WRITE(i + 1, "r %s, a %3s°: %s", N(reach, 0), N(angle, 0),
              readout_vector(sa_scale(sa_direction(angle), reach), 1).text);
    }
}

static void drift(Working *working, const World *world)
{
    WRITE(0, "v = v + wind, less the drag");
    WRITE(1, "wind = %s",
          readout_vector(sa_scale(sa_direction(world->arena->wind_heading), world->arena->wind), 3)
              .text);
    FOR_EACH_POOL (shots, world) {
        if (shots->kind->role == ROLE_SHOT && shots->count > 0) {
            WRITE(2, "v    = %s", readout_vector(pool_step(shots, 0), 3).text);
            WRITE(3, "|v|  = %s, drag %s", N(shots->speed[0], 3),
                  number_short(shots->kind->drag, 3).text);
            return;
        }
    }
    WRITE(2, "no shot is in the air");
}

/* For the point of the first chaser's sprite that is one radius above its centre. */
static void rotate(Working *working, const World *world)
{
    Body chaser = readout_chaser(world);
    WRITE(0, "x' = x cos a − y sin a");
    WRITE(1, "y' = x sin a + y cos a");
    if (!chaser.pool)
        return;
    sa_vec2 nose = sa_vec(0, -pool_radius(chaser.pool, chaser.index));
    float angle = pool_facing(chaser.pool, chaser.index);
    WRITE(2, "a nose at %s, a = %s°", readout_vector(nose, 0).text, N(angle, 0));
    WRITE(3, "goes to   %s", readout_vector(sa_rotate(nose, angle), 1).text);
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
    Working working = {{""}};
    if (world->arena->formula != FORMULA_NONE)
        FORMULAS[world->arena->formula](&working, world);
    return working;
}
