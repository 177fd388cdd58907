/* What a moment throws into the air and does to the floor: the pieces that effects.c is made of. */
#ifndef VIEW_SCENE_BURSTS_H
#define VIEW_SCENE_BURSTS_H

#include "sim/world.h"
#include "view/look.h"
#include "view/scene/mesh.h"
#include "view/scene/particles.h"

/* Where a burst happens, and what it is made with. Reaches are in the screen's units. */
typedef struct {
    Particles *particles;
    Mesh *mesh;
    Random *random;
    Look look;
    float share; /* of its usual sparks: many bursts at once have fewer each */
    sa_vec2 at;
    Rgb color;
    int delay; /* in ticks; the floor takes no part in a burst that has one */
} Burst;

/* Sparks fly within so many degrees either side of a heading: 180 for all round. */
typedef struct {
    int count;
    float reach;
    float heading, spread;
    float curl; /* 0 for each its own */
} Spray;

void burst_sparks(Burst burst, Spray spray);
void burst_shape(Burst burst, ParticleType type, float reach, int life);

/* Motes whirl in, from anywhere between here and the middle. */
void burst_vortex(Burst burst, sa_vec2 middle, int count, float units_a_pixel);

/* `force` is below 0 for a pull. */
void burst_ripple(Burst burst, float reach, float force, float twist);
void burst_tint(Burst burst, float reach, float strength);

/* A body of this radius in the arena breaks up. `size` is 1 for a small one. */
void burst_explosion(Burst burst, float radius, float size);

/* A boss arrives; and dies, or only ends a phase. */
void burst_boss_arrival(Burst burst);
void burst_boss_death(Burst burst, float radius, bool is_last);

/* A boss throws off the part of its mantle that its next phase lacks. The last breaks up whole. */
void burst_boss_debris(Burst burst, const Arena *arena, const Kind *boss, float facing);

#endif
