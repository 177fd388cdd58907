#include "view/scene/bursts.h"

#include "view/scene/bosses.h"

/* The UI units in one cell of the floor's Mesh, when the arena fills the screen. */
static const float UNITS_IN_A_CELL = 12.5f;

static const Rgb EMBER = 0xffa040;

static void add_particle(Burst burst, Particle particle)
{
    if (look_strength(burst.look) <= 0 ||
        (particle.type == PARTICLE_FLASH && burst.look.no_flashes))
        return;
    particle.origin = burst.at;
    particle.age = -burst.delay;
    particles_add(burst.particles, particle);
}

/* Returns how many of `count` particles a burst may add. It is fewer when many are already alive,
 * or when effects are turned down. */
static int particle_budget(Burst burst, int count)
{
    float room = 1 - (float)burst.particles->count / MAX_PARTICLES;
    float share = look_strength(burst.look) * room * room * burst.share *
                  (burst.look.detail == DETAIL_PLAIN ? 0.3f : 1);
    return (int)((float)count * share + random_between(burst.random, 0, 1));
}

void burst_sparks(Burst burst, Spray spray)
{
    for (int left = particle_budget(burst, spray.count); left > 0; left--) {
        Particle spark = {PARTICLE_SPARK, .color = burst.color};
        spark.heading = spray.heading + random_between(burst.random, -spray.spread, spray.spread);
        spark.curl = spray.curl != 0 ? spray.curl : random_between(burst.random, -45, 45);
        spark.reach = spray.reach * random_between(burst.random, 0.3f, 1);
        spark.life = (int)(16 + spark.reach * random_between(burst.random, 0.15f, 0.4f));
        add_particle(burst, spark);
    }
}

void burst_shape(Burst burst, ParticleType type, float reach, int life)
{
    Particle shape = {type, .color = burst.color, .reach = reach, .life = life, .curl = 24};
    shape.heading = random_between(burst.random, 0, 360);
    add_particle(burst, shape);
}

void burst_ripple(Burst burst, float reach, float force, float twist)
{
    float share = burst.delay > 0 ? 0 : look_bending(burst.look);
    if (share > 0)
        mesh_push(burst.mesh,
                  (MeshPush){burst.at, reach / UNITS_IN_A_CELL, share * force, share * twist});
}

void burst_tint(Burst burst, float reach, float strength)
{
    if (burst.delay == 0 && !burst.look.no_flashes)
        mesh_tint(burst.mesh, burst.at, reach / UNITS_IN_A_CELL,
                  rgb_mix(0, burst.color, strength * look_strength(burst.look)));
}

void burst_link(Burst burst, sa_vec2 to)
{
    add_particle(burst,
                 (Particle){PARTICLE_LINK, .color = burst.color, .reach = sa_distance(burst.at, to),
                            .life = 70, .heading = sa_bearing(burst.at, to)});
}

void burst_shards(Burst burst, float radius, int pieces, float reach)
{
    float turned = random_between(burst.random, 0, 360);
    for (int i = 0; i < pieces; i++) {
        Particle shard = {PARTICLE_SHARD, .color = burst.color, .life = 34 + (int)(reach / 4),
                          .size = radius, .heading = turned + 360 * (float)i / (float)pieces};
        shard.reach = reach * random_between(burst.random, 0.4f, 1);
        shard.curl = random_between(burst.random, -50, 50);
        add_particle(burst, shard);
    }
}

void burst_embers(Burst burst, int count, float reach)
{
    for (int left = particle_budget(burst, count); left > 0; left--) {
        Particle ember = {PARTICLE_EMBER, .color = rgb_mix(burst.color, EMBER, 0.45f)};
        ember.heading = random_between(burst.random, 0, 360);
        ember.curl = random_between(burst.random, -40, 40);
        ember.reach = reach * random_between(burst.random, 0.15f, 1);
        ember.life = (int)(TICKS_PER_SECOND * random_between(burst.random, 2, 3));
        add_particle(burst, ember);
    }
}

void burst_vortex(Burst burst, sa_vec2 middle, int count, float units_a_pixel)
{
    sa_vec2 rim = sa_scale(sa_sub(burst.at, middle), units_a_pixel);
    burst.at = middle;
    for (int left = particle_budget(burst, count); left > 0; left--) {
        Particle mote = {PARTICLE_VORTEX, .color = burst.color, .curl = 170};
        mote.heading = sa_heading(rim) + random_between(burst.random, -3, 3);
        mote.reach = sa_length(rim) * sqrtf(random_between(burst.random, 0.03f, 1));
        mote.life = (int)(TICKS_PER_SECOND * random_between(burst.random, 0.8f, 1.4f));
        add_particle(burst, mote);
    }
}

/* Throws a triangle of debris. Its corners are measured from the burst, in the arena's pixels. */
static void throw_triangle(Burst burst, const sa_vec2 corners[3], float reach, int life)
{
    sa_vec2 middle = sa_scale(sa_add(sa_add(corners[0], corners[1]), corners[2]), 1.0f / 3);
    Particle triangle = {PARTICLE_TRIANGLE, .color = burst.color, .life = life,
                         .heading = sa_heading(middle)};
    triangle.reach = reach * random_between(burst.random, 0.35f, 1);
    triangle.curl = random_between(burst.random, -50, 50);
    for (int i = 0; i < 3; i++)
        triangle.corners[i] = sa_sub(corners[i], middle);
    burst.at = sa_add(burst.at, middle);
    add_particle(burst, triangle);
}

void burst_boss_debris(Burst burst, const Arena *arena, const Kind *boss, float facing)
{
    int later = boss_later_phases(arena, boss);
    float radius = boss->radius.high;
    float reach = later == 0 ? 330 : 200;
    int life = later == 0 ? 220 : 100;
    DecorTriangle triangles[MAX_DECOR_TRIANGLES];
    int count = boss_decor_triangles(arena, boss, facing, 0, triangles);
    for (DecorTriangle *triangle = triangles; triangle < triangles + count; triangle++) {
        for (int i = 0; i < 3; i++)
            triangle->corners[i] = sa_scale(triangle->corners[i], radius);
        if (triangle->tier == later)
            throw_triangle(burst, triangle->corners, reach, life);
    }
    const Outline *outline = &boss->outline;
    for (int i = 0; later == 0 && i < outline->count; i++) {
        sa_vec2 facet[3] = {0};
        for (int end = 0; end < 2; end++) {
            int corner = (i + end) % outline->count;
            facet[end] = sa_scale(sa_direction(facing + outline->corners[corner].angle),
                                  radius * outline->corners[corner].reach);
        }
        throw_triangle(burst, facet, reach / 2, life);
    }
}

void burst_explosion(Burst burst, float radius, float size)
{
    if (random_between(burst.random, 0, 1) < burst.share)
        burst_shape(burst, PARTICLE_FLASH, 14 + 12 * size, 12);
    burst_shape(burst, PARTICLE_RING, 24 * size, 14 + (int)(6 * size));
    burst_shards(burst, radius, particle_budget(burst, 4), 36 * size);
    burst_sparks(burst, (Spray){(int)(28 * size), 105 * size / sqrtf(burst.share), 0, 180});
    burst_embers(burst, (int)(14 * size), 70 * size);
    burst_ripple(burst, 36 + 14 * size, (0.16f + 0.07f * size) * burst.share, 0);
    burst_tint(burst, 70 + 30 * size, 0.75f);
}

void burst_boss_arrival(Burst burst)
{
    burst_shape(burst, PARTICLE_FLASH, 90, 30);
    burst_ripple(burst, 150, 0.6f, 0);
    burst_tint(burst, 420, 0.9f);
    burst_sparks(burst, (Spray){80, 330, 0, 180, 60});
    for (; burst.delay < 24; burst.delay += 8)
        burst_shape(burst, burst.delay == 8 ? PARTICLE_RING : PARTICLE_DIAL,
                    330 - 8 * (float)burst.delay, 60);
}

void burst_boss_death(Burst burst, float radius, bool is_last)
{
    int volleys = is_last ? 4 : 2;
    burst_explosion(burst, radius, 4);
    burst_embers(burst, is_last ? 260 : 50, is_last ? 620 : 380);
    if (is_last) {
        burst_shape(burst, PARTICLE_FLASH, 190, 50);
        burst_shape(burst, PARTICLE_RING, 1100, 100);
        burst_sparks(burst, (Spray){160, 760, 0, 180});
    }
    burst_ripple(burst, 190, 0.6f, is_last ? 0.4f : 0);
    burst_tint(burst, is_last ? 620 : 380, 1);
    for (int volley = 0; volley < volleys; volley++) {
        float reach = 200 + 70 * (float)volley;
        burst.delay = 9 * volley;
        burst_shape(burst, volley % 2 ? PARTICLE_DIAL : PARTICLE_RING, reach, 80);
        burst_sparks(burst, (Spray){18, 1.3f * reach, 0, 180, volley % 2 ? 70 : -70});
        for (int i = particle_budget(burst, 4); i > 0; i--)
            burst_shape(burst, PARTICLE_RAY, 2.4f * reach, 46);
    }
}
