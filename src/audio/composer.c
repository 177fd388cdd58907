#include "audio/composer.h"

#include <stdlib.h>

#include "base/problem.h"

enum {
    LOWEST_TONIC = 58,
    ARPEGGIO_TONES = 5,
    LAST_NOTE = 10, /* its length in steps */
    SUBDOMINANT = 3,
    DOMINANT = 4,
    SUBMEDIANT = 5
};

static const char FIRST_FORM[] = "ORVVRB";
static const char *const FORMS[] = {"VVCRB", "VCRB", "VRCRB", "VVRCB"};

/* In semitones from the theme's own key: a fourth or a fifth away, a tone, or a minor third. */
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

static void add_bar(Passage *passage, Harmony first, Harmony second, Motif melody)
{
    assert(passage->bar_count < MAX_BARS);
    Bar *bar = &passage->bars[passage->bar_count++];
    *bar = (Bar){.halves = {first, second}};
    bar->melody = motif_fitted(melody, bar->halves);
}

static void add_plain_bar(Passage *passage, Harmony harmony, Motif melody)
{
    add_bar(passage, harmony, harmony, melody);
}

/* The last two bars of a period: the melody rises, and then steps onto the tonic as the chords do,
 * from the nearest note beside it that the chord has. */
static void add_cadence(Passage *passage, Harmony first, Harmony second, Motif melody, int length)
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
    add_bar(passage, first, second, melody);
    second.chord = 0;
    add_plain_bar(passage, second, (Motif){.lengths = {length}, .degrees = {home}});
}

static void write_period(Composer *composer, const char *chords, Motif call, Motif answer,
                         Passage *passage)
{
    Random *random = &composer->random;
    const char *cadence = composer->theme->cadence;
    Harmony open = chord_of(composer, cadence[1]);
    Harmony third = chord_of(composer, chords[2]);
    add_plain_bar(passage, chord_of(composer, chords[0]), call);
    add_plain_bar(passage, chord_of(composer, chords[1]), answer);
    add_plain_bar(passage, third, motif_raised(call, third));
    add_plain_bar(passage, open, motif_closed(answer, open));
    add_plain_bar(passage, chord_of(composer, chords[0]), motif_varied(call, random));
    add_plain_bar(passage, chord_of(composer, chords[1]), motif_varied(answer, random));
    add_cadence(passage, chord_of(composer, cadence[0]), open, motif_varied(call, random),
                LAST_NOTE);
}

/* It leaves home for a near key; from there it goes back as often as not. */
static void change_key(Composer *composer)
{
    int home = composer->theme->tonic;
    int away = home + OTHER_KEYS[random_below(&composer->random, COUNT_OF(OTHER_KEYS))];
    away = pitch_within(away, LOWEST_TONIC);
    bool goes_home = composer->tonic != home && random_below(&composer->random, 2) == 0;
    composer->tonic = goes_home || away == composer->tonic ? home : away;
}

static void write_breath(Composer *composer, const char *chords, Passage *passage)
{
    const MusicTheme *theme = composer->theme;
    Harmony second = chord_of(composer, chords[1]);
    add_plain_bar(passage, chord_of(composer, chords[0]), (Motif){0});
    add_plain_bar(passage, second, motif_closed(motif_read(theme->call), second));
    change_key(composer);
    add_plain_bar(passage, chord_of(composer, theme->cadence[0]), (Motif){0});
    add_plain_bar(passage, chord_of(composer, theme->cadence[1]), (Motif){0});
}

/* One figure for the section, which never strikes a tone twice running. Every other bar gives it
 * a new turn. */
static void write_arpeggios(Random *random, Passage *passage)
{
    int figure[ARPEGGIO_LENGTH];
    int tone = random_below(random, TRIAD);
    for (int i = 0; i < ARPEGGIO_LENGTH; i++) {
        figure[i] = tone;
        tone = (tone + 1 + random_below(random, TRIAD)) % ARPEGGIO_TONES;
    }
    for (int bar = 0; bar < passage->bar_count; bar++) {
        int turn = bar % 2 ? random_below(random, ARPEGGIO_LENGTH) : 0;
        for (int i = 0; i < ARPEGGIO_LENGTH; i++)
            passage->bars[bar].arpeggio[i] = figure[(i + turn) % ARPEGGIO_LENGTH];
    }
}

void composer_write_next(Composer *composer, Passage *passage)
{
    const MusicTheme *theme = composer->theme;
    if (*composer->form == '\0') {
        composer->form = FORMS[random_below(&composer->random, COUNT_OF(FORMS))];
        invent_verse(composer);
    }
    const char *chords = theme->progressions[1 + random_below(&composer->random, PROGRESSIONS - 1)];
    passage->type = (PassageType)*composer->form++;
    passage->bar_count = 0;
    if (passage->type == PASSAGE_OPENING) {
        add_plain_bar(passage, chord_of(composer, '0'), (Motif){0});
        add_plain_bar(passage, chord_of(composer, theme->cadence[1]), (Motif){0});
    } else if (passage->type == PASSAGE_REFRAIN) {
        write_period(composer, theme->progressions[0], motif_read(theme->call),
                     motif_read(theme->answer), passage);
    } else if (passage->type == PASSAGE_VERSE) {
        write_period(composer, chords, composer->call, composer->answer, passage);
    } else if (passage->type == PASSAGE_CONTRAST) {
        write_period(composer, theme->contrast, motif_inverted(composer->answer),
                     motif_inverted(composer->call), passage);
    } else {
        write_breath(composer, chords, passage);
    }
    write_arpeggios(&composer->random, passage);
}

void composer_write_ending(Composer *composer, PassageType type, int tonic, Passage *passage)
{
    const MusicTheme *theme = composer->theme;
    passage->type = type;
    passage->bar_count = 0;
    if (type == PASSAGE_TRIUMPH) {
        add_bar(passage, (Harmony){tonic, SCALE_MAJOR, 0},
                (Harmony){tonic, SCALE_MAJOR, SUBMEDIANT}, motif_read(theme->call));
        add_cadence(passage, (Harmony){tonic, SCALE_MAJOR, SUBDOMINANT},
                    (Harmony){tonic, SCALE_MAJOR, DOMINANT}, motif_read(theme->call), STEPS_A_BAR);
    } else {
        add_plain_bar(passage, (Harmony){tonic, SCALE_MINOR, 0}, (Motif){0});
    }
    write_arpeggios(&composer->random, passage);
}
