/* Draws flocks: small, plain chasers that pour in by the tens or by the thousands. Each is a winged
 * creature of a few strokes, which is cheap enough that it looks the same however many there are.
 * They are dimmer than other enemies and have no pale edges, so that a hunter stands out among
 * them.
 *
 * When a loop takes a flock, each of its bodies turns into a glint that is drawn into the loop's
 * middle. */
#ifndef VIEW_SCENE_FLOCKS_H
#define VIEW_SCENE_FLOCKS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"

/* Whether a kind is drawn as a flock. In an arena with a great crowd none is: see crowd.h. */
bool kind_is_flock(const Arena *arena, const Kind *kind);

/* Returns the number of living bodies of a role that belong to no flock. */
int count_outside_flocks(const World *world, Role role);

static inline bool flocks_are_alive(const World *world)
{
    return count_outside_flocks(world, ROLE_CHASER) < world_count(world, ROLE_CHASER);
}

/* One flock, with all that is needed to draw it. */
typedef struct {
    const Pool *pool;
    Rgb color;
    Camera camera;
    float blend;
    float time; /* A clock for the wings, in ticks. */
    float size; /* The share of their size that the bodies have. It falls as the scene fades out. */
    const Enclosure *marked; /* The bodies inside this are paler. It may be NULL. */
    const World *world;
} Flock;

void flock_draw(const Ui *ui, Flock flock);

enum {
    MAX_GLINTS = 6000,
    GLINT_TICKS = 64
};

typedef struct {
    sa_vec2 from, middle; /* Where the body was, and the middle of the loop that took it. */
    int age;
} Glint;

/* Initialise it to zero. */
typedef struct {
    int count;
    Glint list[MAX_GLINTS];
    /* Where the flocks' bodies were after the previous tick. Those that a loop takes have left
     * their pools before they can be seen, and most have no Event. */
    int place_count;
    sa_vec2 places[MAX_GLINTS];
} Glints;

void glints_tick(Glints *glints, Look look, const World *world);
void glints_draw(const Glints *glints, Look look, const Ui *ui, Camera camera);

#endif
