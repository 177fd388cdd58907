/* Bodies by the thousand. A kind's circle and direction line is drawn once for each of a few
 * headings, and then stamped for every body. The stamp shrinks as the crowd thickens, to a dash and
 * at last to a point, so the cost of a frame stays nearly flat. */
#ifndef VIEW_CROWD_H
#define VIEW_CROWD_H

#include "sim/pool.h"
#include "view/camera.h"
#include "view/ui.h"

static inline bool crowd_is_thick(int total)
{
    return total > 600;
}

/* `total` counts the whole crowd that the pool is part of. */
void crowd_draw(const Ui *ui, Camera camera, const Pool *pool, Rgb color, int total, float blend);

#endif
