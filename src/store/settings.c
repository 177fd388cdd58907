#include "store/settings.h"

#include <assert.h>

enum {
    PERCENT_STEP = 10
};

const char *const SETTING_SWITCH[] = {"off", "on", NULL};
static const char *const DIFFICULTIES[] = {"easy", "normal", "hard", NULL};
static const char *const PALETTES[] = {"standard", "colour-blind", NULL};
static const char *const LEVELS[] = {"auto",      "full",       "no-bloom", "plain",
                                     "half-size", "half-plain", NULL};
static const char *const LOOKS[] = {"neon", "classic", NULL};
static const char *const THEMES[] = {"dark", "light", NULL};

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_DIFFICULTY] = {"difficulty", "Difficulty",
                            "Counts from the next game. Each has its own scores.", 1, DIFFICULTIES,
                            0, 2},
    [SETTING_SPEED] = {"speed", "Game speed", "A slower game counts as practice.", 100, NULL, 50,
                       100},
    [SETTING_GHOST] = {"ghost", "Ghost", "Your best run flies beside you in trials and the daily.",
                       1, SETTING_SWITCH, 0, 1},
    [SETTING_AUTO_FIRE] = {"auto-fire", "Auto-fire", "The ship fires without a key being held.", 0,
                           SETTING_SWITCH, 0, 1},
    [SETTING_MOUSE] = {"mouse-steering", "Mouse steering",
                       "Turn to the pointer. Left button fires, right flies.", 0, SETTING_SWITCH, 0,
                       1},
    [SETTING_STICK] = {"stick-sensitivity", "Stick sensitivity",
                       "The higher, the less far the stick must be pushed.", 100, NULL, 50, 200},
    [SETTING_RUMBLE] = {"rumble", "Rumble", "The pad rumbles on a big hit.", 1, SETTING_SWITCH, 0,
                        1},
    [SETTING_EFFECTS] = {"effects-volume", "Effects volume", "Shots, hits and menus.", 90, NULL, 0,
                         100},
    [SETTING_MUSIC] = {"music-volume", "Music volume", "It builds with the danger.", 70, NULL, 0,
                       100},
    [SETTING_FULLSCREEN] = {"fullscreen", "Fullscreen", "Alt+Enter switches it from any screen.", 1,
                            SETTING_SWITCH, 0, 1},
    [SETTING_TEXT_SIZE] = {"text-size", "Text size", "Larger words, on every screen.", 100, NULL,
                           100, 150},
    [SETTING_LOOK] = {"look", "Look", "Classic draws plain circles with direction lines.",
                      LOOK_NEON, LOOKS, LOOK_NEON, LOOK_CLASSIC},
    [SETTING_DETAIL] = {"detail", "Detail", "Auto draws smaller or plainer when frames are late.",
                        LEVEL_AUTO, LEVELS, LEVEL_AUTO, LEVEL_HALF_PLAIN},
    [SETTING_EFFECT_STRENGTH] = {"effect-strength", "Effect strength",
                                 "Sparks, glow, shake and the bending floor, down to none.", 100,
                                 NULL, 0, 100},
    [SETTING_SHAKE] = {"shake", "Shake", "The picture shakes on a big hit.", 1, SETTING_SWITCH, 0,
                       1},
    [SETTING_FLASHES] = {"flashes", "Flashes", "Bursts of light from shots and explosions.", 1,
                         SETTING_SWITCH, 0, 1},
    [SETTING_PALETTE] = {"palette", "Palette", "The second never sets red against green.", 0,
                         PALETTES, 0, 1},
    [SETTING_THEME] = {"lesson-theme", "Lesson theme", "Light suits a projector, or a bright room.",
                       0, THEMES, 0, 1},
};

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = SETTINGS[i].usual;
    return settings;
}

void settings_step(Settings *settings, Setting setting, int way, bool round)
{
    assert(way == 1 || way == -1);
    const SettingInfo *info = &SETTINGS[setting];
    int *value = &settings->values[setting];
    if (round && *value == (way > 0 ? info->high : info->low))
        *value = way > 0 ? info->low : info->high;
    else
        *value = SDL_clamp(*value + way * (info->words ? 1 : PERCENT_STEP), info->low, info->high);
}
