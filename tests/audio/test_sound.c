#include <stdlib.h>
#include <string.h>

#include "audio/music.h"
#include "support/check.h"

static double loudness(const int16_t *samples, int count, int *peak)
{
    double sum = 0;
    *peak = 0;
    for (int i = 0; i < count; i++) {
        sum += (double)samples[i] * samples[i];
        *peak = abs(samples[i]) > *peak ? abs(samples[i]) : *peak;
    }
    return sqrt(sum / count);
}

TEST(every_sound_is_heard_stays_within_its_share_and_ends_without_a_click)
{
    static int16_t samples[4 * SAMPLE_RATE];
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        int peak = 0;
        int count = 2 * synth_length(sound);
        assert_true(count <= COUNT_OF(samples));
        synth_render(sound, samples, 10000);
        assert_true(loudness(samples, count, &peak) > 300);
        assert_true(peak <= 10000 && abs(samples[0]) < 50 && abs(samples[count - 1]) < 50);
    }
}

TEST(the_music_builds_with_the_danger_and_falls_silent)
{
    static Music music;
    static int16_t samples[2 * 4 * SAMPLE_RATE];
    double quieter = 0;
    int peak = 0;
    for (int danger = 1; danger <= 100; danger += 35) {
        memset(&music, 0, sizeof music);
        music.danger = danger;
        music_render(&music, samples, COUNT_OF(samples) / 2, 5000);
        double level = loudness(samples, COUNT_OF(samples), &peak);
        assert_true(level > quieter && peak <= 3 * 5000);
        quieter = fmax(level, 500);
    }
    music.danger = MUSIC_OFF;
    music_render(&music, samples, COUNT_OF(samples) / 2, 5000);
    assert_exactly(loudness(samples + SAMPLE_RATE, SAMPLE_RATE, &peak), 0);
}

RUN_TESTS(CASE(every_sound_is_heard_stays_within_its_share_and_ends_without_a_click),
          CASE(the_music_builds_with_the_danger_and_falls_silent))
