/* Turns each tick's events into effects: particles, ripples and light on the floor, and a shake of
 * the picture.
 *
 * Effects have a random generator of their own and only read the World, so they never change the
 * game. */
#ifndef VIEW_SCENE_EFFECTS_H
#define VIEW_SCENE_EFFECTS_H

#include "sim/world.h"
#include "view/look.h"
#include "view/scene/mesh.h"
#include "view/scene/particles.h"

/* A chain is a series of wrecks that follow each other closely. */
typedef struct {
    int length;
    int64_t points;
    int last_tick;
    sa_vec2 last_place;
    /* Some of its wrecks did not fit in the list of events, so `points` is incomplete. */
    bool unreported;
} Chain;

/* The particles, the shake, and what the effects remember between ticks. Initialise it to zero. */
typedef struct {
    Random random;
    float shake_strength; /* How far the picture shakes, in UI units. */
    sa_vec2 shake;        /* The picture's offset in this tick, in UI units. */
    Chain chain;
    int64_t wrecks_seen; /* The World's count of wrecks at the tick `seen_tick`. */
    int seen_tick;
    int most_chasers;   /* The most chasers that have been alive at once, not counting flocks. */
    int flash_cooldown; /* The ticks until another big flash is allowed. */
    bool has_boss;      /* Whether a boss was alive in the last tick. */
    Particles particles;
} Effects;

/* Call this after every tick. It ages the particles, and adds the effects of that tick's events. */
void effects_tick(Effects *effects, Mesh *mesh, Look look, const World *world);

/* Returns the hit-stop for the last tick: the number of ticks for which play should freeze, to give
 * weight to its biggest hit. It is usually 0. */
int effects_hit_stop(const World *world);

#endif
