/* The backbone that joins a tail to its head, with ribs that shorten toward its tip. It is the
 * `mantle = spine` of the bodies that follow. */
#ifndef VIEW_SCENE_SPINES_H
#define VIEW_SCENE_SPINES_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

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
