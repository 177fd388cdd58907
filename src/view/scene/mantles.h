/* The large glassy parts of a boss: a plough, a spine or wings. Nothing can touch them, so they are
 * thin lines round faint panes, and only the body in their middle is solid. */
#ifndef VIEW_SCENE_MANTLES_H
#define VIEW_SCENE_MANTLES_H

#include "sim/world.h"
#include "view/scene/figure.h"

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

#endif
