/* Each event's moment: what it throws up, what it does to the floor, and how it shakes the picture.
 * Effects draw on a random generator of their own, so they never change the game. */
#ifndef VIEW_SCENE_EFFECTS_H
#define VIEW_SCENE_EFFECTS_H

#include "sim/world.h"
#include "view/look.h"
#include "view/scene/mesh.h"
#include "view/scene/particles.h"

/* Wrecks that follow each other closely. */
typedef struct {
    int length;
    int64_t points;
    int last_tick;
    sa_vec2 last_place;
    bool unreported; /* some of it found no room among the events, so its points are not known */
} Chain;

/* Starts as all zeros. */
typedef struct {
    Random random;
    float shake_strength; /* how hard the picture shakes, in the screen's units */
    sa_vec2 shake;        /* where that has put it */
    Chain chain;
    int64_t wrecks_seen; /* the World's count of them, as of `seen_tick` */
    int seen_tick;
    int flash_cooldown; /* the ticks until there may be another great burst */
    bool has_boss;      /* one was alive in the last tick */
    Particles particles;
} Effects;

void effects_tick(Effects *effects, Mesh *mesh, Look look, const World *world);

/* How many ticks the picture should stand still for: what the last tick's biggest hit deserves. */
int effects_hit_stop(const World *world);

#endif
