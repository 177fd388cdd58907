/* Sparks, flashes and shock rings. They come from events, and draw on a random generator of their
 * own, so they never change the game. */
#ifndef VIEW_SCENE_EFFECTS_H
#define VIEW_SCENE_EFFECTS_H

#include "gfx/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"

enum {
    MAX_PARTICLES = 1500
};

typedef enum {
    PARTICLE_SPARK,
    PARTICLE_RING,
    PARTICLE_FLASH,
    PARTICLE_RIPPLE
} ParticleType;

/* Where it is follows from its age, so it is smooth at any frame rate. */
typedef struct {
    ParticleType type;
    sa_vec2 origin; /* in the arena */
    float heading;
    float reach; /* how far it gets, in the screen's units */
    Rgb color;
    int age, life; /* in ticks */
} Particle;

/* Starts as all zeros. */
typedef struct {
    Random random;
    float tremor;  /* how hard the picture shakes, in the screen's units */
    sa_vec2 shake; /* where that has put it */
    int count;
    Particle particles[MAX_PARTICLES];
} Effects;

void effects_tick(Effects *effects, Look look, const World *world);

/* How many ticks the picture should stand still for: what the last tick's biggest hit deserves. */
int effects_hit_stop(const World *world);

void effects_draw(const Effects *effects, Look look, const Ui *ui, Camera camera);

#endif
