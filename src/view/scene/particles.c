#include "view/scene/particles.h"

#include "base/clamp.h"
#include "view/livery.h"
#include "view/scene/figure.h"

/* Particles. */

enum {
    DIAL_MARKS = 60,
    DIMMING_COLUMNS = 64,
    DIMMING_ROWS = 36
};

/* A spark's streak covers the path that it flew in this share of its life. */
static const float TAIL = 0.11f;
/* With more particles than AT_FULL_BRIGHTNESS, all are dimmed, but not below the share DIMMEST. */
static const float AT_FULL_BRIGHTNESS = 700, DIMMEST = 0.6f;

/* Particles are dimmed within DIMMING_REACH UI units of a circle of ClearZones, by up to the share
 * MOST_DIMMING. */
static const float DIMMING_REACH = 46, MOST_DIMMING = 0.75f;
/* A spark turns toward the colour COOLED, by COOLING times the share of its life that is over, and
 * by MOST_COOLED at most. */
static const Rgb COOLED = 0x4a9ee8;
static const float COOLING = 4, MOST_COOLED = 0.8f;
/* The point light of a flash, as multiples of the flash's own reach and opacity. */
static const float FLASH_LIGHT_REACH = 3.6f, FLASH_LIGHT_STRENGTH = 0.07f;

void particles_add(Particles *particles, Particle particle)
{
    if (particles->count < MAX_PARTICLES)
        particles->list[particles->count++] = particle;
}

void particles_tick(Particles *particles)
{
    int kept = 0;
    for (int i = 0; i < particles->count; i++)
        if (++particles->list[i].age < particles->list[i].life)
            particles->list[kept++] = particles->list[i];
    particles->count = kept;
}

/* A coarse grid over the screen that says how much particles are dimmed in each cell, from 0 to
 * 1. */
typedef struct {
    sa_vec2 cell;
    float depth[DIMMING_ROWS][DIMMING_COLUMNS];
} DimmingMap;

static int cell_at(float place, float cell, int count)
{
    return (int)clamp(place / cell, 0, (float)count - 1);
}

static void fill_dimming_map(DimmingMap *dimming, const Ui *ui)
{
    *dimming =
        (DimmingMap){sa_vec(ui->screen.width / DIMMING_COLUMNS, ui->screen.height / DIMMING_ROWS)};
    for (int i = 0; ui->clear_zones && i < ui->clear_zones->count; i++) {
        sa_vec2 centre = ui->clear_zones->list[i].centre;
        float reach = ui->clear_zones->list[i].radius + DIMMING_REACH * ui->unit;
        int right = cell_at(centre.x + reach, dimming->cell.x, DIMMING_COLUMNS);
        int bottom = cell_at(centre.y + reach, dimming->cell.y, DIMMING_ROWS);
        for (int y = cell_at(centre.y - reach, dimming->cell.y, DIMMING_ROWS); y <= bottom; y++) {
            for (int x = cell_at(centre.x - reach, dimming->cell.x, DIMMING_COLUMNS); x <= right;
                 x++) {
                sa_vec2 out = sa_sub(sa_vec(((float)x + 0.5f) * dimming->cell.x,
                                            ((float)y + 0.5f) * dimming->cell.y),
                                     centre);
                dimming->depth[y][x] =
                    clamp(MOST_DIMMING * (1 - sa_dot(out, out) / (reach * reach)),
                          dimming->depth[y][x], 1);
            }
        }
    }
}

static float light_at(const DimmingMap *dimming, sa_vec2 at)
{
    return 1 - dimming->depth[cell_at(at.y, dimming->cell.y, DIMMING_ROWS)]
                             [cell_at(at.x, dimming->cell.x, DIMMING_COLUMNS)];
}

/* A particle, with all that is needed to draw it in this frame. */
typedef struct {
    const Particle *particle;
    const Ui *ui;
    sa_vec2 origin; /* The particle's origin, in screen pixels. */
    float left;     /* The share of its life that is left, from 1 down to 0. */
    Pen pen;
    const DimmingMap *dimming;
} Shown;

/* Returns the share of its distance that a particle has covered, given the share of its life that
 * is left. It starts fast and slows down. */
static float progress(float left)
{
    left = clamp(left, 0, 1);
    return 1 - left * left * left;
}

static float distance_at(const Shown *shown, float left)
{
    float reach = shown->particle->reach * shown->ui->unit;
    return reach < 0 ? -reach * (1 - progress(left)) : reach * progress(left);
}

static sa_vec2 place_at(const Shown *shown, float left)
{
    return polar(shown->origin, shown->particle->heading + shown->particle->curl * progress(left),
                 distance_at(shown, left));
}

static void draw_spark(Shown shown)
{
    sa_vec2 middle = place_at(&shown, shown.left + TAIL / 2);
    sa_vec2 head = polar(place_at(&shown, shown.left),
                         shown.particle->heading + shown.particle->curl, 2 * shown.ui->unit);
    shown.pen.alpha *= light_at(shown.dimming, head);
    canvas_thin_line(shown.ui->canvas, middle, head, shown.pen);
    shown.pen.alpha *= 0.45f;
    canvas_thin_line(shown.ui->canvas, place_at(&shown, shown.left + TAIL), middle, shown.pen);
}

static void draw_shard(Shown shown, float scale)
{
    const float sweep = 80;
    float turned = 4 * shown.particle->curl * (1 - shown.left);

    shown.pen.width *= 1.3f;
    shown.pen.alpha *= light_at(shown.dimming, place_at(&shown, shown.left));
    canvas_arc(shown.ui->canvas, place_at(&shown, shown.left), shown.particle->size * scale,
               shown.particle->heading + turned - sweep / 2, sweep * (0.4f + 0.6f * shown.left),
               shown.pen);
}

/* Draws a triangle of debris, which turns about its own middle as it flies. */
static void draw_triangle(Shown shown, float scale)
{
    float turned = 3 * shown.particle->curl * (1 - shown.left);
    sa_vec2 middle = place_at(&shown, shown.left);
    sa_vec2 corners[3];
    for (int i = 0; i < 3; i++) {
        sa_vec2 corner = shown.particle->corners[i];
        corners[i] = polar(middle, sa_heading(corner) + turned, sa_length(corner) * scale);
    }
    shown.pen.alpha = clamp(2.5f * shown.left, 0, 1) * light_at(shown.dimming, middle);
    canvas_polygon(shown.ui->canvas, corners, 3, shown.particle->color,
                   shown.pen.alpha * (0.3f + 0.18f * sa_sin(2 * turned + shown.particle->heading)));
    canvas_thin_outline(shown.ui->canvas, corners, 3, shown.pen);
}

static void draw_ember(Shown shown)
{
    sa_vec2 at = place_at(&shown, shown.left);
    shown.pen.alpha *= light_at(shown.dimming, at) *
                       (0.7f + 0.25f * sa_sin(900 * shown.left + 7 * shown.particle->heading));
    canvas_disc(shown.ui->canvas, at, (0.5f + 0.9f * shown.left) * shown.ui->unit, shown.pen);
}

static sa_vec2 vortex_place(const Shown *shown, float left)
{
    float gone = (1 - left) * (1 - left);
    return polar(shown->origin, shown->particle->heading + shown->particle->curl * gone,
                 shown->particle->reach * shown->ui->unit * (1 - gone));
}

static void draw_vortex_speck(Shown shown)
{
    sa_vec2 head = vortex_place(&shown, shown.left);
    shown.pen.color = shown.particle->color;
    shown.pen.alpha = clamp(5 * shown.left, 0, 1) * light_at(shown.dimming, head);
    canvas_thin_line(shown.ui->canvas, vortex_place(&shown, fminf(1, shown.left + TAIL / 2)),
                     polar(head, shown.particle->heading + 90, 2 * shown.ui->unit), shown.pen);
}

static void draw_dial(Shown shown)
{
    float radius = distance_at(&shown, shown.left);
    for (int i = 0; i < DIAL_MARKS; i++) {
        float heading = 360 * (float)i / DIAL_MARKS + shown.particle->curl * progress(shown.left);
        float length = radius * (i % 5 == 0 ? 0.16f : 0.07f) * (0.3f + 0.7f * shown.left);
        canvas_thin_line(shown.ui->canvas, polar(shown.origin, heading, radius - length),
                         polar(shown.origin, heading, radius), shown.pen);
    }
}

static void draw_particle(Shown shown, float scale, Bloom *bloom)
{
    const Particle *particle = shown.particle;
    Canvas *canvas = shown.ui->canvas;
    float unit = shown.ui->unit;
    switch (particle->type) {
    case PARTICLE_SPARK:
        draw_spark(shown);
        break;
    case PARTICLE_SHARD:
        draw_shard(shown, scale);
        break;
    case PARTICLE_TRIANGLE:
        draw_triangle(shown, scale);
        break;
    case PARTICLE_EMBER:
        draw_ember(shown);
        break;
    case PARTICLE_VORTEX:
        draw_vortex_speck(shown);
        break;
    case PARTICLE_RING:
        shown.pen.width *= 0.7f + 1.6f * shown.left * shown.left;
        shown.pen.alpha *= 0.75f;
        canvas_ring(canvas, shown.origin, distance_at(&shown, shown.left), shown.pen);
        break;
    case PARTICLE_DIAL:
        draw_dial(shown);
        break;
    case PARTICLE_RAY:
        canvas_thin_line(canvas, place_at(&shown, shown.left + 2 * TAIL),
                         place_at(&shown, shown.left), shown.pen);
        break;
    case PARTICLE_LINK:
        shown.pen.alpha *= 0.55f;
        canvas_thin_line(canvas, shown.origin,
                         polar(shown.origin, particle->heading, particle->reach * scale),
                         shown.pen);
        canvas_ring(canvas, shown.origin, 4 * unit, shown.pen);
        break;

    case PARTICLE_FLASH:
        canvas_glow(canvas, shown.origin, particle->reach * unit, shown.pen.color,
                    0.3f * shown.pen.alpha * shown.left * light_at(shown.dimming, shown.origin));
        bloom_add_light(bloom,
                        (PointLight){shown.origin, FLASH_LIGHT_REACH * particle->reach * unit,
                                     rgb_mix(0, particle->color,
                                             FLASH_LIGHT_STRENGTH * shown.pen.alpha * shown.left)});
        break;
    }
}

/* Returns a particle whose directions are those on the screen. */
static Particle on_screen(Particle particle, Camera camera)
{
    particle.heading = camera_heading(camera, particle.heading);
    for (int i = 0; particle.type == PARTICLE_TRIANGLE && i < 3; i++)
        particle.corners[i] = camera_vector(camera, particle.corners[i]);
    return particle;
}

void particles_draw(const Particles *particles, float strength, const Ui *ui, Camera camera,
                    Bloom *bloom)
{
    /* Dim each particle when there are many, so that the brightness of the whole screen does not
     * flicker. */
    float brightness = (0.4f + 0.6f * strength) *
                       clamp(sqrtf(AT_FULL_BRIGHTNESS / (float)(particles->count + 1)), DIMMEST, 1);
    DimmingMap dimming;
    fill_dimming_map(&dimming, ui);
    for (const Particle *particle = particles->list; particle < particles->list + particles->count;
         particle++) {
        if (particle->age < 0)
            continue;
        float left = 1 - ((float)particle->age + ui->blend) / (float)particle->life;
        /* A spark soon turns blue, so that it is not mistaken for a living enemy of its colour. */
        Rgb cooled = rgb_mix(
            particle->color, COOLED,
            particle->type == PARTICLE_SPARK ? clamp(COOLING * (1 - left), 0, MOST_COOLED) : 0);
        Pen pen = {rgb_mix(cooled, 0xffffff, left * left * left * 0.25f),
                   clamp(1.9f * left, 0, 1) * brightness, clamp(0.9f * ui->unit, 1, INFINITY), 0,
                   BLEND_LIGHTEN};
        const Particle turned = on_screen(*particle, camera);
        draw_particle(
            (Shown){&turned, ui, camera_to_screen(camera, particle->origin), left, pen, &dimming},
            camera.scale, bloom);
    }
}

/* Trails. */

/* A kind with more bodies than this leaves no trails, because they would hide too much. */
enum {
    MAX_WITH_TRAILS = 200
};

static void add_pieces(Trails *trails, Look look, const World *world, const Pool *pool)
{
    const Rgb plain = look_color(look, world->arena, pool->kind);
    for (int i = 0; i < pool->count && trails->count < MAX_TRAIL_PIECES; i++) {
        TrailPiece piece = {
            body_between_ticks(pool, i, 0),
            pool_position(pool, i),
            livery_color_or(look_theme(look), world, livery_of_body(world, pool, i), plain),
            pool_radius(pool, i),
            trails->now,
            pool->kind->trail};
        if (piece.from.x != piece.to.x || piece.from.y != piece.to.y)
            trails->pieces[trails->count++] = piece;
    }
}

void trails_tick(Trails *trails, Look look, const World *world)
{
    trails->now++;
    int kept = 0;
    for (int i = 0; i < trails->count; i++)
        if (trails->now - trails->pieces[i].born < trails->pieces[i].life)
            trails->pieces[kept++] = trails->pieces[i];
    trails->count = kept;

    if (world->state.tick == trails->world_tick)
        return;
    trails->world_tick = world->state.tick;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->trail > 0 && pool->count <= MAX_WITH_TRAILS)
            add_pieces(trails, look, world, pool);
}

void trails_draw(const Trails *trails, const Ui *ui, Camera camera)
{
    Pen pen = ui_pen(ui, 0, 1.1f);
    pen.blend = BLEND_LIGHTEN;
    for (const TrailPiece *piece = trails->pieces; piece < trails->pieces + trails->count;
         piece++) {
        float age = (float)(trails->now - piece->born);
        sa_vec2 to = age > 0
                         ? piece->to
                         : sa_add(piece->from, sa_scale(sa_sub(piece->to, piece->from), ui->blend));
        pen.color = piece->color;
        float left = 1 - (age + ui->blend) / (float)(piece->life + 1);
        pen.alpha = 0.75f * left * left;
        pen.width = clamp(0.55f * piece->radius * camera.scale * left, 1, 6 * ui->unit);
        if (pen.width > 3)
            canvas_line(ui->canvas, camera_to_screen(camera, piece->from),
                        camera_to_screen(camera, to), pen);
        else
            canvas_thin_line(ui->canvas, camera_to_screen(camera, piece->from),
                             camera_to_screen(camera, to), pen);
    }
}
