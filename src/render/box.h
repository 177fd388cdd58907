/* Rectangles on the screen. Coordinates are pixels from the top left. */
#ifndef RENDER_BOX_H
#define RENDER_BOX_H

#include <stdbool.h>

#include "shortarc/angle.h"

typedef struct {
    float x, y, width, height;
} Box;

/* A rectangle of whole pixels. */
typedef struct {
    int left, top, right, bottom; /* The column `right` and the row `bottom` are not included. */
} Clip;

static inline bool clip_is_empty(Clip clip)
{
    return clip.left >= clip.right || clip.top >= clip.bottom;
}

static inline bool box_holds(Box box, sa_vec2 point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline sa_vec2 box_centre(Box box)
{
    return sa_vec(box.x + box.width / 2, box.y + box.height / 2);
}

/* Moves each side of a box inward. A negative distance makes the box larger. */
static inline Box box_inset(Box box, float by)
{
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

/* Returns the point at `distance` from `centre`, along a compass heading. */
static inline sa_vec2 polar(sa_vec2 centre, float heading, float distance)
{
    return sa_add(centre, sa_scale(sa_direction(heading), distance));
}

#endif
