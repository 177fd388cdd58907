#include "ui/theme.h"

#define DARK_GROUND                                                                                \
    .outside = 0x03050b, .ground = 0x060b18, .grid = 0x101c38, .frame = 0x2a4675,                  \
    .panel = 0x0a1122, .text = 0xe4edff, .dim = 0x8499c2

const Theme THEME_DARK = {
    DARK_GROUND,         .accent = 0xffc857, .good = 0x62e6a8,
    .warning = 0xff7a6b, .across = 0x5cc8ff, .down = 0xff8fd8,
};

const Theme THEME_COLOR_BLIND = {
    DARK_GROUND,        .accent = 0xf0e442, .good = 0x7fd0ff,    .warning = 0xff9d2e,
    .across = 0x56b4e9, .down = 0xe69f00,   .color_blind = true,
};

#define LIGHT_GROUND                                                                               \
    .outside = 0xffffff, .ground = 0xffffff, .grid = 0xe2e7f0, .frame = 0x9aa9c4,                  \
    .panel = 0xf0f3f9, .text = 0x111a2e, .dim = 0x4d5c7a, .light = true

const Theme THEME_LIGHT = {
    LIGHT_GROUND,        .accent = 0xa35a00, .good = 0x00734a,
    .warning = 0xc42b1c, .across = 0x005fc4, .down = 0xb0188a,
};

const Theme THEME_LIGHT_COLOR_BLIND = {
    LIGHT_GROUND,       .accent = 0x7a6500, .good = 0x005a9e,    .warning = 0xb34a00,
    .across = 0x0072b2, .down = 0x9c5c00,   .color_blind = true,
};
