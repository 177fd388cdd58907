/* Reports become samples: the music, the effects and the engine, through the room and the limiter.
 *
 * One thread may post and set, while another renders. Neither waits or allocates, and they may be
 * the same thread. When ticks stop coming, as in a pause, the music and the engine fade out; the
 * music then goes on from where it was. Only an ending plays on by itself. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/cues.h"
#include "audio/themes.h"
#include <stdint.h>

/* The hunter that is most to be feared from behind. All zeros for none. */
typedef struct {
    float presence; /* from 0 to 1: how near, how far behind, and whether it is closing at all */
    float closing;  /* from 0 to 1: how fast */
    float pan;
} Pursuit;

enum {
    MAX_CUES = 12
};

typedef struct {
    bool is_tick; /* or else only its cues count */
    Mood mood;
    Pursuit pursuit;
    int cue_count;
    Cue cues[MAX_CUES];
} SoundReport;

typedef struct Mixer Mixer;

/* Returns NULL if there is not enough memory. It is silent until its volumes are set. */
Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);

/* A report is dropped if half a second of them are still waiting. */
void mixer_post(Mixer *mixer, const SoundReport *report);

/* Each from 0 to 100. */
void mixer_set_volumes(Mixer *mixer, int effects, int music);

/* While on, there is music whether or not ticks come or ask for any. */
void mixer_preview_music(Mixer *mixer, bool on);

/* Fills any number of stereo frames. */
void mixer_render(Mixer *mixer, int16_t *samples, int frames);

#endif
