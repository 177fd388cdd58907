/* Writes the sound of a game that the pilot plays, or of the title, as a WAV file. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "audio/audio.h"
#include "audio/synth.h"
#include "support/worlds.h"

enum {
    FRAMES_A_TICK = SAMPLE_RATE / TICKS_PER_SECOND,
    FRAME_SIZE = CHANNELS * sizeof(int16_t),
    MOST_SECONDS = 3600
};

static void write_header(SDL_RWops *file, Uint32 size)
{
    const Uint32 rest_of_header = 36, format_size = 16;
    const Uint16 pcm = 1, bits = 16;
    SDL_RWwrite(file, "RIFF", 1, 4);
    SDL_WriteLE32(file, rest_of_header + size);
    SDL_RWwrite(file, "WAVEfmt ", 1, 8);
    SDL_WriteLE32(file, format_size);
    SDL_WriteLE16(file, pcm);
    SDL_WriteLE16(file, CHANNELS);
    SDL_WriteLE32(file, SAMPLE_RATE);
    SDL_WriteLE32(file, SAMPLE_RATE * FRAME_SIZE);
    SDL_WriteLE16(file, FRAME_SIZE);
    SDL_WriteLE16(file, bits);
    SDL_RWwrite(file, "data", 1, 4);
    SDL_WriteLE32(file, size);
}

static int number_in(const char *text, int most)
{
    return (int)SDL_max(0, SDL_min(strtol(text, NULL, 10), most));
}

int main(int count, char **arguments)
{
    if (count != 5 && count != 7) {
        fputs("usage: render_sound ARENA|title SEED SECONDS FILE.wav [EFFECTS MUSIC]\n", stderr);
        return 2;
    }
    uint64_t seed = strtoull(arguments[2], NULL, 10);
    int ticks = number_in(arguments[3], MOST_SECONDS) * TICKS_PER_SECOND;
    World *world = strcmp(arguments[1], "title") == 0 ? NULL : world_named(arguments[1], seed, "");
    SDL_RWops *file = SDL_RWFromFile(arguments[4], "wb");
    if (!file) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    Audio *audio = must_exist(audio_open_offline(seed), NULL);
    audio_set_volumes(audio, count == 7 ? number_in(arguments[5], 100) : 90,
                      count == 7 ? number_in(arguments[6], 100) : 70);
    write_header(file, (Uint32)ticks * FRAMES_A_TICK * FRAME_SIZE);
    bool written = true;
    for (int tick = 0; tick < ticks; tick++) {
        float mixed[FRAMES_A_TICK * CHANNELS];
        int16_t samples[FRAMES_A_TICK * CHANNELS];
        if (!world) {
            audio_tick_title(audio);
        } else if (world->state.outcome == OUTCOME_PLAYING) {
            play_by_pilot(world, 1);
            audio_tick(audio, world, NULL);
        }
        audio_render(audio, mixed, FRAMES_A_TICK);
        for (int i = 0; i < COUNT_OF(samples); i++)
            samples[i] = (int16_t)SDL_SwapLE16((Uint16)lrintf(INT16_MAX * mixed[i]));
        written &= SDL_RWwrite(file, samples, sizeof samples, 1) == 1;
    }
    audio_close(audio);
    return SDL_RWclose(file) == 0 && written ? 0 : 1;
}
