/* Finds the bosses in a World, and draws the extra parts that make them look large.
 *
 * A boss with several phases is several kinds, each of which leaves the next behind when it dies.
 * Its decoration is the shape that its `mantle` key names. It is made of triangles, and the boss
 * loses some with each phase. */
#ifndef VIEW_SCENE_BOSSES_H
#define VIEW_SCENE_BOSSES_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/scene/figure.h"

/* Returns the pool of the first living boss, or NULL if there is none. */
const Pool *boss_alive(const World *world);

/* Returns the kind of boss that the current wave brings, whether it is alive or not. Returns NULL
 * if the wave has no boss. */
const Kind *boss_of_wave(const World *world);

/* Returns how many more phases come after this kind of boss has died. */
int boss_later_phases(const Arena *arena, const Kind *boss);

/* Draws rings that close in on the place where a boss will appear. `left` is the share of the
 * warning's time that remains. */
void boss_draw_warning(const Ui *ui, sa_vec2 at, Rgb color, float left);

enum {
    MAX_DECOR_TRIANGLES = 144
};

/* One triangle of a boss's decoration. Its corners are measured from the boss's centre, in the
 * boss's radii. */
typedef struct {
    sa_vec2 corners[3];
    int tier; /* The triangle is shown while at least this many phases are still to come. */
} DecorTriangle;

/* Fills `triangles` with a kind's decoration, turned to the heading `facing`, and returns how many
 * there are. `flap`, from -1 to 1, folds and spreads them. */
int boss_decor_triangles(const Arena *arena, const Kind *kind, float facing, float flap,
                         DecorTriangle triangles[MAX_DECOR_TRIANGLES]);

void boss_decor_draw(const Ui *ui, const Arena *arena, Figure figure);

enum {
    TAIL_BONES = 17
};

/* The false tail that a `mantle = spine` boss grows once it has lost its real one. It is only
 * decoration. Start with all zeros. */
typedef struct {
    uint32_t id;  /* The id of the boss that has the tail. */
    float growth; /* The share of the tail that is shown, from 0 to 1. */
    /* The joints from the head to the tip, after this tick and after the one before. */
    sa_vec2 joints[TAIL_BONES + 1], last_joints[TAIL_BONES + 1];
} BossTail;

void boss_tail_tick(BossTail *tail, const World *world);

/* Draws the false tail, and the backbones of all real tails. */
void boss_tail_draw(const BossTail *tail, const Ui *ui, Camera camera, const World *world);

#endif
