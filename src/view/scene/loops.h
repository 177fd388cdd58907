/* Draws the ship's wake and its loops: a preview of a loop that is nearly closed, and a flash when
 * it closes. It also draws the blast that clears the area round the ship after a lost life.
 *
 * Call loops_tick after every tick, and loops_draw in every frame. */
#ifndef VIEW_SCENE_LOOPS_H
#define VIEW_SCENE_LOOPS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* The flash of the latest loop, and the rings of the latest blast. Initialise it to zero. */
typedef struct {
    int flash; /* The ticks that are left of the last loop's flash. */
    int kills; /* The number of chasers that the last loop killed. */
    int blast; /* The ticks that are left of the rings that show the player's `blast`. */
    sa_vec2 blast_at;
} Loops;

void loops_tick(Loops *loops, Mesh *mesh, Look look, const World *world);
void loops_draw(const Loops *loops, Look look, const Ui *ui, Camera camera, const World *world);

#endif
