#include "audio/band.h"

#include "audio/instruments.h"
#include "base/problem.h"

enum {
    HALF_BAR = STEPS_A_BAR / 2,
    LAST_BEAT = STEPS_A_BAR - STEPS_A_BEAT,
    LAST_QUAVER = STEPS_A_BAR - 2,
    BARS_A_PHRASE = 4,
    SECONDS_A_MINUTE = 60
};

/* The energies at which things start. */
enum {
    ENERGY_FOR_FILLS = 2,
    ENERGY_FOR_BUSY_BASS = 3,
    ENERGY_FOR_SECOND_VOICE = 4
};

/* Pitches. Each part has its own octave, so that they do not cloud each other. */
enum {
    LOWEST_BASS = 34,
    LOWEST_PAD = 54,
    LOWEST_ARPEGGIO = 60,
    KICK_PITCH = 32,
    SNARE_PITCH = 54,
    HIGH_TOM_PITCH = 55
};

static const float LEAD_GAIN = 0.235f, SECOND_VOICE_GAIN = 0.11f, PAD_GAIN = 0.062f;
static const float ARPEGGIO_GAIN = 0.13f, BASS_GAIN = 0.3f;
static const float KICK_GAIN = 0.62f, SNARE_GAIN = 0.44f, TOM_GAIN = 0.36f, HAT_GAIN = 0.25f;
static const float CYMBAL_GAIN = 0.17f, SWELL_GAIN = 0.2f;

static const float LEGATO = 0.88f; /* the share of its length for which a note is held */
static const float WIDE = 0.6f, OFF_CENTRE = 0.3f; /* pans */
static const float OCTAVES_AN_ENERGY = 0.22f;      /* of brightness */

float band_step_seconds(const MusicTheme *theme)
{
    return SECONDS_A_MINUTE / theme->tempo / STEPS_A_BEAT;
}

static const Bar *bar_of(Moment moment)
{
    return &moment.passage->bars[moment.bar];
}

Harmony band_harmony(Moment moment)
{
    return bar_of(moment)->halves[moment.step / HALF_BAR];
}

static bool is_last_bar(Moment moment)
{
    return moment.bar == moment.passage->bar_count - 1;
}

static Note note_of(Moment moment, const Patch *patch, int pitch, int steps, float gain, float pan)
{
    float seconds = LEGATO * (float)steps * band_step_seconds(moment.theme);
    float brightness = OCTAVES_AN_ENERGY * ((float)moment.energy - (float)TOP_ENERGY / 2);
    return (Note){patch,   (float)pitch, gain,
                  seconds, pan,          .brightness = patch->is_drum ? 0 : brightness};
}

/* A player leans on the beat, and is never quite even. */
static float stress(Moment moment, Random *random)
{
    static const float STRESSES[STEPS_A_BEAT] = {1, 0.68f, 0.86f, 0.72f};
    const float unevenness = 0.08f;
    return STRESSES[moment.step % STEPS_A_BEAT] * random_between(random, 1 - unevenness, 1);
}

static bool strikes(const char *groove, int step, int energy)
{
    return groove[step] != '.' && groove[step] - '0' <= energy;
}

/* The steps for which a chord that starts now lasts; 0 if none does. */
static int chord_length(Moment moment)
{
    bool is_split = bar_of(moment)->halves[0].chord != bar_of(moment)->halves[1].chord;
    int length = is_split ? HALF_BAR : STEPS_A_BAR;
    return moment.step % length == 0 ? length : 0;
}

/* With no energy, soft keys take the tune over. */
static void play_melody(Moment moment, Notes *notes)
{
    const float at_ease = 0.75f;
    const Motif *melody = &bar_of(moment)->melody;
    Harmony harmony = band_harmony(moment);
    int steps = melody->lengths[moment.step];
    int degree = melody->degrees[moment.step];
    if (steps == 0)
        return;
    const Patch *patch = moment.energy > 0 ? moment.theme->lead : &PATCH_KEYS;
    float gain = LEAD_GAIN * (moment.energy > 0 ? 1 : at_ease);
    notes_add(notes, note_of(moment, patch, harmony_pitch(harmony, degree), steps, gain, 0));
    if (moment.energy < ENERGY_FOR_SECOND_VOICE)
        return;
    /* A third above; or a fourth, where that keeps both on the chord. */
    int above = degree + 2;
    above += harmony_has_in_chord(harmony, degree) && !harmony_has_in_chord(harmony, above);
    notes_add(notes, note_of(moment, patch, harmony_pitch(harmony, above), steps, SECOND_VOICE_GAIN,
                             -OFF_CENTRE));
}

/* All its notes stay within one octave, so each moves as little as it can from chord to chord. */
static void play_pad(Moment moment, Notes *notes)
{
    static const float PANS[] = {-0.25f, 0.7f, -0.7f, 0.25f};
    Harmony harmony = band_harmony(moment);
    int steps = chord_length(moment);
    if (steps == 0)
        return;
    bool has_seventh = moment.theme->has_sevenths && !is_last_bar(moment);
    for (int tone = 0; tone < TRIAD + has_seventh; tone++) {
        int pitch = pitch_within(harmony_pitch(harmony, harmony.chord + 2 * tone), LOWEST_PAD);
        notes_add(notes, note_of(moment, moment.theme->pad, pitch, steps, PAD_GAIN, PANS[tone]));
    }
}

/* A tone of the chord, counted from its root in the octave that starts at `lowest`. */
static int tone_above(Harmony harmony, int tone, int lowest)
{
    int root = harmony_tone(harmony, 0);
    return pitch_within(root, lowest) + harmony_tone(harmony, tone) - root;
}

static void play_arpeggio(Moment moment, Random *random, Notes *notes)
{
    const char *groove = moment.theme->arpeggio_groove;
    int energy = moment.energy > 1 ? moment.energy : 1;
    if (!strikes(groove, moment.step, energy))
        return;
    int before = 0;
    for (int step = 0; step < moment.step; step++)
        before += strikes(groove, step, energy);
    int tone = bar_of(moment)->arpeggio[before % ARPEGGIO_LENGTH];
    notes_add(notes, note_of(moment, moment.theme->arpeggio,
                             tone_above(band_harmony(moment), tone, LOWEST_ARPEGGIO), 2,
                             ARPEGGIO_GAIN * stress(moment, random), before % 2 ? WIDE : -WIDE));
}

static void play_held_bass(Moment moment, Notes *notes)
{
    const float held = 0.7f;
    int steps = chord_length(moment);
    if (steps > 0)
        notes_add(notes, note_of(moment, &PATCH_SOFT_BASS,
                                 tone_above(band_harmony(moment), 0, LOWEST_BASS), steps,
                                 held * BASS_GAIN, 0));
}

/* At the end of every other bar, it walks to the next chord from the degree beside its root. */
static void play_bass(Moment moment, Random *random, Notes *notes)
{
    const MusicTheme *theme = moment.theme;
    Harmony harmony = band_harmony(moment);
    Motif line =
        motif_read(moment.energy >= ENERGY_FOR_BUSY_BASS ? theme->busy_bass : theme->calm_bass);
    int steps = line.lengths[moment.step];
    if (steps == 0)
        return;
    int pitch = tone_above(harmony, line.degrees[moment.step], LOWEST_BASS);
    if (moment.bar % 2 == 1 && !is_last_bar(moment) && moment.step >= LAST_QUAVER &&
        moment.step == motif_last(&line)) {
        int next = moment.passage->bars[moment.bar + 1].halves[0].chord;
        int beside = random_below(random, 2) ? next + 1 : next - 1;
        pitch = pitch_within(harmony_pitch(harmony, beside), LOWEST_BASS);
    }
    notes_add(notes, note_of(moment, theme->bass, pitch, steps, BASS_GAIN, 0));
}

/* The step from which the drummer leaves the groove for a fill. */
static int fill_start(Moment moment)
{
    if (moment.is_leaving)
        return HALF_BAR;
    if (moment.energy < ENERGY_FOR_FILLS)
        return STEPS_A_BAR;
    if (is_last_bar(moment) || moment.passage->type == PASSAGE_TRIUMPH)
        return moment.energy == TOP_ENERGY ? HALF_BAR : LAST_BEAT;
    return moment.bar % BARS_A_PHRASE == BARS_A_PHRASE - 1 ? LAST_QUAVER : STEPS_A_BAR;
}

/* Snare and toms, which fall in pitch and cross from right to left. */
static void play_fill(Moment moment, Random *random, Notes *notes)
{
    static const Patch *const DRUMS[] = {&PATCH_TOM, &PATCH_TOM, &PATCH_SNARE};
    const int offbeats_to_a_gap = 3;
    if (moment.step % 2 == 1 && random_below(random, offbeats_to_a_gap) == 0)
        return;
    const Patch *drum = DRUMS[random_below(random, COUNT_OF(DRUMS))];
    int along = moment.step - HALF_BAR;
    int pitch = drum == &PATCH_TOM ? HIGH_TOM_PITCH - 2 * along : SNARE_PITCH;
    float pan = WIDE * (1 - 2 * (float)along / HALF_BAR);
    notes_add(notes, note_of(moment, drum, pitch, 2, TOM_GAIN * stress(moment, random), pan));
}

static void play_drums(Moment moment, Random *random, Notes *notes)
{
    const MusicTheme *theme = moment.theme;
    const float ghost = 0.4f; /* a snare off the beat */
    float lean = stress(moment, random);
    int energy_for_cymbal = moment.passage->type == PASSAGE_OPENING ? TOP_ENERGY : ENERGY_FOR_FILLS;
    if (moment.step == 0 && moment.bar == 0 && moment.energy >= energy_for_cymbal)
        notes_add(notes, note_of(moment, &PATCH_CYMBAL, 0, STEPS_A_BAR, CYMBAL_GAIN, -OFF_CENTRE));
    if (strikes(theme->kick_groove, moment.step, moment.energy))
        notes_add(notes, note_of(moment, &PATCH_KICK, KICK_PITCH, 2, KICK_GAIN * lean, 0));
    if (moment.step >= fill_start(moment)) {
        play_fill(moment, random, notes);
        return;
    }
    if (strikes(theme->snare_groove, moment.step, moment.energy)) {
        float gain = SNARE_GAIN * (moment.step % STEPS_A_BEAT == 0 ? lean : ghost);
        notes_add(notes, note_of(moment, theme->snare, SNARE_PITCH, 2, gain, 0));
    }
    if (strikes(theme->hat_groove, moment.step, moment.energy))
        notes_add(notes, note_of(moment, theme->hat, 0, 1, HAT_GAIN * lean, OFF_CENTRE));
}

/* All strike one chord and let it ring, the arpeggio rolling up it. */
static void play_last_chord(Moment moment, Notes *notes)
{
    const int rolled = 2 * TRIAD + 1;
    bool has_won = moment.passage->type == PASSAGE_TRIUMPH;
    play_melody(moment, notes);
    play_pad(moment, notes);
    play_held_bass(moment, notes);
    if (!has_won)
        return;
    if (moment.step < rolled)
        notes_add(notes, note_of(moment, &PATCH_BELL,
                                 tone_above(band_harmony(moment), moment.step, LOWEST_ARPEGGIO),
                                 HALF_BAR, ARPEGGIO_GAIN, moment.step % 2 ? WIDE : -WIDE));
    if (moment.step == 0) {
        notes_add(notes, note_of(moment, &PATCH_KICK, KICK_PITCH, 2, KICK_GAIN, 0));
        notes_add(notes, note_of(moment, &PATCH_CYMBAL, 0, STEPS_A_BAR, CYMBAL_GAIN, OFF_CENTRE));
    }
}

void band_play(Moment moment, Random *random, Notes *notes)
{
    if (passage_is_ending(moment.passage) && is_last_bar(moment)) {
        play_last_chord(moment, notes);
        return;
    }
    /* A breath ends in a swell, under which all rest for the last beat. */
    bool draws_breath = moment.passage->type == PASSAGE_BREATH && is_last_bar(moment);
    if (draws_breath && moment.step == 0)
        notes_add(notes, note_of(moment, &PATCH_SWELL, 0, STEPS_A_BAR, SWELL_GAIN, 0));
    if (draws_breath && moment.step >= LAST_BEAT)
        return;

    play_melody(moment, notes);
    play_pad(moment, notes);
    play_arpeggio(moment, random, notes);
    if (moment.energy == 0)
        play_held_bass(moment, notes);
    else
        play_bass(moment, random, notes);
    play_drums(moment, random, notes);
}
