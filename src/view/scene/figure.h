/* How one body looks: a circle with a direction line, unless its kind says otherwise. */
#ifndef VIEW_SCENE_FIGURE_H
#define VIEW_SCENE_FIGURE_H

#include "render/sheet.h"
#include "sim/world.h"
#include "ui/ui.h"

typedef struct {
    const Kind *kind;
    sa_vec2 at; /* on the screen */
    uint32_t id;
    float heading, facing;
    float scale;  /* screen pixels for each of the arena's */
    float radius; /* on the screen */
    Rgb color;
    float health; /* the share that is left */
    float time;   /* in ticks, for animation */
    bool spun;

    bool hostile;       /* of a shot */
    const Sheet *sheet; /* or NULL */
} Figure;

void figure_draw(const Ui *ui, Figure figure);

/* A blot of its colour, for the bloom to spread before the figure is drawn over it. */
void figure_draw_light(const Ui *ui, Figure figure, float strength);

/* A bright core in a halo. The width is in units. */
Pen figure_pen(const Ui *ui, Rgb color, float width);

/* Nothing of it is drawn further than this from its centre. */
float figure_reach(const Ui *ui, Figure figure);

/* A body that wrapped in this tick is followed back along its step, not across the arena. */
static inline sa_vec2 body_between_ticks(const Pool *pool, int index, float blend)
{
    sa_vec2 now = pool_position(pool, index);
    sa_vec2 moved = pool->kind->edges == EDGES_WRAP ? pool_step(pool, index)
                                                    : sa_sub(now, pool_start(pool, index));
    return sa_sub(now, sa_scale(moved, 1 - blend));
}

#endif
