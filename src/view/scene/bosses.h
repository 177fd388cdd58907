/* What marks a boss out: the dials that close on the place where it is due, and the one that it
 * then wears. */
#ifndef VIEW_SCENE_BOSSES_H
#define VIEW_SCENE_BOSSES_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/scene/figure.h"

/* The pool of the first boss that is alive, or NULL. */
const Pool *boss_alive(const World *world);

/* The one that this wave brings, alive or not; or NULL. */
const Kind *boss_of_wave(const World *world);

/* How many more bosses it leaves behind, one after another. */
int boss_later_phases(const Arena *arena, const Kind *boss);

/* `left` is the share of the warning that is still to run. */
void boss_draw_warning(const Ui *ui, sa_vec2 at, Rgb color, float left);

enum {
    MAX_DECOR_TRIANGLES = 64
};

/* A triangle, from the centre of its body, in radii. */
typedef struct {
    sa_vec2 corners[3];
    int tier; /* it is worn while at least this many phases are still to come */
} DecorTriangle;

/* The panes that a kind wears when it faces a way. `flap` is from -1 to 1, as they fold and spread.
 * Returns how many. */
int boss_decor_triangles(const Arena *arena, const Kind *kind, float facing, float flap,
                         DecorTriangle triangles[MAX_DECOR_TRIANGLES]);

void boss_decor_draw(const Ui *ui, const Arena *arena, Figure figure);

enum {
    TAIL_BONES = 17
};

/* A boss that has lost its tail grows one of light, along the way that it came. Starts as all
 * zeros. */
typedef struct {
    uint32_t id;                                                 /* of that boss */
    float growth;                                                /* from 0 to 1 */
    sa_vec2 joints[TAIL_BONES + 1], last_joints[TAIL_BONES + 1]; /* from the head back */
} BossTail;

void boss_tail_tick(BossTail *tail, const World *world);
void boss_tail_draw(const BossTail *tail, const Ui *ui, Camera camera, const World *world);

#endif
