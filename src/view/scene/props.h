/* Draws the things that stand still in an arena: walls, roads, a trial's checkpoints, the marks of
 * a wave's goal, and the gates that offer upgrades between waves. */
#ifndef VIEW_SCENE_PROPS_H
#define VIEW_SCENE_PROPS_H

#include "render/camera.h"
#include "sim/courses.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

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

/* Lights the floor round each gate, and pulls it inward. Call it in every tick. */
void gates_light_floor(Mesh *mesh, Look look, const World *world);

/* Draws a gate for each upgrade on offer, and behind it a card. With one ship, that has the
 * upgrade's icon. */
void gates_draw(const Ui *ui, Camera camera, const World *world);

/* Returns how far the gates have appeared, from 0 to 1. */
float gates_opening(const World *world, float blend);

/* Whether the cards are small, as on a phone. A small card has only words. Its upgrade's icon and
 * notes are then in front of its gate. */
bool gates_have_small_cards(const Ui *ui, Camera camera);

/* Returns a gate's card, in screen pixels. */
Box gates_card(const Ui *ui, Camera camera, const World *world, int gate);

/* Returns the part of a gate's card that is free for text, in screen pixels. */
Box gates_words(const Ui *ui, Camera camera, const World *world, int gate);

/* Returns the room beside an upgrade's icon, for notes on how the upgrade fits the build.
 * Its width is 0 if the card has no notes. */
Box gates_notes(const Ui *ui, Camera camera, const World *world, int gate);

#endif
