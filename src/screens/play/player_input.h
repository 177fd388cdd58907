/* The player's Actions for a tick: keys, buttons, stick and mouse, as this arena and the settings
 * give them meaning. */
#ifndef SCREENS_PLAY_PLAYER_INPUT_H
#define SCREENS_PLAY_PLAYER_INPUT_H

#include "render/camera.h"
#include "screens/screen.h"

/* Starts as all zeros. */
typedef struct {
    bool mouse_steers; /* it has moved since a key or a stick last steered */
    sa_vec2 mouse;     /* in the arena */
} PlayerInput;

Actions player_input_take(PlayerInput *input, Devices *devices, Run *run, Camera camera);

/* The same, but a tap is left for the tick to take. */
Actions player_input_peek(PlayerInput input, Devices *devices, Run *run, Camera camera);

#endif
