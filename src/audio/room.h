/* The space that all is heard in: an echo that goes from side to side in time with the music, and
 * a reverb. Neither is given any bass, which would turn to mud. */
#ifndef AUDIO_ROOM_H
#define AUDIO_ROOM_H

#include "audio/block.h"

enum {
    ECHO_FRAMES = 1 << 15,
    REVERB_FRAMES = 1 << 12,
    REVERB_LINES = 8,
    DIFFUSER_FRAMES = 1 << 9,
    DIFFUSERS = 3
};

/* Starts as all zeros. */
typedef struct {
    unsigned frame;
    float echoes[CHANNELS][ECHO_FRAMES];
    int echo_delay, last_echo_delay; /* in frames */
    float last_echo_share;           /* it fades from the last delay to the new one */
    float echo_bass, echo_dull;
    float diffusers[DIFFUSERS][DIFFUSER_FRAMES];
    float lines[REVERB_LINES][REVERB_FRAMES];
    float reverb_bass, reverb_dull[REVERB_LINES];
} Room;

/* Adds the echo and the reverb of what the bus sends to its dry sound. */
void room_render(Room *room, Bus *bus, float echo_seconds);

#endif
