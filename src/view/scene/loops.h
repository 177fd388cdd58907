/* The wake, the loop that is within reach, the one that has just been closed, and the ring of a
 * `blast`. */
#ifndef VIEW_SCENE_LOOPS_H
#define VIEW_SCENE_LOOPS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* Starts as all zeros. */
typedef struct {
    int flash; /* the ticks for which the last loop is still lit */
    int kills; /* its haul */
    int blast; /* likewise for the room that a lost life has cleared */
    sa_vec2 blast_at;
} Loops;

void loops_tick(Loops *loops, Mesh *mesh, Look look, const World *world);
void loops_draw(const Loops *loops, Look look, const Ui *ui, Camera camera, const World *world);

#endif
