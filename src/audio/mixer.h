/* Reports become samples: the music, the effects and the pursuer, through the room and the limiter.
 *
 * One thread may post and set, while another renders. Neither waits or allocates, and they may be
 * the same thread. When ticks stop coming, as in a pause, the music and the pursuer fade out; the
 * music then goes on from where it was. Only an ending plays on by itself. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/report.h"

typedef struct Mixer Mixer;

/* Returns NULL if there is not enough memory. It is silent until its volumes are set. */
Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);

/* A report is dropped if half a second of them are still waiting. */
void mixer_post(Mixer *mixer, const SoundReport *report);

/* Each from 0 to 100. */
void mixer_set_volumes(Mixer *mixer, int effects, int music);

/* While on, there is music whether or not ticks come or ask for any. */
void mixer_insist_on_music(Mixer *mixer, bool on);

/* Fills any number of stereo frames. */
void mixer_render(Mixer *mixer, int16_t *samples, int frames);

#endif
