#include "audio/themes.h"

#include "audio/instruments.h"

/* clang-format off */
static const MusicTheme THEMES[MUSIC_COUNT] = {
    /* The title is slow and spacious, in F Lydian. */
    [MUSIC_TITLE] = {
        .tempo = 88, .tonic = 65, .scale = SCALE_LYDIAN, .has_sevenths = true,
        .progressions = {"010", "054", "021", "015"}, .contrast = "521", .cadence = "41",
        .call            = "4--5--4-2---1-2-",
        .answer          = "3-----2-1---....",
        .calm_bass       = "0---------2---..",
        .busy_bass       = "0-----0-..2-3---",
        .arpeggio_groove = "0.2.0.1.0.2.0.1.",
        .kick_groove     = "1.........2...4.",
        .snare_groove    = "........2.......",
        .hat_groove      = "..2.3.2...2.3.24",
        .rhythms = {"0--0--0-0---....", "0---0-0-0-----0-", "..0-0-0-0---0---", "0-----0-0-0-0---"},
        .lead = &PATCH_KEYS, .arpeggio = &PATCH_HARP, .bass = &PATCH_SOFT_BASS,
        .pad = &PATCH_WARM_PAD, .snare = &PATCH_RIM, .hat = &PATCH_SHAKER,
    },
    /* The general theme is bright, with square waves, in C major. */
    [MUSIC_GENERAL] = {
        .tempo = 124, .tonic = 60, .scale = SCALE_MAJOR,
        .progressions = {"053", "035", "025", "045"}, .contrast = "312", .cadence = "34",
        .call            = "4-4-7--4--5-4-2-",
        .answer          = "3--2--1-2---4-..",
        .calm_bass       = "0--...0-2--...0-",
        .busy_bass       = "0-3.0-3.0-3.2-3.",
        .arpeggio_groove = "0.2304.20.2304.2",
        .kick_groove     = "1...3...1.2.3..4",
        .snare_groove    = "....2.......2..4",
        .hat_groove      = "3.143.1.3.143.14",
        .rhythms = {"0-0-0--0--0-0---", "0--0--0-0-0-....", "..0-0-000---0-0-", "0---0-0-0--0----"},
        .lead = &PATCH_CHIP, .arpeggio = &PATCH_BLIP, .bass = &PATCH_ROUND_BASS,
        .pad = &PATCH_ORGAN_PAD, .snare = &PATCH_SNARE, .hat = &PATCH_HAT,
    },
    /* The first act has a swung rhythm, in D Dorian. */
    [MUSIC_FIRST_ACT] = {
        .tempo = 108, .swing = 0.14f, .tonic = 62, .scale = SCALE_DORIAN, .has_sevenths = true,
        .progressions = {"030", "023", "063", "043"}, .contrast = "232", .cadence = "36",
        .call            = "4--7--6-4-5-4---",
        .answer          = "..2-3-4-2--1-0--",
        .calm_bass       = "0--...0-..2-3-..",
        .busy_bass       = "0-.0..3-.02-.3.2",
        .arpeggio_groove = "0..1.30.2.1.3.24",
        .kick_groove     = "1.....2...1..4..",
        .snare_groove    = "....2..4.4..2..4",
        .hat_groove      = "1.231.241.231.24",
        .rhythms = {"0--0--0-0-0-0---", "..0-0-0-0--0-0--", "0-00--0-....0-0-", "0---..00-0-0-0--"},
        .lead = &PATCH_FLUTE, .arpeggio = &PATCH_MARIMBA, .bass = &PATCH_ROUND_BASS,
        .pad = &PATCH_WARM_PAD, .snare = &PATCH_RIM, .hat = &PATCH_SHAKER,
    },
    /* The second act has a kick drum on every beat, in B minor. */
    [MUSIC_SECOND_ACT] = {
        .tempo = 126, .tonic = 59, .scale = SCALE_MINOR,
        .progressions = {"052", "036", "053", "024"}, .contrast = "535", .cadence = "56",
        .call            = "7-.7-.4-6-.7-.9-",
        .answer          = "8-.7-.6-4-----..",
        .calm_bass       = "..0-..0-..0-..3-",
        .busy_bass       = ".00-.00-.00-.32-",
        .arpeggio_groove = "0231032103210323",
        .kick_groove     = "1...1...1...1..4",
        .snare_groove    = "....2.......2...",
        .hat_groove      = "3414341434143414",
        .rhythms = {"0-.0-.0-0-.0-.0-", "0-0-.0-0--..0-0-", "..0-.0-.0-0-0---", "0--0--0---..000-"},
        .lead = &PATCH_REED, .arpeggio = &PATCH_PLUCK, .bass = &PATCH_SAW_BASS,
        .pad = &PATCH_OPENING_PAD, .snare = &PATCH_CLAP, .hat = &PATCH_HAT,
    },
    /* The third act has a galloping rhythm, in C sharp harmonic minor. */
    [MUSIC_THIRD_ACT] = {
        .tempo = 138, .tonic = 61, .scale = SCALE_HARMONIC_MINOR,
        .progressions = {"053", "034", "035", "045"}, .contrast = "535", .cadence = "34",
        .call            = "4---7-678-7-4---",
        .answer          = "5--43-5-4-----..",
        .calm_bass       = "0---..0-0---..2-",
        .busy_bass       = "0-000-000-003-2-",
        .arpeggio_groove = "0.230.130.230.13",
        .kick_groove     = "1..3..1.1.4...3.",
        .snare_groove    = "....2.......2.44",
        .hat_groove      = "1.331.241.331.24",
        .rhythms = {"0---0-000-0-0---", "0--00-0-0-----..", "0-000-0-0---0-0-", "..000-0-0--0----"},
        .lead = &PATCH_STRINGS, .arpeggio = &PATCH_BELL, .bass = &PATCH_SAW_BASS,
        .pad = &PATCH_ORGAN_PAD, .snare = &PATCH_SNARE, .hat = &PATCH_HAT,
    },
    /* The boss groups its steps as 3 + 3 + 2, in E Phrygian. */
    [MUSIC_BOSS] = {
        .tempo = 152, .tonic = 64, .scale = SCALE_PHRYGIAN,
        .progressions = {"010", "061", "051", "031"}, .contrast = "532", .cadence = "61",
        .call            = "0-.0-.1-0-.4-.3-",
        .answer          = "4--5--4-1-----..",
        .calm_bass       = "0-.0-.0-0-.0-.2-",
        .busy_bass       = "00.00.3.00.00.32",
        .arpeggio_groove = "0.30.30.0430.304",
        .kick_groove     = "1..2..1.1..2..34",
        .snare_groove    = "....2.......2..4",
        .hat_groove      = "1.2.1.241.2.1.24",
        .rhythms = {"0-.0-.0-0-.0-.0-", "0--0--0-0-----..", "00.0-.0---..0-0-", "0-----0-0--0--0-"},
        .lead = &PATCH_BRASS, .arpeggio = &PATCH_WIRE, .bass = &PATCH_GROWL_BASS,
        .pad = &PATCH_CHOIR_PAD, .snare = &PATCH_SNARE, .hat = &PATCH_HAT,
    },
    /* The crowd has long notes over fast drums, in A Mixolydian. */
    [MUSIC_CROWD] = {
        .tempo = 170, .tonic = 69, .scale = SCALE_MIXOLYDIAN, .has_sevenths = true,
        .progressions = {"063", "043", "053", "013"}, .contrast = "535", .cadence = "36",
        .call            = "4-----3-----1---",
        .answer          = "2---------0-1---",
        .calm_bass       = "0---------0-----",
        .busy_bass       = "0-----0---3--2--",
        .arpeggio_groove = "0.2.1.30.2.1.34.",
        .kick_groove     = "1.........1..4..",
        .snare_groove    = "....2..3.4..2..4",
        .hat_groove      = "1.1.1.131.1.1314",
        .rhythms = {"0-----0-----0---", "0---------0-0---", "....0---0---0---", "0-------0-----.."},
        .lead = &PATCH_SIREN, .arpeggio = &PATCH_GLASS, .bass = &PATCH_WIDE_BASS,
        .pad = &PATCH_CHOIR_PAD, .snare = &PATCH_SNARE, .hat = &PATCH_SHAKER,
    },
};
/* clang-format on */

const MusicTheme *music_theme(MusicId id)
{
    assert(id != MUSIC_NONE && id < MUSIC_COUNT);
    return &THEMES[id];
}
