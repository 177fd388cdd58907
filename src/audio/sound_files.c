#include "audio/sound_files.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "audio/synth.h"
#include "base/strings.h"
#include "platform/files.h"
#include "platform/host.h"

enum {
    BUFFER_FRAMES = 512, /* SDL2_mixer mixes this many frames at a time, which is 12 ms. */
    EFFECT_CHANNELS = 16,
    FADE_OUT_MILLISECONDS = 100,
    BYTES_PER_SECOND = SAMPLE_RATE * CHANNELS * sizeof(float) /* of decoded sound */
};

/* The limits that docs/arena-reference.md states. Effects are held in memory decoded, at 353 kB a
 * second, so their length is limited as well as their size. Music is decoded while it plays. */
enum {
    MAX_FILE_MEGABYTES = 16,
    MAX_EFFECT_SECONDS = 10,
    MAX_SECONDS_OF_ALL_EFFECTS = 120
};

/* Effect files are usually saved at full scale. This brings them down to the level of the louder
 * synthesised effects. */
static const float EFFECT_FILE_GAIN = 0.6f;

struct SoundFiles {
    int users;
    Buffer music;                  /* The music file's bytes, or nothing. */
    Mix_Chunk *effects[MAX_KINDS]; /* The sound of each kind, or NULL. */
    bool is_borrowed[MAX_KINDS];   /* An earlier kind names the same file, and owns the chunk. */
    double effect_seconds;         /* The length of all the decoded effects together. */
};

/* The samples are floats because SDL2_mixer clips a sum of integers, and our limiter must see the
 * sum before anything has been clipped. */
bool sound_device_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, CHANNELS, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(EFFECT_CHANNELS);
    return true;
}

void sound_device_close(void)
{
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

/* SDL2_mixer decodes only while a device is open. When the game has none, we open SDL's dummy
 * driver, which needs no card. A page uses its real driver, because the dummy needs a thread. */
static bool open_device_for_decoding(void)
{
    const char *variable = "SDL_AUDIODRIVER";
    char chosen[NAME_SIZE] = "";
    if (host_is_page())
        return sound_device_open();
    if (SDL_getenv(variable))
        str_copy(chosen, sizeof chosen, SDL_getenv(variable));
    SDL_setenv(variable, "dummy", 1);
    bool opened = sound_device_open();
    SDL_setenv(variable, chosen, 1); /* SDL treats an empty value as no choice. */
    return opened;
}

static bool has_text_at(const Buffer *file, size_t offset, const char *text)
{
    return file->size >= offset + strlen(text) &&
           memcmp(file->bytes + offset, text, strlen(text)) == 0;
}

/* Tells the format from the file's first bytes. SDL2_mixer could do that too, but on Linux it
 * would also accept formats that the page and Windows cannot play. */
static Mix_MusicType format_of(const Buffer *file)
{
    const size_t first_ogg_packet = 28;
    const unsigned char *bytes = (const unsigned char *)file->bytes;
    if (has_text_at(file, 0, "RIFF") && has_text_at(file, 8, "WAVE"))
        return MUS_WAV;
    if (has_text_at(file, 0, "OggS") && has_text_at(file, first_ogg_packet, "\1vorbis"))
        return MUS_OGG;
    /* An MP3 starts with a tag, or with a frame: eleven set bits and the code for layer 3. */
    bool starts_with_frame = file->size >= 2 && bytes[0] == 0xff && (bytes[1] & 0xe6) == 0xe2;
    return has_text_at(file, 0, "ID3") || starts_with_frame ? MUS_MP3 : MUS_NONE;
}

static SDL_RWops *stream_of(const Buffer *file)
{
    return SDL_RWFromConstMem(file->bytes, (int)file->size);
}

static Mix_Music *open_decoder(const Buffer *file)
{
    return Mix_LoadMUSType_RW(stream_of(file), format_of(file), 1);
}

static bool report_damage(Problem *problem)
{
    return wrong_input(problem, "it is damaged, or of a kind that cannot be played (%.200s)",
                       Mix_GetError());
}

/* Reads a file, checks that a decoder accepts it, and finds its length without decoding it. */
static bool read_file(const char *path, Buffer *file, double *seconds, Problem *problem)
{
    if (!file_read(path, (size_t)MAX_FILE_MEGABYTES << 20, file))
        return errno == EFBIG ? wrong_input(problem, "it is larger than the limit of %d MB",
                                            MAX_FILE_MEGABYTES)
                              : wrong_input(problem, "it cannot be read: %s", strerror(errno));
    if (format_of(file) == MUS_NONE)
        return wrong_input(problem, "it is not a WAV, Ogg Vorbis or MP3 file; save it as one");
    Mix_Music *decoder = open_decoder(file);
    if (!decoder)
        return report_damage(problem);
    *seconds = Mix_MusicDuration(decoder);
    Mix_FreeMusic(decoder);
    return *seconds > 0 || wrong_input(problem, "it is damaged, or has no sound in it");
}

static bool decode_effect(SoundFiles *files, int kind, const Buffer *file, double seconds,
                          Problem *problem)
{
    if (seconds > MAX_EFFECT_SECONDS)
        return wrong_input(problem, "it lasts %.1f seconds; the limit for a sound is %d", seconds,
                           MAX_EFFECT_SECONDS);
    files->effects[kind] = Mix_LoadWAV_RW(stream_of(file), 1);
    if (!files->effects[kind])
        return report_damage(problem);
    files->effect_seconds += (double)files->effects[kind]->alen / BYTES_PER_SECOND;
    return files->effect_seconds <= MAX_SECONDS_OF_ALL_EFFECTS ||
           wrong_input(problem,
                       "with it the arena's sounds last over %d seconds, which is the limit",
                       MAX_SECONDS_OF_ALL_EFFECTS);
}

static bool load_effect(SoundFiles *files, int kind, const char *path, Problem *problem)
{
    Buffer file = {0};
    double seconds = 0;
    bool loaded = read_file(path, &file, &seconds, problem) &&
                  decode_effect(files, kind, &file, seconds, problem);
    buffer_free(&file);
    return loaded;
}

/* Reuses the effect of an earlier kind that names the same file. Returns false if there is none. */
static bool borrow_effect(SoundFiles *files, const Arena *arena, int kind)
{
    for (int earlier = 0; earlier < kind && !files->effects[kind]; earlier++)
        if (strcmp(arena->kinds[earlier].sound.name, arena->kinds[kind].sound.name) == 0)
            files->effects[kind] = files->effects[earlier];
    files->is_borrowed[kind] = files->effects[kind] != NULL;
    return files->is_borrowed[kind];
}

/* Puts the arena's line and the file's name before the problem's message, and returns false. */
static bool blame(const SoundFileName *file, const char *key, const char *arena_path,
                  Problem *problem)
{
    char place[2 * TEXT_SIZE] = "";
    str_append(place, sizeof place, "%s file %s", key, file->name);
    problem_place(problem, place, 0);
    return problem_at(problem, arena_path, file->line);
}

static bool load_all(SoundFiles *files, const Arena *arena, const char *arena_path,
                     SoundFinder *find, Problem *problem)
{
    char path[PATH_SIZE];
    double seconds = 0;
    const SoundFileName *music = &arena->music.file;
    if (music->name[0] && !(find(music->name, arena_path, path, problem) &&
                            read_file(path, &files->music, &seconds, problem)))
        return blame(music, "music", arena_path, problem);
    for (int kind = 0; kind < arena->kind_count; kind++) {
        const SoundFileName *sound = &arena->kinds[kind].sound;
        if (!sound->name[0] || borrow_effect(files, arena, kind))
            continue;
        if (!find(sound->name, arena_path, path, problem) ||
            !load_effect(files, kind, path, problem))
            return blame(sound, "sound", arena_path, problem);
    }
    return true;
}

static bool names_any_file(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->sound.name[0])
            return true;
    return arena->music.file.name[0] != '\0';
}

bool sound_files_load(SoundFiles **files, const Arena *arena, const char *arena_path,
                      SoundFinder *find, Problem *problem)
{
    if (!names_any_file(arena))
        return true;
    *files = calloc(1, sizeof **files);
    if (!*files)
        return machine_failed(problem, "not enough memory for the sounds of %s", arena_path);
    (*files)->users = 1;
    bool was_open = Mix_QuerySpec(NULL, NULL, NULL) != 0;
    if (!was_open && !open_device_for_decoding())
        return machine_failed(problem, "cannot decode the sounds of %s (%s)", arena_path,
                              SDL_GetError());
    bool loaded = load_all(*files, arena, arena_path, find, problem);
    if (!was_open)
        sound_device_close();
    return loaded;
}

void sound_files_release(SoundFiles *files)
{
    if (!files || --files->users > 0)
        return;
    for (int kind = 0; kind < MAX_KINDS; kind++)
        if (!files->is_borrowed[kind])
            Mix_FreeChunk(files->effects[kind]); /* This also stops any channel that plays it. */
    buffer_free(&files->music);
    free(files);
}

void file_player_use(FilePlayer *player, SoundFiles *files)
{
    const int for_ever = -1;
    if (player->files == files)
        return;
    Mix_FreeMusic(player->music); /* Free the decoder first, as it reads the files' bytes. */
    sound_files_release(player->files);
    *player = (FilePlayer){files};
    if (!files)
        return;
    files->users++;
    player->music = files->music.size > 0 ? open_decoder(&files->music) : NULL;
    Mix_VolumeMusic(0);
    if (player->music)
        Mix_PlayMusic(player->music, for_ever);
}

/* SDL2_mixer's volumes are whole numbers. Rounding up keeps the lowest settings audible. */
static int volume_of(float gain)
{
    return (int)ceilf(gain * MIX_MAX_VOLUME);
}

bool file_player_play_effect(FilePlayer *player, int kind, float gain, float pan)
{
    const int all_channels = -1;
    Mix_Chunk *effect = player->files ? player->files->effects[kind] : NULL;
    if (!effect)
        return false;
    /* When every channel is busy, the oldest sound gives way. A channel may come free between two
     * of these calls, so the last resort is the first channel. */
    int channel = Mix_GroupAvailable(all_channels);
    channel = channel >= 0 ? channel : Mix_GroupOldest(all_channels);
    channel = SDL_max(channel, 0);
    /* Halting a channel resets its panning, so halt it before setting the panning. */
    Mix_HaltChannel(channel);
    Stereo sides = pan_gains(pan);
    Mix_SetPanning(channel, (Uint8)(UINT8_MAX * sides.left), (Uint8)(UINT8_MAX * sides.right));
    Mix_Volume(channel, volume_of(EFFECT_FILE_GAIN * gain));
    Mix_PlayChannel(channel, effect, 0);
    return true;
}

void file_player_stop_effects(void)
{
    Mix_FadeOutChannel(-1, FADE_OUT_MILLISECONDS); /* Channels that already fade are left alone. */
}

bool file_player_has_music(const FilePlayer *player)
{
    return player->music != NULL;
}

void file_player_set_music_gain(FilePlayer *player, float gain)
{
    if (!player->music)
        return;
    Mix_VolumeMusic(volume_of(gain));
    if (gain > 0)
        Mix_ResumeMusic();
    else
        Mix_PauseMusic();
}
