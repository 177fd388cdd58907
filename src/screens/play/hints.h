/* The rows of key hints that are shown during play, named as the player has bound the keys. The key
 * that leads from a lesson to its questions is here too, since several screens offer it. */
#ifndef SCREENS_PLAY_HINTS_H
#define SCREENS_PLAY_HINTS_H

#include "screens/screen.h"
#include "ui/hints.h"

/* Returns hints for the keys that matter in the arena being played. */
Hints play_hints(const Devices *devices, const Session *session);

/* Returns hints for the inspector. `steers` says whether the chosen body can make a mistake. */
Hints inspector_hints(const Devices *devices, bool frozen, bool steers);

/* Whether an event asks for the current lesson's questions. A pad has no spare button in play, so
 * its button works only when `in_play` is false, which is in the pause menu. */
bool questions_are_asked_for(const Devices *devices, const Run *run, const SDL_Event *event,
                             bool in_play);

/* Adds a hint for that key, if the arena is a lesson that has questions. */
void questions_add_hint(Hints *hints, const Devices *devices, const Run *run, bool in_play);

#endif
