/* All that passes from the game's thread to the sound's, about once a tick. */
#ifndef AUDIO_REPORT_H
#define AUDIO_REPORT_H

#include "audio/cues.h"
#include "audio/mood.h"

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

#endif
