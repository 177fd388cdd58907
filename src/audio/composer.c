#include "audio/composer.h"

#include <stdlib.h>

#include "base/problem.h"

enum {
    LOWEST = 0, /* A generated tune stays between these two degrees of the scale. */
    HIGHEST = 7,
    HIGHEST_RISE = 3,
    LONG_NOTE = 3,    /* A note of this many steps must be a tone of the chord. */
    CLOSING_NOTE = 6, /* The length in steps of the note that ends a phrase. */
    FIFTH = 4         /* The interval of a fifth, in degrees of the scale. */
};

Motif motif_read(const char *line)
{
    Motif motif = {0};
    int start = 0;
    for (int step = 0; step < STEPS_A_BAR; step++) {
        if (line[step] == '.')
            continue;
        if (line[step] != '-') {
            start = step;
            motif.degrees[start] = line[step] - '0';
        }
        motif.lengths[start]++;
    }
    return motif;
}

/* Makes up a tune with the rhythm of a line of notes. Like a sung melody, it moves mostly to
 * neighbouring degrees, and turns back after a leap. */
static Motif motif_invent(const char *line, Random *random)
{
    static const int STARTS[] = {0, 2, 4, 4, 7};
    static const int STRIDES[] = {0, 1, 1, 1, 1, 2, 2, 3};
    const int strides_to_a_turn = 4;
    Motif motif = motif_read(line);
    int degree = STARTS[random_below(random, COUNT_OF(STARTS))];
    int way = degree < FIFTH ? 1 : -1;
    bool has_leapt = false;
    for (int step = 0; step < STEPS_A_BAR; step++) {
        if (motif.lengths[step] == 0)
            continue;
        motif.degrees[step] = degree;
        int stride = has_leapt ? 1 : STRIDES[random_below(random, COUNT_OF(STRIDES))];
        if (has_leapt || random_below(random, strides_to_a_turn) == 0)
            way = -way;
        if (degree + way * stride < LOWEST || degree + way * stride > HIGHEST)
            way = -way;
        degree += way * stride;
        has_leapt = stride > 2;
    }
    return motif;
}

/* Raises a motif by one, two or three degrees, whichever puts the most of it on the chord. */
static Motif motif_raised(Motif motif, Harmony harmony)
{
    int best_rise = 1;
    int best_fit = 0;
    for (int rise = 1; rise <= HIGHEST_RISE; rise++) {
        int fit = 0;
        for (int step = 0; step < STEPS_A_BAR; step++)
            if (harmony_has_in_chord(harmony, motif.degrees[step] + rise))
                fit += motif.lengths[step];
        if (fit > best_fit) {
            best_fit = fit;
            best_rise = rise;
        }
    }
    for (int step = 0; step < STEPS_A_BAR; step++)
        motif.degrees[step] += best_rise;
    return motif;
}

int motif_last(const Motif *motif)
{
    int last = STEPS_A_BAR - 1;
    while (last > 0 && motif->lengths[last] == 0)
        last--;
    assert(motif->lengths[last] > 0);
    return last;
}

/* Turns a motif upside down, so that its highest and lowest notes change places. */
static Motif motif_inverted(Motif motif)
{
    int lowest = motif.degrees[motif_last(&motif)];
    int highest = lowest;
    for (int step = 0; step < STEPS_A_BAR; step++) {
        if (motif.lengths[step] == 0)
            continue;
        lowest = motif.degrees[step] < lowest ? motif.degrees[step] : lowest;
        highest = motif.degrees[step] > highest ? motif.degrees[step] : highest;
    }
    for (int step = 0; step < STEPS_A_BAR; step++)
        motif.degrees[step] = lowest + highest - motif.degrees[step];
    return motif;
}

/* Returns the step at which the latest note up to `step` starts. If there is none, it returns the
 * step of the first note. */
static int note_at(const Motif *motif, int step)
{
    while (step > 0 && motif->lengths[step] == 0)
        step--;
    while (step < STEPS_A_BAR - 1 && motif->lengths[step] == 0)
        step++;
    return step;
}

/* Makes one small change to a motif. It adds a passing note, starts a note one step early, or
 * changes the last note. */
static Motif motif_varied(Motif motif, Random *random)
{
    int step = note_at(&motif, random_below(random, STEPS_A_BAR));
    int way = random_below(random, 2) ? 1 : -1;
    int before = note_at(&motif, step > 0 ? step - 1 : 0);
    if (motif.lengths[step] >= LONG_NOTE) {
        int taken = motif.lengths[step] >= STEPS_A_BEAT ? 2 : 1;
        motif.lengths[step] -= taken;
        int passing = step + motif.lengths[step];
        motif.lengths[passing] = taken;
        motif.degrees[passing] = motif.degrees[step] + way;
    } else if (before < step - 1 && way > 0) {
        motif.lengths[before] -= before + motif.lengths[before] == step;
        motif.lengths[step - 1] = motif.lengths[step] + 1;
        motif.degrees[step - 1] = motif.degrees[step];
        motif.lengths[step] = 0;
    } else {
        int last = motif_last(&motif);
        int neighbour = motif.degrees[note_at(&motif, last > 0 ? last - 1 : 0)];
        motif.degrees[last] = neighbour + (neighbour + way == motif.degrees[last] ? -way : way);
    }
    return motif;
}

/* Keeps the first half of a motif, and ends it with a long note on the chord's root or fifth. */
static Motif motif_closed(Motif motif, Harmony harmony)
{
    for (int step = 0; step < STEPS_A_BAR; step++)
        if (step + motif.lengths[step] > HALF_BAR)
            motif.lengths[step] = step < HALF_BAR ? HALF_BAR - step : 0;
    int from = motif.degrees[motif_last(&motif)];
    int goal = harmony.chord;
    for (int root = harmony.chord - DEGREES; root <= harmony.chord + DEGREES; root += DEGREES)
        for (int degree = root; degree <= root + FIFTH; degree += FIFTH)
            goal = abs(degree - from) < abs(goal - from) ? degree : goal;
    motif.lengths[HALF_BAR] = CLOSING_NOTE;
    motif.degrees[HALF_BAR] = goal;
    return motif;
}

/* Moves each long or stressed note onto the chord of its half of the bar, since those are the notes
 * that would clash. */
static Motif motif_fitted(Motif motif, const Harmony halves[2])
{
    int previous = HIGHEST;
    for (int step = 0; step < STEPS_A_BAR; step++) {
        if (motif.lengths[step] == 0)
            continue;
        Harmony harmony = halves[step / HALF_BAR];
        int degree = motif.degrees[step];
        bool stands_out = step % HALF_BAR == 0 || motif.lengths[step] >= LONG_NOTE;
        if (stands_out && !harmony_has_in_chord(harmony, degree)) {
            /* A degree that is off the chord always has a chord tone next to it. We prefer the one
             * in the direction in which the melody is already moving. */
            int way = degree > previous ? 1 : -1;
            degree += harmony_has_in_chord(harmony, degree + way) ? way : -way;
        }
        motif.degrees[step] = previous = degree;
    }
    return motif;
}

enum {
    LOWEST_TONIC = 58,
    ARPEGGIO_TONES = 5,
    LAST_NOTE = 10, /* The length in steps of a section's last note. */
    SUBDOMINANT = 3,
    DOMINANT = 4,
    SUBMEDIANT = 5
};

/* A form is an order of sections, written with the letters of MusicSectionType. */
static const char FIRST_FORM[] = "ORVVRB";
static const char *const FORMS[] = {"VVCRB", "VCRB", "VRCRB", "VVRCB"};

/* The keys that the music may move to, in semitones from the theme's own key. They are closely
 * related to it, so the change sounds smooth. */
static const int OTHER_KEYS[] = {5, 7, 2, -2, 3};

static void invent_verse(Composer *composer)
{
    Random *random = &composer->random;
    int rhythm = random_below(random, RHYTHMS);
    int other = (rhythm + 1 + random_below(random, RHYTHMS - 1)) % RHYTHMS;
    composer->call = motif_invent(composer->theme->rhythms[rhythm], random);
    composer->answer = motif_invent(composer->theme->rhythms[other], random);
}

void composer_begin(Composer *composer, const MusicTheme *theme)
{
    composer->theme = theme;
    composer->form = FIRST_FORM;
    composer->tonic = theme->tonic;
    invent_verse(composer);
}

static Harmony chord_of(const Composer *composer, char digit)
{
    return (Harmony){composer->tonic, composer->theme->scale, digit - '0'};
}

static void add_bar(MusicSection *section, Harmony first, Harmony second, Motif melody)
{
    assert(section->bar_count < MAX_BARS);
    Bar *bar = &section->bars[section->bar_count++];
    *bar = (Bar){.halves = {first, second}};
    bar->melody = motif_fitted(melody, bar->halves);
}

static void add_plain_bar(MusicSection *section, Harmony harmony, Motif melody)
{
    add_bar(section, harmony, harmony, melody);
}

/* Adds the last two bars of a section. The melody rises, and then ends by moving one step onto the
 * tonic, while the chords also return to the tonic. */
static void add_cadence(MusicSection *section, Harmony first, Harmony second, Motif melody,
                        int length)
{
    static const int BESIDE_THE_TONIC[] = {1, DEGREES - 1, DEGREES + 1};
    melody = motif_raised(melody, first);
    int *last = &melody.degrees[motif_last(&melody)];
    int approach = BESIDE_THE_TONIC[0];
    for (int i = 1; i < COUNT_OF(BESIDE_THE_TONIC); i++) {
        int degree = BESIDE_THE_TONIC[i];
        if (harmony_has_in_chord(second, degree) && abs(degree - *last) < abs(approach - *last))
            approach = degree;
    }
    *last = approach;
    int home = approach > DEGREES / 2 ? DEGREES : 0;
    add_bar(section, first, second, melody);
    second.chord = 0;
    add_plain_bar(section, second, (Motif){.lengths = {length}, .degrees = {home}});
}

/* Writes a section of eight bars, in the form that composer.h describes. */
static void write_period(Composer *composer, const char *chords, Motif call, Motif answer,
                         MusicSection *section)
{
    Random *random = &composer->random;
    const char *cadence = composer->theme->cadence;
    Harmony open = chord_of(composer, cadence[1]);
    Harmony third = chord_of(composer, chords[2]);
    add_plain_bar(section, chord_of(composer, chords[0]), call);
    add_plain_bar(section, chord_of(composer, chords[1]), answer);
    add_plain_bar(section, third, motif_raised(call, third));
    add_plain_bar(section, open, motif_closed(answer, open));
    add_plain_bar(section, chord_of(composer, chords[0]), motif_varied(call, random));
    add_plain_bar(section, chord_of(composer, chords[1]), motif_varied(answer, random));
    add_cadence(section, chord_of(composer, cadence[0]), open, motif_varied(call, random),
                LAST_NOTE);
}

/* From the theme's own key, moves to a related one. From any other key, it returns to the theme's
 * own at least half of the time. */
static void change_key(Composer *composer)
{
    int home = composer->theme->tonic;
    int away = home + OTHER_KEYS[random_below(&composer->random, COUNT_OF(OTHER_KEYS))];
    away = pitch_within(away, LOWEST_TONIC);
    bool goes_home = composer->tonic != home && random_below(&composer->random, 2) == 0;
    composer->tonic = goes_home || away == composer->tonic ? home : away;
}

static void write_bridge(Composer *composer, const char *chords, MusicSection *section)
{
    const MusicTheme *theme = composer->theme;
    Harmony second = chord_of(composer, chords[1]);
    add_plain_bar(section, chord_of(composer, chords[0]), (Motif){0});
    add_plain_bar(section, second, motif_closed(motif_read(theme->call), second));
    change_key(composer);
    add_plain_bar(section, chord_of(composer, theme->cadence[0]), (Motif){0});
    add_plain_bar(section, chord_of(composer, theme->cadence[1]), (Motif){0});
}

/* Makes up one arpeggio pattern for the whole section, in which no tone comes twice in a row. Every
 * second bar starts the pattern at a random place. */
static void write_arpeggios(Random *random, MusicSection *section)
{
    int figure[ARPEGGIO_LENGTH];
    int tone = random_below(random, TRIAD);
    for (int i = 0; i < ARPEGGIO_LENGTH; i++) {
        figure[i] = tone;
        tone = (tone + 1 + random_below(random, TRIAD)) % ARPEGGIO_TONES;
    }
    for (int bar = 0; bar < section->bar_count; bar++) {
        int turn = bar % 2 ? random_below(random, ARPEGGIO_LENGTH) : 0;
        for (int i = 0; i < ARPEGGIO_LENGTH; i++)
            section->bars[bar].arpeggio[i] = figure[(i + turn) % ARPEGGIO_LENGTH];
    }
}

void composer_write_next(Composer *composer, MusicSection *section)
{
    const MusicTheme *theme = composer->theme;
    if (*composer->form == '\0') {
        composer->form = FORMS[random_below(&composer->random, COUNT_OF(FORMS))];
        invent_verse(composer);
    }
    const char *chords = theme->progressions[1 + random_below(&composer->random, PROGRESSIONS - 1)];
    section->type = (MusicSectionType)*composer->form++;
    section->bar_count = 0;
    if (section->type == MUSIC_SECTION_OPENING) {
        add_plain_bar(section, chord_of(composer, '0'), (Motif){0});
        add_plain_bar(section, chord_of(composer, theme->cadence[1]), (Motif){0});
    } else if (section->type == MUSIC_SECTION_REFRAIN) {
        write_period(composer, theme->progressions[0], motif_read(theme->call),
                     motif_read(theme->answer), section);
    } else if (section->type == MUSIC_SECTION_VERSE) {
        write_period(composer, chords, composer->call, composer->answer, section);
    } else if (section->type == MUSIC_SECTION_CONTRAST) {
        write_period(composer, theme->contrast, motif_inverted(composer->answer),
                     motif_inverted(composer->call), section);
    } else {
        write_bridge(composer, chords, section);
    }
    write_arpeggios(&composer->random, section);
}

void composer_write_ending(Composer *composer, MusicSectionType type, int tonic,
                           MusicSection *section)
{
    const MusicTheme *theme = composer->theme;
    section->type = type;
    section->bar_count = 0;
    if (type == MUSIC_SECTION_WIN) {
        add_bar(section, (Harmony){tonic, SCALE_MAJOR, 0},
                (Harmony){tonic, SCALE_MAJOR, SUBMEDIANT}, motif_read(theme->call));
        add_cadence(section, (Harmony){tonic, SCALE_MAJOR, SUBDOMINANT},
                    (Harmony){tonic, SCALE_MAJOR, DOMINANT}, motif_read(theme->call), STEPS_A_BAR);
    } else {
        add_plain_bar(section, (Harmony){tonic, SCALE_MINOR, 0}, (Motif){0});
    }
    write_arpeggios(&composer->random, section);
}
