/* What helps people to follow several ships: the beacon of a ship that is out, and tags, which are
 * words that stand beside a ship. A ship's tag gives its name when it starts or returns, and says
 * what a beacon needs. A game with one ship has none of these.
 *
 * Call tags_tick after every tick, and tags_draw in every frame. */
#ifndef VIEW_SCENE_SHIP_MARKS_H
#define VIEW_SCENE_SHIP_MARKS_H

#include "render/camera.h"
#include "view/scene/figure.h"
#include "view/scene/word_room.h"

/* Initialise it to zero. */
typedef struct {
    int ticks_left[MAX_PLAYERS]; /* For how long each ship's tag is still shown after an event. */
} Tags;

void tags_tick(Tags *tags, const World *world);

/* Draws each tag in a place that it claims from `room`. */
void tags_draw(const Tags *tags, const Ui *ui, Camera camera, const World *world, WordRoom *room);

/* Draws a ship that is out, in place of `ship`. */
void beacon_draw(const Ui *ui, Figure ship, const World *world, const Player *player);

#endif
