#include "audio/cues.h"

#include "audio/instruments.h"
#include "base/clamp.h"
#include "base/problem.h"

/* How a cue's rank changes the pitch of one of its layers. */
typedef enum {
    FIXED,
    UP_THE_CHORD,
    UP_THE_SCALE /* The layer starts from the tonic, whatever the chord is. */
} Climb;

/* One note of an effect. Its length and its delay are in seconds. */
typedef struct {
    const Patch *patch;
    int tone; /* A chord tone: 0 is the root near middle C, and 3 is an octave higher. */
    float gain, seconds, delay;
    Climb climb;
} Layer;

enum {
    MAX_LAYERS = 7,
    TOP_RANK = 15,
    MAX_LOOP_TONES = 9
};

/* A near miss passes at a fifth of the speed of sound. The Doppler effect then lowers its pitch in
 * the ratio 1.2 to 0.8. That is a perfect fifth, so it falls from the chord's fifth to its root. */
static const float MACH_OF_A_NEAR_MISS = 0.2f;
static const float WIDEST_SWEEP = 0.9f;

static const float SHOT_SECONDS = 0.25f;

/* The notes of each effect. Shots and loops have no row, because their notes are worked out. */
/* clang-format off */
static const Layer LAYERS[SOUND_COUNT][MAX_LAYERS] = {
    [EVENT_HIT] =          {{&PATCH_THUD, -4, 0.32f, 0.1f}, {&PATCH_SCRAPE, 0, 0.15f, 0.02f}},
    [EVENT_DIED] =         {{&PATCH_BURST, -4, 0.36f, 0.3f, 0, UP_THE_CHORD},
                            {&PATCH_MARIMBA, 2, 0.07f, 0.1f, 0, UP_THE_CHORD}},
    [EVENT_BLOCKED] =      {{&PATCH_CLANG, 5, 0.13f, 0.1f}},
    [EVENT_GRAZED] =       {{&PATCH_SCRAPE, 0, 0.14f, 0.1f}},
    [EVENT_VANISHED] =     {{&PATCH_PUFF, 0, 0.16f, 0.2f}},
    [EVENT_OVERSHOOT] =    {{&PATCH_BELL, 7, 0.24f, 0.4f, 0.06f, UP_THE_SCALE},
                            {&PATCH_HARP, 0, 0.16f, 0.3f, 0.06f, UP_THE_SCALE}},
    [EVENT_FROM_BEHIND] =  {{&PATCH_BLIP, 5, 0.16f, 0.06f}, {&PATCH_BLIP, 6, 0.18f, 0.2f, 0.06f}},
    [EVENT_CRASHED] =      {{&PATCH_BOOM, -6, 0.36f, 0.12f}, {&PATCH_CLANG, -1, 0.3f, 0.2f},
                            {&PATCH_CLANG, 1, 0.14f, 0.2f, 0.09f}},
    [EVENT_SPUN] =         {{&PATCH_WHIRL, 2, 0.15f, 0.6f, 0.1f}},
    [EVENT_WRECKED] =      {{&PATCH_SNARE, -2, 0.3f, 0.2f},
                            {&PATCH_PLUCK, 0, 0.3f, 0.25f, 0, UP_THE_SCALE},
                            {&PATCH_CLANG, 7, 0.12f, 0.15f, 0, UP_THE_SCALE}},
    [EVENT_LOOP_PAID] =    {{&PATCH_GLASS, 6, 0.08f, 0.1f, 0.3f},
                            {&PATCH_GLASS, 8, 0.07f, 0.2f, 0.37f}, {&PATCH_TOM, -3, 0.3f, 0.2f}},
    [EVENT_WAKE_CUT] =     {{&PATCH_SCRAPE, 0, 0.3f, 0.03f}, {&PATCH_WIRE, 5, 0.18f, 0.04f},
                            {&PATCH_WIRE, 1, 0.18f, 0.04f, 0.05f},
                            {&PATCH_WIRE, -3, 0.2f, 0.15f, 0.1f}},
    [EVENT_PLAYER_HURT] =  {{&PATCH_BOOM, -7, 0.6f, 0.6f}, {&PATCH_ALARM, -3, 0.4f, 0.6f},
                            {&PATCH_ALARM, -1, 0.25f, 0.5f}},
    [EVENT_BOSS_DIED] =    {{&PATCH_BOOM, -6, 0.6f, 0.3f}, {&PATCH_BURST, -3, 0.5f, 0.3f, 0.17f},
                            {&PATCH_BURST, -1, 0.5f, 0.3f, 0.3f}, {&PATCH_BOOM, -8, 0.7f, 2, 0.45f},
                            {&PATCH_CYMBAL, 0, 0.25f, 2, 0.45f}, {&PATCH_BELL, 0, 0.25f, 1, 0.45f},
                            {&PATCH_BELL, 2, 0.2f, 1, 0.45f}},
    [EVENT_UPGRADED] =     {{&PATCH_PLUCK, 0, 0.22f, 0.2f}, {&PATCH_PLUCK, 2, 0.22f, 0.2f, 0.07f},
                            {&PATCH_PLUCK, 3, 0.22f, 0.2f, 0.14f},
                            {&PATCH_KEYS, 4, 0.17f, 0.5f, 0.21f},
                            {&PATCH_KEYS, 6, 0.17f, 0.5f, 0.21f}},
    [EVENT_GUARDED] =      {{&PATCH_THUD, -3, 0.5f, 0.1f}, {&PATCH_BELL, -1, 0.3f, 0.6f},
                            {&PATCH_BELL, 3, 0.2f, 0.6f}},
    [EVENT_LOOP_SHARED] =  {{&PATCH_BELL, 2, 0.16f, 0.5f}, {&PATCH_BELL, 4, 0.16f, 0.5f, 0.06f}},
    [EVENT_RESCUED] =      {{&PATCH_HARP, 0, 0.2f, 0.3f}, {&PATCH_HARP, 2, 0.2f, 0.3f, 0.07f},
                            {&PATCH_BELL, 5, 0.2f, 0.7f, 0.14f}},
    [EVENT_RETURNED] =     {{&PATCH_THUD, -3, 0.4f, 0.1f}, {&PATCH_GLASS, 2, 0.2f, 0.3f, 0.05f}},
    [EVENT_BLAST] =        {{&PATCH_BOOM, -7, 0.5f, 0.4f}, {&PATCH_PUFF, 0, 0.2f, 0.2f}},
    [EVENT_RULE] =         {{&PATCH_GLASS, 4, 0.18f, 0.08f}, {&PATCH_MARIMBA, 6, 0.14f, 0.15f, 0.05f}},
    [EVENT_WAVE_BEGAN] =   {{&PATCH_BRASS, -1, 0.22f, 0.11f}, {&PATCH_BRASS, 0, 0.22f, 0.4f, 0.16f},
                            {&PATCH_BRASS, 2, 0.16f, 0.4f, 0.16f}},
    [EVENT_WAVE_CLEARED] = {{&PATCH_HARP, 2, 0.2f, 0.3f}, {&PATCH_HARP, 3, 0.2f, 0.3f, 0.09f},
                            {&PATCH_HARP, 4, 0.2f, 0.3f, 0.18f}, {&PATCH_HARP, 5, 0.2f, 0.3f, 0.27f},
                            {&PATCH_BELL, 6, 0.18f, 0.8f, 0.36f}},
    [EVENT_WAVE_MISSED] =  {{&PATCH_ALARM, -2, 0.16f, 0.12f}, {&PATCH_BRASS, -1, 0.2f, 0.16f, 0.18f},
                            {&PATCH_BRASS, -4, 0.22f, 0.5f, 0.4f}, {&PATCH_THUD, -5, 0.4f, 0.2f, 0.4f}},
    [EVENT_PICKED_UP] =    {{&PATCH_GLASS, 3, 0.2f, 0.1f}, {&PATCH_GLASS, 5, 0.2f, 0.1f, 0.05f},
                            {&PATCH_GLASS, 7, 0.16f, 0.3f, 0.1f}},
    [EVENT_CHECKPOINT] =   {{&PATCH_GLASS, 2, 0.2f, 0.08f}, {&PATCH_BELL, 5, 0.18f, 0.3f, 0.05f}},
    [EVENT_ORDERED] =      {{&PATCH_BLIP, 2, 0.16f, 0.03f}, {&PATCH_BLIP, 2, 0.16f, 0.04f, 0.08f}},
    [EVENT_COUNTDOWN] =    {{&PATCH_CHIP, 3, 0.2f, 0.14f}, {&PATCH_TOM, -3, 0.24f, 0.1f}},
    [EVENT_ROUND_BEGAN] =  {{&PATCH_CHIP, 6, 0.18f, 0.4f}, {&PATCH_BRASS, 3, 0.16f, 0.35f},
                            {&PATCH_KICK, -6, 0.35f, 0.15f}, {&PATCH_CYMBAL, 0, 0.1f, 0.5f}},
    [EVENT_CAPTURED] =     {{&PATCH_MARIMBA, 1, 0.2f, 0.08f, 0.14f}, {&PATCH_MARIMBA, 3, 0.2f, 0.08f, 0.19f},
                            {&PATCH_MARIMBA, 5, 0.2f, 0.08f, 0.24f}, {&PATCH_MARIMBA, 7, 0.2f, 0.2f, 0.29f}},
    [EVENT_KNOCKED_OUT] =  {{&PATCH_CLANG, -2, 0.24f, 0.3f}, {&PATCH_SIREN, 3, 0.14f, 0.12f, 0.1f},
                            {&PATCH_SIREN, 0, 0.14f, 0.25f, 0.24f}},
    [EVENT_BORDER_CLOSING] = {{&PATCH_SIREN, -1, 0.2f, 0.3f}, {&PATCH_SIREN, -3, 0.2f, 0.3f, 0.35f},
                            {&PATCH_SIREN, -1, 0.2f, 0.3f, 0.7f}, {&PATCH_SIREN, -3, 0.2f, 0.4f, 1.05f}},
    [EVENT_ROUND_OVER] =   {{&PATCH_BRASS, 2, 0.2f, 0.1f, 0.4f, UP_THE_CHORD},
                            {&PATCH_BRASS, 3, 0.2f, 0.45f, 0.55f, UP_THE_CHORD},
                            {&PATCH_BELL, 6, 0.14f, 0.6f, 0.55f, UP_THE_CHORD}},
    [EVENT_WON] =          {{&PATCH_BRASS, 0, 0.2f, 0.09f}, {&PATCH_BRASS, 1, 0.2f, 0.09f, 0.12f},
                            {&PATCH_BRASS, 2, 0.2f, 0.09f, 0.24f},
                            {&PATCH_BRASS, 3, 0.2f, 0.7f, 0.36f},
                            {&PATCH_BRASS, 1, 0.13f, 0.7f, 0.36f},
                            {&PATCH_BRASS, -1, 0.13f, 0.7f, 0.36f},
                            {&PATCH_CYMBAL, 0, 0.12f, 1, 0.36f}},
    [EVENT_LOST] =         {{&PATCH_REED, 2, 0.2f, 0.2f, 0.15f}, {&PATCH_REED, 0, 0.2f, 0.2f, 0.4f},
                            {&PATCH_REED, -1, 0.2f, 0.2f, 0.65f},
                            {&PATCH_HORN, -3, 0.2f, 0.7f, 0.9f}},
    [SOUND_MENU] =         {{&PATCH_MARIMBA, 5, 0.14f, 0.04f}},
    [SOUND_NEAR_MISS] =    {{&PATCH_JET, 0, 0.7f, 0.55f}},
    [SOUND_BOSS_ARRIVES] = {{&PATCH_BOOM, -8, 0.5f, 1}, {&PATCH_HORN, -6, 0.3f, 0.55f},
                            {&PATCH_HORN, -4, 0.22f, 0.55f}, {&PATCH_HORN, -6, 0.32f, 1.2f, 0.8f},
                            {&PATCH_HORN, -3, 0.22f, 1.2f, 0.8f},
                            {&PATCH_HORN, -1, 0.18f, 1.2f, 0.8f}, {&PATCH_TOM, -5, 0.5f, 0.3f, 0.8f}},
    [SOUND_GROAN] =        {{&PATCH_GROAN, -6, 0.6f, 0.75f, 0, UP_THE_CHORD}},
    [SOUND_TURN] =         {{&PATCH_HARP, -3, 0.165f, 0.12f, 0, UP_THE_SCALE}},
    [SOUND_BUMP] =         {{&PATCH_TOM, -4, 0.32f, 0.1f}, {&PATCH_MARIMBA, 0, 0.26f, 0.15f},
                            {&PATCH_MARIMBA, 3, 0.18f, 0.15f, 0.08f}},
    [SOUND_GOAL_GATE] =    {{&PATCH_PUFF, 0, 0.14f, 0.1f},
                            {&PATCH_KEYS, 4, 0.2f, 0.08f, 0, UP_THE_SCALE},
                            {&PATCH_GLASS, 11, 0.2f, 0.25f, 0.08f, UP_THE_SCALE}},
    [SOUND_CLOCK] =        {{&PATCH_RIM, 3, 0.3f, 0.05f},
                            {&PATCH_CHIP, 9, 0.17f, 0.09f, 0, UP_THE_SCALE}},
    [SOUND_SET_BONUS] =    {{&PATCH_SWELL, 0, 0.16f, 0.45f}, {&PATCH_BRASS, 0, 0.18f, 0.1f, 0.45f},
                            {&PATCH_BRASS, 2, 0.18f, 0.1f, 0.57f}, {&PATCH_BRASS, 5, 0.18f, 0.8f, 0.69f},
                            {&PATCH_CHOIR_PAD, 3, 0.2f, 1.1f, 0.45f},
                            {&PATCH_BELL, 6, 0.2f, 1.2f, 0.69f}, {&PATCH_TOM, -3, 0.36f, 0.3f, 0.45f}},
};
/* clang-format on */

/* The share by which each effect turns the music down, so that it stands out. */
static const float DUCKING[SOUND_COUNT] = {
    [EVENT_PLAYER_HURT] = 0.65f, [EVENT_BOSS_DIED] = 0.7f,      [EVENT_LOOP_PAID] = 0.25f,
    [SOUND_NEAR_MISS] = 0.2f,    [SOUND_BOSS_ARRIVES] = 0.7f,   [EVENT_WAVE_MISSED] = 0.5f,
    [SOUND_SET_BONUS] = 0.5f,    [EVENT_BORDER_CLOSING] = 0.5f, [EVENT_ROUND_OVER] = 0.5f,
};

static int pitch_of(const Layer *layer, int rank, Harmony harmony)
{
    rank = rank < TOP_RANK ? rank : TOP_RANK;
    if (layer->climb == UP_THE_SCALE)
        return harmony_pitch(harmony, layer->tone + rank);
    return harmony_tone(harmony, layer->tone + (layer->climb == UP_THE_CHORD ? rank : 0));
}

/* Adds what a great loop has beyond its chord. A boom and a peal of bells come as the picture's
 * glints meet, and there is one more bell each time that the kills double. */
static void play_great_loop(const Cue *cue, Harmony harmony, Notes *notes)
{
    const float meeting = 0.93f, peal = 0.075f; /* in seconds */
    const int least_kills = 100, most_bells = 5;
    int bells = 0;
    for (int kills = cue->rank; kills >= least_kills && bells < most_bells; kills /= 2, bells++)
        notes_add(notes, (Note){&PATCH_BELL, (float)harmony_tone(harmony, TRIAD + bells), 0.16f,
                                0.9f, cue->pan, meeting + peal * (float)bells});
    if (bells == 0)
        return;
    const float weight = (float)bells / (float)most_bells;
    notes_add(notes, (Note){&PATCH_SWELL, (float)harmony_tone(harmony, 0), 0.06f + 0.1f * weight,
                            meeting, cue->pan});
    notes_add(notes, (Note){&PATCH_BOOM, (float)harmony_tone(harmony, -2 * TRIAD),
                            0.25f + 0.3f * weight, 0.4f + weight, 0, meeting});
}

/* Plays the sound of a loop. Every loop starts with a suspended chord, which sounds unfinished. If
 * the loop killed anything, that chord resolves, and the more it killed, the more notes the second
 * chord has. */
static void play_loop(const Cue *cue, Harmony harmony, Notes *notes)
{
    /* In seconds: the length of the first chord, the delay from one note of the second chord to the
     * next, and the length of those notes. */
    const float suspended = 0.14f, roll = 0.028f, ring = 0.6f;
    const float soft = 0.09f, full = 0.13f, spread = 0.4f;
    const int kills_for_bass = 4;
    int root = harmony_degree_of_tone(harmony, 0);
    int suspension[] = {root, root + 3, root + 4};
    for (int i = 0; i < COUNT_OF(suspension); i++)
        notes_add(notes, (Note){&PATCH_FLUTE, (float)harmony_pitch(harmony, suspension[i]), soft,
                                suspended, cue->pan});
    if (cue->rank == 0)
        return;

    int tones = TRIAD; /* One more is added each time that the kills double. */
    for (int kills = cue->rank; kills > 1; kills /= 2)
        tones += tones < MAX_LOOP_TONES;
    for (int tone = 0; tone < tones; tone++)
        notes_add(notes,
                  (Note){&PATCH_KEYS, (float)harmony_tone(harmony, tone), full, ring,
                         cue->pan + (tone % 2 ? spread : -spread), suspended + roll * (float)tone});
    if (cue->rank >= kills_for_bass)
        notes_add(notes, (Note){&PATCH_ROUND_BASS, (float)harmony_tone(harmony, -TRIAD), full, ring,
                                0, suspended});
    play_great_loop(cue, harmony, notes);
}

void cue_play(const Cue *cue, Harmony harmony, Notes *notes)
{
    assert(cue->sound < SOUND_COUNT);
    if (cue->is_from_file)
        return;
    /* A win and a loss lead into the music's endings, so they use the chords of those endings. */
    if (cue->sound == (Sound)EVENT_WON)
        harmony = (Harmony){harmony.tonic, SCALE_MAJOR};
    if (cue->sound == (Sound)EVENT_LOST)
        harmony = (Harmony){harmony.tonic, SCALE_MINOR};
    if (cue->sound == (Sound)EVENT_FIRED)
        notes_add(notes, (Note){&cue->weapon, (float)harmony_tone(harmony, cue->rank), 1,
                                SHOT_SECONDS, cue->pan});
    if (cue->sound == (Sound)EVENT_LOOPED)
        play_loop(cue, harmony, notes);
    for (int i = 0; i < MAX_LAYERS; i++) {
        const Layer *layer = &LAYERS[cue->sound][i];
        if (!layer->patch)
            break;
        notes_add(notes,
                  (Note){layer->patch, (float)pitch_of(layer, cue->rank, harmony),
                         layer->gain * (1 - cue->softening), layer->seconds, cue->pan, layer->delay,
                         .mach = cue->sound == SOUND_NEAR_MISS ? MACH_OF_A_NEAR_MISS : 0,
                         .sweep = WIDEST_SWEEP * cue->sweep});
    }
}

float cue_ducking(const Cue *cue)
{
    return DUCKING[cue->sound];
}

enum {
    LOWEST_TONE = -4 /* The lowest chord tone of a shot. Small speakers cannot play lower ones. */
};

/* A shot's loudness, and the decay times in seconds of its sound and of its slide in pitch. Each
 * range runs from the value for the lightest weapon to the value for the heaviest. */
static const Range LEVEL = {0.15f, 0.26f}, DECAY = {0.035f, 0.13f}, BEND_DECAY = {0.012f, 0.04f};

/* How far a shot's pitch slides, in semitones, from the slowest shot to the fastest. */
static const Range BEND = {3, 14};

/* These give each weapon a sound of its own: its name seeds a random choice from each. Most set the
 * field of Patch that has the same name. STRETCH multiplies the decay times. */
static const Range CUTOFF = {700, 1500}, OPENING = {0.8f, 2}, DEPTH = {1, 3};
static const Range WIDTH = {0.15f, 0.5f}, DETUNE = {0.1f, 0.5f}, STRETCH = {0.65f, 1.5f};
static const Source SOURCES[] = {SOURCE_SINE, SOURCE_SAWS, SOURCE_PULSE};
static const float RATIOS[] = {0.5f, 1, 2, 3};
static const int TONES[] = {0, 1, 2, 3, 4}; /* The chord tones that a shot may play. */

/* Beyond these values of its keys, a weapon's sound changes no further. */
static const float SLOWEST_RELOAD = 90, MOST_DAMAGE = 6, WIDEST_SHOT = 24, FASTEST_SHOT = 18;
static const float BIGGEST_VOLLEY = 8, MOST_PIERCING = 12;

static const float NOISE_OF_A_VOLLEY = 1.3f, RING_OF_PIERCING = 2;
static const float WARBLE_HERTZ = 28, WARBLE = 0.7f, REVERB = 0.1f;

static Random random_from(const char *name)
{
    Random random = {0};
    for (; *name; name++)
        random.state = random_scramble(random.state + (unsigned char)*name);
    return random;
}

static float share(float value, float most)
{
    return clamp(value / most, 0, 1);
}

static float along(Range range, float how_far)
{
    return range.low + (range.high - range.low) * how_far;
}

/* Returns how heavy a weapon should sound, from 0 to 1. */
static float weight_of(const Kind *weapon)
{
    float slowness = share((float)weapon->reload, SLOWEST_RELOAD);
    float harm = share((float)weapon->damage - 1, MOST_DAMAGE);
    return share(slowness + harm + share(weapon->radius.high, WIDEST_SHOT) / 2, 1);
}

static Patch patch_of(const Kind *weapon, Random *name)
{
    float weight = weight_of(weapon);
    Patch patch = {.tone = along(LEVEL, weight), .reverb = REVERB};
    patch.source = SOURCES[random_below(name, COUNT_OF(SOURCES))];
    patch.ratio = RATIOS[random_below(name, COUNT_OF(RATIOS))];
    patch.depth = random_in(name, DEPTH);
    patch.width = random_in(name, WIDTH);
    patch.detune = random_in(name, DETUNE);
    patch.cutoff = random_in(name, CUTOFF);
    patch.opening = random_in(name, OPENING);
    patch.decay = patch.release = patch.brightness_decay =
        along(DECAY, weight) * random_in(name, STRETCH);
    patch.bend = along(BEND, share(weapon->speed.high, FASTEST_SHOT));
    patch.bend_decay = along(BEND_DECAY, weight) * random_in(name, STRETCH);
    patch.noise = patch.tone * NOISE_OF_A_VOLLEY * share((float)weapon->volley, BIGGEST_VOLLEY);
    patch.resonance = RING_OF_PIERCING * sqrtf(share((float)weapon->pierce, MOST_PIERCING));
    if (weapon->turn.high > 0) {
        patch.lfo = WARBLE_HERTZ;
        patch.tremolo = WARBLE;
    }
    return patch;
}

Cue gunfire_cue(const Kind *weapon, Team team, unsigned count)
{
    /* Successive shots follow this pattern of levels and pitches, so that a held trigger makes a
     * rhythm. */
    static const struct {
        float level;
        int tone;
    } FIGURE[] = {{1, 0}, {0.7f, 0}, {0.85f, -1}, {0.7f, 0}, {0.9f, 1}, {0.7f, 0}};
    unsigned place = count % COUNT_OF(FIGURE);

    Random name = random_from(weapon->name);
    Cue cue = {.sound = (Sound)EVENT_FIRED, .weapon = patch_of(weapon, &name)};
    cue.rank = TONES[random_below(&name, COUNT_OF(TONES))] - (int)(weight_of(weapon) * TRIAD) +
               FIGURE[place].tone;
    cue.weapon.tone *= FIGURE[place].level;
    cue.weapon.noise *= FIGURE[place].level;
    if (team == TEAM_ENEMY) {
        cue.rank -= TRIAD;
        cue.weapon.bend = -cue.weapon.bend;
    }
    if (cue.rank < LOWEST_TONE)
        cue.rank += TRIAD;
    return cue;
}
