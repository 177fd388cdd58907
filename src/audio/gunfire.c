#include "audio/gunfire.h"

#include "base/clamp.h"
#include "base/problem.h"

enum {
    LOWEST_TONE = -4 /* of the chord; a small speaker would lose any below it */
};

/* What each of these is for the lightest weapon, and for the heaviest. */
static const Range LEVEL = {0.15f, 0.26f}, DECAY = {0.035f, 0.13f}, BEND_DECAY = {0.012f, 0.04f};

/* For the slowest shot and the fastest, in semitones. */
static const Range BEND = {3, 14};

/* What the name chooses between. */
static const Range CUTOFF = {700, 1500}, OPENING = {0.8f, 2}, DEPTH = {1, 3};
static const Range WIDTH = {0.15f, 0.5f}, DETUNE = {0.1f, 0.5f}, STRETCH = {0.65f, 1.5f};
static const Source SOURCES[] = {SOURCE_SINE, SOURCE_SAWS, SOURCE_PULSE};
static const float RATIOS[] = {0.5f, 1, 2, 3};
static const int TONES[] = {0, 1, 2, 3, 4}; /* of the chord */

/* The weapons that are as much so as any can sound. */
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

/* From 0 to 1. */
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
    patch.decay = patch.release = patch.mellowing = along(DECAY, weight) * random_in(name, STRETCH);
    patch.bend = along(BEND, share(weapon->speed.high, FASTEST_SHOT));
    patch.bend_decay = along(BEND_DECAY, weight) * random_in(name, STRETCH);
    patch.noise = patch.tone * NOISE_OF_A_VOLLEY * share((float)weapon->volley, BIGGEST_VOLLEY);
    patch.resonance = RING_OF_PIERCING * sqrtf(share((float)weapon->pierce, MOST_PIERCING));
    if (weapon->turn.high > 0) {
        patch.wobble = WARBLE_HERTZ;
        patch.tremolo = WARBLE;
    }
    return patch;
}

Cue gunfire_cue(const Kind *weapon, Team team, unsigned count)
{
    /* A held trigger plays a figure of strong and weak shots, and not one sound over and over. */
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
