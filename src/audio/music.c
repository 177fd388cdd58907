#include "audio/music.h"

#include "base/problem.h"

/* The tension above which each further energy is played, from 2 on. */
static const float THRESHOLDS[TOP_ENERGY - 1] = {0.2f, 0.45f, 0.7f};

/* The share of its gap to the danger that the tension closes in a step. */
static const float RISING = 0.15f, FALLING = 0.03f;

static const float SECONDS_OF_A_SILENT_STEP = 0.02f;

static int energy_for(const Music *music, const Mood *mood)
{
    PassageType type = music->passage.type;
    if (passage_is_ending(&music->passage))
        return type == PASSAGE_TRIUMPH ? TOP_ENERGY : 0;
    if (mood->at_ease)
        return 0;
    int energy = 1;
    for (int i = 0; i < COUNT_OF(THRESHOLDS); i++)
        energy += music->tension > THRESHOLDS[i];
    if (type == PASSAGE_BREATH)
        return energy == TOP_ENERGY ? 1 : 0;
    if (type == PASSAGE_REFRAIN)
        return energy < TOP_ENERGY ? energy + 1 : energy;
    bool holds_back = type == PASSAGE_CONTRAST && music->bar < MAX_BARS / 2;
    return holds_back && energy > 1 ? energy - 1 : energy;
}

static void begin_theme(Music *music, const Mood *mood)
{
    if (music->theme == MUSIC_NONE || music->seed != mood->seed) {
        music->seed = mood->seed;
        music->composer.random = (Random){random_scramble(mood->seed)};
        music->touch = (Random){random_bits(&music->composer.random)};
    }
    music->theme = mood->theme;
    music->tension = mood->danger;
    composer_begin(&music->composer, music_theme(mood->theme));
    composer_write_next(&music->composer, &music->passage);
}

/* Returns whether it has left what it was playing. */
static bool follow(Music *music, const Mood *mood)
{
    bool is_silent = music->theme == MUSIC_NONE;
    bool is_ending = !is_silent && passage_is_ending(&music->passage);
    if (music->step % STEPS_A_BEAT != 0)
        return false;
    if (mood->outcome != OUTCOME_PLAYING) {
        if (is_silent || is_ending)
            return false;
        composer_write_ending(&music->composer,
                              mood->outcome == OUTCOME_WON ? PASSAGE_TRIUMPH : PASSAGE_LAMENT,
                              music->harmony.tonic, &music->passage);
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
    if (++music->bar < music->passage.bar_count)
        return;
    music->bar = 0;
    if (passage_is_ending(&music->passage))
        music->theme = MUSIC_NONE;
    else
        composer_write_next(&music->composer, &music->passage);
}

MusicStep music_step(Music *music, const Mood *mood)
{
    assert(mood->theme != MUSIC_NONE);
    MusicStep step = {.seconds = SECONDS_OF_A_SILENT_STEP, .cuts_in = follow(music, mood)};
    if (music->theme == MUSIC_NONE)
        return step;
    if (step.cuts_in)
        music->bar = music->step = 0;

    float gap = mood->danger - music->tension;
    music->tension += gap * (gap > 0 ? RISING : FALLING);
    if (music->step == 0)
        music->energy = energy_for(music, mood);

    const MusicTheme *theme = music->composer.theme;
    Moment moment = {theme,       &music->passage, music->bar,
                     music->step, music->energy,   .is_leaving = mood->theme != music->theme};
    music->harmony = band_harmony(moment);
    band_play(moment, &music->touch, &step.notes);
    step.seconds =
        band_step_seconds(theme) * (1 + (music->step % 2 ? -theme->swing : theme->swing));
    advance(music);
    return step;
}
