/* A Figure describes one body as it appears in a frame, and figure_draw draws it.
 *
 * A body is a circle with a direction line, unless its kind has a shape, an outline or a sprite. In
 * the classic look (Ui.flat), it is always a circle with a line. */
#ifndef VIEW_SCENE_FIGURE_H
#define VIEW_SCENE_FIGURE_H

#include "render/sheet.h"
#include "sim/world.h"
#include "ui/ui.h"

typedef struct {
    const Kind *kind;
    sa_vec2 at; /* The body's centre, in screen pixels. */
    uint32_t id;
    /* The way that it steers, and the way that its shape is turned. They differ if its kind has
     * `spin`. */
    float heading, facing;
    float scale;  /* Screen pixels for each pixel of the arena. */
    float radius; /* The body's radius, in screen pixels. */
    Rgb color;
    float health; /* The share of its health that is left, from 0 to 1. */
    float time;   /* A clock for animation, in ticks. */
    bool is_prey; /* The body cannot hurt, and is there to be captured. */
    bool spun;    /* The body has spun out. */

    bool is_liveried;   /* Its colour says whose it is, so no highlight may hide that. */
    bool hostile;       /* The body is an enemy's shot. */
    const Sheet *sheet; /* Its sprite sheet, or NULL. */
    /* While its armour is open, the share of that time that is left. Otherwise 0. */
    float opening;
} Figure;

/* Draws a shadow that makes the player's ship easier to find among sparks and flocks. */
void figure_draw_shadow(const Ui *ui, Figure figure);

void figure_draw(const Ui *ui, Figure figure);

/* Draws a patch of the figure's colour, which the bloom spreads into a glow. Call it before the
 * bloom, and figure_draw after. */
void figure_draw_light(const Ui *ui, Figure figure, float strength);

/* Returns the pen for a figure's lines: a brightened colour with a glow. `width` is in UI units. */
Pen figure_pen(const Ui *ui, Rgb color, float width);

/* Returns the greatest distance from its centre, in pixels, at which any part of a figure is
 * drawn. */
float figure_reach(const Ui *ui, Figure figure);

/* Returns where a body is, `blend` of the way through the last tick. Where the arena wraps, it goes
 * back along the body's step, so a body that crossed the border is not drawn flying across the
 * arena. */
static inline sa_vec2 body_between_ticks(const Pool *pool, int index, float blend)
{
    sa_vec2 now = pool_position(pool, index);
    sa_vec2 moved = pool->kind->edges == EDGES_WRAP ? pool_step(pool, index)
                                                    : sa_sub(now, pool_start(pool, index));
    return sa_sub(now, sa_scale(moved, 1 - blend));
}

/* Returns a body's heading in the arena, `blend` of the way through the last tick. */
static inline float heading_between_ticks(const Pool *pool, int index, float blend)
{
    return sa_lerp_angle(pool->from_heading[index], pool->heading[index], blend);
}

#endif
