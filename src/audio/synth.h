/* The game's sounds, each worked out from a few numbers. */
#ifndef AUDIO_SYNTH_H
#define AUDIO_SYNTH_H

#include <stdint.h>

enum {
    SAMPLE_RATE = 44100
};

typedef enum {
    SOUND_SHOT,
    SOUND_HIT,
    SOUND_EXPLOSION,
    SOUND_HURT,
    SOUND_BOSS_DIED,
    SOUND_WAVE,
    SOUND_ENEMY_SHOT,
    SOUND_PICKUP,
    SOUND_BLOCKED,
    SOUND_EMPTY_LOOP,
    SOUND_LOOP,
    SOUND_SPUN,
    SOUND_WRECK,
    SOUND_GRAZED,
    SOUND_OVERSHOOT,
    SOUND_BONUS,
    SOUND_VANISHED,
    SOUND_GROAN,
    SOUND_LOW_GROAN,
    SOUND_WON,
    SOUND_LOST,
    SOUND_MENU,
    SOUND_COUNT,
} Sound;

int synth_length(Sound sound); /* in frames */

/* Fills that many stereo frames. The loudest sound reaches `full`, out of 32,767. */
void synth_render(Sound sound, int16_t *samples, float full);

#endif
