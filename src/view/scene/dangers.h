/* Draws the dangers that are not bodies: the closing border of versus, walls that are deadly or
 * have gravity, and the barbs that mark a deadly wake. */
#ifndef VIEW_SCENE_DANGERS_H
#define VIEW_SCENE_DANGERS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* Returns the strength, from 0 to 1, of the warning that comes as the border begins to close. */
float border_warning(const World *world);

/* Draws the closing border and its warning, and shades what is outside it. */
void border_draw(const Ui *ui, Camera camera, const World *world);

/* Draws the time that a ship outside the border has left, and an arrow to safety. `at` is the ship
 * on the screen. */
void border_draw_peril(const Ui *ui, Camera camera, sa_vec2 at, const World *world,
                       const Player *player);

/* Bends the floor toward each wall that has gravity. Call it in every tick. */
void gravity_push_mesh(Mesh *mesh, Look look, const World *world);

/* Draws the rings that fall into a wall with gravity. `line` and `radius` are on the screen. */
void wall_draw_gravity(const Ui *ui, Segment line, float radius, Rgb color, float pull, float time);

/* Draws a deadly wall, which burns, in place of the usual block. */
void wall_draw_deadly(const Ui *ui, Segment line, float radius, Rgb color, float time);

/* Draws barbs along a player's wake, if it can hurt a ship. */
void wake_draw_barbs(const Ui *ui, Camera camera, const World *world, const Player *player,
                     Rgb color);

#endif
