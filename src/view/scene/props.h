/* Draws the things that stand still in an arena: walls, roads, a trial's checkpoints, and the marks
 * of a wave's goal. */
#ifndef VIEW_SCENE_PROPS_H
#define VIEW_SCENE_PROPS_H

#include "render/camera.h"
#include "sim/courses.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"

/* Draws the walls and pillars. Their sides lean toward `vanishing`, which is a point on the screen.
 * `size` scales their thickness, and is below 1 only while the scene fades out. */
void walls_draw(const Ui *ui, Camera camera, const World *world, sa_vec2 vanishing, float size);

/* Draws the `road` of each kind that has one. An ally's is drawn only while the ally is in play. */
void roads_draw(const Ui *ui, Camera camera, const World *world, Look look);

/* Draws the checkpoints. The next one is bright, the one after it is plain, and the rest are
 * faint. */
void checkpoints_draw(const Ui *ui, Camera camera, const World *world);

/* Draws what the wave's goal has put in the arena: the next gate, or the health of the ally that is
 * being escorted and the end of its route. An arrow beside the ship points to the gate or the ally.
 */
void goal_marks_draw(const Ui *ui, Camera camera, const World *world);

/* Draws the shortest route through the remaining checkpoints as a dotted line. The next two legs
 * are the brightest. */
void checkpoints_draw_route(const Ui *ui, Camera camera, const World *world,
                            const ShortestLine *line);

#endif
