/* Bursts are the building blocks of effects, such as a spray of sparks or a ripple in the floor.
 * effects.h chooses the bursts for each event.
 *
 * Every `reach` is in UI units. A burst does less, or nothing, when the Look turns effects down. */
#ifndef VIEW_SCENE_BURSTS_H
#define VIEW_SCENE_BURSTS_H

#include "base/random.h"
#include "view/look.h"
#include "view/scene/mesh.h"
#include "view/scene/particles.h"

/* The place and colour of a burst, and the things that it acts on. */
typedef struct {
    Particles *particles;
    Mesh *mesh;
    Random *random;
    Look look;
    /* The share of the usual sparks to throw. It is lower when many bursts happen at once. */
    float share;
    sa_vec2 at;
    Rgb color;
    /* The ticks until the particles appear. A delayed burst does not affect the floor. */
    int delay;
} Burst;

/* A spray of `count` sparks that fly within `spread` degrees on each side of `heading`. A spread of
 * 180 is a full circle. */
typedef struct {
    int count;
    float reach;
    float heading, spread;
    float curl; /* The degrees that each spark curves by, or 0 to give each a random curve. */
} Spray;

void burst_sparks(Burst burst, Spray spray);

/* Adds one particle, such as a ring or a flash, that lasts for `life` ticks. */
void burst_shape(Burst burst, ParticleType type, float reach, int life);

/* Pushes the floor outward from the burst. A negative `force` pulls it in, and `twist` turns it
 * clockwise. */
void burst_ripple(Burst burst, float reach, float force, float twist);

/* Lights the floor round the burst. `strength` is from 0 to 1. */
void burst_tint(Burst burst, float reach, float strength);

/* Adds a line from the burst to another place in the arena. */
void burst_link(Burst burst, sa_vec2 to);

/* Breaks a circle, whose radius is in the arena's pixels, into arcs that fly apart. */
void burst_shards(Burst burst, float radius, int pieces, float reach);

/* Leaves dots that drift for a few seconds. */
void burst_embers(Burst burst, int count, float reach);

/* Adds specks that spiral into `middle`, from places between there and the burst. */
void burst_vortex(Burst burst, sa_vec2 middle, int count, float units_a_pixel);

/* Throws off the triangles of a boss's decoration that its next phase lacks. After the last phase,
 * the boss's body breaks up too. */
void burst_boss_debris(Burst burst, const Arena *arena, const Kind *boss, float facing);

/* Explodes a body whose radius is in the arena's pixels. `size` scales the explosion, and is 1 for
 * a small enemy. */
void burst_explosion(Burst burst, float radius, float size);

/* Adds the flash and rings that mark a boss's arrival. */
void burst_boss_arrival(Burst burst);

/* Adds the explosion at the end of a boss's phase. It is larger if `is_last`. */
void burst_boss_death(Burst burst, float radius, bool is_last);

#endif
