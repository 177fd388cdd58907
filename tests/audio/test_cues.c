/* The effects, one at a time. Without music they are in D major. */
#include <stdlib.h>

#include "audio/cues.h"
#include "audio/mixer.h"
#include "ear.h"
#include "support/worlds.h"

enum {
    D = 62,
    BANDS = 48, /* a tone apart */
    SLICES = 8,
    MOST_PRINTS = SOUND_COUNT + 1
};

static Frame frames[SAMPLE_RATE];

static void render(Cue cue)
{
    Mixer *mixer = must_exist(mixer_create(), NULL);
    mixer_set_volumes(mixer, 70, 0);
    render_mixer(mixer, frames, 64 * BLOCK_FRAMES); /* while the volume comes up */
    mixer_post(mixer, &(SoundReport){.cue_count = 1, .cues = {cue}});
    render_mixer(mixer, frames, COUNT_OF(frames));
    mixer_destroy(mixer);
}

/* A coarse spectrogram, scaled to a length of 1 so that loudness alone makes no difference. */
typedef struct {
    double cells[SLICES * BANDS];
} Print;

static Print print_of(Cue cue, double seconds)
{
    Print print;
    double sum = 0;
    render(cue);
    assert_true(level_of(frames, LEFT, 0, seconds) > 100);
    for (int i = 0; i < COUNT_OF(print.cells); i++) {
        int slice = i / BANDS;
        print.cells[i] = amplitude_at(frames, hertz_of(30 + 2 * (i % BANDS)),
                                      seconds * slice / SLICES, seconds * (slice + 1) / SLICES);
        sum += print.cells[i] * print.cells[i];
    }
    for (int i = 0; i < COUNT_OF(print.cells); i++)
        print.cells[i] /= sqrt(sum);
    return print;
}

/* The greatest cosine between two of them: 1 if any are the same. */
static double most_alike(const Print *prints, int count)
{
    double most = 0;
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            double cosine = 0;
            for (int i = 0; i < COUNT_OF(prints->cells); i++)
                cosine += prints[a].cells[i] * prints[b].cells[i];
            most = fmax(most, cosine);
        }
    }
    return most;
}

static Print prints[MOST_PRINTS];

static const Kind *weapon_in(const World *world)
{
    return player_weapon(world, world_player(world));
}

TEST(every_event_has_its_own_sound_which_starts_without_a_click)
{
    const Kind *gun = weapon_in(world_named("sortie", 1, ""));
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Cue cue = sound == (Sound)EVENT_FIRED ? gunfire_cue(gun, TEAM_PLAYER, 0) : (Cue){sound};
        prints[sound] = print_of(cue, 0.5);
        assert_true(abs(frames[2 * BLOCK_FRAMES][LEFT]) < 200); /* The mixer lags two blocks. */
    }
    assert_true(most_alike(prints, SOUND_COUNT) < 0.9);
    prints[SOUND_COUNT] = print_of((Cue){SOUND_MENU, .pan = 0.5f}, 0.5);
    assert_true(most_alike(prints, SOUND_COUNT + 1) > 0.99);
}

static void assert_weapons_differ(const World *world, int at_least)
{
    int count = 0;
    FOR_EACH_KIND (kind, world->arena)
        if (kind->role == ROLE_SHOT)
            prints[count++] = print_of(gunfire_cue(kind, TEAM_PLAYER, 0), 0.16);
    assert_true(count >= at_least);
    assert_true(most_alike(prints, count) < 0.9);
}

TEST(every_weapon_of_an_arena_has_its_own_sound)
{
    assert_weapons_differ(world_named("sortie@2.0", 1, ""), 11);
    assert_weapons_differ(world_named("sortie", 1, ""), 5);
    assert_weapons_differ(world_named("arcade", 1, ""), 7);
    assert_weapons_differ(world_named("swarm", 1, ""), 3);
    assert_weapons_differ(world_named("squad", 1, ""), 2);
    assert_weapons_differ(world_from("[player]\nweapon=pea\n[weapon pea]\n[weapon bean]\n"), 2);
}

TEST(a_weapon_sounds_lower_when_it_is_heavy_or_an_enemy_has_it)
{
    const char *arena = "[player]\nweapon=gun\n[weapon gun]\nreload=5\ndamage=%d\n";
    Cue light = gunfire_cue(weapon_in(world_from(arena, 1)), TEAM_PLAYER, 0);
    Cue heavy = gunfire_cue(weapon_in(world_from(arena, 9)), TEAM_PLAYER, 0);
    Cue hostile = gunfire_cue(weapon_in(world_from(arena, 1)), TEAM_ENEMY, 0);
    assert_true(heavy.rank < light.rank && heavy.weapon.decay > 2 * light.weapon.decay);
    assert_true(hostile.rank < light.rank);
}

TEST(the_heaviest_weapon_of_an_enemy_stays_above_60_hertz_whatever_its_name)
{
    Kind weapon = {.name = "a", .reload = 9999, .damage = 9999, .volley = 99, .pierce = 9999};
    for (unsigned i = 0; i < 26 * 6; i++) {
        Notes notes = {0};
        weapon.name[0] = (char)('a' + i / 6);
        Cue cue = gunfire_cue(&weapon, TEAM_ENEMY, i);
        cue_play(&cue, (Harmony){58, SCALE_MINOR, 4}, &notes);
        assert_true(hertz_of(notes.list[0].pitch) > 60);
    }
}

/* At Mach 0.2 the pitch falls by (1 + 0.2) / (1 - 0.2), which is 7 semitones, from end to end. */
TEST(a_near_miss_falls_by_a_fifth_onto_the_root_as_it_crosses_from_ear_to_ear)
{
    render((Cue){SOUND_NEAR_MISS, .sweep = 1});
    assert_near(strongest_pitch(frames, D - 3, D + 10, 0.01, 0.09), D + 7, 1);
    assert_near(strongest_pitch(frames, D - 3, D + 10, 0.35, 0.55), D, 0.5);
    assert_true(level_of(frames, LEFT, 0, 0.1) > 2 * level_of(frames, RIGHT, 0, 0.1));
    assert_true(level_of(frames, RIGHT, 0.25, 0.4) > 2 * level_of(frames, LEFT, 0.25, 0.4));
}

TEST(the_multiplier_and_a_chain_of_wrecks_are_heard_to_climb_the_scale)
{
    const int major[] = {0, 2, 4, 5, 7, 9, 11, 12, 14};
    const EventType events[] = {EVENT_OVERSHOOT, EVENT_WRECKED};
    for (int i = 0; i < COUNT_OF(events); i++) {
        for (int rank = 0; rank < COUNT_OF(major); rank++) {
            render((Cue){(Sound)events[i], .rank = rank});
            double heard = strongest_pitch(frames, D - 2, D + 28, 0.15, 0.3);
            double octaves_up = (heard - D - major[rank]) / 12; /* each is doubled an octave up */
            assert_true(octaves_up == 0 || octaves_up == 1);
        }
    }
}

TEST(a_loop_resolves_only_with_a_haul_and_is_fuller_with_more)
{
    const double fourth = hertz_of(D + 5);
    const double third = hertz_of(D + 4);
    render((Cue){(Sound)EVENT_LOOPED, .rank = 0});
    assert_true(amplitude_at(frames, fourth, 0, 0.6) > 5 * amplitude_at(frames, third, 0, 0.6));
    double thinner = 0;
    for (int kills = 1; kills <= 16; kills *= 4) {
        render((Cue){(Sound)EVENT_LOOPED, .rank = kills});
        assert_true(amplitude_at(frames, fourth, 0, 0.14) >
                    2 * amplitude_at(frames, third, 0, 0.14));
        assert_true(amplitude_at(frames, third, 0.3, 0.6) >
                    2 * amplitude_at(frames, fourth, 0.3, 0.6));
        assert_true(level_of(frames, LEFT, 0.3, 0.7) > 1.05 * thinner);
        thinner = level_of(frames, LEFT, 0.3, 0.7);
    }
}

TEST(a_great_loop_grows_each_time_that_its_kills_double)
{
    int fewer = 0;
    for (int kills = 64; kills <= 2048; kills *= 2) {
        Notes notes = {0};
        cue_play(&(Cue){(Sound)EVENT_LOOPED, .rank = kills}, (Harmony){D, SCALE_MAJOR}, &notes);
        assert_true(notes.count > fewer);
        fewer = notes.count;
    }
}

static void assert_in_key(Cue cue, Harmony harmony)
{
    Notes notes = {0};
    cue_play(&cue, harmony, &notes);
    if (cue.sound == (Sound)EVENT_WON || cue.sound == (Sound)EVENT_LOST)
        harmony.scale = cue.sound == (Sound)EVENT_WON ? SCALE_MAJOR : SCALE_MINOR;
    assert_true(notes.count > 0);
    for (int i = 0; i < notes.count; i++)
        assert_true(is_in_key(notes.list[i].pitch, harmony));
}

TEST(every_effect_is_in_the_key_over_every_chord)
{
    const int ranks[] = {0, 1, 5, 100000};
    for (Scale scale = SCALE_MAJOR; scale <= SCALE_HARMONIC_MINOR; scale++)
        for (int chord = 0; chord < 7; chord++)
            for (Sound sound = 0; sound < SOUND_COUNT; sound++)
                for (int i = 0; i < COUNT_OF(ranks); i++)
                    assert_in_key((Cue){sound, .rank = ranks[i]},
                                  (Harmony){58 + chord, scale, chord});
}

/* The 25th harmonic of 1,760 Hz is 44,000 Hz, and would fold back to 100 Hz at 1/25 of its level.
 */
TEST(a_high_saw_does_not_fold_back)
{
    render((Cue){(Sound)EVENT_FIRED, .rank = 8, /* the A two octaves above the chord's fifth */
                 .weapon = {SOURCE_SAWS, .tone = 0.3f, .sustain = 1}});
    double note = amplitude_at(frames, 1760, 0.02, 0.22);
    assert_true(note > 1000);
    assert_true(amplitude_at(frames, 100, 0.02, 0.22) < note / 1000);
}

RUN_TESTS(CASE(every_event_has_its_own_sound_which_starts_without_a_click),
          CASE(every_weapon_of_an_arena_has_its_own_sound),
          CASE(a_weapon_sounds_lower_when_it_is_heavy_or_an_enemy_has_it),
          CASE(the_heaviest_weapon_of_an_enemy_stays_above_60_hertz_whatever_its_name),
          CASE(a_near_miss_falls_by_a_fifth_onto_the_root_as_it_crosses_from_ear_to_ear),
          CASE(the_multiplier_and_a_chain_of_wrecks_are_heard_to_climb_the_scale),
          CASE(a_loop_resolves_only_with_a_haul_and_is_fuller_with_more),
          CASE(a_great_loop_grows_each_time_that_its_kills_double),
          CASE(every_effect_is_in_the_key_over_every_chord), CASE(a_high_saw_does_not_fold_back))
