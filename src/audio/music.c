#include "audio/music.h"

#include "audio/instruments.h"
#include "base/problem.h"

/* The step that is being played, and how it should be played. */
typedef struct {
    const MusicTheme *theme;
    const MusicSection *section;
    int bar, step;
    int energy;
    bool is_leaving; /* Another theme starts at the next bar. */
} Playhead;

enum {
    LAST_BEAT = STEPS_A_BAR - STEPS_A_BEAT,
    LAST_EIGHTH = STEPS_A_BAR - 2,
    BARS_A_PHRASE = 4,
    SECONDS_A_MINUTE = 60
};

/* The lowest energy at which each of these is played. */
enum {
    ENERGY_FOR_FILLS = 2,
    ENERGY_FOR_BUSY_BASS = 3,
    ENERGY_FOR_SECOND_VOICE = 4
};

/* These are MIDI pitches. Each part has its own octave, so that the parts do not mask each other.
 */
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

static const float LEGATO = 0.88f; /* A note is held for this share of its written length. */
/* How far to one side a note is panned, where 1 is fully left or right. */
static const float WIDE = 0.6f, OFF_CENTRE = 0.3f;
/* Each level of energy opens the filters by this much. */
static const float OCTAVES_AN_ENERGY = 0.22f;

float music_step_seconds(const MusicTheme *theme)
{
    return SECONDS_A_MINUTE / theme->tempo / STEPS_A_BEAT;
}

static const Bar *bar_of(Playhead at)
{
    return &at.section->bars[at.bar];
}

static Harmony harmony_at(Playhead at)
{
    return bar_of(at)->halves[at.step / HALF_BAR];
}

static bool is_last_bar(Playhead at)
{
    return at.bar == at.section->bar_count - 1;
}

static Note note_of(Playhead at, const Patch *patch, int pitch, int steps, float gain, float pan)
{
    float seconds = LEGATO * (float)steps * music_step_seconds(at.theme);
    float brightness = OCTAVES_AN_ENERGY * ((float)at.energy - (float)TOP_ENERGY / 2);
    return (Note){patch,   (float)pitch, gain,
                  seconds, pan,          .brightness = patch->is_drum ? 0 : brightness};
}

/* Returns a gain for this step. Like a human player's, it is stronger on the beat, and a little
 * uneven. */
static float stress(Playhead at, Random *random)
{
    static const float STRESSES[STEPS_A_BEAT] = {1, 0.68f, 0.86f, 0.72f};
    const float unevenness = 0.08f;
    return STRESSES[at.step % STEPS_A_BEAT] * random_between(random, 1 - unevenness, 1);
}

/* Returns whether a groove has a stroke at this step, when it is played with this energy. */
static bool strikes(const char *groove, int step, int energy)
{
    return groove[step] != '.' && groove[step] - '0' <= energy;
}

/* Returns the length in steps of the chord that starts at this step, or 0 if none starts here. */
static int chord_length(Playhead at)
{
    bool is_split = bar_of(at)->halves[0].chord != bar_of(at)->halves[1].chord;
    int length = is_split ? HALF_BAR : STEPS_A_BAR;
    return at.step % length == 0 ? length : 0;
}

/* Plays the melody. At energy 0 a soft keyboard replaces the lead, and at the top energy a second
 * voice joins it. */
static void play_melody(Playhead at, Notes *notes)
{
    const float calm_gain = 0.75f;
    const Motif *melody = &bar_of(at)->melody;
    Harmony harmony = harmony_at(at);
    int steps = melody->lengths[at.step];
    int degree = melody->degrees[at.step];
    if (steps == 0)
        return;
    const Patch *patch = at.energy > 0 ? at.theme->lead : &PATCH_KEYS;
    float gain = LEAD_GAIN * (at.energy > 0 ? 1 : calm_gain);
    notes_add(notes, note_of(at, patch, harmony_pitch(harmony, degree), steps, gain, 0));
    if (at.energy < ENERGY_FOR_SECOND_VOICE)
        return;
    /* The second voice is a third higher, or a fourth if that keeps both notes on the chord. */
    int above = degree + 2;
    above += harmony_has_in_chord(harmony, degree) && !harmony_has_in_chord(harmony, above);
    notes_add(notes, note_of(at, patch, harmony_pitch(harmony, above), steps, SECOND_VOICE_GAIN,
                             -OFF_CENTRE));
}

/* Plays the pad, which holds the chord. Its notes all stay in one octave, so each moves as little
 * as possible from one chord to the next. */
static void play_pad(Playhead at, Notes *notes)
{
    static const float PANS[] = {-0.25f, 0.7f, -0.7f, 0.25f};
    Harmony harmony = harmony_at(at);
    int steps = chord_length(at);
    if (steps == 0)
        return;
    bool has_seventh = at.theme->has_sevenths && !is_last_bar(at);
    for (int tone = 0; tone < TRIAD + has_seventh; tone++) {
        int pitch = pitch_within(harmony_pitch(harmony, harmony.chord + 2 * tone), LOWEST_PAD);
        notes_add(notes, note_of(at, at.theme->pad, pitch, steps, PAD_GAIN, PANS[tone]));
    }
}

/* Returns the pitch of a chord tone, with the chord's root moved into the octave that starts at
 * `lowest`. */
static int tone_above(Harmony harmony, int tone, int lowest)
{
    int root = harmony_tone(harmony, 0);
    return pitch_within(root, lowest) + harmony_tone(harmony, tone) - root;
}

static void play_arpeggio(Playhead at, Random *random, Notes *notes)
{
    const char *groove = at.theme->arpeggio_groove;
    int energy = at.energy > 1 ? at.energy : 1;
    if (!strikes(groove, at.step, energy))
        return;
    int before = 0;
    for (int step = 0; step < at.step; step++)
        before += strikes(groove, step, energy);
    int tone = bar_of(at)->arpeggio[before % ARPEGGIO_LENGTH];
    notes_add(notes,
              note_of(at, at.theme->arpeggio, tone_above(harmony_at(at), tone, LOWEST_ARPEGGIO), 2,
                      ARPEGGIO_GAIN * stress(at, random), before % 2 ? WIDE : -WIDE));
}

static void play_held_bass(Playhead at, Notes *notes)
{
    const float held = 0.7f;
    int steps = chord_length(at);
    if (steps > 0)
        notes_add(notes, note_of(at, &PATCH_SOFT_BASS, tone_above(harmony_at(at), 0, LOWEST_BASS),
                                 steps, held * BASS_GAIN, 0));
}

/* Plays the bass line. The last note of every second bar leads into the next chord, from one degree
 * above or below its root. */
static void play_bass(Playhead at, Random *random, Notes *notes)
{
    const MusicTheme *theme = at.theme;
    Harmony harmony = harmony_at(at);
    Motif line =
        motif_read(at.energy >= ENERGY_FOR_BUSY_BASS ? theme->busy_bass : theme->calm_bass);
    int steps = line.lengths[at.step];
    if (steps == 0)
        return;
    int pitch = tone_above(harmony, line.degrees[at.step], LOWEST_BASS);
    if (at.bar % 2 == 1 && !is_last_bar(at) && at.step >= LAST_EIGHTH &&
        at.step == motif_last(&line)) {
        int next = at.section->bars[at.bar + 1].halves[0].chord;
        int beside = random_below(random, 2) ? next + 1 : next - 1;
        pitch = pitch_within(harmony_pitch(harmony, beside), LOWEST_BASS);
    }
    notes_add(notes, note_of(at, theme->bass, pitch, steps, BASS_GAIN, 0));
}

/* Returns the step of this bar at which the drums start a fill, or STEPS_A_BAR if there is no fill.
 */
static int fill_start(Playhead at)
{
    if (at.is_leaving)
        return HALF_BAR;
    if (at.energy < ENERGY_FOR_FILLS)
        return STEPS_A_BAR;
    if (is_last_bar(at) || at.section->type == MUSIC_SECTION_WIN)
        return at.energy == TOP_ENERGY ? HALF_BAR : LAST_BEAT;
    return at.bar % BARS_A_PHRASE == BARS_A_PHRASE - 1 ? LAST_EIGHTH : STEPS_A_BAR;
}

/* Plays one step of a drum fill, whose drums fall in pitch and move from right to left. */
static void play_fill(Playhead at, Random *random, Notes *notes)
{
    static const Patch *const DRUMS[] = {&PATCH_TOM, &PATCH_TOM, &PATCH_SNARE};
    const int offbeats_to_a_gap = 3;
    if (at.step % 2 == 1 && random_below(random, offbeats_to_a_gap) == 0)
        return;
    const Patch *drum = DRUMS[random_below(random, COUNT_OF(DRUMS))];
    int along = at.step - HALF_BAR;
    int pitch = drum == &PATCH_TOM ? HIGH_TOM_PITCH - 2 * along : SNARE_PITCH;
    float pan = WIDE * (1 - 2 * (float)along / HALF_BAR);
    notes_add(notes, note_of(at, drum, pitch, 2, TOM_GAIN * stress(at, random), pan));
}

static void play_drums(Playhead at, Random *random, Notes *notes)
{
    const MusicTheme *theme = at.theme;
    const float ghost = 0.4f; /* The gain of a snare stroke that is off the beat. */
    float lean = stress(at, random);
    int energy_for_cymbal =
        at.section->type == MUSIC_SECTION_OPENING ? TOP_ENERGY : ENERGY_FOR_FILLS;
    if (at.step == 0 && at.bar == 0 && at.energy >= energy_for_cymbal)
        notes_add(notes, note_of(at, &PATCH_CYMBAL, 0, STEPS_A_BAR, CYMBAL_GAIN, -OFF_CENTRE));
    if (strikes(theme->kick_groove, at.step, at.energy))
        notes_add(notes, note_of(at, &PATCH_KICK, KICK_PITCH, 2, KICK_GAIN * lean, 0));
    if (at.step >= fill_start(at)) {
        play_fill(at, random, notes);
        return;
    }
    if (strikes(theme->snare_groove, at.step, at.energy)) {
        float gain = SNARE_GAIN * (at.step % STEPS_A_BEAT == 0 ? lean : ghost);
        notes_add(notes, note_of(at, theme->snare, SNARE_PITCH, 2, gain, 0));
    }
    if (strikes(theme->hat_groove, at.step, at.energy))
        notes_add(notes, note_of(at, theme->hat, 0, 1, HAT_GAIN * lean, OFF_CENTRE));
}

/* Plays the last bar of an ending: one held chord, with rising bells after a win. */
static void play_last_chord(Playhead at, Notes *notes)
{
    const int rolled = 2 * TRIAD + 1;
    bool has_won = at.section->type == MUSIC_SECTION_WIN;
    play_melody(at, notes);
    play_pad(at, notes);
    play_held_bass(at, notes);
    if (!has_won)
        return;
    if (at.step < rolled)
        notes_add(notes,
                  note_of(at, &PATCH_BELL, tone_above(harmony_at(at), at.step, LOWEST_ARPEGGIO),
                          HALF_BAR, ARPEGGIO_GAIN, at.step % 2 ? WIDE : -WIDE));
    if (at.step == 0) {
        notes_add(notes, note_of(at, &PATCH_KICK, KICK_PITCH, 2, KICK_GAIN, 0));
        notes_add(notes, note_of(at, &PATCH_CYMBAL, 0, STEPS_A_BAR, CYMBAL_GAIN, OFF_CENTRE));
    }
}

static void play_step(Playhead at, Random *random, Notes *notes)
{
    if (music_section_is_ending(at.section) && is_last_bar(at)) {
        play_last_chord(at, notes);
        return;
    }
    /* A bridge ends with a swell of noise. The other instruments are silent for its last beat. */
    bool ends_bridge = at.section->type == MUSIC_SECTION_BRIDGE && is_last_bar(at);
    if (ends_bridge && at.step == 0)
        notes_add(notes, note_of(at, &PATCH_SWELL, 0, STEPS_A_BAR, SWELL_GAIN, 0));
    if (ends_bridge && at.step >= LAST_BEAT)
        return;

    play_melody(at, notes);
    play_pad(at, notes);
    play_arpeggio(at, random, notes);
    if (at.energy == 0)
        play_held_bass(at, notes);
    else
        play_bass(at, random, notes);
    play_drums(at, random, notes);
}

/* The values of Music.tension above which the energy, which is how intensely a bar is played, is 2,
 * 3 and 4. */
static const float THRESHOLDS[TOP_ENERGY - 1] = {0.2f, 0.45f, 0.7f};

/* In each step, the tension closes this share of its gap to the danger. */
static const float RISING = 0.15f, FALLING = 0.03f;

static const float SECONDS_OF_A_SILENT_STEP = 0.02f;

/* Chooses the energy for the next bar from the tension. A refrain is played more strongly than a
 * verse, and a bridge much more softly. */
static int energy_for(const Music *music, const Mood *mood)
{
    MusicSectionType type = music->section.type;
    if (music_section_is_ending(&music->section))
        return type == MUSIC_SECTION_WIN ? TOP_ENERGY : 0;
    if (mood->is_calm)
        return 0;
    int energy = 1;
    for (int i = 0; i < COUNT_OF(THRESHOLDS); i++)
        energy += music->tension > THRESHOLDS[i];
    if (type == MUSIC_SECTION_BRIDGE)
        return energy == TOP_ENERGY ? 1 : 0;
    if (type == MUSIC_SECTION_REFRAIN)
        return energy < TOP_ENERGY ? energy + 1 : energy;
    bool holds_back = type == MUSIC_SECTION_CONTRAST && music->bar < MAX_BARS / 2;
    return holds_back && energy > 1 ? energy - 1 : energy;
}

static void begin_theme(Music *music, const Mood *mood)
{
    if (music->theme == MUSIC_NONE || music->seed != mood->seed) {
        music->seed = mood->seed;
        music->composer.random = (Random){random_scramble(mood->seed)};
        music->performance = (Random){random_bits(&music->composer.random)};
    }
    music->theme = mood->theme;
    music->tension = mood->danger;
    composer_begin(&music->composer, music_theme(mood->theme));
    composer_write_next(&music->composer, &music->section);
}

/* Starts another theme or an ending, if the mood calls for one and the music has reached a place
 * where it may change. Returns whether it did. */
static bool follow(Music *music, const Mood *mood)
{
    bool is_silent = music->theme == MUSIC_NONE;
    bool is_ending = !is_silent && music_section_is_ending(&music->section);
    if (music->step % STEPS_A_BEAT != 0)
        return false;
    if (mood->outcome != OUTCOME_PLAYING) {
        if (is_silent || is_ending)
            return false;
        composer_write_ending(&music->composer,
                              mood->outcome == OUTCOME_WON ? MUSIC_SECTION_WIN : MUSIC_SECTION_LOSS,
                              music->harmony.tonic, &music->section);
        return true;
    }
    bool is_another_game = is_silent || is_ending || mood->seed != music->seed;
    if (!is_another_game && (mood->theme == music->theme || music->step != 0))
        return false;
    begin_theme(music, mood);
    return true;
}

static void advance(Music *music)
{
    if (++music->step < STEPS_A_BAR)
        return;
    music->step = 0;
    if (++music->bar < music->section.bar_count)
        return;
    music->bar = 0;
    if (music_section_is_ending(&music->section))
        music->theme = MUSIC_NONE;
    else
        composer_write_next(&music->composer, &music->section);
}

MusicStep music_step(Music *music, const Mood *mood)
{
    assert(mood->theme != MUSIC_NONE);
    MusicStep step = {.seconds = SECONDS_OF_A_SILENT_STEP, .interrupts = follow(music, mood)};
    if (music->theme == MUSIC_NONE)
        return step;
    if (step.interrupts)
        music->bar = music->step = 0;

    float gap = mood->danger - music->tension;
    music->tension += gap * (gap > 0 ? RISING : FALLING);
    if (music->step == 0)
        music->energy = energy_for(music, mood);

    const MusicTheme *theme = music->composer.theme;
    Playhead at = {theme,       &music->section, music->bar,
                   music->step, music->energy,   .is_leaving = mood->theme != music->theme};
    music->harmony = harmony_at(at);
    play_step(at, &music->performance, &step.notes);
    step.seconds =
        music_step_seconds(theme) * (1 + (music->step % 2 ? -theme->swing : theme->swing));
    advance(music);
    return step;
}
