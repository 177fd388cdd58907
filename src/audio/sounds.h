/* The names of the effects. Each EventType is also the Sound of that event; these are the rest. */
#ifndef AUDIO_SOUNDS_H
#define AUDIO_SOUNDS_H

#include "sim/events.h"

typedef enum {
    SOUND_EXPLOSION = EVENT_DIED,
    SOUND_MENU = EVENT_TYPE_COUNT,
    SOUND_NEAR_MISS,
    SOUND_BOSS_ARRIVES,
    SOUND_GROAN,
    SOUND_COUNT
} Sound;

#endif
