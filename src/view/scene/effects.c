#include "view/scene/effects.h"

enum {
    CROWD = 500 /* chasers */
};

static const float TREMOR_KEPT = 0.88f;      /* from tick to tick */
static const float TREMOR_OF_A_STOP = 0.45f; /* in units, times the square of its ticks */

static void add(Effects *effects, Particle particle)
{
    if (effects->count < MAX_PARTICLES)
        effects->particles[effects->count++] = particle;
}

static void add_sparks(Effects *effects, sa_vec2 at, Rgb color, int count, float reach)
{
    for (int i = 0; i < count; i++) {
        Particle spark = {.type = PARTICLE_SPARK, .origin = at, .color = color};
        spark.heading = random_between(&effects->random, 0, 360);
        spark.reach = reach * random_between(&effects->random, 0.25f, 1);
        spark.life = (int)random_between(&effects->random, 16, 24 + reach / 3);
        add(effects, spark);
    }
}

/* `size` is 1 for a small body. */
static void add_explosion(Effects *effects, sa_vec2 at, Rgb color, float size)
{
    add(effects, (Particle){.type = PARTICLE_FLASH,
                            .origin = at,
                            .reach = 30 + 16 * size,
                            .color = color,
                            .life = 10});
    add(effects, (Particle){.type = PARTICLE_RING,
                            .origin = at,
                            .reach = 30 * size,
                            .color = color,
                            .life = 16 + (int)(6 * size)});
    if (effects->count < MAX_PARTICLES / 5) /* ripples are wide, so a busy moment goes without */
        add(effects,
            (Particle){.type = PARTICLE_RIPPLE, .origin = at, .reach = 70 + 25 * size, .life = 30});
    add_sparks(effects, at, color, (int)(30 * size), 80 * size);
}

static float size_of(const World *world, Event event)
{
    return fminf(5, 0.9f + 18 * world->arena->kinds[event.kind].radius.high / world->arena->height);
}

static void show_event(Effects *effects, Look look, const World *world, Event event, bool in_crowd)
{
    Rgb color = look_color(look, world->arena, &world->arena->kinds[event.kind]);
    switch (event.type) {
    case EVENT_FIRED:
        add(effects, (Particle){.type = PARTICLE_FLASH,
                                .origin = event.at,
                                .reach = 12,
                                .color = color,
                                .life = 4});
        break;
    case EVENT_HIT:
        add_sparks(effects, event.at, color, 5, 30);
        break;
    case EVENT_DIED:
        if (in_crowd)
            add_sparks(effects, event.at, rgb_mix(color, 0xffffff, 0.5f), 1, 22);
        else
            add_explosion(effects, event.at, color, size_of(world, event));
        break;
    case EVENT_PICKED_UP:
    case EVENT_ORDERED:
        add(effects, (Particle){.type = PARTICLE_RING,
                                .origin = event.at,
                                .reach = event.type == EVENT_ORDERED ? 18 : 60,
                                .color = color,
                                .life = 24});
        break;
    case EVENT_GRAZED:
        add_sparks(effects, event.at, color, 2, 16);
        break;
    case EVENT_BLOCKED:
        add_sparks(effects, event.at, 0xffffff, 4, 22);
        break;
    case EVENT_WRECKED:
        add_sparks(effects, event.at, rgb_mix(color, 0xffffff, 0.5f), in_crowd ? 1 : 14, 130);
        break;
    case EVENT_WAKE_CUT:
        add_sparks(effects, event.at, color, 12, 50);
        break;
    case EVENT_BLAST:
        add(effects,
            (Particle){PARTICLE_RING, event.at, 0,
                       (float)event.value * UI_HEIGHT / world->arena->height, color, 0, 22});
        break;
    case EVENT_GUARDED:
    case EVENT_UPGRADED:
        add(effects, (Particle){PARTICLE_RING, event.at, 0, 150, color, 0, 36});
        break;
    case EVENT_SPUN:
    case EVENT_OVERSHOOT:
    case EVENT_VANISHED:
        add(effects, (Particle){.type = PARTICLE_RING,
                                .origin = event.at,
                                .reach = 36,
                                .color = color,
                                .life = 20});
        break;
    case EVENT_BOSS_DIED:
    case EVENT_PLAYER_HURT:
        add_explosion(effects, event.at, color, 4);
        add(effects, (Particle){.type = PARTICLE_RING,
                                .origin = event.at,
                                .reach = 380,
                                .color = color,
                                .life = 60});
        break;
    default:
        break;
    }
}

int effects_hit_stop(const World *world)
{
    static const int TICKS[EVENT_TYPE_COUNT] = {[EVENT_CRASHED] = 2,
                                                [EVENT_LOOP_PAID] = 2,
                                                [EVENT_GUARDED] = 3,
                                                [EVENT_PLAYER_HURT] = 4,
                                                [EVENT_BOSS_DIED] = 4};
    int ticks = 0;
    if (!world->arena->impact)
        return 0;
    for (int i = 0; i < world->events.count; i++)
        ticks =
            TICKS[world->events.list[i].type] > ticks ? TICKS[world->events.list[i].type] : ticks;
    return ticks;
}

/* Sparks from behind a ship that is under thrust. */
static void add_exhaust(Effects *effects, const World *world)
{
    const Pool *ship = world_ship(world);
    if (ship->kind->control != CONTROL_ROTATE || ship->kind->outline.count == 0 ||
        !(world->state.player.held >> ACTION_THRUST & 1) || world->state.outcome != OUTCOME_PLAYING)
        return;
    add(effects, (Particle){PARTICLE_SPARK,
                            polar(pool_start(ship, 0), ship->heading[0], -pool_radius(ship, 0)),
                            ship->heading[0] + random_between(&effects->random, 158, 202), 20,
                            0x4f9dff, 0, 12});
}

void effects_tick(Effects *effects, Look look, const World *world)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (++effects->particles[i].age < effects->particles[i].life)
            effects->particles[kept++] = effects->particles[i];
    effects->count = kept;
    float hit_stop = (float)effects_hit_stop(world);
    effects->tremor = fmaxf(effects->tremor * TREMOR_KEPT, TREMOR_OF_A_STOP * hit_stop * hit_stop);
    effects->shake =
        sa_scale(sa_direction(random_between(&effects->random, 0, 360)), effects->tremor);
    add_exhaust(effects, world);

    /* A death in a crowd is one spark, and those leave room for what matters more. */
    bool in_crowd = world->state.peak_chasers > CROWD;
    for (int i = 0; i < world->events.count; i++)
        if (!event_is_common(world->events.list[i].type) ||
            effects->count < MAX_PARTICLES / (in_crowd ? 3 : 2))
            show_event(effects, look, world, world->events.list[i], in_crowd);
}

static void draw_particle(const Particle *particle, const Ui *ui, Camera camera)
{
    float left = 1 - ((float)particle->age + ui->blend) / (float)particle->life;
    float reach = particle->reach * ui->unit;
    float out = reach * (1 - left * left * left); /* fast at first, then slowing */
    sa_vec2 origin = camera_to_screen(camera, particle->origin);
    Pen pen = {rgb_mix(particle->color, 0xffffff, left * left * 0.6f), fminf(1, 1.7f * left),
               fmaxf(1, ui->unit * 1.1f), 0, BLEND_ADD};
    switch (particle->type) {
    case PARTICLE_SPARK:
        canvas_line(ui->canvas,
                    polar(origin, particle->heading, out * (1 - 0.5f * left * left) - 2 * ui->unit),
                    polar(origin, particle->heading, out), pen);
        break;
    case PARTICLE_RING:
        pen.width *= 1 + left;
        pen.alpha *= 0.7f;
        canvas_ring(ui->canvas, origin, out, pen);
        break;
    case PARTICLE_RIPPLE:
        canvas_ring(ui->canvas, origin, out,
                    (Pen){0, left * 0.55f, 5 * ui->unit, 12 * ui->unit, BLEND_AMPLIFY});
        break;
    case PARTICLE_FLASH:
        canvas_glow(ui->canvas, origin, reach, pen.color, left * 0.9f);
        break;
    }
}

static bool is_flash(const Particle *particle)
{
    return particle->type == PARTICLE_FLASH || particle->type == PARTICLE_RIPPLE;
}

void effects_draw(const Effects *effects, Look look, const Ui *ui, Camera camera)
{
    for (int i = 0; i < effects->count; i++)
        if (!look.calm || !is_flash(&effects->particles[i]))
            draw_particle(&effects->particles[i], ui, camera);
}
