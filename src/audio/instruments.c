#include "audio/instruments.h"

/* clang-format off */

/* Melodies. */
const Patch PATCH_KEYS = {
    .tone = 1.1f, .ratio = 1, .depth = 2.2f, .brightness_decay = 0.5f, .attack = 0.004f, .decay = 0.7f,
    .sustain = 0.2f, .release = 0.2f, .lfo = 4.5f, .tremolo = 0.2f, .echo = 0.3f, .reverb = 0.3f};
const Patch PATCH_FLUTE = {
    .tone = 0.8f, .noise = 0.08f, .ratio = 2, .depth = 0.8f, .bend = -0.7f, .bend_decay = 0.03f,
    .lfo = 5.2f, .vibrato = 0.16f, .cutoff = 4200, .attack = 0.025f, .decay = 0.3f,
    .sustain = 0.75f, .release = 0.07f, .echo = 0.25f, .reverb = 0.25f};
const Patch PATCH_REED = {
    .source = SOURCE_PULSE, .tone = 0.75f, .width = 0.3f, .lfo = 5.6f, .vibrato = 0.12f,
    .cutoff = 1700, .resonance = 0.6f, .opening = 1.2f, .brightness_decay = 0.15f, .attack = 0.008f,
    .decay = 0.25f, .sustain = 0.65f, .release = 0.06f, .echo = 0.3f, .reverb = 0.15f};
const Patch PATCH_STRINGS = {
    .source = SOURCE_SAWS, .tone = 0.8f, .detune = 0.12f, .lfo = 6, .vibrato = 0.18f,
    .cutoff = 3000, .attack = 0.025f, .decay = 0.4f, .sustain = 0.8f, .release = 0.1f,
    .echo = 0.15f, .reverb = 0.35f};
const Patch PATCH_BRASS = {
    .source = SOURCE_SAWS, .tone = 0.85f, .detune = 0.09f, .bend = -1, .bend_decay = 0.025f,
    .lfo = 6, .vibrato = 0.1f, .cutoff = 1500, .resonance = 0.5f, .opening = 1.5f,
    .brightness_decay = 0.18f, .attack = 0.015f, .decay = 0.3f, .sustain = 0.7f, .release = 0.06f,
    .echo = 0.12f, .reverb = 0.25f};
const Patch PATCH_SIREN = {
    .tone = 0.75f, .ratio = 1, .depth = 1.7f, .bend = -2, .bend_decay = 0.04f, .lfo = 5,
    .vibrato = 0.22f, .attack = 0.03f, .decay = 0.6f, .sustain = 0.75f, .release = 0.14f,
    .echo = 0.35f, .reverb = 0.35f};
const Patch PATCH_CHIP = {
    .source = SOURCE_PULSE, .tone = 0.7f, .width = 0.5f, .lfo = 6.2f, .vibrato = 0.15f,
    .cutoff = 3200, .attack = 0.004f, .decay = 0.18f, .sustain = 0.6f, .release = 0.05f,
    .echo = 0.25f, .reverb = 0.15f};

/* Arpeggios. */
const Patch PATCH_HARP = {
    .tone = 1, .ratio = 2, .depth = 1.4f, .brightness_decay = 0.12f, .attack = 0.003f, .decay = 0.3f,
    .release = 0.22f, .echo = 0.3f, .reverb = 0.35f};
const Patch PATCH_MARIMBA = {
    .tone = 1.3f, .ratio = 4, .depth = 1.5f, .brightness_decay = 0.03f, .decay = 0.14f, .release = 0.12f,
    .echo = 0.22f, .reverb = 0.2f};
const Patch PATCH_PLUCK = {
    .source = SOURCE_SAWS, .tone = 1.3f, .detune = 0.1f, .cutoff = 800, .resonance = 1,
    .opening = 2.6f, .brightness_decay = 0.07f, .decay = 0.14f, .release = 0.07f, .echo = 0.35f,
    .reverb = 0.12f};
const Patch PATCH_BELL = {
    .tone = 0.9f, .ratio = 3.5f, .depth = 1.5f, .brightness_decay = 0.25f, .decay = 0.32f,
    .release = 0.26f, .echo = 0.2f, .reverb = 0.35f};
const Patch PATCH_WIRE = {
    .source = SOURCE_PULSE, .tone = 1.6f, .width = 0.14f, .cutoff = 1500, .opening = 1.8f,
    .brightness_decay = 0.06f, .decay = 0.11f, .release = 0.06f, .echo = 0.15f, .reverb = 0.2f};
const Patch PATCH_GLASS = {
    .tone = 1, .ratio = 7, .depth = 0.7f, .brightness_decay = 0.08f, .decay = 0.18f, .release = 0.14f,
    .echo = 0.35f, .reverb = 0.4f};
const Patch PATCH_BLIP = {
    .source = SOURCE_PULSE, .tone = 1.1f, .width = 0.25f, .cutoff = 2600, .decay = 0.08f,
    .release = 0.03f, .echo = 0.15f, .reverb = 0.1f};

/* Basses. */
const Patch PATCH_SOFT_BASS = {
    .tone = 0.8f, .ratio = 1, .depth = 1.2f, .attack = 0.015f, .decay = 0.9f, .sustain = 0.5f,
    .release = 0.1f};
const Patch PATCH_ROUND_BASS = {
    .tone = 1.1f, .ratio = 1, .depth = 2.8f, .brightness_decay = 0.22f, .attack = 0.004f, .decay = 0.3f,
    .sustain = 0.5f, .release = 0.04f};
const Patch PATCH_SAW_BASS = {
    .source = SOURCE_PULSE, .tone = 0.95f, .width = 0.38f, .cutoff = 330, .resonance = 1,
    .opening = 2.4f, .brightness_decay = 0.08f, .attack = 0.003f, .decay = 0.2f, .sustain = 0.6f,
    .release = 0.03f};
const Patch PATCH_GROWL_BASS = {
    .tone = 1.1f, .ratio = 2, .depth = 3.2f, .brightness_decay = 0.3f, .cutoff = 1400, .attack = 0.003f,
    .decay = 0.2f, .sustain = 0.65f, .release = 0.03f};
const Patch PATCH_WIDE_BASS = {
    .source = SOURCE_SAWS, .tone = 0.95f, .detune = 0.28f, .cutoff = 480, .resonance = 0.5f,
    .attack = 0.01f, .sustain = 1, .release = 0.05f};

/* Pads. */
const Patch PATCH_WARM_PAD = {
    .source = SOURCE_SAWS, .tone = 1, .detune = 0.14f, .cutoff = 1100, .attack = 0.3f, .sustain = 1,
    .release = 0.22f, .reverb = 0.45f};
const Patch PATCH_ORGAN_PAD = {
    .tone = 0.9f, .ratio = 3, .depth = 0.9f, .lfo = 5.8f, .vibrato = 0.05f, .tremolo = 0.2f,
    .attack = 0.05f, .sustain = 1, .release = 0.15f, .reverb = 0.45f};
const Patch PATCH_CHOIR_PAD = {
    .source = SOURCE_SAWS, .tone = 1.9f, .detune = 0.18f, .lfo = 4.8f, .vibrato = 0.08f,
    .filter = FILTER_BAND, .cutoff = 750, .resonance = 0.7f, .attack = 0.22f, .sustain = 1,
    .release = 0.22f, .reverb = 0.6f};
const Patch PATCH_OPENING_PAD = {
    .source = SOURCE_SAWS, .tone = 1.1f, .detune = 0.2f, .cutoff = 1800, .opening = -1.6f,
    .brightness_decay = 0.7f, .attack = 0.12f, .sustain = 1, .release = 0.12f, .reverb = 0.35f};

/* Drums. */
const Patch PATCH_KICK = {
    .tone = 1, .bend = 26, .bend_decay = 0.018f, .decay = 0.085f, .release = 0.04f, .is_drum = true};
const Patch PATCH_SNARE = {
    .tone = 0.5f, .noise = 1.1f, .bend = 7, .bend_decay = 0.012f, .cutoff = 4200, .opening = 0.8f,
    .brightness_decay = 0.04f, .decay = 0.055f, .release = 0.05f, .reverb = 0.2f, .is_drum = true};
const Patch PATCH_CLAP = {
    .noise = 3.2f, .lfo = 85, .tremolo = 0.5f, .filter = FILTER_BAND, .cutoff = 1500,
    .resonance = 0.4f, .decay = 0.06f, .release = 0.06f, .reverb = 0.3f, .is_drum = true};
const Patch PATCH_RIM = {
    .tone = 0.7f, .noise = 0.5f, .ratio = 4.7f, .depth = 2.5f, .brightness_decay = 0.02f, .cutoff = 5000,
    .decay = 0.025f, .release = 0.03f, .echo = 0.1f, .reverb = 0.35f, .is_drum = true};
const Patch PATCH_TOM = {
    .tone = 0.9f, .noise = 0.12f, .bend = 8, .bend_decay = 0.04f, .cutoff = 2500, .decay = 0.09f,
    .release = 0.08f, .reverb = 0.2f, .is_drum = true};
const Patch PATCH_HAT = {
    .noise = 1.5f, .filter = FILTER_BAND, .cutoff = 9000, .resonance = 0.7f, .decay = 0.028f,
    .release = 0.02f, .reverb = 0.05f, .is_drum = true};
const Patch PATCH_SHAKER = {
    .noise = 1.3f, .filter = FILTER_BAND, .cutoff = 6800, .resonance = 0.9f, .attack = 0.012f,
    .decay = 0.03f, .release = 0.03f, .reverb = 0.1f, .is_drum = true};
const Patch PATCH_CYMBAL = {
    .noise = 1, .filter = FILTER_BAND, .cutoff = 6000, .opening = 0.5f, .brightness_decay = 0.4f,
    .decay = 0.45f, .release = 0.4f, .reverb = 0.3f, .is_drum = true};
const Patch PATCH_SWELL = {
    .noise = 1, .filter = FILTER_BAND, .cutoff = 9000, .resonance = 1, .opening = -4,
    .brightness_decay = 1, .attack = 2, .sustain = 1, .release = 0.05f, .reverb = 0.4f, .is_drum = true};

/* Effects. */
const Patch PATCH_BURST = {
    .tone = 0.5f, .noise = 2, .bend = 14, .bend_decay = 0.03f, .cutoff = 450, .opening = 3.2f,
    .brightness_decay = 0.07f, .decay = 0.09f, .release = 0.08f, .reverb = 0.15f, .is_drum = true};
const Patch PATCH_BOOM = {
    .tone = 0.55f, .noise = 3, .bend = 20, .bend_decay = 0.07f, .cutoff = 170, .opening = 4.2f,
    .brightness_decay = 0.22f, .attack = 0.003f, .decay = 0.33f, .release = 0.3f, .reverb = 0.3f,
    .is_drum = true};
const Patch PATCH_THUD = {
    .tone = 1, .noise = 0.4f, .bend = 12, .bend_decay = 0.01f, .cutoff = 2400, .decay = 0.03f,
    .release = 0.03f, .reverb = 0.08f, .is_drum = true};
const Patch PATCH_CLANG = {
    .tone = 1, .ratio = 2.76f, .depth = 2, .brightness_decay = 0.04f, .cutoff = 6000, .decay = 0.07f,
    .release = 0.07f, .reverb = 0.25f};
const Patch PATCH_SCRAPE = {
    .noise = 2.5f, .filter = FILTER_BAND, .cutoff = 1800, .resonance = 2, .opening = 1,
    .brightness_decay = 0.03f, .decay = 0.03f, .release = 0.03f, .reverb = 0.15f, .is_drum = true};
const Patch PATCH_PUFF = {
    .noise = 3, .filter = FILTER_BAND, .cutoff = 2400, .resonance = 1.5f, .opening = -2.2f,
    .brightness_decay = 0.1f, .attack = 0.04f, .decay = 0.08f, .release = 0.08f, .reverb = 0.3f,
    .is_drum = true};
const Patch PATCH_WHIRL = {
    .tone = 1, .ratio = 2, .depth = 1, .bend = 5, .bend_decay = 0.08f, .lfo = 13,
    .vibrato = 0.6f, .tremolo = 0.8f, .attack = 0.03f, .decay = 0.25f, .release = 0.12f,
    .reverb = 0.25f};
const Patch PATCH_ALARM = {
    .source = SOURCE_SAWS, .tone = 1, .detune = 0.4f, .bend = 12, .bend_decay = 0.07f, .lfo = 18,
    .tremolo = 0.6f, .cutoff = 900, .resonance = 1.5f, .opening = 2, .brightness_decay = 0.2f,
    .decay = 0.3f, .release = 0.1f, .reverb = 0.25f};
const Patch PATCH_HORN = {
    .source = SOURCE_SAWS, .tone = 1, .detune = 0.16f, .bend = -3, .bend_decay = 0.09f,
    .cutoff = 1700, .resonance = 1, .opening = -2.6f, .brightness_decay = 0.35f, .attack = 0.08f,
    .sustain = 1, .release = 0.25f, .reverb = 0.45f};
const Patch PATCH_JET = {
    .source = SOURCE_SAWS, .tone = 0.9f, .noise = 1.3f, .detune = 0.15f, .filter = FILTER_BAND,
    .cutoff = 900, .resonance = 0.4f, .attack = 0.13f, .decay = 0.2f, .release = 0.1f,
    .reverb = 0.15f};
const Patch PATCH_GROAN = {
    .source = SOURCE_SAWS, .tone = 1.6f, .noise = 0.35f, .detune = 0.45f, .bend = 4,
    .bend_decay = 0.3f, .lfo = 6.5f, .vibrato = 0.6f, .tremolo = 0.3f, .filter = FILTER_BAND,
    .cutoff = 380, .resonance = 2.2f, .opening = 1.1f, .brightness_decay = 0.4f, .attack = 0.18f,
    .decay = 0.6f, .sustain = 0.4f, .release = 0.13f, .reverb = 0.25f};
const Patch PATCH_ENGINE = {
    .source = SOURCE_SAWS, .tone = 1, .noise = 0.9f, .detune = 0.2f, .tremolo = 0.65f,
    .filter = FILTER_BAND, .cutoff = 420, .resonance = 1, .sustain = 1, .reverb = 0.06f};

/* clang-format on */
