/* Draws thousands of bodies quickly.
 *
 * Each body of a crowd is a stamp (see render/list.h), which is a small circle with a direction
 * line. Stamps shrink as the crowd grows, until they are dashes.
 *
 * A still larger crowd has more bodies than the screen has room for. Its bodies are counted into a
 * density map, which chooses enough of them to fill each place with dashes, and lays a dim light
 * under them for the rest. */
#ifndef VIEW_SCENE_CROWD_H
#define VIEW_SCENE_CROWD_H

#include "render/camera.h"
#include "sim/kernels.h"
#include "sim/world.h"
#include "ui/ui.h"

enum {
    /* With more bodies of one Role than this, they are drawn as stamps and not in full detail. */
    MAX_FULL_FIGURES = 600,
    MAX_SPOTS = 1 << 16 /* The most bodies of one kind that get a stamp. */
};

/* One kind of body in a crowd, with all that is needed to draw it. */
typedef struct {
    Pool *pool;
    const Kernels *kernels;
    Workers *workers;
    Rgb color;
    Camera camera;
    float blend;
    bool flat; /* True in the classic look, which has plain shapes and no glow. */
    /* How far the density map has taken over, from 0 to 1. crowd_draw sets it. */
    float density_share;
} CrowdLayer;

/* The working memory of crowd_draw. Start with all zeros, and release it with crowd_buffers_free.
 */
typedef struct {
    Spot spots[MAX_SPOTS];
    void *density_memory;
    size_t density_size;
} CrowdBuffers;

void crowd_buffers_free(CrowdBuffers *crowds);

/* Returns whether `total` bodies of one role are too many to draw as full figures. */
static inline bool is_drawn_as_crowd(int total)
{
    return total > MAX_FULL_FIGURES;
}

/* Draws one kind of a crowd. `total` is the number of bodies of all kinds in its role, which sets
 * the size of the stamps and the strength of the density map. */
void crowd_draw(CrowdBuffers *crowds, const Ui *ui, Bloom *bloom, CrowdLayer layer, int total);

#endif
