/* The patches with which the music and the effects are played. synth.h explains a patch's fields.
 * The patches of one group are about equally loud, so one can replace another without a change of
 * gain. */
#ifndef AUDIO_INSTRUMENTS_H
#define AUDIO_INSTRUMENTS_H

#include "audio/synth.h"

/* These play melodies. */
extern const Patch PATCH_KEYS, PATCH_FLUTE, PATCH_REED, PATCH_STRINGS, PATCH_BRASS, PATCH_SIREN,
    PATCH_CHIP;

/* These play arpeggios, and the effects that have a clear pitch. */
extern const Patch PATCH_HARP, PATCH_MARIMBA, PATCH_PLUCK, PATCH_BELL, PATCH_WIRE, PATCH_GLASS,
    PATCH_BLIP;

extern const Patch PATCH_SOFT_BASS, PATCH_ROUND_BASS, PATCH_SAW_BASS, PATCH_GROWL_BASS,
    PATCH_WIDE_BASS;

extern const Patch PATCH_WARM_PAD, PATCH_ORGAN_PAD, PATCH_CHOIR_PAD, PATCH_OPENING_PAD;

extern const Patch PATCH_KICK, PATCH_SNARE, PATCH_CLAP, PATCH_RIM, PATCH_TOM, PATCH_HAT,
    PATCH_SHAKER, PATCH_CYMBAL, PATCH_SWELL;

/* Only the effects use these. */
extern const Patch PATCH_BURST, PATCH_BOOM, PATCH_THUD, PATCH_CLANG, PATCH_SCRAPE, PATCH_PUFF,
    PATCH_WHIRL, PATCH_ALARM, PATCH_HORN, PATCH_JET, PATCH_GROAN, PATCH_ENGINE;

#endif
