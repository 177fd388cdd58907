#include "view/scene/flocks.h"

#include "base/clamp.h"
#include "sim/edges.h"
#include "view/livery.h"
#include "view/scene/figure.h"

/* A kind with a larger radius than this, in the arena's pixels, is drawn in full. */
static const float LARGEST_RADIUS = 8;

bool kind_is_flock(const Arena *arena, const Kind *kind)
{
    return kind_pours(kind) && kind->role == ROLE_CHASER && kind->outline.count > 2 &&
           kind->radius.high <= LARGEST_RADIUS && !kind->sprite[0] && kind->health <= 1 &&
           kind->shield == 0 && kind->spin_out == 0 && !kind->boss &&
           kind->weapon.index == NO_KIND && !arena_has_crowd(arena);
}

int count_outside_flocks(const World *world, Role role)
{
    int count = 0;
    FOR_EACH_POOL (pool, world)
        if (pool->count > 0 && pool->kind->role == role && !kind_is_flock(world->arena, pool->kind))
            count += pool->count;
    return count;
}

/* Creatures. */

enum {
    BEAT_STEPS = 16, /* The positions of a wing in one beat. */
    SHADES = 4       /* The bodies of a flock differ in brightness, by their ids. */
};

/* A body whose radius is less than this many pixels is a stroke, and not its whole outline. */
static const float SMALLEST_OUTLINED = 3.4f;

/* A wing's length in the body's radii, and the angles from its heading between which it beats. */
static const float WING_LENGTH = 2.1f, WING_SPREAD = 70, WING_FOLDED = 150;

static const Rgb MARKED = 0xc8f0ff;

/* What all the bodies of a flock share in one frame. The shapes have x to the right and y forward,
 * and are measured in a body's radii. */
typedef struct {
    sa_vec2 outline[MAX_CORNERS], wing_tips[BEAT_STEPS];
    int corner_count;
    float line;            /* The length of the direction line. It always reaches past the nose. */
    Rgb colors[2][SHADES]; /* For bodies that are not marked, and for those that are. */
} Plan;

/* One body on the screen. `forward` is its heading, as a vector of the length of its radius. */
typedef struct {
    sa_vec2 at, forward;
    float radius;
    Rgb color;
} Creature;

static sa_vec2 in_plan(float angle, float reach)
{
    return sa_vec(reach * sa_sin(angle), reach * sa_cos(angle));
}

static Plan plan_of(Flock flock)
{
    const Kind *kind = flock.pool->kind;
    Plan plan = {.corner_count = kind->outline.count,
                 .line = kind->line / fmaxf(1, kind->radius.high)};
    for (int i = 0; i < plan.corner_count; i++) {
        plan.outline[i] = in_plan(kind->outline.corners[i].angle, kind->outline.corners[i].reach);
        plan.line = fmaxf(plan.line, plan.outline[i].y + 1);
    }
    for (int i = 0; i < BEAT_STEPS; i++) {
        float folded = 0.5f + 0.5f * sa_sin(360 * (float)i / BEAT_STEPS);
        plan.wing_tips[i] =
            in_plan(WING_SPREAD + (WING_FOLDED - WING_SPREAD) * folded, WING_LENGTH);
    }
    for (int i = 0; i < SHADES; i++) {
        plan.colors[0][i] = rgb_mix(0, flock.color, 1 - 0.08f * (float)i);
        plan.colors[1][i] = rgb_mix(plan.colors[0][i], MARKED, 0.55f);
    }
    return plan;
}

static sa_vec2 part_of(const Creature *creature, float right, float ahead)
{
    const sa_vec2 forward = creature->forward;
    return sa_vec(creature->at.x + forward.x * ahead - forward.y * right,
                  creature->at.y + forward.y * ahead + forward.x * right);
}

static void draw_small(const Ui *ui, const Plan *plan, const Creature *creature, sa_vec2 tip)
{
    Pen pen = {creature->color, 1, 1};
    for (int side = -1; side <= 1; side += 2)
        canvas_thin_line(ui->canvas, part_of(creature, 0, 0.8f),
                         part_of(creature, (float)side * tip.x, 0.4f + tip.y), pen);
    pen = (Pen){rgb_mix(creature->color, 0xffffff, 0.3f), 1, 0.7f * creature->radius};
    canvas_thin_line(ui->canvas, part_of(creature, 0, -1), part_of(creature, 0, plan->line), pen);
}

/* The dark edge keeps each body apart from those under it. */
static void draw_outlined(const Ui *ui, const Plan *plan, const Creature *creature, sa_vec2 tip)
{
    Pen pen = {rgb_mix(creature->color, 0xffffff, 0.3f), 1, fmaxf(1, 0.6f * ui->unit)};
    sa_vec2 corners[MAX_CORNERS];
    for (int side = -1; side <= 1; side += 2) {
        corners[0] = part_of(creature, 0, 0.9f);
        corners[1] = part_of(creature, (float)side * tip.x, tip.y);
        corners[2] = part_of(creature, 0, -0.7f);
        canvas_polygon(ui->canvas, corners, 3, creature->color, 0.45f);
        canvas_thin_line(ui->canvas, corners[0], corners[1], pen);
    }
    for (int i = 0; i < plan->corner_count; i++)
        corners[i] = part_of(creature, plan->outline[i].x, plan->outline[i].y);
    canvas_polygon(ui->canvas, corners, plan->corner_count, creature->color, 1);
    canvas_thin_outline(ui->canvas, corners, plan->corner_count,
                        (Pen){rgb_mix(ui->theme->outside, creature->color, 0.3f), 1, 1});
    pen.color = rgb_mix(creature->color, 0xffffff, 0.6f);
    canvas_thin_line(ui->canvas, creature->at, part_of(creature, 0, plan->line), pen);
}

static void draw_classic(const Ui *ui, const Plan *plan, const Creature *creature)
{
    const Pen pen = {creature->color, 1, clamp(creature->radius / 4, 1, 3), 0, BLEND_LIGHTEN};
    canvas_ring(ui->canvas, creature->at, creature->radius, pen);
    canvas_thin_line(ui->canvas, creature->at, part_of(creature, 0, fmaxf(2.4f, plan->line)), pen);
}

static void draw_creature(const Ui *ui, const Plan *plan, const Creature *creature, int beat)
{
    if (ui->flat)
        draw_classic(ui, plan, creature);
    else if (creature->radius < SMALLEST_OUTLINED)
        draw_small(ui, plan, creature, plan->wing_tips[beat]);
    else
        draw_outlined(ui, plan, creature, plan->wing_tips[beat]);
}

/* Where the arena wraps, draws a body that crosses the border on the opposite side too. */
static void draw_copies(const Ui *ui, const Plan *plan, Creature creature, int beat, Box arena)
{
    const Box near = box_inset(arena, -3 * creature.radius);
    const sa_vec2 home = creature.at;
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            creature.at =
                sa_add(home, sa_vec((float)column * arena.width, (float)row * arena.height));
            if ((row || column) && box_holds(near, creature.at))
                draw_creature(ui, plan, &creature, beat);
        }
    }
}

void flock_draw(const Ui *ui, Flock flock)
{
    const Pool *pool = flock.pool;
    const Plan plan = plan_of(flock);
    for (int i = 0; i < pool->count; i++) {
        const uint32_t id = pool->id[i];
        const bool is_marked =
            flock.marked && enclosure_holds(flock.marked, pool_position(pool, i));
        Creature creature = {
            camera_to_screen(flock.camera, body_between_ticks(pool, i, flock.blend))};
        creature.radius = fmaxf(1.2f, pool_radius(pool, i) * flock.camera.scale) * flock.size;
        creature.forward =
            sa_scale(camera_vector(flock.camera, sa_direction(pool->heading[i])), creature.radius);
        creature.color = plan.colors[is_marked][id % SHADES];
        if (pool->owner)
            creature.color = livery_color_or(ui->theme, flock.world,
                                             livery_of_body(flock.world, pool, i), creature.color);
        /* Each body beats at its own pace, and from its own start. */
        const int beat =
            (int)(((uint32_t)(flock.time * (0.6f + 0.1f * (float)(id % 5))) + 7 * id) % BEAT_STEPS);
        draw_creature(ui, &plan, &creature, beat);
        if (pool->kind->edges == EDGES_WRAP)
            draw_copies(ui, &plan, creature, beat, flock.camera.box);
    }
}

/* Glints. */

/* A glint turns this many degrees round the loop's middle on its way in. Its streak covers the path
 * that it flew in this share of its life. */
static const float GLINT_TURN = 200, GLINT_TAIL = 0.03f;

static void add_glints(Glints *glints, const World *world, Event looped)
{
    Enclosure inside;
    enclosure_make(&inside, &world->state.players[looped.player].loop,
                   edges_seam(world->arena, world_ship(world)->kind->edges));
    for (int i = 0, left = looped.value;
         i < glints->place_count && left > 0 && glints->count < MAX_GLINTS; i++) {
        if (!enclosure_holds(&inside, glints->places[i]))
            continue;
        /* They begin together, but some are ahead of others, so that the flock is drawn out. */
        sa_vec2 way = edges_offset(world->arena, world_ship(world)->kind->edges, glints->places[i],
                                   looped.at);
        glints->list[glints->count++] =
            (Glint){glints->places[i], sa_add(glints->places[i], way), i * 7 % (GLINT_TICKS / 4)};
        left--;
    }
}

void glints_tick(Glints *glints, Look look, const World *world)
{
    int kept = 0;
    for (int i = 0; i < glints->count; i++)
        if (++glints->list[i].age < GLINT_TICKS)
            glints->list[kept++] = glints->list[i];
    glints->count = kept;
    for (int i = 0; i < world->events.count && look_strength(look) > 0; i++)
        if (world->events.list[i].type == EVENT_LOOPED && glints->place_count > 0)
            add_glints(glints, world, world->events.list[i]);

    glints->place_count = 0;
    FOR_EACH_POOL (pool, world)
        if (pool->count > 0 && kind_is_flock(world->arena, pool->kind))
            for (int i = 0; i < pool->count && glints->place_count < MAX_GLINTS; i++)
                glints->places[glints->place_count++] = pool_position(pool, i);
}

/* Returns where a glint is when the share `gone` of its life is over. It hangs at first, and then
 * spirals in faster and faster. */
static sa_vec2 glint_place(const Glint *glint, float gone)
{
    const float way = gone * gone * gone;
    return sa_add(
        glint->middle,
        sa_scale(sa_rotate(sa_sub(glint->from, glint->middle), GLINT_TURN * way), 1 - way));
}

void glints_draw(const Glints *glints, Look look, const Ui *ui, Camera camera)
{
    Pen pen = {0, look_strength(look) * (look.no_flashes ? 0.5f : 0.9f), clamp(ui->unit, 1, 3), 0,
               BLEND_LIGHTEN};
    for (const Glint *glint = glints->list; glint < glints->list + glints->count; glint++) {
        const float gone = ((float)glint->age + ui->blend) / GLINT_TICKS;
        sa_vec2 head = camera_to_screen(camera, glint_place(glint, gone));
        sa_vec2 tail = camera_to_screen(camera, glint_place(glint, gone - GLINT_TAIL));
        head.x += 1.5f * pen.width;
        pen.color = rgb_mix(MARKED, ui->theme->across, fminf(1, 2 * gone));
        canvas_thin_line(ui->canvas, tail, head, pen);
    }
}
