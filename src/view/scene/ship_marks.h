/* What helps people to follow several ships: what is left of a ship that is out, the mark of a
 * hunter's owner, and tags. A tag is words that stand beside a ship. It gives the ship's name when
 * that starts or returns, and says what a beacon needs or what has hit a ship in versus. A game
 * with one ship has none of these.
 *
 * Call tags_tick after every tick, and tags_draw in every frame. */
#ifndef VIEW_SCENE_SHIP_MARKS_H
#define VIEW_SCENE_SHIP_MARKS_H

#include "render/camera.h"
#include "view/scene/figure.h"
#include "view/scene/word_room.h"

enum {
    MAX_LIVES_SHOWN = 5 /* More lives than this are shown only as a number. */
};

/* Initialise it to zero. */
typedef struct {
    int ticks_left[MAX_PLAYERS]; /* For how long each ship's tag is still shown after an event. */
    Event events[MAX_PLAYERS];   /* That event. */
} Tags;

void tags_tick(Tags *tags, const World *world);

/* Draws each tag in a place that it claims from `room`. */
void tags_draw(const Tags *tags, const Ui *ui, Camera camera, const World *world, WordRoom *room);

/* These draw a ship that is out, in co-op and in versus. */
void beacon_draw(const Ui *ui, Figure ship, const World *world, const Player *player);
void wreckage_draw(const Ui *ui, Figure ship, const World *world, const Player *player);

/* Draws a dot above a ship for each of its lives in versus, if it began with a few. */
void lives_draw(const Ui *ui, Figure ship, const World *world, const Player *player);

/* Marks a hunter that belongs to a ship, so that it is not taken for that ship, and so that its
 * owner can be told without colour. */
void owner_mark_draw(const Ui *ui, Figure hunter, int ship);

#endif
