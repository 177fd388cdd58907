/* The large words of a versus match: a round's ground and its countdown, the warning that the
 * border is closing, and who won the round and how. They depend only on the World. */
#ifndef VIEW_SCENE_MATCH_WORDS_H
#define VIEW_SCENE_MATCH_WORDS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/scene/word_room.h"

/* Draws the words, if the game is versus, and reserves their places in `room`. */
void match_words_draw(const Ui *frame, Camera camera, const World *world, WordRoom *room);

#endif
