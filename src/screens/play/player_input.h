/* Builds the people's Actions for a tick from the keys, buttons, stick and mouse. What each of
 * those does depends on the arena's `control` key and on the settings.
 *
 * Where several people play, each has only the keys or the pad of one seat. One person among pilots
 * has a seat too, and all the controls of a game with one ship besides. */
#ifndef SCREENS_PLAY_PLAYER_INPUT_H
#define SCREENS_PLAY_PLAYER_INPUT_H

#include "render/camera.h"
#include "screens/screen.h"

/* What is remembered about the mouse from one tick to the next. Initialise it to zero. */
typedef struct {
    bool mouse_steers; /* the mouse has moved since a key or a stick last steered */
    sa_vec2 mouse;     /* the mouse's position, in the arena's coordinates */
} PlayerInput;

TickActions player_input_take(PlayerInput *input, Devices *devices, Run *run, Camera camera);

/* Like player_input_take, but it does not use up the presses, so the next tick still gets them. */
TickActions player_input_peek(PlayerInput input, Devices *devices, Run *run, Camera camera);

#endif
