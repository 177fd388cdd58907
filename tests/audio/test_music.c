/* The music, on its notes. */
#include <stdlib.h>
#include <string.h>

#include "audio/instruments.h"
#include "audio/music.h"
#include "ear.h"

enum {
    MOST_STEPS = 7000 /* ten minutes at 175 beats a minute */
};

/* Each step as a number for its pitches. Drums, loudness and timbre do not make music new. */
typedef struct {
    int count;
    double seconds;
    uint64_t steps[MOST_STEPS];
} Sheet;

static Music music;
static Sheet sheet;

static void start_afresh(void)
{
    memset(&music, 0, sizeof music);
    sheet.count = 0;
    sheet.seconds = 0;
}

static MusicStep play_step(Mood mood)
{
    MusicStep step = music_step(&music, &mood);
    uint64_t pitches = 0;
    for (int i = 0; i < step.notes.count; i++)
        if (!step.notes.list[i].patch->is_drum)
            pitches += random_scramble((uint64_t)step.notes.list[i].pitch);
    assert_true(sheet.count < MOST_STEPS);
    sheet.steps[sheet.count++] = pitches;
    sheet.seconds += step.seconds;
    return step;
}

static void play_until(Mood mood, double seconds)
{
    while (sheet.seconds < seconds)
        play_step(mood);
}

static int compare(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Whether any run of so many steps comes twice, wherever it starts. */
static bool repeats(int length)
{
    static uint64_t runs[MOST_STEPS];
    const uint64_t base = 1000003;
    uint64_t oldest_weight = 1;
    uint64_t run = 0;
    int count = 0;
    for (int i = 0; i < sheet.count; i++) {
        run = run * base + sheet.steps[i];
        if (i < length)
            oldest_weight *= base;
        else
            run -= sheet.steps[i - length] * oldest_weight;
        if (i >= length - 1)
            runs[count++] = run;
    }
    qsort(runs, (size_t)count, sizeof *runs, compare);
    for (int i = 1; i < count; i++)
        if (runs[i] == runs[i - 1])
            return true;
    return false;
}

static int steps_in(double seconds, MusicId theme)
{
    return (int)(seconds / 60 * music_theme(theme)->tempo * 4);
}

TEST(no_twenty_seconds_come_twice_in_ten_minutes_of_any_theme_at_any_steady_danger)
{
    const Mood moods[] = {{.is_calm = true}, {.danger = 0}, {.danger = 0.5f}, {.danger = 1}};
    for (MusicId theme = MUSIC_TITLE; theme < MUSIC_COUNT; theme++) {
        for (int i = 0; i < 5 * COUNT_OF(moods); i++) {
            Mood mood = moods[i % COUNT_OF(moods)];
            mood.theme = theme;
            mood.seed = (uint64_t)i;
            start_afresh();
            play_until(mood, 600);
            assert_false(repeats(steps_in(20, theme)));
        }
    }
}

TEST(nor_when_a_boss_comes_and_goes)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        start_afresh();
        for (int turn = 1; turn <= 20; turn++)
            play_until((Mood){turn % 2 ? MUSIC_GENERAL : MUSIC_BOSS, seed, 0.6f}, 30 * turn);
        assert_false(repeats(steps_in(20, MUSIC_GENERAL)));
    }
}

TEST(that_check_finds_twenty_seconds_that_do_come_twice)
{
    int length = steps_in(20, MUSIC_BOSS);
    start_afresh();
    play_until((Mood){MUSIC_BOSS, 1, 1}, 600);
    memcpy(&sheet.steps[4001], &sheet.steps[100], (size_t)length * sizeof *sheet.steps);
    assert_true(repeats(length));
}

TEST(a_seed_gives_its_own_music_every_time)
{
    static Sheet first;
    for (int run = 0; run < 3; run++) {
        start_afresh();
        play_until((Mood){MUSIC_FIRST_ACT, run < 2 ? 7 : 8, 0.5f}, 30);
        if (run == 0)
            first = sheet;
        bool same =
            memcmp(first.steps, sheet.steps, (size_t)sheet.count * sizeof *sheet.steps) == 0;
        assert_int_equal(same, run < 2);
    }
}

TEST(every_note_is_in_a_key_that_changes_and_no_chord_is_diminished)
{
    for (MusicId theme = MUSIC_TITLE; theme < MUSIC_COUNT; theme++) {
        int changes = 0;
        start_afresh();
        while (sheet.seconds < 600) {
            int tonic = music.harmony.tonic;
            Notes notes = play_step((Mood){theme, 3, 1}).notes;
            changes += tonic != 0 && tonic != music.harmony.tonic;
            for (const Note *note = notes.list; note < notes.list + notes.count; note++)
                assert_true(note->patch->is_drum || is_in_key(note->pitch, music.harmony));
            assert_int_equal(harmony_tone(music.harmony, 2) - harmony_tone(music.harmony, 0), 7);
        }
        assert_true(changes >= 4);
    }
}

TEST(a_period_is_open_half_way_and_closes_on_the_tonic_with_a_rest)
{
    for (MusicId theme = MUSIC_TITLE; theme < MUSIC_COUNT; theme++) {
        Composer composer = {.random = {theme}};
        int periods = 0;
        composer_begin(&composer, music_theme(theme));
        for (int i = 0; i < 30; i++) {
            static MusicSection section;
            composer_write_next(&composer, &section);
            if (section.bar_count < 8)
                continue;
            const Bar *last = &section.bars[7];
            periods++;
            assert_true(section.bars[3].halves[1].chord != 0 && last->halves[0].chord == 0);
            assert_true(motif_last(&last->melody) == 0 && last->melody.degrees[0] % 7 == 0);
            assert_true(last->melody.lengths[0] <= 12);
        }
        assert_true(periods >= 20);
    }
}

TEST(no_two_themes_share_a_tempo_a_mode_a_lead_a_groove_or_a_motif)
{
    for (MusicId id = MUSIC_TITLE; id < MUSIC_COUNT; id++) {
        for (MusicId other = id + 1; other < MUSIC_COUNT; other++) {
            const MusicTheme *a = music_theme(id);
            const MusicTheme *b = music_theme(other);
            assert_true(a->tempo != b->tempo && a->scale != b->scale && a->lead != b->lead);
            assert_string_not_equal(a->kick_groove, b->kick_groove);
            assert_string_not_equal(a->call, b->call);
        }
    }
}

static int notes_in_a_minute(Mood mood, bool only_kicks)
{
    int count = 0;
    start_afresh();
    while (sheet.seconds < 60) {
        Notes notes = play_step(mood).notes;
        for (int i = 0; i < notes.count; i++)
            count += !only_kicks || notes.list[i].patch == &PATCH_KICK;
    }
    return count;
}

TEST(it_builds_with_the_danger_and_eases_for_a_choice)
{
    for (MusicId theme = MUSIC_TITLE; theme < MUSIC_COUNT; theme++) {
        Mood choosing = {theme, 1, 1, .is_calm = true};
        int fewer = notes_in_a_minute(choosing, false);
        assert_int_equal(notes_in_a_minute(choosing, true), 0);
        for (int thirds = 0; thirds <= 3; thirds++) {
            int count = notes_in_a_minute((Mood){theme, 1, (float)thirds / 3}, false);
            assert_true(count > fewer);
            fewer = count;
        }
    }
}

TEST(another_theme_waits_for_the_bar_and_an_ending_for_the_beat)
{
    for (int asked = 33; asked <= 48; asked++) {
        for (int wins = 0; wins <= 1; wins++) {
            start_afresh();
            while (sheet.count < asked)
                play_step((Mood){MUSIC_FIRST_ACT, 1});
            Mood next = {MUSIC_BOSS, 1, .outcome = wins ? OUTCOME_WON : OUTCOME_PLAYING};
            while (!play_step(next).interrupts)
                continue;
            assert_int_equal(sheet.count - 1, wins ? (asked + 3) / 4 * 4 : 48);
        }
    }
}

TEST(a_win_ends_on_the_major_chord_of_the_tonic_and_then_there_is_silence)
{
    unsigned last_chord = 0;
    start_afresh();
    play_until((Mood){MUSIC_BOSS, 1, 1}, 10);
    while (sheet.seconds < 30) {
        Notes notes = play_step((Mood){MUSIC_THIRD_ACT, 1, .outcome = OUTCOME_WON}).notes;
        assert_true(notes.count == 0 || sheet.seconds < 16);
        unsigned chord = 0;
        for (int i = 0; i < notes.count; i++)
            if (notes.list[i].patch == music_theme(MUSIC_BOSS)->pad)
                chord |= 1u << (int)notes.list[i].pitch % 12;
        last_chord = chord ? chord : last_chord;
    }
    assert_int_equal(last_chord, 1 << 4 | 1 << 8 | 1 << 11); /* E, G sharp and B */
}

RUN_TESTS(CASE(no_twenty_seconds_come_twice_in_ten_minutes_of_any_theme_at_any_steady_danger),
          CASE(nor_when_a_boss_comes_and_goes),
          CASE(that_check_finds_twenty_seconds_that_do_come_twice),
          CASE(a_seed_gives_its_own_music_every_time),
          CASE(every_note_is_in_a_key_that_changes_and_no_chord_is_diminished),
          CASE(a_period_is_open_half_way_and_closes_on_the_tonic_with_a_rest),
          CASE(no_two_themes_share_a_tempo_a_mode_a_lead_a_groove_or_a_motif),
          CASE(it_builds_with_the_danger_and_eases_for_a_choice),
          CASE(another_theme_waits_for_the_bar_and_an_ending_for_the_beat),
          CASE(a_win_ends_on_the_major_chord_of_the_tonic_and_then_there_is_silence))
