/* Shares the arena's picture among the words that float in it, so that none covers another.
 *
 * Make a WordRoom for each frame. Reserve the places of what cannot move, and then claim a place
 * for each text, the most important first. */
#ifndef VIEW_SCENE_WORD_ROOM_H
#define VIEW_SCENE_WORD_ROOM_H

#include <stdbool.h>

#include "render/canvas.h"

enum {
    MAX_WORD_PLACES = 32
};

/* Set `bounds` and `announcement`, and leave the rest zero. */
typedef struct {
    Box bounds; /* The part of the screen that words may use. */
    int count;
    Box taken[MAX_WORD_PLACES];
    Box announcement; /* Where a new wave's name is. Words that must avoid it reserve it. */
} WordRoom;

/* Keeps later claims out of a box. An empty box is ignored. */
void word_room_reserve(WordRoom *room, Box box);

/* Moves a box to a free place that is near where it is, and reserves that. Returns false if there
 * is none, and the text should then be left out. */
bool word_room_claim(WordRoom *room, Box *box);

#endif
