#include "audio/synth.h"

#include <string.h>

#include "base/random.h"
#include "shortarc/angle.h"

typedef struct {
    float seconds;
    float from_hertz, to_hertz; /* the tone glides */
    float bite;                 /* 0 is a pure tone; more adds overtones */
    float noise;                /* its share of the whole */
    float noise_hertz;          /* the noise is muffled above this, and more so as it fades */
    float level;
    const char *tune; /* a digit or letter (10 on) for each note, in semitones; NULL for one note */
    float swell;      /* seconds that it takes to rise; one that swells also wavers, like a voice */
} Recipe;

static const Recipe RECIPES[SOUND_COUNT] = {
    [SOUND_SHOT] = {0.11f, 1250, 260, 1.2f, 0.08f, 6000, 0.3f, NULL},
    [SOUND_HIT] = {0.07f, 520, 300, 2.5f, 0.4f, 5000, 0.4f, NULL},
    [SOUND_EXPLOSION] = {0.42f, 170, 42, 0.8f, 0.7f, 3800, 0.75f, NULL},
    [SOUND_HURT] = {1.1f, 210, 28, 2.2f, 0.6f, 2600, 1, NULL},
    [SOUND_BOSS_DIED] = {1.6f, 110, 110, 1.8f, 0.35f, 3200, 0.95f, "07cjo"},
    [SOUND_WAVE] = {0.7f, 330, 330, 1.1f, 0, 0, 0.5f, "05c"},
    [SOUND_ENEMY_SHOT] = {0.16f, 240, 520, 2.0f, 0.05f, 3000, 0.28f, NULL},
    [SOUND_PICKUP] = {0.4f, 660, 660, 0.6f, 0, 0, 0.55f, "07c"},
    [SOUND_BLOCKED] = {0.12f, 2100, 1900, 1.7f, 0.1f, 7000, 0.25f, NULL},
    [SOUND_GRAZED] = {0.04f, 300, 200, 0.5f, 0.6f, 2500, 0.3f, NULL},
    [SOUND_SPUN] = {0.6f, 1500, 260, 1.4f, 0.3f, 4200, 0.5f, NULL, 0.04f},
    [SOUND_WRECK] = {0.55f, 320, 36, 3.0f, 0.6f, 5200, 0.9f, NULL},
    [SOUND_EMPTY_LOOP] = {0.18f, 330, 440, 0.3f, 0, 0, 0.2f, NULL},
    [SOUND_LOOP] = {0.7f, 440, 440, 0.7f, 0.05f, 6000, 0.7f, "047c"},
    [SOUND_OVERSHOOT] = {0.32f, 420, 1320, 0.6f, 0.35f, 5000, 0.6f, NULL, 0.03f},
    [SOUND_BONUS] = {0.25f, 988, 988, 0.5f, 0, 0, 0.4f, "05"},
    [SOUND_VANISHED] = {0.3f, 700, 200, 0.3f, 0, 0, 0.3f, NULL},
    [SOUND_GROAN] = {1.3f, 128, 84, 4.5f, 0.25f, 900, 0.4f, NULL, 0.35f},
    [SOUND_LOW_GROAN] = {1.6f, 66, 92, 5.5f, 0.3f, 700, 0.4f, NULL, 0.5f},
    [SOUND_WON] = {1.1f, 440, 440, 0.9f, 0, 0, 0.6f, "047cgcj"},
    [SOUND_LOST] = {1.5f, 147, 147, 1.3f, 0, 0, 0.6f, "ca730"},
    [SOUND_MENU] = {0.05f, 880, 880, 0.4f, 0, 0, 0.3f, NULL},
};

int synth_length(Sound sound)
{
    return (int)(RECIPES[sound].seconds * SAMPLE_RATE);
}

static float pitch_of(char note)
{
    return exp2f((float)(note <= '9' ? note - '0' : note - 'a' + 10) / 12);
}

void synth_render(Sound sound, int16_t *samples, float full)
{
    const Recipe *recipe = &RECIPES[sound];
    const char *tune = recipe->tune ? recipe->tune : "0";
    int notes = (int)strlen(tune);
    int length = synth_length(sound);
    int beat = length / (notes + 2); /* the last note rings for three */
    Random random = {(uint64_t)sound};
    float phase = 0;
    float rumble[2] = {0, 0};

    for (int i = 0; i < length; i++) {
        int note = i / beat < notes - 1 ? i / beat : notes - 1;
        int into = i - note * beat;
        float left = 1 - (float)into / (float)(note < notes - 1 ? beat : length - note * beat);
        float hertz =
            recipe->to_hertz + (recipe->from_hertz - recipe->to_hertz) * left * left * left;
        hertz *= 1 + 0.1f * recipe->swell * sa_sin((float)i * 6.5f * 360 / SAMPLE_RATE);
        phase = sa_wrap_core(phase + 360 * hertz * pitch_of(tune[note]) / SAMPLE_RATE);
        float tone = sa_sin(phase + sa_to_degrees(recipe->bite * left * sa_sin(2 * phase)));

        float opening =
            fminf(1, 6.28f * recipe->noise_hertz * (0.08f + left * left) / SAMPLE_RATE) + 1e-4f;
        rumble[0] += opening * (random_between(&random, -1, 1) - rumble[0]);
        rumble[1] += opening * (rumble[0] - rumble[1]);
        float noise = rumble[1] * 2 / sqrtf(opening);
        noise /= sqrtf(1 + noise * noise);

        float loudness = fminf(1, (float)into / (90 + recipe->swell * SAMPLE_RATE)) * left * left *
                         recipe->level * full;
        samples[2 * i] = samples[2 * i + 1] =
            (int16_t)(loudness * (tone + (noise - tone) * recipe->noise));
    }
}
