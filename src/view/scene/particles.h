/* Short-lived marks that are only decoration: particles, such as sparks and rings, and the trails
 * that bodies leave.
 *
 * A particle's position is calculated from its age, and is not stepped. So it moves smoothly at any
 * frame rate. */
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
    PARTICLE_SHARD,    /* An arc from the circle of a body that has exploded. */
    PARTICLE_TRIANGLE, /* A triangle from a boss that has exploded. */
    PARTICLE_EMBER,    /* A dot that drifts for a few seconds. */
    PARTICLE_VORTEX,   /* A speck that spirals into its origin, faster and faster. */
    PARTICLE_RING,
    PARTICLE_DIAL, /* A ring of degree marks. */
    PARTICLE_RAY,  /* A straight beam of light. */
    PARTICLE_LINK, /* A line that does not move. Its reach is in the arena's pixels. */

    PARTICLE_FLASH
} ParticleType;

typedef struct {
    ParticleType type;
    sa_vec2 origin; /* Where it starts, in the arena's coordinates. */
    Rgb color;
    /* How far it flies, in UI units. If this is negative, it flies in to its origin from that
     * distance. */
    float reach;
    int life; /* How long it lasts, in ticks. */
    float heading;
    float curl; /* The degrees by which its path curves. */
    float size; /* For a shard: its radius, in the arena's pixels. */
    int age;    /* Its age in ticks. It is not drawn while this is negative. */
    /* For a triangle: its corners, measured from its origin in the arena's pixels. */
    sa_vec2 corners[3];
} Particle;

/* The particles that are alive. Initialise it to zero. */
typedef struct {
    int count;
    Particle list[MAX_PARTICLES];
} Particles;

/* Adds a particle, unless there are MAX_PARTICLES already. */
void particles_add(Particles *particles, Particle particle);
void particles_tick(Particles *particles);

/* Draws the particles, dimmed near the ship and harmful bodies (see ClearZones in ui.h).
 * `strength`, from 0 to 1, scales their brightness. Each flash also adds a point light to the
 * bloom. */
void particles_draw(const Particles *particles, float strength, const Ui *ui, Camera camera,
                    Bloom *bloom);

enum {
    MAX_TRAIL_PIECES = 8192
};

/* One piece of a trail: the step that one body took in one tick. */
typedef struct {
    sa_vec2 from, to;
    Rgb color;
    float radius;
    int born, life; /* The value of Trails.now when it was made, and the ticks that it lasts. */
} TrailPiece;

/* The fading lines that show the curves that bodies have flown. Start with all zeros. */
typedef struct {
    int now;
    int world_tick; /* The last tick of the World for which pieces were added. */
    int count;
    TrailPiece pieces[MAX_TRAIL_PIECES];
} Trails;

void trails_tick(Trails *trails, Look look, const World *world);
void trails_draw(const Trails *trails, const Ui *ui, Camera camera);

#endif
