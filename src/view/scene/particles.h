/* Sparks, shards and rings. Where each is follows from its age, so it is smooth at any frame rate.
 * Like everything in the game, a spark flies on a curve. */
#ifndef VIEW_SCENE_PARTICLES_H
#define VIEW_SCENE_PARTICLES_H

#include "render/bloom.h"
#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"

enum {
    MAX_PARTICLES = 3000
};

typedef enum {
    PARTICLE_SPARK,
    PARTICLE_SHARD,    /* an arc of a body that has burst */
    PARTICLE_TRIANGLE, /* a triangle of one */
    PARTICLE_EMBER,    /* a speck that lingers */
    PARTICLE_VORTEX,   /* one that whirls into its origin, ever faster */
    PARTICLE_RING,
    PARTICLE_DIAL, /* a ring of degree marks */
    PARTICLE_RAY,  /* a straight beam */
    PARTICLE_LINK, /* a line that stays where it is; its reach is in the arena's pixels */

    PARTICLE_FLASH
} ParticleType;

typedef struct {
    ParticleType type;
    sa_vec2 origin; /* in the arena */
    Rgb color;
    float reach; /* how far it gets, in the screen's units; below 0, it comes in from there */
    int life;    /* in ticks */
    float heading;
    float curl;         /* the degrees that it turns on its way */
    float size;         /* a shard's radius, in the arena's pixels */
    int age;            /* below 0, it has yet to appear */
    sa_vec2 corners[3]; /* a pane's, from its origin, in the arena's pixels */
} Particle;

/* Starts as all zeros. */
typedef struct {
    int count;
    Particle list[MAX_PARTICLES];
} Particles;

/* One too many is left out. */
void particles_add(Particles *particles, Particle particle);
void particles_tick(Particles *particles);

/* `strength` is from 0 to 1. Debris is dim near the Ui's clearings. A flash is also a lamp in the
 * bloom. */
void particles_draw(const Particles *particles, float strength, const Ui *ui, Camera camera,
                    Bloom *bloom);

enum {
    MAX_TRAIL_PIECES = 8192
};

/* One body's step in one tick. */
typedef struct {
    sa_vec2 from, to;
    Rgb color;
    float radius;
    int born, life; /* in ticks */
} TrailPiece;

/* Starts as all zeros. */
typedef struct {
    int now;
    int world_tick; /* the last one seen */
    int count;
    TrailPiece pieces[MAX_TRAIL_PIECES];
} Trails;

void trails_tick(Trails *trails, Look look, const World *world);
void trails_draw(const Trails *trails, const Ui *ui, Camera camera);

#endif
