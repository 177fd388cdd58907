#include "audio/pursuer.h"

#include "audio/instruments.h"

enum {
    LOWEST_PITCH = 45
};

static const float GAIN = 0.75f;
static const float FOLLOWING_SECONDS = 0.07f, SLIDING_SECONDS = 0.02f;
static const float FARTHEST_THROB = 6, NEAREST_THROB = 19; /* in hertz */
static const float OCTAVES_FOR_CLOSING = 1.3f, OCTAVES_FOR_PRESENCE = 0.9f;

void pursuer_render(Pursuer *pursuer, Pursuit pursuit, Harmony harmony, Bus *bus)
{
    Pursuit *heard = &pursuer->heard;
    Tone *tone = &pursuer->tone;
    float pitch = (float)pitch_within(harmony_tone(harmony, 0), LOWEST_PITCH);
    if (heard->presence == 0) {
        if (pursuit.presence == 0)
            return;
        *heard = (Pursuit){0, pursuit.closing, pursuit.pan};
        *tone = tone_of((Note){&PATCH_ENGINE, pitch, .seconds = INFINITY}, 0);
    }
    heard->presence = block_approach(heard->presence, pursuit.presence, FOLLOWING_SECONDS);
    if (pursuit.presence > 0) {
        heard->closing = block_approach(heard->closing, pursuit.closing, FOLLOWING_SECONDS);
        heard->pan = block_approach(heard->pan, pursuit.pan, FOLLOWING_SECONDS);
    }

    tone->note.pitch = block_approach(tone->note.pitch, pitch, SLIDING_SECONDS);
    tone->note.gain = GAIN * heard->presence;
    tone->note.pan = heard->pan;
    tone->note.brightness =
        OCTAVES_FOR_CLOSING * heard->closing + OCTAVES_FOR_PRESENCE * heard->presence;
    tone->patch.wobble = FARTHEST_THROB + (NEAREST_THROB - FARTHEST_THROB) * heard->presence;
    tone_render(tone, bus);
}
