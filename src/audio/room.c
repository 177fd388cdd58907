#include "audio/room.h"

#include "base/clamp.h"

static const float BASS_HERTZ = 280;
static const float ECHO_FEEDBACK = 0.5f, ECHO_DULL_HERTZ = 3000, ECHO_CHANGE_SECONDS = 0.03f;
static const float ECHO_INTO_REVERB = 0.3f;
static const float REVERB_FEEDBACK = 0.83f, REVERB_DULL_HERTZ = 9000, REVERB_GAIN = 0.3f;
static const float DIFFUSION = 0.6f;

/* In frames. They are primes, so that their echoes seldom meet. */
static const unsigned DIFFUSER_DELAYS[DIFFUSERS] = {113, 277, 431};
static const unsigned LINE_DELAYS[REVERB_LINES] = {1249, 1481, 1777, 2029, 2371, 2689, 3067, 3499};

static float echo_of(const Room *room, int channel, unsigned frame)
{
    float now = room->echoes[channel][(frame - room->echo_delay) % ECHO_FRAMES];
    float before = room->echoes[channel][(frame - room->last_echo_delay) % ECHO_FRAMES];
    return now + (before - now) * room->last_echo_share;
}

static void add_echo(Room *room, Bus *bus)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        unsigned frame = room->frame + i;
        float left = echo_of(room, 0, frame);
        float right = echo_of(room, 1, frame);
        float input = bus->echo[i] - low_pass(&room->echo_bass, bus->echo[i], BASS_HERTZ);
        room->echoes[0][frame % ECHO_FRAMES] =
            low_pass(&room->echo_dull, input + ECHO_FEEDBACK * right, ECHO_DULL_HERTZ);
        room->echoes[1][frame % ECHO_FRAMES] = ECHO_FEEDBACK * left;
        bus->dry.channels[0][i] += left;
        bus->dry.channels[1][i] += right;
        bus->reverb[i] += ECHO_INTO_REVERB * (left + right);
    }
}

/* All-pass filters, which smear a click into a hiss. */
static float diffuse(Room *room, float input, unsigned frame)
{
    for (int i = 0; i < DIFFUSERS; i++) {
        float delayed = room->diffusers[i][(frame - DIFFUSER_DELAYS[i]) % DIFFUSER_FRAMES];
        float stored = input + DIFFUSION * delayed + NEARLY_NOTHING;
        room->diffusers[i][frame % DIFFUSER_FRAMES] = stored;
        input = delayed - DIFFUSION * stored;
    }
    return input;
}

/* Delay lines that each feed all the others, through a reflection that keeps their energy. */
static void add_reverb(Room *room, Bus *bus)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        unsigned frame = room->frame + i;
        float input = bus->reverb[i] - low_pass(&room->reverb_bass, bus->reverb[i], BASS_HERTZ);
        input = diffuse(room, input, frame);
        float sides[CHANNELS] = {0};
        for (int line = 0; line < REVERB_LINES; line++) {
            float delayed = room->lines[line][(frame - LINE_DELAYS[line]) % REVERB_FRAMES];
            sides[line % CHANNELS] +=
                low_pass(&room->reverb_dull[line], delayed, REVERB_DULL_HERTZ);
        }
        float reflected = 2 * (sides[0] + sides[1]) / REVERB_LINES;
        for (int line = 0; line < REVERB_LINES; line++) {
            float fed = room->reverb_dull[(line + 1) % REVERB_LINES] - reflected;
            room->lines[line][frame % REVERB_FRAMES] = input + REVERB_FEEDBACK * fed;
        }
        for (int channel = 0; channel < CHANNELS; channel++)
            bus->dry.channels[channel][i] += REVERB_GAIN * sides[channel];
    }
}

void room_render(Room *room, Bus *bus, float echo_seconds)
{
    int delay = (int)clamp(echo_seconds * SAMPLE_RATE, 1, ECHO_FRAMES - 1);
    if (delay != room->echo_delay && room->last_echo_share == 0) {
        room->last_echo_delay = room->echo_delay;
        room->echo_delay = delay;
        room->last_echo_share = 1;
    }
    room->last_echo_share = block_approach(room->last_echo_share, 0, ECHO_CHANGE_SECONDS);
    add_echo(room, bus);
    add_reverb(room, bus);
    room->frame += BLOCK_FRAMES;
}
