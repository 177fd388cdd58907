/* Bodies by the thousand. A kind's circle and direction line is drawn once for each of a few
 * headings, and then stamped for every body. The stamp shrinks as the crowd thickens, to a dash and
 * at last to a point, so the cost of a frame stays nearly flat. */
#ifndef VIEW_SCENE_CROWD_H
#define VIEW_SCENE_CROWD_H

#include "gfx/camera.h"
#include "sim/pool.h"
#include "ui/ui.h"

static inline bool crowd_is_thick(int total)
{
    return total > 600;
}

enum {
    BANDS = 64,
    BAND_ROOM = 8192
};

typedef struct {
    int16_t x, y, heading;
} Spot;

/* Bodies come in no order, and each would land on pixels that are not in the cache. So they are
 * first dealt into bands of the screen, each of which fits there. Starts as all zeros. */
typedef struct {
    int counts[BANDS];
    Spot spots[BANDS][BAND_ROOM + 8]; /* the rest keeps the bands off the same cache sets */
} Bands;

/* `total` counts the whole crowd that the pool is part of. */
void crowd_draw(Bands *bands, const Ui *ui, Camera camera, const Pool *pool, Rgb color, int total,
                float blend);

#endif
