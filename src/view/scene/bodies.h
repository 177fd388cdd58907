/* The bodies of a World, where they are between two ticks. */
#ifndef VIEW_SCENE_BODIES_H
#define VIEW_SCENE_BODIES_H

#include "view/scene/scene.h"

typedef enum {
    AS_CROWDS, /* and what lies under the figures */
    AS_LIGHTS, /* the figures, as figure_draw_light has them */
    AS_FIGURES,
    AS_SPRITES /* those of the figures that have one */
} Manner;

/* Draws the kinds that are drawn in this manner. */
void bodies_draw(Scene *scene, const Ui *ui, Camera camera, const World *world, Manner manner);

/* Round the ship, and round what can hurt it where that is not a crowd. */
void bodies_find_clearings(Clearings *clearings, const Ui *ui, Camera camera, const World *world);

/* A body that wrapped in this tick is followed back along its step, not across the arena. */
static inline sa_vec2 body_between_ticks(const Pool *pool, int index, float blend)
{
    sa_vec2 now = pool_position(pool, index);
    sa_vec2 moved = pool->kind->edges == EDGES_WRAP ? pool_step(pool, index)
                                                    : sa_sub(now, pool_start(pool, index));
    return sa_sub(now, sa_scale(moved, 1 - blend));
}

#endif
