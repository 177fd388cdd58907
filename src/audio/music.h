/* Music, made as it plays. Voices join as the danger grows, and leave as it passes. */
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include <stdatomic.h>

#include "audio/synth.h"
#include "base/random.h"

enum {
    MUSIC_OFF = 0,
    MUSIC_VOICES = 6,
    MUSIC_ECHO = 3 * 5000
};

/* Starts as all zeros. Only the atomics may be touched from outside the audio thread. */
typedef struct {
    atomic_int danger;    /* from 1 to 100, or MUSIC_OFF */
    atomic_int quietness; /* from 0 to 100 */

    int step, into_step; /* sixteenth notes, and frames */
    float levels[MUSIC_VOICES];
    float bass_phase, arp_phase, lead_phase, kick_phase, pad_phases[3];
    float last_noise;
    float echo[MUSIC_ECHO];
    int echo_at;
    Random random;
} Music;

/* Fills stereo frames. They stay within three times `full`, and are mostly within one. */
void music_render(Music *music, int16_t *samples, int frames, float full);

#endif
